"""The empty table from above, drawn from the data that the engine plays on."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tablebreak import physics
from tablebreak.physics import Table
from tablebreak.scene.colors import CLEAR, Color, faded, rgb
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.moment import ClothMarks
from tablebreak.scene.cue.shapes import Circle, Cloth, Cushion, Frame, Hole, Sight
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.cloth_marks import mark_shapes
from tablebreak.scene.geometry import Point, Rect, Size, along, between, heading
from tablebreak.scene.shapes import Baked, Box, Drawable, Page, Ring, Stroke
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.storage.display_settings import ClothColor

_WOOD, RAIL_WOOD = rgb("#8f5228"), rgb("#3f2011")
_CHALK = rgb("#eef6e4", 0.34)


class Jaw(NamedTuple):
    """The round end of a cushion, in the table's units."""

    centre: Point
    radius: float
    facing: Point  # the normal of the facing that leaves it


class TableLayer:
    """The table and the marks on its cloth. Both are baked, and lie under the HUD and the balls."""

    def __init__(
        self, look: TableLook, camera: TopCamera, size: Size, cloth: ClothColor, marks: ClothMarks
    ) -> None:
        page = Page(Rect(0, 0, *size), CLUB_ROOM.page, CLUB_ROOM.page_edge)
        # Baked by itself, so that a change of marks or of the HUD costs a copy, not new woodwork.
        self.table = Baked(size, (page, *table_shapes(look, camera, CLOTHS[cloth])))
        self.marks = tuple(mark_shapes(marks, look, camera))
        # For the magnifier: each jaw, with the normal of its nose.
        self.jaws = [(jaw, nose) for nose, *ends in _rails(look.table) for jaw in ends]


table_layer = lru_cache(maxsize=16)(TableLayer)  # the menus show many tables at once


def table_shapes(look: TableLook, camera: TopCamera, cloth: Color) -> Iterator[Drawable]:
    table, zoom = look.table, camera.zoom
    bed = camera.rect(table.low, table.high)
    outer = bed.inset(-look.surround * zoom)
    corner = 0.72 * look.surround * zoom
    thread = max(round(table.length * zoom / 900), 1)

    def circle(centre: Point, radius: float) -> Circle:
        return *camera.project(centre), radius * zoom

    yield Box(outer, corner, CLEAR, CLEAR, shadow=0.8, blur=0.9 * look.surround * zoom)
    yield Cloth(outer.inset(0.5 * look.frame_width * zoom + 0.2 * corner), cloth, thread)
    yield from _markings(look, camera)
    pockets = [circle(pocket.centre, pocket.radius) for pocket in table.pockets]
    yield from (Hole((x, y), radius, cloth) for x, y, radius in pockets)
    for normal, first, last in _rails(table):
        yield Cushion(
            circle(first.centre, first.radius),
            circle(last.centre, last.radius),
            camera.direction(normal),
            camera.direction(first.facing),
            camera.direction(last.facing),
            look.cushion_depth * zoom,
            bed,
            cloth,
            thread,
        )
    width, rail_width = (look.rail_width + look.frame_width) * zoom, look.rail_width * zoom
    lip = 0.33 * rail_width
    for strip in _strips(outer.inset(-1).snapped(), math.ceil(width) + 3):
        yield Frame(strip, outer, corner, width, rail_width, _WOOD, RAIL_WOOD, lip, *pockets)
    if look.sights:
        yield from _sights(look, camera)


def _strips(rect: Rect, width: int) -> Iterator[Rect]:
    """Four rectangles that cover the border of `rect`, with no overlap."""
    for y in (rect.y, rect.bottom - width):
        yield Rect(rect.x, y, rect.width, width)
    for x in (rect.x, rect.right - width):
        yield Rect(x, rect.y + width, width, max(rect.height - 2 * width, 0))


def _markings(look: TableLook, camera: TopCamera) -> Iterator[Drawable]:
    width = max(look.table.length * camera.zoom / 700, 1.0)
    for start, end in look.table.lines:
        yield Stroke(camera.project(start), camera.project(end), width, _CHALK, softness=width / 2)
    for region in look.table.regions.values():
        if region.radius == math.inf:
            continue
        centre, radius = camera.project(region.centre), region.radius * camera.zoom
        yield Ring(
            centre, radius, width, _CHALK, facing=camera.direction((-1, 0)), softness=width / 2
        )
    for spot in look.table.spots.values():
        yield Ring(camera.project(spot), 1.5 * width, 0.0, CLEAR, faded(_CHALK, 0.9))


def _rails(table: Table) -> Iterator[tuple[Point, Jaw, Jaw]]:
    """Each cushion as it is drawn: the normal of its nose, and its two jaws."""
    return _jawed_rails(table) if table.jaws else _cut_rails(table)


def _jawed_rails(table: Table) -> Iterator[tuple[Point, Jaw, Jaw]]:
    def normal(cushion: physics.table.Cushion) -> Point:
        x, y = heading(cushion.start, cushion.end)
        return -y, x

    for rail in table.rails:
        first, last = (
            Jaw(jaw.centre, jaw.radius, normal(facing))
            for jaw, facing in zip(rail.jaws, (rail.lead, rail.trail), strict=True)
        )
        yield normal(rail.nose), first, last


def _cut_rails(table: Table) -> Iterator[tuple[Point, Jaw, Jaw]]:
    """An arcade table's rails are unbroken, so they are drawn cut from each hole to the next."""
    for rail in table.cushions:
        ahead = heading(rail.start, rail.end)
        normal = -ahead[1], ahead[0]
        holes = sorted(
            (_component(rail.start, pocket.centre, ahead), pocket.radius)
            for pocket in table.pockets
            if abs(_component(rail.start, pocket.centre, normal)) < pocket.radius
        )
        for (near, near_radius), (far, far_radius) in pairwise(holes):
            first = _cut_jaw(table, along(rail.start, ahead, near + near_radius), ahead, normal)
            back = -ahead[0], -ahead[1]
            last = _cut_jaw(table, along(rail.start, ahead, far - far_radius), back, normal)
            yield normal, first, last


def _cut_jaw(table: Table, rim: Point, onward: Point, normal: Point) -> Jaw:
    """Where a nose leaves the `rim` of a hole, and runs `onward`."""
    rounding, slant = 0.45 * table.ball_radius, math.radians(20)
    centre = along(along(rim, onward, 0.7 * rounding), normal, -rounding)
    facing = along(along((0, 0), onward, -math.cos(slant)), normal, math.sin(slant))
    return Jaw(centre, rounding, facing)


def _component(origin: Point, point: Point, direction: Point) -> float:
    return (point[0] - origin[0]) * direction[0] + (point[1] - origin[1]) * direction[1]


def _sights(look: TableLook, camera: TopCamera) -> Iterator[Sight]:
    (left, bottom), (right, top) = look.table.low, look.table.high
    rails = [((left, y), (right, y), 8, (0, way)) for y, way in ((bottom, 1), (top, -1))]
    if look.end_sights:
        rails += [((x, bottom), (x, top), 4, (way, 0)) for x, way in ((left, 1), (right, -1))]
    for start, end, parts, inward in rails:
        for mark in range(1, parts):
            if mark != 4:  # the middle pocket
                nose = between(start, end, mark / parts)
                centre = along(nose, inward, -look.cushion_depth - look.rail_width / 2)
                radius = 0.26 * look.rail_width * camera.zoom
                yield Sight(camera.project(centre), radius, camera.direction(inward))
