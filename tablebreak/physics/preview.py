"""A shot up to its first contact, and how the balls leave it: what an aim guide shows."""

import math
from collections import defaultdict
from functools import lru_cache

import numpy as np

from tablebreak.physics.cloth import continue_from
from tablebreak.physics.engine import Engine, Layout
from tablebreak.physics.obstacles import NOTHING
from tablebreak.physics.segments import END, START, VELOCITY, Segment, position_at
from tablebreak.physics.shots import Shots
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Point

_CUE_BALL = 0


class ShotPreview:
    """Steps the engine until the next event is a contact. The shot is not checked.

    `places` has None for a ball that is off the table.
    """

    def __init__(
        self, table: Table, places: tuple[Point | None, ...], velocity: Floats, spin: Floats
    ) -> None:
        positions, on_table, layout = _set_up(table, places)
        self.table = table
        self._engine = Engine(table, Shots(positions, velocity[None], spin[None], on_table), layout)
        self._segments: defaultdict[int, list[Segment]] = defaultdict(list)
        met, obstacles = self._run_to_contact(), layout.paths.obstacles

        self.meets_anything = met != NOTHING
        self.time = table.cloth.seconds(self._segments[_CUE_BALL][-1][END])  # or of coming to rest
        self.struck: int | None = met if obstacles.is_ball[met] else None
        self.drops = bool(obstacles.is_pocket[met])
        self.breaks_a_pack = bool(self.struck and layout.in_pack[0, met])
        self.balls = (_CUE_BALL, self.struck) if self.struck else (_CUE_BALL,)

    @np.errstate(all="ignore")
    def part(self) -> float:
        """Resolve the contact, which is slow if it breaks a pack. Returns the speed after it.

        From then on `balls` run as they would on an empty cloth.
        """
        self._engine.step(forecast=False)
        cloth, segments = self.table.cloth, self._engine.paths.fetch(np.array(self.balls))
        speed = math.hypot(*segments[VELOCITY].flat) * cloth.pace(segments.item(START, 0))
        self._keep(segments)
        if cloth.has_spin:  # a real ball slides, and then it rolls
            segments = continue_from(cloth, segments, segments[END])
            segments[END] = segments[START] + cloth.plan(segments)
            self._keep(segments)
        return speed

    def turns(self, ball: int) -> list[float]:
        """The time, in seconds, at which each of the ball's segments starts."""
        return [self.table.cloth.seconds(segment[START]) for segment in self._segments[ball]]

    def place(self, ball: int, seconds: float) -> Point:
        clock = self.table.cloth.clock(seconds)
        first, *later = self._segments[ball]
        segment = next((each for each in reversed(later) if each[START] <= clock), first)
        return position_at(segment, min(clock, segment[END]))

    def _run_to_contact(self) -> int:
        """Keep the cue ball's segments up to its first contact, and return what it meets."""
        paths, kept = self._engine.paths, self._segments[_CUE_BALL]
        while True:
            while paths.due.argmin() != _CUE_BALL:  # another ball starts inside a pocket
                self._engine.step()
            segment, met = paths.segments[0, _CUE_BALL].tolist(), int(paths.partner.item(_CUE_BALL))
            due = paths.due.item(_CUE_BALL)
            moving = due < np.inf
            segment[END] = due if moving else segment[START]
            if moving or not kept:
                kept.append(segment)
            if met != NOTHING or not moving:
                return met
            self._engine.step()

    def _keep(self, segments: Floats) -> None:
        """Add a segment to the path of each of `balls`. One at rest is given no duration."""
        np.copyto(segments[END], segments[START], where=segments[END] == np.inf)
        for ball, segment in zip(self.balls, segments.T.tolist(), strict=True):
            self._segments[ball].append(segment)


@lru_cache(maxsize=2)
def _set_up(table: Table, places: tuple[Point | None, ...]) -> tuple[Floats, Bools, Layout]:
    positions = np.array([[place or (0.0, 0.0) for place in places]], np.float64)
    on_table = np.array([[place is not None for place in places]])
    return positions, on_table, Layout(table, positions, on_table)
