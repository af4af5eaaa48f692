"""Where on a table there is room for a ball."""

import numpy as np

from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Point, length

_CLEARANCE = 0.01  # of a radius, so that a placed ball touches nothing


def off_the_bed(table: Table, places: Floats, radius: Floats | float) -> Bools:
    """Which of `places`, shape (2, ...), put a ball in or beyond a cushion."""
    x, y = places
    inset = radius - table.slop
    (left, bottom), (right, top) = table.low, table.high
    outside: Bools = (x < left + inset) | (x > right - inset)
    outside |= (y < bottom + inset) | (y > top - inset)
    return outside


def nearest_free_point(
    table: Table, wanted: Point, radius: float, others: Floats, radii: Floats
) -> Point:
    """The point nearest `wanted` where a ball clears the cushions, the pockets and `others` (B, 2).

    Each obstacle forbids a disc or a half-plane, so the answer is `wanted` itself, its nearest
    point on one of their edges, or a point where two edges cross.
    """
    size = radius * (1.0 + _CLEARANCE)
    centres = np.array([*others, *(pocket.centre for pocket in table.pockets)]).T
    reach = np.array([*radii, *(pocket.reach for pocket in table.pockets)]) + size
    low, high = np.array(table.low)[:, None] + size, np.array(table.high)[:, None] - size
    target = np.array(wanted)[:, None]

    away = target - centres
    away[0] -= length(away) == 0  # dead on a ball's centre: toward the head of the table
    with np.errstate(all="ignore"):  # edges that never cross give NaN, which is never free
        points = np.concatenate(
            [
                target.clip(low, high),
                centres + away * (reach / length(away)),
                _circle_crossings(centres, reach),
                *(_wall_crossings(centres, reach, wall) for wall in (low, high)),
            ],
            axis=1,
        )
    clear = length(points[:, None] - centres[..., None]) >= reach[:, None] - table.slop
    points = points[:, clear.all(axis=0) & ~off_the_bed(table, points, size)]
    x, y = points[:, length(points - target).argmin()]
    return float(x), float(y)


def _circle_crossings(centres: Floats, reach: Floats) -> Floats:
    """Each ordered pair of circles gives the crossing on its left."""
    origin = centres[..., None]
    offset = centres[:, None] - origin
    apart = length(offset)
    own = reach[:, None] ** 2
    along = (own - reach**2 + apart**2) / (2.0 * apart)
    aside = np.sqrt(own - along**2)
    points: Floats = origin + (offset * along + np.array([-offset[1], offset[0]]) * aside) / apart
    return points.reshape(2, -1)


def _wall_crossings(centres: Floats, reach: Floats, wall: Floats) -> Floats:
    """Where circles cross the lines x = wall[0] and y = wall[1]."""
    x, y = centres
    dy, dx = np.sqrt(reach**2 - (wall - centres) ** 2)
    wall_x, wall_y = np.broadcast_to(wall, centres.shape)
    crossings = [(wall_x, y - dy), (wall_x, y + dy), (x - dx, wall_y), (x + dx, wall_y)]
    return np.concatenate(crossings, axis=1)
