"""The game's own window, opened for timing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tablebreak.app.navigator import navigate
from tablebreak.app.shell import Shell
from tablebreak.app.system.launch import WindowOptions, open_window
from tablebreak.bench.pace import FRAME
from tablebreak.scene.geometry import Size

if TYPE_CHECKING:
    from tablebreak.app.system.window import GameWindow

_SETTLING_FRAMES = 40  # a player looks at a new screen for at least this long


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
