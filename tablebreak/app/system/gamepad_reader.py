"""Reads gamepads with SDL, which knows far more of them than pyglet does.

It runs in a process of its own, since loading SDL and searching for devices can each take longer
than a frame. Each line of its output is a method of `Gamepads` and its arguments, in JSON.
"""

import ctypes
import json
import math
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from threading import Lock, Thread
from typing import Any

Event = tuple[Any, ...]

_HINTS = {
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # the process has no window to be focused
    b"SDL_JOYSTICK_RAWINPUT": b"0",  # so that Windows uses XInput, which needs no window either
    b"SDL_JOYSTICK_THREAD": b"1",  # there it hears of new devices
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
}
_POLL_INTERVAL, _SEARCH_INTERVAL = 0.004, 0.25  # seconds, with a pad and with none
_DEAD_ZONE = 0.18  # worn sticks rest off centre
_FULL_TRAVEL = 32767
_MAX_STARTS = 5


class GamepadReader:
    """The game's end. `deliver` is called on another thread."""

    command: tuple[str, ...] = (sys.executable, "-P", "-m", __name__)

    def __init__(self, deliver: Callable[[Event], None]) -> None:
        self._deliver = deliver
        self._process: subprocess.Popen[bytes] | None = None
        self._lock, self._stopped = Lock(), False

    def start(self) -> None:
        Thread(target=self._run, daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self._process:
                self._process.kill()
                self._process.wait()

    def _run(self) -> None:
        with suppress(OSError):  # the game is playable without pads
            for _ in range(_MAX_STARTS):  # a driver may crash it
                with self._lock:
                    if self._stopped:
                        return
                    process = self._process = subprocess.Popen(
                        self.command,
                        stdin=subprocess.PIPE,
                        stdout=subprocess.PIPE,
                        stderr=subprocess.DEVNULL,
                        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                    )
                with process:
                    for line in process.stdout or ():
                        with suppress(ValueError):  # a driver may print too
                            self._deliver(tuple(json.loads(line)))
                if not self._stopped:
                    self._deliver(("on_disconnect",))


class SdlGamepads:
    """The reading process's end."""

    def __init__(self) -> None:
        import sdl2

        self._sdl: Any = sdl2
        for hint in _HINTS.items():
            sdl2.SDL_SetHint(*hint)
        if sdl2.SDL_Init(sdl2.SDL_INIT_GAMECONTROLLER):
            raise OSError(sdl2.SDL_GetError())
        self.pads: dict[int, Any] = {}  # by SDL's instance id
        self._at_rest: set[tuple[int, str]] = set()  # sticks, with their pads' ids

    def events(self) -> Iterator[Event]:
        sdl, event = self._sdl, self._sdl.SDL_Event()
        while sdl.SDL_PollEvent(event):
            if event.type == sdl.SDL_CONTROLLERDEVICEADDED:
                if pad := sdl.SDL_GameControllerOpen(event.cdevice.which):
                    self.pads[sdl.SDL_JoystickGetDeviceInstanceID(event.cdevice.which)] = pad
            elif event.type == sdl.SDL_CONTROLLERDEVICEREMOVED and event.cdevice.which in self.pads:
                sdl.SDL_GameControllerClose(self.pads.pop(event.cdevice.which))
                yield ("on_disconnect",)
            elif event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
                name = sdl.SDL_GameControllerGetStringForButton(event.cbutton.button).decode()
                yield "on_button_press" if event.cbutton.state else "on_button_release", name
            elif event.type == sdl.SDL_CONTROLLERAXISMOTION and event.caxis.which in self.pads:
                yield from self._axis_moved(event.caxis)

    def _axis_moved(self, motion: Any) -> Iterator[Event]:
        sdl, pad = self._sdl, self.pads[motion.which]
        name = sdl.SDL_GameControllerGetStringForAxis(motion.axis).decode()
        if name.endswith("trigger"):
            yield "on_trigger_motion", name, motion.value / _FULL_TRAVEL
            return
        stick, x_axis = f"{name[:-1]}stick", motion.axis - name.endswith("y")
        x, down = (sdl.SDL_GameControllerGetAxis(pad, x_axis + n) / _FULL_TRAVEL for n in (0, 1))
        if math.hypot(x, down) > _DEAD_ZONE:
            self._at_rest.discard((motion.which, stick))
            yield "on_stick_motion", stick, (max(x, -1.0), min(-down, 1.0))
        elif (motion.which, stick) not in self._at_rest:  # or its jitter would keep the game awake
            self._at_rest.add((motion.which, stick))
            yield "on_stick_motion", stick, (0.0, 0.0)


def main() -> None:
    """Runs until its input closes, as that does however the game ends."""
    game = Thread(target=os.read, args=(0, 1), daemon=True)
    gamepads = SdlGamepads()
    game.start()  # no sooner, since on Windows a waiting read can block a library from loading
    while game.is_alive():
        for event in gamepads.events():
            print(json.dumps(event), flush=True)
        if sys.platform == "darwin":  # Apple's framework announces pads through the run loop
            _turn_run_loop()
        time.sleep(_POLL_INTERVAL if gamepads.pads else _SEARCH_INTERVAL)


def _turn_run_loop() -> None:
    core = _core_foundation()
    mode = ctypes.c_void_p.in_dll(core, "kCFRunLoopDefaultMode")
    core.CFRunLoopRunInMode(mode, ctypes.c_double(0.0), False)


@cache
def _core_foundation() -> ctypes.CDLL:
    return ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")


if __name__ == "__main__":
    main()
