"""The levels that come with the game, and which of them are open.

A level's index is its number. Level 0 is a warm-up, shown with the first set and always open.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import islice

from tablebreak.games.fall.level import Level
from tablebreak.storage.fall.best_runs import has_a_win, is_won
from tablebreak.storage.fall.level_file import parse_level
from tablebreak.storage.records import Records

SETS = ("Drift", "Clockwork", "Undertow", "Vault")
SET_SIZE = 6  # not counting the warm-up
OPEN_AT_ONCE = 4  # levels not yet won, so that no hard one blocks the way

_FOLDER = files("tablebreak.resources") / "levels"


@cache
def level_names() -> tuple[str, ...]:
    """The levels' file names in order, such as "01-first-light"."""
    names = (each.name for each in _FOLDER.iterdir() if each.name.endswith(".toml"))
    return tuple(sorted(name.removesuffix(".toml") for name in names))


@cache
def campaign_level(index: int) -> Level:
    return parse_level((_FOLDER / f"{level_names()[index]}.toml").read_bytes())


def campaign() -> tuple[Level, ...]:
    return tuple(map(campaign_level, range(len(level_names()))))


def index_named(text: str) -> int | None:
    """The index of the level with that number or name, in any letter case."""
    wanted = "-".join(text.lower().split())
    for index, name in enumerate(level_names()):
        if wanted in (name, str(index), *name.split("-", 1)):
            return index
    return None


def index_of(level: Level) -> int | None:
    return campaign().index(level) if level in campaign() else None


def set_of(index: int) -> int:
    return max(index - 1, 0) // SET_SIZE


def open_levels(records: Records) -> set[int]:
    return set(range(len(campaign()))) - set(islice(_still_to_win(records), OPEN_AT_ONCE, None))


def level_to_play(records: Records) -> int | None:
    """The first level not yet won, or None. The warm-up is only for a player with no wins."""
    if not has_a_win(records):
        return 0
    return next(_still_to_win(records), None)


def next_level(index: int, records: Records) -> Level | None:
    """The first open level after that one."""
    later = [each for each in open_levels(records) if each > index]
    return campaign_level(min(later)) if later else None


def _still_to_win(records: Records) -> Iterator[int]:
    """Each level's file is read only when it is reached."""
    indexes = range(1, len(level_names()))
    return (index for index in indexes if not is_won(records, campaign_level(index)))
