"""Seeded random input from a real X server, with the real worker and encoders."""

import os
import string
import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

import psutil

from tablebreak.scene.presenters import PRESENTERS
from tests.window.desktop import Desktop

_SCREEN = 1280, 800
_STARTS = (), *(("play", game) for game in PRESENTERS), ()
_KEYS = [
    *string.ascii_lowercase.replace("k", ""),
    *("F1", "F12", "Delete", "BackSpace", "Prior", "Next", "shift", "ctrl+z", "Escape"),
    *("Left", "Right", "Up", "Down", "Return", "Tab") * 4,
]
_AT_ONCE = 10  # gestures to a call of xdotool


def sit_at_a_window(seed, gestures):
    """Returns the most megabytes that the window's process held."""
    rng, most = Random(seed), 0
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, TABLEBREAK_HOME=home):
        desktop = Desktop(_SCREEN, rng.choice([96, 96, 120, 192]))
        try:
            desktop.launch(*_STARTS[seed % len(_STARTS)], "--fps", "30")
            for _ in range(gestures // _AT_ONCE):
                if desktop.game.poll() is not None:  # it came upon Quit
                    assert desktop.quit() == (0, "")
                    desktop.launch("--fps", "30")
                most = max(most, psutil.Process(desktop.game.pid).memory_info().rss // 10**6)
                words = " sleep 0.02 ".join(_gesture(rng) for _ in range(_AT_ONCE))
                desktop.xdo(*words.split())
                if rng.random() < 0.15:
                    _disturb(desktop, rng)
            desktop.xdo("mouseup", 1)
            assert desktop.quit() == (0, "")
        finally:
            desktop.close()
        log = Path(home) / "errors.log"
        assert not log.exists(), log.read_text(encoding="utf-8")
    return most


def _gesture(rng):
    """On the window only, since the window manager has menus of its own."""
    first, second = (f"mousemove {rng.randrange(420, 860)} {rng.randrange(280, 520)}" for _ in "ab")
    anywhere = "mousemove {} {}".format(*map(rng.randrange, _SCREEN))
    key = rng.choice(_KEYS)
    return rng.choice(
        [
            f"{first} click 1",
            f"{first} mousedown 1 sleep 0.03 {anywhere} sleep 0.03 mouseup 1",
            f"{first} mousedown 1 {second} click 3 mouseup 1",
            f"keydown {key} sleep 0.05 keyup {key}",
            *[f"key --delay 0 {key}"] * 4,
        ]
    )


def _disturb(desktop, rng):
    window = desktop.xdo("getactivewindow").strip()
    width, height = rng.randint(640, 1200), rng.randint(360, 700)
    corner = (_SCREEN[0] - width) // 2, (_SCREEN[1] - height) // 2 - 20
    words = rng.choice(
        [
            *[("windowsize", window, width, height, "windowmove", window, *corner)] * 3,
            ("windowminimize", window, "sleep", 0.2, "windowactivate", window, "sleep", 0.2),
            ("key", "F11", "sleep", 0.6),
            ("key", "k"),  # a clip
        ]
    )
    desktop.xdo(*words)
