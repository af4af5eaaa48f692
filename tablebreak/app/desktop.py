"""What pyglet can tell of the monitor, with its gaps filled."""

import re
import sys
from typing import Any

import pyglet

from tablebreak.scene.geometry import Size

_FALLBACK_RATE = 60  # some drivers report none
_SHARE_OF_SCREEN = 0.9  # leaves room for the title bar and a panel


def units_per_point(screen: Any) -> float:
    """macOS places screens and windows in points; Windows and X11 do so in pixels."""
    return 1.0 if sys.platform == "darwin" else float(screen.get_scale())


def fitted(size: Size) -> Size:
    """`size`, in points, shrunk if the screen cannot hold it."""
    screen = pyglet.display.get_display().get_default_screen()
    room = _SHARE_OF_SCREEN / units_per_point(screen)
    scale = min(1.0, room * screen.width / size[0], room * screen.height / size[1])
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def screen_at(x: float, y: float) -> Any:
    screens = pyglet.display.get_display().get_screens()
    holding = (s for s in screens if 0 <= x - s.x < s.width and 0 <= y - s.y < s.height)
    return next(holding, screens[0])


def refresh_rate(screen: Any) -> float:
    mode = screen.get_mode()
    return float(mode.rate) if mode and mode.rate and mode.rate >= 24 else _FALLBACK_RATE


def accept_fractional_dpi() -> None:
    """pyglet reads Xft.dpi with int(), and desktops write such values as 153.6."""
    if sys.platform != "linux" or pyglet.options.headless:
        return
    from pyglet.display import xlib as display
    from pyglet.libs.x11 import xlib

    def get_dpi(screen: Any) -> float:
        resources = xlib.XResourceManagerString(screen.display._display) or b""
        found = re.search(rb"^Xft\.dpi:\s*([1-9]\d+(\.\d+)?)", resources, re.MULTILINE)
        return float(found[1]) if found else 96.0

    display.XlibScreen.get_dpi = get_dpi  # type: ignore[method-assign, assignment]
