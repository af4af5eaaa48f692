"""The empty table, drawn from the data that the engine plays on."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tablebreak import physics
from tablebreak.physics import Table
from tablebreak.scene.colors import CLEAR, Color, faded, rgb
from tablebreak.scene.cue.hud.content import HudContent
from tablebreak.scene.cue.hud.layout import lay_out
from tablebreak.scene.cue.hud.scoreboard import hud_layer
from tablebreak.scene.cue.hud.toolbar import Toolbar
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.shapes import Circle, Cloth, Cushion, Frame, Hole, Sight
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.geometry import Point, Rect, Size, along, between, heading
from tablebreak.scene.shapes import Baked, Box, Drawable, Page, Ring, Scene, Stroke
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.display_settings import ClothColor

_WOOD, RAIL_WOOD = rgb("#8f5228"), rgb("#3f2011")
_CHALK = rgb("#eef6e4", 0.34)


class Jaw(NamedTuple):
    """The round end of a cushion, in the table's units."""

    centre: Point
    radius: float
    facing: Point  # the normal of the facing that leaves it


def table_shapes(look: TableLook, view: TopCamera, cloth: Color) -> Iterator[Drawable]:
    table, zoom = look.table, view.zoom
    bed = view.rect(table.low, table.high)
    outer = bed.inset(-look.surround * zoom)
    corner = 0.72 * look.surround * zoom
    thread = max(round(table.length * zoom / 900), 1)

    def circle(centre: Point, radius: float) -> Circle:
        return *view.project(centre), radius * zoom

    yield Box(outer, corner, CLEAR, CLEAR, shadow=0.8, blur=0.9 * look.surround * zoom)
    yield Cloth(outer.inset(0.5 * look.frame_width * zoom + 0.2 * corner), cloth, thread)
    yield from _markings(look, view)
    pockets = [circle(pocket.centre, pocket.radius) for pocket in table.pockets]
    yield from (Hole((x, y), radius, cloth) for x, y, radius in pockets)
    for normal, first, last in real_rails(table) if table.jaws else _cut_rails(table):
        yield Cushion(
            circle(first.centre, first.radius),
            circle(last.centre, last.radius),
            view.direction(normal),
            view.direction(first.facing),
            view.direction(last.facing),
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
        yield from _sights(look, view)


def _strips(rect: Rect, width: int) -> Iterator[Rect]:
    """Four that cover the border of `rect`, with no overlap."""
    for y in (rect.y, rect.bottom - width):
        yield Rect(rect.x, y, rect.width, width)
    for x in (rect.x, rect.right - width):
        yield Rect(x, rect.y + width, width, max(rect.height - 2 * width, 0))


def _markings(look: TableLook, view: TopCamera) -> Iterator[Drawable]:
    width = max(look.table.length * view.zoom / 700, 1.0)
    for start, end in look.table.lines:
        yield Stroke(view.project(start), view.project(end), width, _CHALK, softness=width / 2)
    for region in look.table.regions.values():
        if region.radius == math.inf:
            continue
        centre, radius = view.project(region.centre), region.radius * view.zoom
        yield Ring(
            centre, radius, width, _CHALK, facing=view.direction((-1, 0)), softness=width / 2
        )
    for spot in look.table.spots.values():
        yield Ring(view.project(spot), 1.5 * width, 0.0, CLEAR, faded(_CHALK, 0.9))


def real_rails(table: Table) -> Iterator[tuple[Point, Jaw, Jaw]]:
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
    """Unbroken rails, drawn from each hole to the next: a nose's normal and its two jaws."""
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


def _sights(look: TableLook, view: TopCamera) -> Iterator[Sight]:
    (left, bottom), (right, top) = look.table.low, look.table.high
    rails = [((left, y), (right, y), 8, (0, way)) for y, way in ((bottom, 1), (top, -1))]
    if look.end_sights:
        rails += [((x, bottom), (x, top), 4, (way, 0)) for x, way in ((left, 1), (right, -1))]
    for start, end, parts, inward in rails:
        for mark in range(1, parts):
            if mark != 4:  # the middle pocket
                nose = between(start, end, mark / parts)
                centre = along(nose, inward, -look.cushion_depth - look.rail_width / 2)
                radius = 0.26 * look.rail_width * view.zoom
                yield Sight(view.project(centre), radius, view.direction(inward))


@lru_cache(maxsize=4)
def backdrop_scene(
    look: TableLook,
    hud: HudContent,
    buttons: Toolbar,
    under: tuple[Drawable, ...],
    over: tuple[Drawable, ...],
    viewport: Viewport,
) -> Scene:
    """The HUD baked over the baked table: a change to it costs a copy, not new woodwork."""
    layout = lay_out(look, hud, viewport)
    ui = hud_layer(look, hud, buttons, layout, viewport)
    table = baked_table(look, layout.view, viewport.size, viewport.settings.cloth)
    baked = Baked(viewport.size, (table, *under, *ui.drawables, *over))
    return Scene(viewport.size, (baked,), tuple(ui.controls))


@lru_cache(maxsize=16)
def baked_table(look: TableLook, view: TopCamera, size: Size, cloth: ClothColor) -> Baked:
    page = Page(Rect(0, 0, *size), CLUB_ROOM.page, CLUB_ROOM.page_edge)
    return Baked(size, (page, *table_shapes(look, view, CLOTHS[cloth])))
