"""The commands that open a window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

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
    best_of: Annotated[
        int | None, typer.Option(metavar="N", help="Snooker and pool: an odd number of frames.")
    ] = None,
    reds: Annotated[str | None, typer.Option(metavar="15|6", help="Snooker.")] = None,
    miss_rule: Annotated[
        bool | None, typer.Option(help="Snooker: after a miss, the balls may be put back.")
    ] = None,
    size: Size = None,
    fullscreen: Fullscreen = False,
    fps: FrameRate = None,
    mute: Mute = False,
) -> None:
    """Start a new game at once."""
    from msgspec.structs import replace

    from tablebreak.ai import LEVELS
    from tablebreak.app.launch import run
    from tablebreak.app.starting import game_screen, match_options, new_setup
    from tablebreak.games import GAMES
    from tablebreak.games.contract import MOST_FRAMES
    from tablebreak.scene.presenters import PRESENTERS

    game = one_of(game, PRESENTERS, "GAME")
    opponents = (*LEVELS, "human", "none") if GAMES[game].most_players > 1 else ("none",)
    opponent = opponent and one_of(opponent, opponents, "--opponent")
    if best_of not in (None, *range(1, MOST_FRAMES + 1, 2)):
        fault = f"{best_of} is not an odd number from 1 to {MOST_FRAMES}"
        raise typer.BadParameter(fault, param_hint="--best-of")
    pack = None if reds is None else int(one_of(reds, ("15", "6"), "--reds"))
    given: dict[str, Any] = {"best_of": best_of, "reds": pack, "miss_rule": miss_rule}
    rules = {name: value for name, value in given.items() if value is not None}
    for name in rules.keys() - match_options(game):
        raise typer.BadParameter(
            f"{game} has no such option", param_hint=f"--{name.replace('_', '-')}"
        )
    run(
        lambda shell: game_screen(
            shell, replace(new_setup(game, shell.settings, opponent, seed), **rules)
        ),
        window_options(context),
    )


def practice(
    context: typer.Context,
    what: Annotated[
        str, typer.Argument(metavar="GAME|DRILL|FILE", help="Such as snooker, draw or frame.toml.")
    ],
    size: Size = None,
    fullscreen: Fullscreen = False,
    fps: FrameRate = None,
    mute: Mute = False,
) -> None:
    """Open a free table, a drill or a position file."""
    from tablebreak.app.launch import run
    from tablebreak.app.practice.drill import DrillScreen
    from tablebreak.app.practice.free_table import FreeTableScreen
    from tablebreak.app.starting import game_screen, match_options, new_setup
    from tablebreak.games import GAMES
    from tablebreak.history.drills import drills
    from tablebreak.history.positions import read_position

    options, named = window_options(context), {drill.name: drill for drill in drills()}
    if Path(what).suffix:
        position = read_position(Path(what))
        run(lambda shell: FreeTableScreen.at(shell, position), options)
    elif (name := one_of(what, (*filter(match_options, GAMES), *named), "GAME|DRILL")) in named:
        run(lambda shell: DrillScreen(shell, named[name]), options)
    else:
        run(lambda shell: game_screen(shell, new_setup(name, shell.settings, "none")), options)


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
