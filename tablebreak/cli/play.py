"""The commands that open a window."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tablebreak.cli.game_options import CommandWithGameOptions, with_flags
from tablebreak.cli.levels import chosen_level
from tablebreak.cli.options import FILE, one_of, seed_option
from tablebreak.cli.window_options import opens_a_window, window_options

if TYPE_CHECKING:
    from tablebreak.games.contract import Setup


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@opens_a_window
def menu() -> None:
    """Table Break: cue games and Vector Fall. With no command, opens the menu."""
    if click.get_current_context().invoked_subcommand is None:
        from tablebreak.app.menus.main_menu import MainMenuScreen
        from tablebreak.app.system.launch import run

        run(MainMenuScreen, window_options())


@click.command(cls=CommandWithGameOptions)
@click.argument("game")
@click.option(
    "--opponent", metavar="LEVEL|human|none", help="rookie, amateur, club, pro or champion."
)
@click.option("--level", metavar="NAME|FILE", help="Vector Fall: a name, 0 to 24, daily or a file.")
@seed_option
@click.option("--names", metavar="NAME,NAME", help="What the players are called.")
@opens_a_window
def play(
    game: str,
    opponent: str | None,
    level: str | None,
    seed: int | None,
    names: str | None,
    **flags: Any,
) -> None:
    """Start a new game at once."""
    from msgspec.structs import replace

    from tablebreak.app.navigator import game_screen
    from tablebreak.app.system.launch import run
    from tablebreak.games import GAMES
    from tablebreak.games.seats import AI_LEVELS
    from tablebreak.match.new_game import new_setup
    from tablebreak.storage.settings import Settings

    game = one_of(game, GAMES, "GAME")
    opponents = (*AI_LEVELS, "human", "none") if GAMES[game].max_players > 1 else ("none",)
    opponent = opponent and one_of(opponent, opponents, "--opponent")
    chosen = {} if level is None else {"level": chosen_level(level, game)}
    typed = _names(names, 1 if opponent == "none" else GAMES[game].max_players)

    def setup_for(settings: Settings) -> "Setup":
        setup = new_setup(game, settings, opponent, seed)
        seats = tuple(
            replace(seat, name=name) for seat, name in zip(setup.seats, typed, strict=False)
        )
        options = replace(with_flags(game, setup.options, flags), **chosen)
        return replace(setup, seats=seats, options=options)

    setup_for(Settings())  # so that a bad flag is refused before a window opens
    run(lambda shell: game_screen(shell, setup_for(shell.settings)), window_options())


def _names(text: str | None, seats: int) -> list[str]:
    """One for each seat. Those that were not given are empty."""
    from tablebreak.games.seats import Seat, SeatKind

    names = [name.strip() for name in text.split(",")] if text else []
    if len(names) > seats:
        raise click.BadParameter("there are more names than players", param_hint="--names")
    try:
        return [Seat(SeatKind.LOCAL, name=name).name for name in names] + [""] * (
            seats - len(names)
        )
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--names") from None


@click.command()
@click.argument("what", metavar="GAME|DRILL|FILE")
@opens_a_window
def practice(what: str) -> None:
    """Open a free table, a drill or a position file."""
    from tablebreak.app.navigator import game_screen
    from tablebreak.app.practice.drill import DrillScreen
    from tablebreak.app.practice.free_table import FreeTableScreen
    from tablebreak.app.system.launch import run
    from tablebreak.games import GAMES, REGULATION_GAMES
    from tablebreak.match.new_game import new_setup
    from tablebreak.storage.documents import read_as
    from tablebreak.storage.drills import drills
    from tablebreak.storage.positions import Position

    options, named = window_options(), {drill.name: drill for drill in drills()}
    if Path(what).suffix or (what.lower() not in (*GAMES, *named) and Path(what).is_file()):
        position = read_as(Position, Path(what))
        run(lambda shell: FreeTableScreen.at(shell, position), options)
    elif (name := one_of(what, (*REGULATION_GAMES, *named), "GAME|DRILL")) in named:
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
