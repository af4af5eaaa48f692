"""The step function that play, replays and the solver share.

It uses only ``+ - * / sqrt``, so a run gives the same bits alone, in a batch, in stretches of any
length and on any platform.
"""

from itertools import repeat
from typing import NamedTuple

import numpy as np

from tablebreak.physics.fall.course import RATE, Course
from tablebreak.physics.fall.sweep import first_contacts
from tablebreak.physics.vectors import Floats, Ints, Point, length

GRAVITY = 820.0  # px/s²
_DRAG = 0.9975031223974601  # exp(-0.3 / RATE): the share of its speed that an orb keeps each tick


class Orbs(NamedTuple):
    position: Floats  # (2, N)
    velocity: Floats  # (2, N), px/s
    taken: Floats  # (N, S): the tick at which each star was taken, or infinity
    ended: Floats  # (N,): the tick of the crash or of the last star, or infinity
    struck: Ints  # (N,): the body that it crashed into, or -1

    @classmethod
    def resting(cls, course: Course, at: Point) -> "Orbs":
        """A single orb at rest, with no stars taken."""
        position, taken = np.array(at, np.float64)[:, None], np.full((1, course.stars), np.inf)
        return cls(position, np.zeros((2, 1)), taken, np.full(1, np.inf), np.full(1, -1))

    def pick(self, which: Ints) -> "Orbs":
        position, velocity, taken, ended, struck = self
        return Orbs(
            position[:, which], velocity[:, which], taken[which], ended[which], struck[which]
        )


def fly(course: Course, orbs: Orbs, down: Floats, tick: int, ticks: int) -> tuple[Orbs, Floats]:
    """Advance `orbs` by `ticks` from `tick`. Returns them and their paths, (2, ticks + 1, N).

    `down` is the direction of gravity as unit vectors: (2, N), or (ticks, 2, N) for one per tick.
    Nothing bounces, so a path carries on past a crash or a win.
    """
    path = np.empty((ticks + 1, *orbs.position.shape))
    path[0], velocity, kicks = orbs.position, orbs.velocity, down * (GRAVITY / RATE)
    for step, kick in enumerate(kicks if kicks.ndim == 3 else repeat(kicks, ticks)):
        if course.wells.size:
            velocity = velocity + _well_pull(course.wells, path[step]) / RATE
        velocity = (velocity + kick) * _DRAG
        np.add(path[step], velocity / RATE, out=path[step + 1])
    path = path.swapaxes(0, 1)

    solid = np.ones((len(orbs.ended), len(course.reach)), np.bool_)
    solid[:, : course.stars] = np.isinf(orbs.taken)
    contacts = first_contacts(course, path, tick, solid)
    outcome = orbs[2:] if contacts is None else _outcome(course, orbs.taken, contacts)
    return Orbs(path[:, -1], velocity, *outcome), path


def _well_pull(wells: Floats, position: Floats) -> Floats:
    """The acceleration toward the wells. Each one's pull falls linearly to zero at its rim."""
    toward = wells[:2, :, None] - position[:, None]
    distance = length(toward) + 1e-9
    share = np.maximum(1.0 / distance - 1.0 / wells[2, :, None], 0.0)
    # `sum` would choose its order by the shape of the batch.
    total: Floats = np.add.accumulate(toward * (share * wells[3, :, None]), axis=1)[:, -1]
    return total


def _outcome(course: Course, taken: Floats, contacts: Floats) -> tuple[Floats, Floats, Ints]:
    taken = np.minimum(taken, contacts[:, : course.stars])
    hazards, key = contacts[:, course.stars :], course.key[course.stars :]
    gates = np.flatnonzero(key >= 0)
    shut = taken[:, key[gates]] > hazards[:, gates]
    hazards[:, gates] = np.where(shut, hazards[:, gates], np.inf)
    crashed, won = hazards.min(axis=1), taken.max(axis=1)
    struck = np.where(crashed < won, course.stars + hazards.argmin(axis=1), -1)
    return np.where(taken <= crashed[:, None], taken, np.inf), np.minimum(crashed, won), struck
