"""Setting up Arcade and an OpenGL context quietly, with a plain message on failure."""

import os
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import pyglet

from tablebreak.errors import MachineError

_GRAPHICS_PACKAGES = "libgl1 libegl1 libgl1-mesa-dri"
_OTHER_PACKAGES = "libfontconfig1 libx11-6"
# The modules that talk to the graphics driver, as prefixes.
_GRAPHICS = ("pyglet.gl.", "pyglet.graphics.", "pyglet.libs.egl.", "arcade.gl.")
_NO_CONTEXT = ("NoOpenGLException", "NoSuchConfigException")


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
    """Wraps importing Arcade and making a window. An error that it cannot explain passes through.

    pyglet reports a missing library or context with a dozen unrelated exception types, ImportError
    and AttributeError among them, so an error is judged by where it was raised.
    """
    try:
        yield
    except Exception as error:
        if explanation := _explain(error):
            raise MachineError(explanation) from error
        raise


def _explain(error: Exception) -> str | None:
    kind, cause = type(error).__name__, " ".join(str(error).split()).rstrip(".")
    frames = traceback.walk_tb(error.__traceback__)
    modules = [f"{frame.f_globals.get('__name__')}." for frame, _ in frames]
    if kind == "NoSuchDisplayException":
        return (
            "there is no display to open a window on. Run it from a desktop session, "
            "or try 'tablebreak screenshot', which needs none."
        )
    # Python names the module that it could not import. pyglet, which loads libraries, does not.
    if isinstance(error, ImportError) and error.name:
        return f"the installation is damaged ({cause}). Install Table Break again"
    if kind in _NO_CONTEXT or any(module.startswith(_GRAPHICS) for module in modules):
        advice = _apt_advice(", or on", _GRAPHICS_PACKAGES)
        return f"OpenGL 3.3 is not available ({cause}). Update the graphics driver{advice}"
    if isinstance(error, ImportError) and modules[-1] == "pyglet.lib.":
        return f"a system library is missing ({cause}){_apt_advice('. On', _OTHER_PACKAGES)}"
    return None


def _apt_advice(lead: str, packages: str) -> str:
    on_linux = sys.platform == "linux"
    return f"{lead} Debian and Ubuntu run: sudo apt install {packages}" if on_linux else ""
