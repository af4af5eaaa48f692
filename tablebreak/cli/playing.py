"""The commands that open a window."""

from pathlib import Path
from typing import Any

import click

from tablebreak.cli.levels import chosen_level
from tablebreak.cli.options import FILE, one_of, seed_option
from tablebreak.cli.window_options import opens_a_window, window_options


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@opens_a_window
def menu() -> None:
    """Table Break: cue games and Vector Fall. With no command, opens the menu."""
    if click.get_current_context().invoked_subcommand is None:
        from tablebreak.app.menus.main_menu import MainMenuScreen
        from tablebreak.app.system.launch import run

        run(MainMenuScreen, window_options())


@click.command()
@click.argument("game")
@click.option(
    "--opponent", metavar="LEVEL|human|none", help="rookie, amateur, club, pro or champion."
)
@click.option("--level", metavar="NAME|FILE", help="Vector Fall: a name, 1 to 24, daily or a file.")
@seed_option
@click.option("--best-of", type=int, metavar="N", help="Snooker and pool: an odd number of frames.")
@click.option("--reds", metavar="15|6", help="Snooker.")
@click.option(
    "--miss-rule/--no-miss-rule",
    default=None,
    help="Snooker: after a miss, the balls may be put back.",
)
@opens_a_window
def play(
    game: str,
    opponent: str | None,
    level: str | None,
    seed: int | None,
    best_of: int | None,
    reds: str | None,
    miss_rule: bool | None,
) -> None:
    """Start a new game at once.

    GAME is table-break, billiards, vector-fall, snooker, 8-ball or 9-ball.
    """
    from msgspec.structs import replace

    from tablebreak.ai import LEVELS
    from tablebreak.app.new_game import game_screen, match_options, new_setup
    from tablebreak.app.system.launch import run
    from tablebreak.games import GAMES
    from tablebreak.games.contract import MAX_FRAMES
    from tablebreak.scene.presenters import PRESENTERS

    game = one_of(game, PRESENTERS, "GAME")
    opponents = (*LEVELS, "human", "none") if GAMES[game].max_players > 1 else ("none",)
    opponent = opponent and one_of(opponent, opponents, "--opponent")
    if best_of not in (None, *range(1, MAX_FRAMES + 1, 2)):
        fault = f"{best_of} is not an odd number from 1 to {MAX_FRAMES}"
        raise click.BadParameter(fault, param_hint="--best-of")
    pack = None if reds is None else int(one_of(reds, ("15", "6"), "--reds"))
    given: dict[str, Any] = {"best_of": best_of, "reds": pack, "miss_rule": miss_rule}
    rules = {name: value for name, value in given.items() if value is not None}
    for name in rules.keys() - match_options(game):
        raise click.BadParameter(
            f"{game} has no such option", param_hint=f"--{name.replace('_', '-')}"
        )
    if level is not None:
        rules["level"] = chosen_level(level, game)
    run(
        lambda shell: game_screen(
            shell, replace(new_setup(game, shell.settings, opponent, seed), **rules)
        ),
        window_options(),
    )


@click.command()
@click.argument("what", metavar="GAME|DRILL|FILE")
@opens_a_window
def practice(what: str) -> None:
    """Open a free table, a drill or a position file."""
    from tablebreak.app.new_game import game_screen, match_options, new_setup
    from tablebreak.app.practice.drill import DrillScreen
    from tablebreak.app.practice.free_table import FreeTableScreen
    from tablebreak.app.system.launch import run
    from tablebreak.games import GAMES
    from tablebreak.storage.documents import read_as
    from tablebreak.storage.drills import drills
    from tablebreak.storage.positions import Position

    options, named = window_options(), {drill.name: drill for drill in drills()}
    if Path(what).suffix or (what.lower() not in (*GAMES, *named) and Path(what).is_file()):
        position = read_as(Position, Path(what))
        run(lambda shell: FreeTableScreen.at(shell, position), options)
    elif (name := one_of(what, (*filter(match_options, GAMES), *named), "GAME|DRILL")) in named:
        run(lambda shell: DrillScreen(shell, named[name]), options)
    else:
        run(lambda shell: game_screen(shell, new_setup(name, shell.settings, "none")), options)


@click.command()
@click.argument("file", type=FILE)
@opens_a_window
def replay(file: Path) -> None:
    """Open the replay viewer, playing."""
    from tablebreak.storage.documents import read_as
    from tablebreak.storage.replay import Replay

    recorded = read_as(Replay, file)  # before the slow imports, so a bad file is refused at once

    from tablebreak.app.replays.viewer import ViewerScreen
    from tablebreak.app.system.launch import run

    run(lambda shell: ViewerScreen(shell, recorded), window_options())
