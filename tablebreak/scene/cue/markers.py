"""What is pointed out on the cloth: the call, where a ball in hand may go, and a drill's goal."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablebreak.physics import Table
from tablebreak.physics.table import Region
from tablebreak.scene.colors import CLEAR, WHITE, faded
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.geometry import Point, along
from tablebreak.scene.shapes import Box, Drawable, Glow, Ring, Stroke
from tablebreak.scene.theme import CLUB_ROOM

_GOLD, _WASH = CLUB_ROOM.accent, faded(WHITE, 0.07)


def ground_shapes(
    table: Table, view: TableView, region: Region | None, zone: tuple[float, float, float] | None
) -> Iterator[Drawable]:
    """They are large and seldom change, so they are baked."""
    if region and region.radius < table.length:
        centre, radius = view.to_screen(region.centre), region.radius * view.zoom
        yield Ring(centre, radius, 0.0, CLEAR, _WASH, facing=view.direction((-1, 0)))
    elif region and region.line < table.length:
        yield Box(view.rect(table.low, (region.line, table.high[1])), 0.0, _WASH, _WASH)
    if zone:
        centre, radius = view.to_screen(zone[:2]), zone[2] * view.zoom
        yield Ring(centre, radius, _width(table, view), faded(_GOLD, 0.8), faded(_GOLD, 0.16))


def marker_shapes(
    table: Table, view: TableView, moment: Moment[Any], slots: Mapping[int, Circle]
) -> Iterator[Drawable]:
    width, radius, call = _width(table, view), table.ball_radius * view.zoom, moment.call
    if call and call.ball is not None and (place := moment.balls[call.ball]):
        yield Ring(view.to_screen(place), radius + 2.5 * width, width, _GOLD)
    if call and call.pocket is not None:
        pocket = table.pockets[call.pocket]
        centre, reach = view.to_screen(pocket.centre), pocket.radius * view.zoom
        yield Ring(centre, reach, 2.2 * width, _GOLD)
        yield Ring(centre, reach + 4 * width, width, faded(_GOLD, 0.6))
    if moment.held is not None and (spare := slots.get(moment.held)):
        yield Ring(spare[:2], spare[2] + width, 1.5 * width, _GOLD)
    elif moment.held is not None and (place := moment.balls[moment.held]):
        centre, size = view.to_screen(place), 2.2 * width
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):  # four arrowheads: it can be moved
            tip = along(centre, (x, y), radius + 3.0 * size)
            for side in (-1, 1):
                yield Stroke(tip, along(tip, (side * y - x, side * x - y), size), width, _GOLD)


def halo(table: Table, view: TableView, ball: Point) -> Glow:
    return Glow(view.to_screen(ball), 3.6 * table.ball_radius * view.zoom, faded(WHITE, 0.75))


def _width(table: Table, view: TableView) -> float:
    return max(table.length * view.zoom / 620, 1.25)
