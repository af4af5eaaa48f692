"""Many shots at once."""

import numpy as np
from numpy.typing import ArrayLike

from tablebreak.physics.engine import Engine
from tablebreak.physics.events import Rest
from tablebreak.physics.shots import Shots, checked_shots
from tablebreak.physics.table import Table

# Balls in the engine at a time. More would outgrow the processor's cache and gain nothing.
_CHUNK_BALLS = 200_000


def simulate(
    table: Table,
    positions: ArrayLike,
    velocity: ArrayLike,
    spin: ArrayLike | None = None,
    *,
    on_table: ArrayLike | None = None,
) -> Rest:
    """Play N shots to rest. Ball 0 is the cue ball.

    `positions` is (N, B, 2); the cue ball's `velocity` is (N, 2) and its `spin` (N, 3). Balls that
    are False in `on_table` (N, B) take no part. Raises ValueError for input that is no real shot.
    """
    shots = checked_shots(table, positions, velocity, spin, on_table, batch=True)
    chunks = 1 + shots.on_table.size // _CHUNK_BALLS
    pieces = zip(*(np.array_split(array, chunks) for array in shots), strict=True)
    rests = [vars(Engine(table, Shots(*piece)).finish()) for piece in pieces]
    return Rest(**{name: np.concatenate([rest[name] for rest in rests]) for name in rests[0]})
