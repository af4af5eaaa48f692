"""A shot as far as its first contact, and how the balls leave that: what an aim guide shows.

Only the cue ball moves until then. So the engine's laws and solvers serve without its book-keeping,
which for one table is half of the cost.
"""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tablebreak.physics.cloth import onward
from tablebreak.physics.legs import (
    ACCELERATION,
    END,
    MOTION,
    POSITION,
    ROWS,
    START,
    VELOCITY,
    Leg,
    approach,
    place_on,
    struck,
)
from tablebreak.physics.obstacles import NOTHING, Obstacles, obstacles_of
from tablebreak.physics.packs import burst, packed
from tablebreak.physics.roots import time_to_touch
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, Point, dot

_CUE_BALL = 0


class _Field(NamedTuple):
    """What stands still as the cue ball is struck."""

    obstacles: Obstacles
    legs: Floats  # (ROWS, B) of the balls at rest
    on_table: Bools  # (B,)
    packed: Bools  # (B,)
    circles: Ints  # (K,): the numbers of the other balls, the jaws and the pockets
    centres: Floats  # (2, K)
    reach: Floats  # (K,)


class ShotPreview:
    """Of one shot, which is not checked. `places` has None for a ball that is off the table."""

    @np.errstate(all="ignore")
    def __init__(
        self, table: Table, places: tuple[Point | None, ...], velocity: Floats, spin: Floats
    ) -> None:
        self.table, self._field = table, _field(table, places)
        self._legs: defaultdict[int, list[Leg]] = defaultdict(list)
        position, met = self._field.legs[POSITION, :1], NOTHING
        leg = struck(position, velocity[:, None], spin[:, None], table.cue_ball_radius)
        while met == NOTHING and (duration := table.cloth.plan(leg)).item() < np.inf:
            met = self._end_at_first_contact(leg, duration)
            self._legs[_CUE_BALL].append(leg[:, 0].tolist())
            leg = onward(table.cloth, leg, leg[END])
        self._arriving, self._met, obstacles = leg, met, self._field.obstacles

        self.meets_anything = met != NOTHING
        self.time = table.cloth.seconds(leg.item(START, 0))  # or of coming to rest
        self.struck: int | None = met if obstacles.is_ball[met] else None
        self.drops = bool(obstacles.is_pocket[met])
        self.breaks_a_pack = bool(self.struck and self._field.packed[met])
        self.balls = (_CUE_BALL, self.struck) if self.struck else (_CUE_BALL,)
        if not self._legs:
            self._keep(leg)

    @np.errstate(all="ignore")
    def part(self) -> float:
        """Work the contact out, which is slow if it breaks a pack. Returns the speed left.

        From then on its balls run as they would on an empty cloth.
        """
        cloth, legs = self.table.cloth, self._parted()
        speed = math.hypot(*legs[VELOCITY].ravel().tolist()) * cloth.pace(legs.item(START, 0))
        self._keep(legs)
        if cloth.has_spin:  # a real ball slides, and then it rolls
            self._keep(onward(cloth, legs, legs[END]))
        return speed

    def turns(self, ball: int) -> list[float]:
        """The seconds at which it starts on each of its parabolas."""
        return [self.table.cloth.seconds(leg[START]) for leg in self._legs[ball]]

    def place(self, ball: int, seconds: float) -> Point:
        clock = self.table.cloth.clock(seconds)
        first, *later = self._legs[ball]
        leg = next((leg for leg in reversed(later) if leg[START] <= clock), first)
        return place_on(leg, min(clock, leg[END]))

    def _end_at_first_contact(self, leg: Floats, duration: Floats) -> int:
        """Sets the leg's end, and returns what it meets there."""
        field, obstacles, start = self._field, self._field.obstacles, leg.item(START, 0)
        _, cushions, _ = obstacles.cushions.cut(leg, duration, obstacles.radius[:1])
        leg[END] = end = start + duration.item()
        each = leg.repeat(field.reach.size, axis=1)
        offset, limit = each[POSITION] - field.centres, each[END] - start
        times = time_to_touch(offset, each[VELOCITY], each[ACCELERATION], field.reach, limit)
        if (touch := start + times.item(nearest := times.argmin())) <= end:
            leg[END] = touch
            return int(field.circles[nearest])
        return int(cushions[0]) + obstacles.circles if cushions.size else NOTHING

    def _parted(self) -> Floats:
        """The new legs of `balls`."""
        field, cue, contacts = self._field, self._arriving, self.table.contacts
        least = np.array([contacts.least_rebound])
        if self.drops:
            cue[MOTION] = 0.0
        elif not self.struck:
            normal = field.obstacles.normals(np.array([self._met]), cue[POSITION])
            contacts.rebound(cue[MOTION], normal, dot(cue[VELOCITY], normal), least)
        else:
            legs = field.legs.copy()
            legs[:, :1], legs[START] = cue, cue[START]
            first, second = legs[:, :1], legs[:, self.struck, None]
            normal, closing = approach(first, second)
            if self.breaks_a_pack:
                before = legs[POSITION, None], legs[VELOCITY, None], field.on_table[None]
                legs[VELOCITY] = burst(self.table, *before, closing)[:, 0]
            else:
                contacts.collide(first[MOTION], second[MOTION], normal, closing, least)
            return legs.take(self.balls, axis=1)
        return cue

    def _keep(self, legs: Floats) -> None:
        """Complete a leg of each of `balls`, in place, and add it to that ball's way."""
        duration = self.table.cloth.plan(legs)
        legs[END] = legs[START] + np.where(duration < np.inf, duration, 0.0)
        for ball, leg in zip(self.balls, legs.T.tolist(), strict=True):
            self._legs[ball].append(leg)


@lru_cache(maxsize=2)
def _field(table: Table, places: tuple[Point | None, ...]) -> _Field:
    obstacles, legs = obstacles_of(table, len(places)), np.zeros((ROWS, len(places)))
    on_table = np.array([place is not None for place in places])
    legs[POSITION] = np.transpose([place or (0.0, 0.0) for place in places])
    pack = packed(table, legs[POSITION].T[None], on_table[None])[0] & table.contacts.squashes
    circles = np.r_[on_table.nonzero()[0][1:], obstacles.balls : obstacles.circles]
    centres = np.hstack([legs[POSITION], obstacles.fixed_centres])[:, circles]
    return _Field(obstacles, legs, on_table, pack, circles, centres, obstacles.reach[0, circles])
