"""Balls that wait to be struck: all that the engine can work out before it knows the shot."""

from copy import copy
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tablebreak.physics.obstacles import Obstacles
from tablebreak.physics.packs import packed
from tablebreak.physics.paths import Paths
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, dot


class Standing(NamedTuple):
    paths: Paths
    packed: Bools  # (N, B)
    over_pockets: tuple[Ints, ...]  # the pockets, balls and tables of those that drop at once


def standing(table: Table, positions: Floats, on_table: Bools) -> Standing:
    """One table is remembered, since the aim guide strikes the same balls on every frame."""
    if len(positions) != 1:
        return _worked_out(table, positions, on_table)
    paths, pack, over_pockets = _remembered(table, positions.tobytes(), on_table.tobytes())
    return Standing(copy(paths), pack.copy(), over_pockets)


@lru_cache(maxsize=4)
def _remembered(table: Table, positions: bytes, on_table: bytes) -> Standing:
    places, present = np.frombuffer(positions), np.frombuffer(on_table, bool)
    return _worked_out(table, places.reshape(1, -1, 2), present[None])


def _worked_out(table: Table, positions: Floats, on_table: Bools) -> Standing:
    paths = Paths(table, positions, on_table)
    pack = packed(table, positions, on_table) if table.contacts.squashes else np.zeros(0, bool)
    # Only the pockets of a table with no jaws reach onto the bed, where balls may start.
    over = np.zeros((0, 0, 0)) if table.jaws else _over(paths.obstacles, positions) & on_table.T
    return Standing(paths, pack, over.nonzero())


def _over(obstacles: Obstacles, positions: Floats) -> Bools:
    """(pockets, B, N)"""
    offset = positions.T[:, None] - obstacles.fixed_centres[..., None, None]
    reach = obstacles.radius[obstacles.first_pocket :, None, None]
    return dot(offset, offset) < reach * reach
