"""Setting up Arcade and an OpenGL context quietly, with a plain message on failure."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pyglet

from tablebreak.errors import MachineError

_PACKAGES = "libgl1 libegl1 libgl1-mesa-dri libfontconfig1"


def configure(*, headless: bool) -> None:
    """Call before the first import of Arcade, which reads these settings once."""
    pyglet.options.debug_gl = False  # it checks for errors after every call, at twice the cost
    pyglet.options.audio = ("silent",)  # probing for drivers prints errors where there are none
    # None stops an import. We need none of these, the search is slow, and it can print warnings.
    for codec in ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2"):
        sys.modules.setdefault(f"pyglet.{codec}", None)  # type: ignore[arg-type]
    if headless and sys.platform == "linux":  # elsewhere a hidden window serves
        os.environ["ARCADE_HEADLESS"] = "1"
        pyglet.options.headless = True


@contextmanager
def preserve_signal_handlers() -> Iterator[None]:
    """Restore the signal handlers. On macOS pyglet's own exit at once, and skip our clean-up."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield
    for number, handler in handlers.items():
        if signal.getsignal(number) is not handler:
            signal.signal(number, handler)


@contextmanager
def explain_graphics_errors() -> Iterator[None]:
    """Wraps importing Arcade and making a window.

    pyglet and its drivers report a missing library or context with a dozen unrelated exception
    types, ImportError and AttributeError among them, so all are taken to mean that.
    """
    try:
        yield
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            raise MachineError(
                "there is no display to open a window on. Run it from a desktop session, "
                "or try 'tablebreak screenshot', which needs none."
            ) from error
        advice = "Update the graphics driver"
        if sys.platform == "linux":
            advice += f", or on Debian and Ubuntu run: sudo apt install {_PACKAGES}"
        cause = " ".join(str(error).split()).rstrip(".")
        raise MachineError(f"OpenGL 3.3 is not available ({cause}). {advice}") from error
