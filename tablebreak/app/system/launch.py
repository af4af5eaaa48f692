"""Opening the window and running the game in it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tablebreak.app.navigator import navigate
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.render.context import configure, explain_graphics_errors
from tablebreak.scene.geometry import Size

if TYPE_CHECKING:
    from tablebreak.app.system.window import GameWindow


class WindowOptions(NamedTuple):
    size: Size | None = None  # in points
    fullscreen: bool = False
    frame_rate: float | None = None
    mute: bool = False


def open_window(shell: Shell, options: WindowOptions) -> "GameWindow":
    configure(headless=False)
    with explain_graphics_errors():
        from tablebreak.app.system import desktop
        from tablebreak.app.system.window import GameWindow

        desktop.accept_fractional_dpi()
        size = options.size or desktop.fitted(shell.settings.window)
        return GameWindow(shell, size, options.frame_rate)


def run(first_screen: Callable[[Shell], Screen], options: WindowOptions) -> None:
    shell = Shell(navigate, options.size or (1, 1))
    try:
        window = open_window(shell, options)
        if options.fullscreen or options.size:
            shell.change_settings(fullscreen=options.fullscreen)
        if options.mute:
            shell.mute_this_run()
        window.play(first_screen)
    finally:
        shell.close()
