"""The commands that open a window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablebreak.cli.options import FrameRate, Fullscreen, Mute, Seed, Size, one_of, parse_size

if TYPE_CHECKING:
    from tablebreak.app.launch import WindowOptions


def menu(
    context: typer.Context,
    size: Size = None,
    fullscreen: Fullscreen = False,
    fps: FrameRate = None,
    mute: Mute = False,
) -> None:
    if context.invoked_subcommand is None:
        from tablebreak.app.launch import run
        from tablebreak.app.menu import MenuScreen

        run(MenuScreen, window_options(context))


def play(
    context: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME", help="Such as table-break.")],
    opponent: Annotated[
        str | None,
        typer.Option(metavar="LEVEL|human|none", help="rookie, amateur, club, pro or champion."),
    ] = None,
    seed: Seed = None,
    size: Size = None,
    fullscreen: Fullscreen = False,
    fps: FrameRate = None,
    mute: Mute = False,
) -> None:
    """Start a new game at once."""
    from tablebreak.ai import LEVELS
    from tablebreak.app.launch import run
    from tablebreak.app.starting import game_screen, new_setup
    from tablebreak.games import GAMES
    from tablebreak.scene.presenters import PRESENTERS

    game = one_of(game, PRESENTERS, "GAME")
    opponents = (*LEVELS, "human", "none") if GAMES[game].most_players > 1 else ("none",)
    opponent = opponent and one_of(opponent, opponents, "--opponent")
    run(
        lambda shell: game_screen(shell, new_setup(game, shell.settings, opponent, seed)),
        window_options(context),
    )


def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay.")],
    size: Size = None,
    fullscreen: Fullscreen = False,
    fps: FrameRate = None,
    mute: Mute = False,
) -> None:
    """Open the replay viewer, playing."""
    from tablebreak.history.replay_file import read_replay

    recorded = read_replay(file)  # before the slow imports, so that a bad file is refused at once

    from tablebreak.app.launch import run
    from tablebreak.app.viewer import ViewerScreen

    run(lambda shell: ViewerScreen(shell, recorded), window_options(context))


def window_options(context: typer.Context) -> "WindowOptions":
    """They may stand before the command's name or after it."""
    from tablebreak.app.launch import WindowOptions

    chosen = {
        name: value
        for name, value in context.params.items()
        if value is not None and value is not False
    }
    given = context.find_root().params | chosen
    size = given["size"] and parse_size(given["size"])
    return WindowOptions(size or None, given["fullscreen"], given["fps"], given["mute"])
