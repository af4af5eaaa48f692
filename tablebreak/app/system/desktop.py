"""Monitors, and windows on them, with pyglet's differences between systems evened out."""

import re
import sys
from functools import lru_cache
from typing import Any

import pyglet

from tablebreak.app.system import cocoa
from tablebreak.scene.geometry import Point, Rect, Size

_FALLBACK_RATE = 60  # some drivers report none
_MIN_SIDE = 360  # points
_SHARE_OF_SCREEN = 0.9  # leaves room for the title bar and a panel


def _pixels_per_unit(pixel_ratio: float) -> float:
    """macOS places screens and windows in points; Windows and X11 do so in pixels."""
    return pixel_ratio if sys.platform == "darwin" else 1.0


def fitted(size: Size) -> Size:
    """`size`, in points, grown if it is too small to use and shrunk if the screen is smaller."""
    size = max(size[0], _MIN_SIDE), max(size[1], _MIN_SIDE)
    screen = pyglet.display.get_display().get_default_screen()
    ratio = screen.get_scale()
    room = _SHARE_OF_SCREEN * _pixels_per_unit(ratio) / ratio
    scale = min(1.0, room * screen.width / size[0], room * screen.height / size[1])
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def monitor_of(window: Any) -> Any:
    """The monitor that contains the window's centre."""
    screens = _monitors()
    width, height = window.get_framebuffer_size()
    holding = (each for each in screens if _area(each, window).contains((width / 2, height / 2)))
    return next(holding, screens[0])


def _monitors() -> list[Any]:
    if sys.platform != "linux":
        return list(pyglet.display.get_display().get_screens())
    from pyglet.libs.x11 import xlib

    x11: Any = xlib
    display: Any = pyglet.display.get_display()
    root = x11.XWindowAttributes()
    x11.XGetWindowAttributes(display._display, x11.XDefaultRootWindow(display._display), root)
    return _x11_monitors((root.width, root.height))


@lru_cache(maxsize=1)
def _x11_monitors(desktop_size: Size) -> list[Any]:
    """Asking makes Xorg probe its outputs, for up to a second, so wait for the size to change."""
    return list(pyglet.display.get_display().get_screens())


def monitor_rect(window: Any) -> Rect:
    return _area(monitor_of(window), window)


def _area(screen: Any, window: Any) -> Rect:
    """A monitor's rectangle, in the pixels of the window's framebuffer."""
    x, y = cocoa.location(window) if sys.platform == "darwin" else window.get_location()
    scale = _pixels_per_unit(window.get_pixel_ratio())
    return Rect(
        *(scale * value for value in (screen.x - x, screen.y - y, screen.width, screen.height))
    )


def pixel_at(window: Any, x: float, y: float) -> Point:
    """The middle of the pixel that pyglet names in points, from the bottom left."""
    ratio = window.get_pixel_ratio()
    _, height = window.get_framebuffer_size()
    top = (window.height - 1) * ratio if sys.platform == "linux" else height
    return x * ratio + 0.5, top - y * ratio + 0.5


def wheel_notches(scroll_x: float, scroll_y: float, *, shifted: bool) -> float:
    """Positive away from the player. On macOS pyglet negates y, and Shift turns y into x."""
    if sys.platform != "darwin":
        return float(scroll_y)
    return float(-scroll_y or (scroll_x if shifted else 0.0))


def enter_fullscreen(window: Any) -> None:
    _x11_monitors.cache_clear()  # they may have changed places
    screen = monitor_of(window)
    window.set_fullscreen(True, screen)
    if sys.platform == "darwin":
        cocoa.cover(window, screen)


def leave_fullscreen(window: Any, size: Size) -> None:
    """`size` is in points. Except on macOS, pyglet would go back to the window's first size."""
    window.set_fullscreen(False)
    if sys.platform != "darwin":
        scale = window.get_pixel_ratio() if sys.platform == "linux" else 1.0
        window.set_size(*(round(side * scale) for side in size))


def polling_interval() -> float | None:
    """On an M1 pyglet's loop cannot sleep. It polls, by default ten thousand times a second."""
    return None if type(pyglet.app.event_loop) is pyglet.app.base.EventLoop else 0.001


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

    screen_class: Any = display.XlibScreen
    screen_class.get_dpi = get_dpi
