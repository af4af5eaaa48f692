"""Where on a table there is room for a ball."""

from typing import NamedTuple

import numpy as np

from tablebreak.physics.cushion_geometry import cushions_of
from tablebreak.physics.obstacles import obstacles_of
from tablebreak.physics.table import Region, Table
from tablebreak.physics.vectors import Bools, Floats, Point, cross, dot, left_of, length

_CLEARANCE = 0.01  # of a radius, so that a placed ball touches nothing

_APART = 0.1  # of `Table.hair`: the gap between balls that were pushed apart
_SEPARATING_PASSES = 500


class _Lines(NamedTuple):
    normal: Floats  # (2, K)
    level: Floats  # (K,): normal . point, for any point on the line


class _Circles(NamedTuple):
    centre: Floats  # (2, K)
    radius: Floats  # (K,)


def off_the_bed(table: Table, places: Floats, radius: Floats | float) -> Bools:
    """Which of `places`, shape (2, ...), put a ball in or beyond a cushion, or down a real hole."""
    inset = radius - table.slop
    outside = np.asarray(cushions_of(table).near_the_edge(places, inset))
    if table.jaws and outside.any():
        near_edge = np.asarray(places)[:, outside]
        outside[outside] = ~_in_a_mouth(
            table, near_edge, np.broadcast_to(inset, outside.shape)[outside]
        )
    return outside


def _in_a_mouth(table: Table, places: Floats, inset: Floats) -> Bools:
    fixed = obstacles_of(table, 0)
    gaps = length(places[:, None] - fixed.fixed_centres[..., None]) - fixed.radius[:, None]
    clear: Bools = np.all(fixed.cushions.distances(places) >= inset, axis=0)
    clear &= (gaps[: fixed.first_pocket] >= inset).all(axis=0)
    clear &= (gaps[fixed.first_pocket :] >= -table.slop).all(axis=0)

    # A ray from the playing side crosses the boundary an odd number of times.
    boundary: list[Point] = []
    for pocket, rail in zip(table.pockets, table.rails, strict=True):
        boundary.append(pocket.centre)
        for cushion in (rail.lead, rail.nose, rail.trail):
            boundary += [cushion.start, cushion.end]
    start = np.array(boundary).T[..., None] - places[:, None]
    end = np.roll(start, -1, axis=1)
    crossed = ((start[1] > 0.0) != (end[1] > 0.0)) & ((cross(start, end) > 0.0) == (end[1] > 0.0))
    clear &= crossed.sum(axis=0) % 2 == 1
    return clear


def nearest_free_point(
    table: Table,
    wanted: Point,
    radius: float,
    others: Floats,
    radii: Floats,
    region: Region | None = None,
) -> Point:
    """The point nearest `wanted` where a ball clears the cushions, the pockets and `others` (B, 2).

    With a `region`, the point is in that too. Every limit is a circle or a line, so the answer is
    `wanted` itself, its nearest point on one of those, or a point where two of them cross.
    """
    fixed = obstacles_of(table, 0)
    clearance = radius * _CLEARANCE
    size = radius + clearance
    reach = np.concatenate([radii, fixed.radius]) + size
    if table.jaws:
        reach[-len(table.pockets) :] -= radius  # a ball may hang over the edge of a real hole
    solid = _Circles(np.hstack([np.reshape(others, (-1, 2)).T, fixed.fixed_centres]), reach)

    def free(points: Floats) -> Floats:
        distance = length(points[:, None] - solid.centre[..., None])
        points = points[:, (distance >= solid.radius[:, None] - table.slop).all(axis=0)]
        if region:
            points = points[:, [region.holds(point) for point in points.T.tolist()]]
        return points[:, ~off_the_bed(table, points, size)]

    target = np.array(wanted, dtype=float)[:, None]
    if not np.isfinite(target).all():
        raise ValueError(f"a ball cannot be placed at {wanted}")
    points = free(target)
    if not points.size:
        circles, lines = (
            solid,
            _Lines(fixed.cushions.normal[..., 0], fixed.cushions.level[:, 0] + size),
        )
        if region:
            circles = _Circles(
                np.c_[solid.centre, [*region.centre]], np.r_[reach, region.radius - clearance]
            )
            lines = _Lines(
                np.c_[lines.normal, [1.0, 0.0]], np.r_[lines.level, region.line - clearance]
            )
        points = free(_candidates(target, circles, lines))
    if not points.size:
        raise ValueError("there is no room for another ball")
    x, y = points[:, length(points - target).argmin()]
    return float(x), float(y)


def separated(table: Table, places: Floats, radii: Floats) -> Floats:
    """`places` (B, 2) with slight overlaps undone, so that those balls just touch."""
    places, reach = places.copy(), (radii[:, None] + radii) * ~np.eye(len(radii), dtype=bool)
    for _ in range(_SEPARATING_PASSES):
        in_cushions = np.flatnonzero(off_the_bed(table, places.T, radii))
        for ball in in_cushions:
            # That function leaves a clearance, so a smaller ball ends up just touching.
            smaller = (radii[ball] + _APART * table.hair) / (1.0 + _CLEARANCE)
            x, y = places[ball]
            places[ball] = nearest_free_point(table, (x, y), smaller, places[:0], radii[:0])
        offsets = places.T[..., None] - places.T[:, None]
        gaps = length(offsets) - reach
        overlapping = gaps < -table.slop
        if not (in_cushions.size or overlapping.any()):
            return places
        push = (_APART * table.hair - gaps) * overlapping / np.maximum(length(offsets), table.slop)
        places += 0.5 * (offsets * push).sum(axis=2).T
    raise ValueError("the balls are packed too tightly to fit")


@np.errstate(all="ignore")  # edges that never cross give NaN or infinity
def _candidates(target: Floats, circles: _Circles, lines: _Lines) -> Floats:
    away = target - circles.centre
    away[0] -= length(away) == 0  # dead on a ball's centre: toward the head of the table
    found = [
        circles.centre + away * (circles.radius / length(away)),
        target + lines.normal * (lines.level - dot(lines.normal, target)),
        _circle_crossings(circles),
        _line_crossings(lines),
        *_line_and_circle_crossings(lines, circles),
    ]
    points = np.hstack([each.reshape(2, -1) for each in found])
    return points[:, np.isfinite(points).all(axis=0)]


def _circle_crossings(circles: _Circles) -> Floats:
    """Each ordered pair of circles gives the crossing on its left."""
    origin = circles.centre[..., None]
    offset = circles.centre[:, None] - origin
    distance = length(offset)
    radius2 = circles.radius[:, None] ** 2
    along = (radius2 - circles.radius**2 + distance**2) / (2.0 * distance)
    points: Floats = (
        origin + (offset * along + left_of(offset) * np.sqrt(radius2 - along**2)) / distance
    )
    return points


def _line_crossings(lines: _Lines) -> Floats:
    first, second = lines.normal[..., None], lines.normal[:, None]
    points: Floats = left_of(first * lines.level - second * lines.level[:, None]) / cross(
        first, second
    )
    return points


def _line_and_circle_crossings(lines: _Lines, circles: _Circles) -> tuple[Floats, Floats]:
    normal, centre = lines.normal[..., None], circles.centre[:, None]
    beyond = lines.level[:, None] - dot(normal, centre)
    foot, aside = centre + normal * beyond, left_of(normal) * np.sqrt(circles.radius**2 - beyond**2)
    return foot - aside, foot + aside
