"""When a path first touches each body. Every step is swept, so no speed can skip a contact."""

import numpy as np

from tablebreak.physics.fall.course import Course
from tablebreak.physics.vectors import Bools, Floats, dot, length

_CORNERS = np.array([[-1.0, 1.0, -1.0, 1.0], [-1.0, -1.0, 1.0, 1.0]])[:, :, None]
_AXES = np.eye(2)[:, :, None]


def first_contacts(course: Course, path: Floats, tick: int, solid: Bools) -> Floats | None:
    """(N, B): the tick of each first contact, or inf. Returns None if nothing is touched.

    `path` is (2, K + 1, N) from `tick` on, and `solid` (N, B) says which pairs to try.
    """
    (low, high), path_low, path_high = course.bounds, path.min(axis=1), path.max(axis=1)
    # The orbs of a batch stay close together, so first cull with one box around all their paths.
    overlaps = (path_high.max(axis=1)[:, None] >= low) & (path_low.min(axis=1)[:, None] <= high)
    near = np.flatnonzero(overlaps[0] & overlaps[1])
    if not len(near):
        return None
    meets = (path_high[:, :, None] >= low[:, None, near]) & (
        path_low[:, :, None] <= high[:, None, near]
    )
    orbs, nth = np.nonzero(meets[0] & meets[1] & solid[:, near])
    if not len(orbs):
        return None
    bodies = near[nth]

    # In its own frame a body stands still, and each step is still a straight line.
    ticks = np.arange(tick, tick + path.shape[1], dtype=np.float64)
    relative = path[:, :, orbs] - course.centres(bodies, ticks)
    start, move = relative[:, :-1], np.diff(relative, axis=1)
    half, reach = course.half[:, bodies], course.reach[bodies]
    gap = length(np.maximum(np.abs(start) - half[:, None], 0.0)) - reach
    steps, pairs = np.nonzero(gap <= np.abs(move[0]) + np.abs(move[1]))
    if not len(steps):
        return None

    share = _entry(start[:, steps, pairs], move[:, steps, pairs], half[:, pairs], reach[pairs])
    contacts = np.full(solid.shape, np.inf)
    np.minimum.at(contacts, (orbs[pairs], bodies[pairs]), (tick + steps) + share)
    return contacts


def _entry(start: Floats, move: Floats, half: Floats, reach: Floats) -> Floats:
    """The share of each move at which it enters a rounded box: two crossed boxes and four discs."""
    start, move, half = start[:, None], move[:, None], half[:, None]
    sides = _into_box(start, move, half + reach * _AXES)
    corners = _into_disc(start - half * _CORNERS, move, reach)
    share = np.minimum(sides.min(axis=0), corners.min(axis=0))
    return np.where(share <= 1.0, share, np.inf)


def _into_box(start: Floats, move: Floats, half: Floats) -> Floats:
    move = np.where(np.abs(move) < 1e-12, 1e-12, move)
    one, other = (-half - start) / move, (half - start) / move
    enters = np.maximum(np.minimum(one, other).max(axis=0), 0.0)
    return np.where(enters <= np.maximum(one, other).min(axis=0), enters, np.inf)


def _into_disc(start: Floats, move: Floats, radius: Floats) -> Floats:
    outside, closing = dot(start, start) - radius * radius, -dot(start, move)
    discriminant = closing * closing - dot(move, move) * outside
    meets = (closing > 0.0) & (discriminant >= 0.0)
    root = outside / np.where(meets, closing + np.sqrt(np.abs(discriminant)), 1.0)
    return np.where(outside <= 0.0, 0.0, np.where(meets, root, np.inf))
