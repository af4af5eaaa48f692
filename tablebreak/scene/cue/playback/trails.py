"""The lines that balls leave behind them in a replay."""

import math
from bisect import bisect_right
from itertools import pairwise

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.physics import Trace
from tablebreak.scene.cue.polyline import BallPath, polyline
from tablebreak.scene.geometry import Point

_SHORTEST = 0.06  # radii; a shorter move leaves no line


class Trails:
    """Straight legs, in the order that they ended, so a later list only adds to an earlier one."""

    def __init__(self, shot: Trace) -> None:
        self._shot = shot
        self._legs: list[BallPath] = []
        self._ended: list[float] = []  # when each leg ended
        self._events_seen = 0
        # For each ball, the time and place of each turn in its path.
        self._turns = [[(0.0, (x, y))] for x, y in shot.at(0.0).positions.tolist()]

    def until(self, time: float) -> tuple[BallPath, ...]:
        places = self._shot.at(time).positions.tolist()
        for event in self._shot.events[self._events_seen :]:
            if event.time > time:
                break
            self._events_seen += 1
            for ball in event.balls:
                turn = event.time, self._shot.place(ball, event.time)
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
        self, ball: int, early: tuple[float, Point], late: tuple[float, Point]
    ) -> list[BallPath]:
        """Only the cue ball has spin enough to curve by more than the width of its line."""
        (began, start), (ended, end) = early, late
        if math.dist(start, end) < _SHORTEST * self._shot.table.ball_radius:
            return []
        path = polyline(self._shot, ball, (began, ended)) if ball == CUE_BALL else (start, end)
        return [(ball, leg) for leg in pairwise(path)]
