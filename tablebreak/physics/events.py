"""What the engine reports: single events, and the summary of whole shots."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from tablebreak.physics.obstacles import NOTHING, Obstacles
from tablebreak.physics.vectors import Bools, Floats, Ints


@dataclass(frozen=True)
class Event:
    time: float  # seconds
    kind: Literal["ball", "cushion", "pocket", "roll", "stop"]
    balls: tuple[int, ...]
    speed: float  # of the impact
    pocket: int | None = None  # an index into the table's pockets


class Happenings(NamedTuple):
    """One pass of the engine: an event on each of some tables."""

    table: Ints
    clock: Floats
    ball: Ints
    obstacle: Ints
    speed: Floats


@dataclass(frozen=True)
class Rest:
    """Where N shots ended, and what a referee needs to know of the way there."""

    positions: Floats  # (N, B, 2); a potted ball is where it dropped
    capped: Bools  # (N,): the shot reached the event limit and was stopped
    pockets: Ints  # (N, B): the pocket that each ball fell into, or -1
    pot_order: Ints  # (N, B): 0 for the first ball down, 1 for the next, or -1
    first_hit: Ints  # (N,): the first ball that the cue ball touched, or -1
    cushioned: Bools  # (N, B): the ball met a cushion after that first hit

    @property
    def potted(self) -> Bools:
        """(N, B)"""
        return self.pockets >= 0


def summarise(
    log: Sequence[Happenings], obstacles: Obstacles, positions: Floats, capped: Bools
) -> Rest:
    shape = positions.shape[:2]
    pockets, pot_order = np.full((2, *shape), -1)
    first_hit = np.full(shape[0], -1)
    cushioned = np.zeros(shape, bool)
    if log:
        table, _, ball, obstacle, _ = (np.concatenate(column) for column in zip(*log, strict=True))

        # Until the first collision only the cue ball moves, so it is one of that pair.
        (hits,) = ((obstacle != NOTHING) & (obstacle < obstacles.balls)).nonzero()
        hit_at = np.full(shape[0], table.size)
        np.minimum.at(hit_at, table[hits], hits)
        firsts = hit_at[hit_at < table.size]
        first_hit[table[firsts]] = ball[firsts] + obstacle[firsts]

        dropped = (obstacle >= obstacles.first_pocket) & (obstacle < obstacles.circles)
        (drops,) = dropped.nonzero()
        drops = drops[table[drops].argsort(kind="stable")]
        where = table[drops], ball[drops]
        pockets[where] = obstacle[drops] - obstacles.first_pocket
        pot_order[where] = np.arange(drops.size) - table[drops].searchsorted(table[drops])

        (bounces,) = ((obstacle >= obstacles.balls) & ~dropped).nonzero()
        bounces = bounces[bounces > hit_at[table[bounces]]]
        cushioned[table[bounces], ball[bounces]] = True
    return Rest(positions, capped, pockets, pot_order, first_hit, cushioned)
