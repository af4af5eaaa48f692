"""How far it is to each star from anywhere, going round the walls."""

import numpy as np

from tablebreak.physics.fall import Course
from tablebreak.physics.vectors import Bools, Floats, Ints, length

CELL = 16.0
# The cost of one cell: more than any way round, yet finite, so that every place has a slope.
THROUGH_A_WALL = 1e6
_WARY = 36.0  # within this of a wall, a way counts as longer


def gaps(course: Course, bodies: Ints, points: Floats, tick: float = 0.0) -> Floats:
    """(N, len(bodies)): how far orbs at `points` (2, N) are from touching each."""
    away = np.abs(points[:, :, None] - course.centres(bodies, np.array([tick])))
    return length(np.maximum(away - course.half[:, None, bodies], 0.0)) - course.reach[bodies]


def distance_maps(course: Course, size: tuple[float, float], held: Bools) -> Floats:
    """(X, Y, S). `held[s, k]` says that star k is already taken on the way to star s.

    Moving walls are left out, since one can wait for them.
    """
    shape = int(size[0] // CELL) + 1, int(size[1] // CELL) + 1
    points = CELL * np.indices(shape, np.float64).reshape(2, -1)
    bodies = np.arange(course.stars, len(course.reach))
    bodies = bodies[~course.travel[:, bodies].any(axis=0)]
    gap, keys = gaps(course, bodies, points), course.key[bodies]
    room = np.repeat(gap[:, keys < 0].min(axis=1)[:, None], course.stars, axis=1)
    for gate in np.flatnonzero(keys >= 0):
        room = np.where(held[:, keys[gate]], room, np.minimum(room, gap[:, gate, None]))
    near = np.maximum(1.0 - room / _WARY, 0.0)
    cost = np.where(room < 0, THROUGH_A_WALL, CELL * (1.0 + 2.0 * near * near)).reshape(*shape, -1)

    outside = gaps(course, np.arange(course.stars), points)
    maps = np.where((outside < 0) & (room >= 0), outside + CELL * 2, 1e12).reshape(cost.shape)
    while True:
        before = maps.copy()
        for view, toll in ((maps, cost), (maps.swapaxes(0, 1), cost.swapaxes(0, 1))):
            _sweep(view, toll)
            _sweep(view[::-1], toll[::-1])
        if (before - maps).max() < 1.0:
            return maps


def look_up(maps: Floats, points: Floats, stars: Ints) -> Floats:
    """From each of `points` (2, N) to its star, by the best corner of its cell."""
    limit = np.array(maps.shape[:2])[:, None] - 2
    cell = np.clip(points // CELL, 0, limit).astype(np.intp)
    corners = cell[:, None] + np.array([[0, 1, 0, 1], [0, 0, 1, 1]])[:, :, None]
    ways = maps[corners[0], corners[1], stars] + length(corners * CELL - points[:, None])
    best: Floats = ways.min(axis=0)
    return best


def _sweep(maps: Floats, cost: Floats) -> None:
    """Each line of cells may be reached from the line before, straight or aslant."""
    for line, previous, toll in zip(maps[1:], maps, cost[1:], strict=False):
        slant = 1.4142 * toll
        np.minimum(line, previous + toll, out=line)
        np.minimum(line[1:], previous[:-1] + slant[1:], out=line[1:])
        np.minimum(line[:-1], previous[1:] + slant[:-1], out=line[:-1])
