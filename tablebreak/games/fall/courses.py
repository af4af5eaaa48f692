"""Turns a level into a `Course`, the arrays that the physics reads."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tablebreak.games.fall.level import CORE_RADIUS, ORB_RADIUS, STAR_REACH, Level, Point, Wall
from tablebreak.physics.fall import RATE, Course, Orbs, fly

EDGES = 4  # the field's edges are the last bodies of a course


class _Body(NamedTuple):
    centre: Point
    half: Point
    reach: float
    travel: Point = (0.0, 0.0)
    period: float = 1.0
    phase: float = 0.0
    key: int = -1


@lru_cache(maxsize=16)
def course_of(level: Level, margin: float = 0.0) -> Course:
    """`margin` enlarges every hazard by that many pixels."""
    (width, height), reach = level.size, ORB_RADIUS + margin

    def box(wall: Wall) -> _Body:
        half = wall.width / 2, wall.height / 2
        return _Body((wall.x + half[0], wall.y + half[1]), half, reach)

    bodies = (
        *(_Body(star, (0, 0), STAR_REACH) for star in level.stars),
        *map(box, level.walls),
        *(
            box(each)._replace(travel=each.travel, period=each.period * RATE, phase=each.phase)
            for each in level.movers
        ),
        *(box(gate)._replace(key=gate.star) for gate in level.gates),
        *(_Body((well.x, well.y), (0, 0), reach + CORE_RADIUS) for well in level.wells),
        *(_Body((x, height / 2), (0, height / 2), reach) for x in (0, width)),
        *(_Body((width / 2, y), (width / 2, 0), reach) for y in (0, height)),
    )
    *columns, key = (np.array(each, np.float64).T for each in zip(*bodies, strict=True))
    centre, half, reaches, travel, period, phase = columns
    wells = np.array([(w.x, w.y, w.radius, w.pull) for w in level.wells], float).reshape(-1, 4).T
    return Course(
        len(level.stars), centre, half, reaches, travel, period, phase, key.astype(np.intp), wells
    )


class LevelFault(NamedTuple):
    key: str  # in the level's file
    cause: str

    def __str__(self) -> str:
        return f"{self.key}: {self.cause}"

    @property
    def sentence(self) -> str:
        """The fault for a reader who sees the level, and not its file."""
        piece = self.key.partition("[")[0].removesuffix("s")
        return f"the {piece} at {self.cause}" if self.cause.startswith("(") else self.cause


def level_fault(level: Level) -> LevelFault | None:
    """Why the level cannot be played, or None if it can."""
    if not level.stars:
        return LevelFault("stars", "a level needs at least one star")
    places = {
        "start": level.start,
        **{f"stars[{number}]": star for number, star in enumerate(level.stars)},
        **{
            f"{kind}[{number}]": (piece.x, piece.y)
            for kind in ("walls", "movers", "gates", "wells")
            for number, piece in enumerate(getattr(level, kind))
        },
    }
    width, height = level.size
    for key, (x, y) in places.items():
        if x > width or y > height:
            return LevelFault(key, f"({x:g}, {y:g}) is outside the {width:g}x{height:g} field")
    course = course_of(level)
    orb, _ = fly(course, Orbs.resting(course, level.start), np.zeros((2, 1)), 0, 1)
    if orb.struck[0] >= 0:
        return LevelFault("start", "the orb would be touching a wall, a well's core or an edge")
    if np.isfinite(orb.taken).any():
        return LevelFault("start", "the orb would be touching a star")
    return None
