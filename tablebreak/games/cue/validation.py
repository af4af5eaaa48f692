"""Checks for cue game states that came from a file. Each raises a ValueError with the cause."""

from collections.abc import Sequence, Sized
from itertools import chain

import numpy as np

from tablebreak.games.contract import ImpossibleStateError
from tablebreak.games.cue.state import BallPositions
from tablebreak.physics import Table
from tablebreak.physics.room import off_the_bed

_TOLERANCE = 0.98  # of a radius, since a later engine may be stricter about touching balls
_OFF_THE_TABLE = (np.nan, np.nan)


def check_length(name: str, values: Sized, length: int) -> None:
    if len(values) != length:
        raise ValueError(f"{name} has {len(values)} entries, not {length}")


def check_indices(name: str, count: int, *indices: int | None) -> None:
    """Each must be None, or number one of `count` seats, balls or pockets."""
    if len(indices) > count:
        raise ValueError(f"{name} cannot have {len(indices)} entries")
    if not all(index is None or 0 <= index < count for index in indices):
        raise ValueError(f"{name} must be from 0 to {count - 1}")


def check_layouts(table: Table, layouts: Sequence[tuple[int, BallPositions]]) -> None:
    """All at once, for speed. Each layout comes with the index of its state."""
    points = (point or _OFF_THE_TABLE for _, layout in layouts for point in layout)
    x, y = np.fromiter(chain.from_iterable(points), float).reshape(len(layouts), -1, 2).T  # (B, N)
    radii = table.radii(len(x)) * _TOLERANCE
    x, y = (np.clip(each, -9.0 * table.length, 9.0 * table.length) for each in (x, y))
    for ball, radius in enumerate(radii):
        # Most balls lie still for many shots, and the bed's outline is the slowest thing to check.
        moved = (np.diff(x[ball], prepend=np.inf) != 0) | (np.diff(y[ball], prepend=np.inf) != 0)
        placed = np.flatnonzero(moved & ~np.isnan(x[ball]))
        for at in placed[off_the_bed(table, np.array([x[ball, placed], y[ball, placed]]), radius)]:
            raise ImpossibleStateError(layouts[at][0], f"ball {ball} is off the table's bed")
        gaps = (x[:ball] - x[ball]) ** 2 + (y[:ball] - y[ball]) ** 2
        for other, at in np.argwhere(gaps < (radii[:ball, None] + radius) ** 2):
            raise ImpossibleStateError(layouts[at][0], f"balls {other} and {ball} overlap")
