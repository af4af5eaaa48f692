"""How far it is to each star from anywhere, going round the walls."""

import numpy as np

from tablebreak.physics.fall import Course
from tablebreak.physics.vectors import Bools, Floats, Ints, length

CELL = 16.0
# The cost of a cell in a wall. It exceeds any detour, but is finite so that every cell has a slope.
THROUGH_A_WALL = 1e6
_WALL_MARGIN = 36.0  # pixels; a cell this near a wall costs extra


def gaps(course: Course, bodies: Ints, points: Floats, tick: float = 0.0) -> Floats:
    """(N, len(bodies)): how far orbs at `points` (2, N) are from touching each body."""
    away = np.abs(points[:, :, None] - course.centres(bodies, np.array([tick])))
    return length(np.maximum(away - course.half[:, None, bodies], 0.0)) - course.reach[bodies]


def distance_maps(course: Course, size: tuple[float, float], held: Bools) -> Floats:
    """(X, Y, S): the distance from each cell of a grid to each star.

    `held[s, k]` says that star k is taken before star s, so its gates are open. Moving walls are
    left out, since the orb can wait for them.
    """
    shape = int(size[0] // CELL) + 1, int(size[1] // CELL) + 1
    points = CELL * np.indices(shape, np.float64).reshape(2, -1)
    bodies = np.arange(course.stars, len(course.reach))
    bodies = bodies[~course.travel[:, bodies].any(axis=0)]
    gap, keys = gaps(course, bodies, points), course.key[bodies]
    clearance = np.repeat(gap[:, keys < 0].min(axis=1)[:, None], course.stars, axis=1)
    for gate in np.flatnonzero(keys >= 0):
        clearance = np.where(
            held[:, keys[gate]], clearance, np.minimum(clearance, gap[:, gate, None])
        )
    near = np.maximum(1.0 - clearance / _WALL_MARGIN, 0.0)
    cost = np.where(clearance < 0, THROUGH_A_WALL, CELL * (1.0 + 2.0 * near * near)).reshape(
        *shape, -1
    )

    outside = gaps(course, np.arange(course.stars), points)
    maps = np.where((outside < 0) & (clearance >= 0), outside + CELL * 2, 1e12).reshape(cost.shape)
    while True:
        before = maps.copy()
        for view, line_cost in ((maps, cost), (maps.swapaxes(0, 1), cost.swapaxes(0, 1))):
            _sweep(view, line_cost)
            _sweep(view[::-1], line_cost[::-1])
        if (before - maps).max() < 1.0:
            return maps


def distance_to_star(maps: Floats, points: Floats, stars: Ints) -> Floats:
    """The distance from each of `points` (2, N) to its star, via the best corner of its cell."""
    limit = np.array(maps.shape[:2])[:, None] - 2
    cell = np.clip(points // CELL, 0, limit).astype(np.intp)
    corners = cell[:, None] + np.array([[0, 1, 0, 1], [0, 0, 1, 1]])[:, :, None]
    distances = maps[corners[0], corners[1], stars] + length(corners * CELL - points[:, None])
    best: Floats = distances.min(axis=0)
    return best


def _sweep(maps: Floats, cost: Floats) -> None:
    """Relax each line of cells, in place, from the line before it: straight or diagonally."""
    for line, previous, line_cost in zip(maps[1:], maps, cost[1:], strict=False):
        diagonal = 1.4142 * line_cost
        np.minimum(line, previous + line_cost, out=line)
        np.minimum(line[1:], previous[:-1] + diagonal[1:], out=line[1:])
        np.minimum(line[:-1], previous[1:] + diagonal[:-1], out=line[:-1])
