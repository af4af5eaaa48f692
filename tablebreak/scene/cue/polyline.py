"""A ball's curved path as straight pieces, for the guide and the trails."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from tablebreak.physics import Trace
from tablebreak.physics.preview import ShotPreview
from tablebreak.scene.geometry import Point

Path = tuple[Point, ...]
BallPath = tuple[int, Path]  # a ball's number, and part of its path


def polyline(shot: Trace | ShotPreview, ball: int, times: Sequence[float]) -> Path:
    """The ball must follow a single parabola between each two of `times`."""
    at = partial(shot.place, ball)
    if not shot.table.has_spin:  # nothing else bends a path
        return tuple(map(at, times))

    def refined(early: float, a: Point, late: float, b: Point) -> Iterator[Point]:
        """The points after `a`, with more of them where spin bends the path."""
        time = (early + late) / 2
        middle = at(time)
        detour = math.dist(a, middle) + math.dist(middle, b) - math.dist(a, b)
        if detour * math.dist(a, b) > 0.01 * shot.table.ball_radius**2:
            yield from refined(early, a, time, middle)
            yield from refined(time, middle, late, b)
        else:
            yield b

    points = [at(times[0])]
    for early, late in pairwise(times):
        points += refined(early, points[-1], late, at(late))
    return tuple(points)
