"""Opening the game's window for timing, and pacing its frames."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from tablebreak.app.navigator import navigate
from tablebreak.app.shell import Shell
from tablebreak.app.system.launch import WindowOptions, open_window
from tablebreak.scene.geometry import Size

if TYPE_CHECKING:
    from tablebreak.app.system.window import GameWindow

FRAME = 1 / 60

T = TypeVar("T")
_SETTLING_FRAMES = 40  # a player looks at a new screen for at least this long


def in_real_time(frames: Iterable[T]) -> Iterator[T]:
    """Sleeps through whatever each leaves of its sixtieth of a second."""
    for frame in frames:
        began = time.perf_counter()
        yield frame
        time.sleep(max(FRAME - (time.perf_counter() - began), 0.0))


@contextmanager
def timed_window(size: Size, frame_rate: float | None = 0) -> Iterator["GameWindow"]:
    shell = Shell(navigate, size)
    try:
        yield open_window(shell, WindowOptions(size, frame_rate=frame_rate))
    finally:
        shell.close()


def present(window: "GameWindow") -> None:
    """Returns once the frame is really on the screen."""
    window.flip()
    window.ctx.finish()


def settle(window: "GameWindow") -> None:
    for _ in range(_SETTLING_FRAMES):
        window.tick(FRAME)
        present(window)
