"""The lines that balls leave behind them in a replay."""

import math
from bisect import bisect_right
from typing import NamedTuple

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.physics import Trace
from tablebreak.scene.geometry import Point

_STRAY = 0.06  # of a radius: how far a straight leg may be from the true curve
_MAX_HALVINGS = 4


class Leg(NamedTuple):
    ball: int
    start: Point
    end: Point


class Trails:
    """Legs are listed in the order that they ended, so a later list only adds to an earlier one."""

    def __init__(self, shot: Trace) -> None:
        self._shot = shot
        self._legs: list[Leg] = []
        self._ended: list[float] = []  # when each of those did
        self._events_seen = 0
        # For each ball, the time and place of each turn in its path.
        self._turns = [[(0.0, (x, y))] for x, y in shot.at(0.0).positions.tolist()]

    def until(self, time: float) -> tuple[Leg, ...]:
        places = self._shot.at(time).positions.tolist()
        for event in self._shot.events[self._events_seen :]:
            if event.time > time:
                break
            self._events_seen += 1
            for ball in event.balls:
                turn = event.time, self._place(ball, event.time)
                legs = self._between(ball, self._turns[ball][-1], turn)
                self._legs += legs
                self._ended += [event.time] * len(legs)
                self._turns[ball].append(turn)
        legs = self._legs[: bisect_right(self._ended, time)]
        for ball, (turns, (x, y)) in enumerate(zip(self._turns, places, strict=True)):
            last = turns[bisect_right(turns, time, key=lambda turn: turn[0]) - 1]
            legs += self._between(ball, last, (time, (x, y)))
        return tuple(legs)

    def _between(
        self, ball: int, early: tuple[float, Point], late: tuple[float, Point], halvings: int = 0
    ) -> list[Leg]:
        """Only the cue ball has spin enough to curve by more than the width of its line."""
        (began, start), (ended, end) = early, late
        length, stray = math.dist(start, end), _STRAY * self._shot.table.ball_radius
        if length < stray:
            return []
        if ball == CUE_BALL and halvings < _MAX_HALVINGS:
            time = (began + ended) / 2
            x, y = middle = self._place(ball, time)
            area = (end[0] - start[0]) * (y - start[1]) - (end[1] - start[1]) * (x - start[0])
            if abs(area) > stray * length:
                halves = (early, (time, middle)), ((time, middle), late)
                return [leg for half in halves for leg in self._between(ball, *half, halvings + 1)]
        return [Leg(ball, start, end)]

    def _place(self, ball: int, time: float) -> Point:
        x, y = self._shot.at(time).positions[ball].tolist()
        return x, y
