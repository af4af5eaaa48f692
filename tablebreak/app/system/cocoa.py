"""What macOS needs beyond pyglet. Its types are made at run time, so all here is `Any`."""

from collections.abc import Callable
from typing import Any

import pyglet

_kept: list[Any] = []  # Cocoa holds an observer, and its method, only weakly


def before_quitting(callback: Callable[[], None]) -> None:
    """Command-Q, the Dock and Ctrl-C end the process from C, so no `finally` would run."""
    from pyglet.libs.darwin import cocoapy

    objc: Any = cocoapy
    observer_class = objc.ObjCSubclass("NSObject", "TableBreakObserver")

    def quitting_(_observer: Any, _notification: Any) -> None:
        callback()

    observer_class.method("v@")(quitting_)
    observer = objc.ObjCClass("TableBreakObserver").alloc().init()
    _kept.extend((observer_class, observer))
    objc.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        objc.get_selector("quitting:"),
        objc.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )


def location(window: Any) -> tuple[float, float]:
    """pyglet turns y over by the height of the window's screen, where it should be the main one."""
    x, y = window.get_location()
    return x, y + _main_height() - window._nswindow.screen().frame().size.height


def cover(window: Any, screen: Any) -> None:
    """pyglet puts a fullscreen window at its screen's y, but windows count y from the bottom."""
    from pyglet.libs.darwin import cocoapy

    objc: Any = cocoapy
    bottom = _main_height() - screen.y - screen.height
    window._nswindow.setFrameOrigin_(objc.NSPoint(screen.x, bottom))


def _main_height() -> int:
    return pyglet.display.get_display().get_default_screen().height
