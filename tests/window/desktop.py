"""A real X server and window manager, and the real game in them."""

import os
import subprocess
import sys
import time

import numpy as np
from PIL import ImageGrab


class Desktop:
    def __init__(self, size, dpi):
        self._processes = []
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "{}x{}x24".format(*size)]
        server = self._start(command, os.environ, stdout=subprocess.PIPE)
        self.display = f":{int(server.stdout.readline())}"
        self._env = {k: v for k, v in os.environ.items() if k != "ARCADE_HEADLESS"} | {
            "DISPLAY": self.display
        }
        subprocess.run(
            ["xrdb", "-nocpp", "-merge"],
            input=f"Xft.dpi: {dpi}\n",
            text=True,
            env=self._env,
            check=True,
        )
        self._start(["openbox"], self._env)
        self.until(lambda: self.xdo("get_num_desktops"))

    def launch(self, *arguments):
        command = [sys.executable, "-m", "tablebreak", *arguments]
        self.game = self._start(command, self._env, stderr=subprocess.PIPE)
        self.until(lambda: self.picture().std() > 10)

    def run(self, *arguments):
        """Python, to its end. Returns the exit status and stderr."""
        process = self._start([sys.executable, *arguments], self._env, stderr=subprocess.PIPE)
        errors = process.communicate(timeout=60)[1]
        return process.returncode, errors

    def quit(self):
        """Close the window as a person would. Returns the exit status and stderr."""
        # The window manager drops the key if it comes just as a button is released.
        self.until(lambda: self.xdo("key", "alt+F4") or self.game.poll() is not None)
        errors = self.game.communicate()[1]
        return self.game.returncode, errors

    def xdo(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self._env, capture_output=True, text=True
        ).stdout

    @property
    def window(self):
        """x, y, width and height of the game's picture."""
        lines = self.xdo(
            "getactivewindow",
            "mousemove",
            "--window",
            "%1",
            0,
            0,
            "getmouselocation",
            "--shell",
            "getactivewindow",
            "getwindowgeometry",
            "--shell",
        ).split()
        pairs = [line.split("=") for line in lines]
        found = dict(reversed(pairs))  # the pointer's X and Y, since xdotool counts the frame twice
        return tuple(int(found.get(key, 1)) for key in ("X", "Y", "WIDTH", "HEIGHT"))

    def picture(self, window=None):
        x, y, width, height = window or self.window
        return np.asarray(
            ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display)
        ).astype(int)

    def until(self, condition):
        """The limit only keeps a broken game from hanging the run."""
        deadline = time.monotonic() + 60
        while not (result := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.1)
        return result

    def close(self):
        for process in reversed(self._processes):
            with process:
                process.terminate()

    def _start(self, command, env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        self._processes.append(
            subprocess.Popen(command, env=env, stdout=stdout, stderr=stderr, text=True)
        )
        return self._processes[-1]
