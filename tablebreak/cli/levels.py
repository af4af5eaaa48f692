"""Vector Fall's levels on the command line."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from tablebreak.games.fall.level import Level


def named_level(text: str) -> "Level | None":
    """The built-in level of that name, unless a file has the name."""
    if Path(text).is_file():
        return None
    if text.strip().lower() == "daily":
        from tablebreak.ai.fall.daily import daily_level, today

        return daily_level(today())
    from tablebreak.storage.fall.campaign import campaign_level, index_named

    index = index_named(text)
    return None if index is None else campaign_level(index)


def chosen_level(text: str, game: str) -> "Level":
    from tablebreak.games import GAMES
    from tablebreak.games.fall.level import Level
    from tablebreak.storage.documents import read_as
    from tablebreak.storage.fall.campaign import level_names

    if not GAMES[game].has_levels:
        raise click.BadParameter(f"{game} has no levels", param_hint="--level")
    if level := named_level(text):
        return level
    if not Path(text).exists():
        fault = f"{text!r} is not a file, a level's name, 0 to {len(level_names()) - 1}, or daily"
        raise click.BadParameter(fault, param_hint="--level")
    return read_as(Level, Path(text))


def solved_report(level: "Level") -> tuple[bool, str]:
    """Whether a level can be won, and the line to print."""
    from tablebreak.ai.fall.medals import solved, stored_run_fault

    found = stored_run_fault(level) or solved(level)
    if isinstance(found, str):
        return False, found
    times = ", ".join(f"{grade} {medal.time:.2f} s" for grade, medal in found.medals.items())
    return True, f"can be won; the solver suggests {times}"
