"""Whether the states of a cue game that came from a file could have arisen in play."""

from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np
from msgspec import Struct

from tablebreak.games.contract import ImpossibleStateError, Setup
from tablebreak.physics import Table
from tablebreak.physics.room import off_the_bed

if TYPE_CHECKING:
    from tablebreak.games.cue.game import CueGame
    from tablebreak.games.cue.state import BallPositions, CueState

# A field's name means the same in every state and ruling. Any other whole number is a count.
_SEATS = ("player", "breaker", "striker", "seat", "winner")
_BALLS = ("ball", "on", "potted", "right", "wrong", "spotted")
ONE_FOR_EACH_SEAT = ("scores", "frames", "fouls", "highest_breaks")
_MAX_COUNTED = 1_000_000
# Of a radius. A later engine may be stricter about touching than the one that wrote the file.
_SQUEEZE = 0.98
_OFF_THE_TABLE = (np.nan, np.nan)


def check_cue_states(game: "CueGame[Any]", setup: Setup, states: Sequence["CueState"]) -> None:
    fields = _Fields(game.start(setup), game.table)
    for index, state in enumerate(states):
        fields.check(index, state)
    _check_layouts(game.table, fields.layouts)
    for index, state in enumerate(states):
        due = game.due(state)
        if due and not due.choice and not (state.balls[0] and game.targets(state)):
            raise ImpossibleStateError(index, "a shot is due, but a ball that it needs is missing")
        ended = getattr(state, "ending", None) is not None
        if due and due.choice and (due.choice.occasion == "frame-over") != ended:
            raise ImpossibleStateError(index, "its choice does not fit how the frame stands")


class _Fields:
    """Checks the whole numbers in states, and gathers their layouts to be checked together."""

    def __init__(self, opening: "CueState", table: Table) -> None:
        self.layouts: list[tuple[int, BallPositions]] = []
        self._opening = opening
        seats, balls = len(opening.scores), len(opening.balls)
        self._counts = dict.fromkeys(_SEATS, seats) | dict.fromkeys(_BALLS, balls)
        # A lone player on stripes leaves the solids to an empty seat.
        self._counts |= {"solids": 2, "pocket": len(table.pockets), "seed": 2**64}
        self._lengths = dict.fromkeys(ONE_FOR_EACH_SEAT, seats) | {"balls": balls}

    def check(self, index: int, holder: Struct) -> None:
        for name in holder.__struct_fields__:
            value = getattr(holder, name)
            if value is None:
                continue
            if name == "reds" and value not in (6, 15):
                raise ImpossibleStateError(index, "reds must be 6 or 15")
            if type(value) is int:
                self._check_number(index, name, value)
            elif type(value) is tuple:
                self._check_tuple(index, name, value)
            elif isinstance(value, Struct):
                self.check(index, value)

    def _check_tuple(self, index: int, name: str, values: tuple[Any, ...]) -> None:
        if len(values) != self._lengths.get(name, len(values)):
            cause = f"{name} has {len(values)} entries, not {self._lengths[name]}"
            raise ImpossibleStateError(index, cause)
        if name == "balls":
            self.layouts.append((index, values))
        elif len(values) > len(self._opening.balls) or (name == "options" and not values):
            raise ImpossibleStateError(index, f"{name} cannot have {len(values)} entries")
        elif values and type(values[0]) is int:
            self._check_number(index, name, min(values))
            self._check_number(index, name, max(values))

    def _check_number(self, index: int, name: str, number: int) -> None:
        count = self._counts.get(name, _MAX_COUNTED)
        if not 0 <= number < count:
            raise ImpossibleStateError(index, f"{name} must be from 0 to {count - 1:,}")


def _check_layouts(table: Table, layouts: Sequence[tuple[int, "BallPositions"]]) -> None:
    points = (point or _OFF_THE_TABLE for _, layout in layouts for point in layout)
    x, y = np.fromiter(chain.from_iterable(points), float).reshape(len(layouts), -1, 2).T  # (B, N)
    radii = table.radii(len(x)) * _SQUEEZE
    x, y = (np.clip(each, -9.0 * table.length, 9.0 * table.length) for each in (x, y))
    for ball, radius in enumerate(radii):
        # Most balls lie still for many shots, and the bed's outline is the dearest thing to check.
        moved = (np.diff(x[ball], prepend=np.inf) != 0) | (np.diff(y[ball], prepend=np.inf) != 0)
        placed = np.flatnonzero(moved & ~np.isnan(x[ball]))
        for at in placed[off_the_bed(table, np.array([x[ball, placed], y[ball, placed]]), radius)]:
            raise ImpossibleStateError(layouts[at][0], f"ball {ball} is off the table's bed")
        gaps = (x[:ball] - x[ball]) ** 2 + (y[:ball] - y[ball]) ** 2
        for other, at in np.argwhere(gaps < (radii[:ball, None] + radius) ** 2):
            raise ImpossibleStateError(layouts[at][0], f"balls {other} and {ball} overlap")
