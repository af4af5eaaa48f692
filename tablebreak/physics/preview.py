"""A shot as far as its first contact, and how the balls leave that: what an aim guide shows.

Only the cue ball moves until then. So the engine's laws and solvers serve without its book-keeping,
which for one table is half of the cost.
"""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tablebreak.physics.cloth import continue_from
from tablebreak.physics.obstacles import NOTHING, Obstacles, obstacles_of
from tablebreak.physics.packs import in_a_pack, pack_collision
from tablebreak.physics.roots import time_to_touch
from tablebreak.physics.segments import (
    ACCELERATION,
    END,
    MOTION,
    POSITION,
    ROWS,
    START,
    VELOCITY,
    Segment,
    cue_ball_segments,
    normal_and_closing_speed,
    position_at,
)
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, Point, dot

_CUE_BALL = 0


class _Field(NamedTuple):
    """What stands still as the cue ball is struck."""

    obstacles: Obstacles
    segments: Floats  # (ROWS, B) of the balls at rest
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
        self._segments: defaultdict[int, list[Segment]] = defaultdict(list)
        position, met = self._field.segments[POSITION, :1], NOTHING
        segment = cue_ball_segments(
            position, velocity[:, None], spin[:, None], table.cue_ball_radius
        )
        while met == NOTHING and (duration := table.cloth.plan(segment)).item() < np.inf:
            met = self._end_at_first_contact(segment, duration)
            self._segments[_CUE_BALL].append(segment[:, 0].tolist())
            segment = continue_from(table.cloth, segment, segment[END])
        self._arriving, self._met, obstacles = segment, met, self._field.obstacles

        self.meets_anything = met != NOTHING
        self.time = table.cloth.seconds(segment.item(START, 0))  # or of coming to rest
        self.struck: int | None = met if obstacles.is_ball[met] else None
        self.drops = bool(obstacles.is_pocket[met])
        self.breaks_a_pack = bool(self.struck and self._field.packed[met])
        self.balls = (_CUE_BALL, self.struck) if self.struck else (_CUE_BALL,)
        if not self._segments:
            self._keep(segment)

    @np.errstate(all="ignore")
    def part(self) -> float:
        """Work the contact out, which is slow if it breaks a pack. Returns the speed left.

        From then on its balls run as they would on an empty cloth.
        """
        cloth, segments = self.table.cloth, self._parted()
        speed = math.hypot(*segments[VELOCITY].ravel().tolist()) * cloth.pace(
            segments.item(START, 0)
        )
        self._keep(segments)
        if cloth.has_spin:  # a real ball slides, and then it rolls
            self._keep(continue_from(cloth, segments, segments[END]))
        return speed

    def turns(self, ball: int) -> list[float]:
        """The seconds at which it starts on each of its parabolas."""
        return [self.table.cloth.seconds(segment[START]) for segment in self._segments[ball]]

    def place(self, ball: int, seconds: float) -> Point:
        clock = self.table.cloth.clock(seconds)
        first, *later = self._segments[ball]
        segment = next((segment for segment in reversed(later) if segment[START] <= clock), first)
        return position_at(segment, min(clock, segment[END]))

    def _end_at_first_contact(self, segment: Floats, duration: Floats) -> int:
        """Sets the segment's end, and returns what it meets there."""
        field, obstacles, start = self._field, self._field.obstacles, segment.item(START, 0)
        _, cushions, _ = obstacles.cushions.clip_durations(segment, duration, obstacles.radius[:1])
        segment[END] = end = start + duration.item()
        each = segment.repeat(field.reach.size, axis=1)
        offset, limit = each[POSITION] - field.centres, each[END] - start
        times = time_to_touch(offset, each[VELOCITY], each[ACCELERATION], field.reach, limit)
        if (touch := start + times.item(nearest := times.argmin())) <= end:
            segment[END] = touch
            return int(field.circles[nearest])
        return int(cushions[0]) + obstacles.circles if cushions.size else NOTHING

    def _parted(self) -> Floats:
        """The new segments of `balls`."""
        field, cue, contacts = self._field, self._arriving, self.table.contacts
        min_speed = np.array([contacts.least_rebound])
        if self.drops:
            cue[MOTION] = 0.0
        elif not self.struck:
            normal = field.obstacles.normals(np.array([self._met]), cue[POSITION])
            contacts.rebound(cue[MOTION], normal, dot(cue[VELOCITY], normal), min_speed)
        else:
            segments = field.segments.copy()
            segments[:, :1], segments[START] = cue, cue[START]
            first, second = segments[:, :1], segments[:, self.struck, None]
            normal, closing = normal_and_closing_speed(first, second)
            if self.breaks_a_pack:
                before = segments[POSITION, None], segments[VELOCITY, None], field.on_table[None]
                segments[VELOCITY] = pack_collision(self.table, *before, closing)[:, 0]
            else:
                contacts.collide(first[MOTION], second[MOTION], normal, closing, min_speed)
            return segments.take(self.balls, axis=1)
        return cue

    def _keep(self, segments: Floats) -> None:
        """Plan a segment of each of `balls`, in place, and add it to that ball's path."""
        duration = self.table.cloth.plan(segments)
        segments[END] = segments[START] + np.where(duration < np.inf, duration, 0.0)
        for ball, segment in zip(self.balls, segments.T.tolist(), strict=True):
            self._segments[ball].append(segment)


@lru_cache(maxsize=2)
def _field(table: Table, places: tuple[Point | None, ...]) -> _Field:
    obstacles, segments = obstacles_of(table, len(places)), np.zeros((ROWS, len(places)))
    on_table = np.array([place is not None for place in places])
    segments[POSITION] = np.transpose([place or (0.0, 0.0) for place in places])
    pack = (
        in_a_pack(table, segments[POSITION].T[None], on_table[None])[0]
        & table.contacts.compressible
    )
    circles = np.r_[on_table.nonzero()[0][1:], obstacles.balls : obstacles.circles]
    centres = np.hstack([segments[POSITION], obstacles.fixed_centres])[:, circles]
    return _Field(
        obstacles, segments, on_table, pack, circles, centres, obstacles.reach[0, circles]
    )
