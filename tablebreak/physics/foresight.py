"""A shot as far as its first contact, and how the balls leave that: what an aim guide shows.

Most of a pass's cost is in forecasting what the balls will meet next. After the contact, that is
left out.
"""

import math
from collections import defaultdict

import numpy as np

from tablebreak.physics.engine import Engine
from tablebreak.physics.legs import END, START, VELOCITY, Leg, place_on
from tablebreak.physics.obstacles import NOTHING
from tablebreak.physics.shots import Shots
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Floats, Ints, Point

_CUE_BALL = 0


class Foresight(Engine):
    """Of one shot, which is not checked."""

    def __init__(self, table: Table, shots: Shots) -> None:
        self._legs: defaultdict[int, list[Leg]] = defaultdict(list)
        self._parting, self._speed = False, 0.0
        super().__init__(table, shots)
        paths, obstacles = self.paths, self._obstacles
        while True:
            leg = paths.legs[0, _CUE_BALL].tolist()
            self._legs[_CUE_BALL].append(leg)
            due, met = paths.due.item(_CUE_BALL), paths.partner.item(_CUE_BALL)
            is_next = paths.due.argmin() == _CUE_BALL  # a ball that began over a pocket drops first
            if is_next and (met != NOTHING or due == np.inf):
                break
            self.step()

        self.meets_anything = met != NOTHING
        self.time = table.cloth.seconds(due if self.meets_anything else leg[START])  # or of rest
        self.struck: int | None = met if obstacles.is_ball[met] else None
        self.drops = bool(obstacles.is_pocket[met])
        self.breaks_a_pack = bool(self.struck and self._any_packed and self._packed[0, met])
        self.balls = (_CUE_BALL, self.struck) if self.struck else (_CUE_BALL,)

    def part(self) -> float:
        """Work the contact out, which is dear if it breaks a pack. Returns the speed that is left.

        From then on its balls run as they would on an empty cloth.
        """
        self._parting = True
        self.step()
        return self._speed

    def turns(self, ball: int) -> list[float]:
        """The seconds at which it starts on each of its parabolas."""
        return [self.table.cloth.seconds(leg[START]) for leg in self._legs[ball]]

    def place(self, ball: int, seconds: float) -> Point:
        clock = self.table.cloth.clock(seconds)
        first, *later = self._legs[ball]
        leg = next((leg for leg in reversed(later) if leg[START] <= clock), first)
        return place_on(leg, min(clock, leg[END]))

    def _launch(self, tables: Ints, balls: Ints, legs: Floats) -> None:
        if not self._parting:
            super()._launch(tables, balls, legs)
            return
        cloth, legs = self.table.cloth, legs.take([*map(balls.tolist().index, self.balls)], axis=1)
        velocities = legs[VELOCITY].ravel().tolist()
        self._speed = math.hypot(*velocities) * cloth.pace(legs.item(START, 0))
        self._keep(legs)
        if cloth.has_spin:  # a real ball slides, and then it rolls
            self._keep(self._onward(legs, legs[END])[1])

    def _keep(self, legs: Floats) -> None:
        """Complete a leg of each of `balls`, in place, and add it to that ball's way."""
        duration = self.table.cloth.plan(legs)
        legs[END] = legs[START] + np.where(duration < np.inf, duration, 0.0)
        for ball, leg in zip(self.balls, legs.T.tolist(), strict=True):
            self._legs[ball].append(leg)
