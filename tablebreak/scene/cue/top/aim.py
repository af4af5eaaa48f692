"""The guide, as drawables."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

from tablebreak.physics import Table
from tablebreak.physics.table import Region
from tablebreak.scene.colors import CLEAR, WHITE, Color, faded, mix, rgb
from tablebreak.scene.cue.guide import Guide, Path
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.geometry import Point, along
from tablebreak.scene.shapes import Box, Drawable, Glow, Ring, Stroke
from tablebreak.scene.theme import CLUB_ROOM

_CHALK, _WARNING = rgb("#fffbea", 0.9), rgb("#ff7a66")


def guide_shapes(guide: Guide, look: TableLook, view: TopCamera) -> Iterator[Drawable]:
    """All but the full paths."""
    width, radius = _width(look, view), look.table.cue_ball_radius * view.zoom
    color = _WARNING if guide.wrong else _CHALK
    if guide.rest:
        yield Ring(view.project(guide.rest), radius - width / 2, width, faded(_CHALK, 0.6), CLEAR)
    if guide.ghost:
        centre, radius = view.project(guide.contact), radius - width / 2
        yield Ring(centre, radius, width, color, faded(color, 0.14))
        if guide.wrong:  # a cross as well, for those who cannot tell the colors apart
            for arm in ((0.42, 0.42), (0.42, -0.42)):
                yield Stroke(along(centre, arm, -radius), along(centre, arm, radius), width, color)
    dash = max(1.1 * look.table.ball_radius * view.zoom, 8.0)
    yield from _strokes(guide.line, view, width, color, float(guide.ghost), dash)
    for ball, path in guide.stubs:
        yield from _strokes(path, view, width, _tint(look, ball), 0.2, 0.0)


@lru_cache(maxsize=1024)
def path_shapes(piece: tuple[int, Path], look: TableLook, view: TopCamera) -> tuple[Stroke, ...]:
    """A break has hundreds of pieces, and each frame adds only one or two."""
    ball, path = piece
    return tuple(_strokes(path, view, _width(look, view), faded(_tint(look, ball), 0.7), 1.0, 0.0))


def _width(look: TableLook, view: TopCamera) -> float:
    return max(0.14 * look.table.ball_radius * view.zoom, 1.25)


def _tint(look: TableLook, ball: int) -> Color:
    return mix(look.balls[ball].color, WHITE, 0.6) if ball else faded(_CHALK, 0.7)


def _strokes(
    path: Path, view: TopCamera, width: float, color: Color, last_opacity: float, dash: float
) -> Iterator[Stroke]:
    """A path that fades along its length."""
    legs = list(pairwise(map(view.project, path)))
    total, done = sum(math.dist(*leg) for leg in legs), 0.0
    for start, end in legs:
        if length := math.dist(start, end):
            near, far = (1.0 - (1.0 - last_opacity) * at / total for at in (done, done + length))
            yield Stroke(start, end, width, faded(color, near), far / max(near, 1e-6), dash, done)
            done += length


_GOLD, _WASH = CLUB_ROOM.accent, faded(WHITE, 0.07)


def area_shapes(
    table: Table, view: TopCamera, region: Region | None, zone: tuple[float, float, float] | None
) -> Iterator[Drawable]:
    """They are large and seldom change, so they are baked."""
    if region and region.radius < table.length:
        centre, radius = view.project(region.centre), region.radius * view.zoom
        yield Ring(centre, radius, 0.0, CLEAR, _WASH, facing=view.direction((-1, 0)))
    elif region and region.line < table.length:
        yield Box(view.rect(table.low, (region.line, table.high[1])), 0.0, _WASH, _WASH)
    if zone:
        centre, radius = view.project(zone[:2]), zone[2] * view.zoom
        yield Ring(
            centre, radius, _marker_width(table, view), faded(_GOLD, 0.8), faded(_GOLD, 0.16)
        )


def marker_shapes(
    table: Table, view: TopCamera, moment: Moment[Any], slots: Mapping[int, Circle]
) -> Iterator[Drawable]:
    width, radius, call = _marker_width(table, view), table.ball_radius * view.zoom, moment.call
    if call and call.ball is not None and (place := moment.balls[call.ball]):
        yield Ring(view.project(place), radius + 2.5 * width, width, _GOLD)
    if call and call.pocket is not None:
        pocket = table.pockets[call.pocket]
        centre, reach = view.project(pocket.centre), pocket.radius * view.zoom
        yield Ring(centre, reach, 2.2 * width, _GOLD)
        yield Ring(centre, reach + 4 * width, width, faded(_GOLD, 0.6))
    if moment.held is not None and (spare := slots.get(moment.held)):
        yield Ring(spare[:2], spare[2] + width, 1.5 * width, _GOLD)
    elif moment.held is not None and (place := moment.balls[moment.held]):
        centre, size = view.project(place), 2.2 * width
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):  # four arrowheads: it can be moved
            tip = along(centre, (x, y), radius + 3.0 * size)
            for side in (-1, 1):
                yield Stroke(tip, along(tip, (side * y - x, side * x - y), size), width, _GOLD)


def halo(table: Table, view: TopCamera, ball: Point) -> Glow:
    return Glow(view.project(ball), 3.6 * table.ball_radius * view.zoom, faded(WHITE, 0.75))


def _marker_width(table: Table, view: TopCamera) -> float:
    return max(table.length * view.zoom / 620, 1.25)
