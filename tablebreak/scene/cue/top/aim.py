"""The aim from above: the guide, the cue, and the rings and arrows that mark balls and pockets."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from tablebreak.games.cue.state import BallPositions
from tablebreak.physics import Table
from tablebreak.scene.colors import BLACK, CLEAR, WHITE, Color, faded, mix, rgb
from tablebreak.scene.cue.guide import Guide
from tablebreak.scene.cue.look import TableLook, power_color
from tablebreak.scene.cue.moment import AimMoment, CueStick, Spin
from tablebreak.scene.cue.polyline import BallPath, Path
from tablebreak.scene.cue.shapes import Circle, Cue
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.geometry import along, heading
from tablebreak.scene.shapes import Drawable, Glow, Ring, Stroke
from tablebreak.scene.theme import CLUB_ROOM

_CHALK, _WARNING = rgb("#fffbea", 0.9), rgb("#ff7a66")


def guide_shapes(guide: Guide, look: TableLook, camera: TopCamera) -> Iterator[Drawable]:
    """Everything but the full paths, which `path_strokes` draws."""
    width, radius = _width(look, camera), look.table.cue_ball_radius * camera.zoom
    color = _WARNING if guide.wrong else _CHALK
    if guide.rest:
        yield Ring(camera.project(guide.rest), radius - width / 2, width, faded(_CHALK, 0.6), CLEAR)
    if guide.ghost:
        centre, radius = camera.project(guide.contact), radius - width / 2
        yield Ring(centre, radius, width, color, faded(color, 0.14))
        if guide.wrong:  # a cross as well, for those who cannot tell the colors apart
            for arm in ((0.42, 0.42), (0.42, -0.42)):
                yield Stroke(along(centre, arm, -radius), along(centre, arm, radius), width, color)
    dash = max(1.1 * look.table.ball_radius * camera.zoom, 8.0)
    yield from _strokes(guide.line, camera, width, color, float(guide.ghost), dash)
    for ball, path in guide.stubs:
        yield from _strokes(path, camera, width, _tint(look, ball), 0.2, 0.0)


@lru_cache(maxsize=2048)
def path_strokes(
    piece: BallPath, look: TableLook, camera: TopCamera, trail: bool
) -> tuple[Stroke, ...]:
    """One piece of a guide's full paths or of a trail. A break has hundreds; a frame adds few."""
    ball, path = piece
    if trail:
        width = max(0.2 * look.table.ball_radius * camera.zoom, 1.5)
        tint = mix(look.balls[ball].color, WHITE, 0.3)
    else:
        width, tint = _width(look, camera), _tint(look, ball)
    return tuple(_strokes(path, camera, width, faded(tint, 0.7), 1.0, 0.0))


def _width(look: TableLook, camera: TopCamera) -> float:
    return max(0.14 * look.table.ball_radius * camera.zoom, 1.25)


def _tint(look: TableLook, ball: int) -> Color:
    return mix(look.balls[ball].color, WHITE, 0.6) if ball else faded(_CHALK, 0.7)


def _strokes(
    path: Path, camera: TopCamera, width: float, color: Color, last_opacity: float, dash: float
) -> Iterator[Stroke]:
    """A path that fades along its length."""
    legs = list(pairwise(map(camera.project, path)))
    total, done = sum(math.dist(*leg) for leg in legs), 0.0
    for start, end in legs:
        if length := math.dist(start, end):
            near, far = (1.0 - (1.0 - last_opacity) * at / total for at in (done, done + length))
            yield Stroke(start, end, width, faded(color, near), far / max(near, 1e-6), dash, done)
            done += length


_GOLD = CLUB_ROOM.accent


def marker_shapes(
    table: Table,
    camera: TopCamera,
    balls: BallPositions,
    aim: AimMoment,
    slots: Mapping[int, Circle],
) -> Iterator[Drawable]:
    width, radius, call = marker_width(table, camera), table.ball_radius * camera.zoom, aim.call
    if call and call.ball is not None and (place := balls[call.ball]):
        yield Ring(camera.project(place), radius + 2.5 * width, width, _GOLD)
    if call and call.pocket is not None:
        pocket = table.pockets[call.pocket]
        centre, reach = camera.project(pocket.centre), pocket.radius * camera.zoom
        yield Ring(centre, reach, 2.2 * width, _GOLD)
        yield Ring(centre, reach + 4 * width, width, faded(_GOLD, 0.6))
    if aim.held is not None and (spare := slots.get(aim.held)):
        yield Ring(spare[:2], spare[2] + width, 1.5 * width, _GOLD)
    elif aim.held is not None and (place := balls[aim.held]):
        centre, size = camera.project(place), 2.2 * width
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):  # four arrowheads: it can be moved
            tip = along(centre, (x, y), radius + 3.0 * size)
            for side in (-1, 1):
                yield Stroke(tip, along(tip, (side * y - x, side * x - y), size), width, _GOLD)


def marker_width(table: Table, camera: TopCamera) -> float:
    return max(table.length * camera.zoom / 620, 1.25)


def cue_shapes(look: TableLook, camera: TopCamera, aim: AimMoment) -> Iterator[Drawable]:
    if aim.cue:
        yield (cue := _cue(look, camera, aim.cue, aim.spin, aim.power))
        yield _cue_shadow(cue)
        if aim.dragging:
            yield _glow(look, camera, aim.cue, aim.power)


def _glow(look: TableLook, camera: TopCamera, stick: CueStick, power: float) -> Glow:
    radius = look.table.ball_radius * camera.zoom * (3.0 + 2.2 * power)
    return Glow(camera.project(stick.ball), radius, faded(power_color(power), 0.5 + 0.25 * power))


def _cue(look: TableLook, camera: TopCamera, stick: CueStick, spin: Spin, power: float) -> Cue:
    """The cue's length and girth follow the table, and its tip stays clear of the ball."""
    table = look.table
    scale, radius = table.length * camera.zoom / 1000, table.cue_ball_radius * camera.zoom
    ball, aim = camera.project(stick.ball), camera.direction(stick.aim)
    level = 0.1 + 0.9 * math.cos(math.radians(spin.elevation))  # a raised cue looks shorter
    ball = along(ball, (-aim[1], aim[0]), spin.side * radius)
    tip = along(ball, aim, -level * (radius + (2.0 + 75.0 * stick.pull) * scale))
    near, more = look.cue_length
    butt = along(tip, aim, -(near + more * power) * scale * level)
    girth = scale * look.cue_girth
    frame = camera.rect(table.low, table.high).inset(-look.surround * camera.zoom)
    radii = max(2.7 * girth, 1.3), max(5.6 * girth, 2.6)
    return Cue(tip, butt, *radii, stick.opacity, frame)


def _cue_shadow(cue: Cue) -> Stroke:
    """The butt is higher than the tip, so its shadow falls further off."""
    fall, girth = (0.6, 0.8), cue.butt_radius
    start, end = along(cue.tip, fall, 0.9 * girth), along(cue.butt, fall, 3.6 * girth)
    if start != end and cue.solid.contains(start):  # it stops at the table's edge
        way = heading(start, end)
        end = along(start, way, min(math.dist(start, end), cue.solid.reach(start, way)))
    shade = faded(BLACK, 0.36 * cue.opacity * cue.solid.contains(start))
    return Stroke(start, end, 1.3 * girth, shade, 0.55, softness=0.8 * girth)
