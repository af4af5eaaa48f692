"""What moves on a table, as drawables: shadows, the guide, balls and the cue, in that order."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tablebreak.scene.colors import BLACK, WHITE, faded, mix, rgb
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import CueStick, Moment
from tablebreak.scene.cue.playback.trails import Leg
from tablebreak.scene.cue.shapes import Ball, BallShadow, CloseUp, Cue
from tablebreak.scene.cue.top.aim import guide_shapes, marker_shapes, path_shapes
from tablebreak.scene.cue.top.balls import BallLayer
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.magnifier import Magnifier
from tablebreak.scene.geometry import Rect, along
from tablebreak.scene.shapes import Drawable, Glow, Ring, Stroke

_POWER_COLORS = rgb("#bdf5b0"), rgb("#ffe070"), rgb("#ff6a4a")
_LAYERS: Mapping[object, int] = {
    kind: layer for layer, kind in enumerate((Glow, CloseUp, BallShadow, Ring, Stroke, Ball, Cue))
}
_PATHS_MAGNIFIED = 16  # strokes; the later ones are seldom near the contact


def piece_shapes(balls: BallLayer, moment: Moment[Any], lens: Rect | None = None) -> list[Drawable]:
    """Sorted by kind, so that each kind is one draw call however many parts supply it."""
    look, view = balls.look, balls.view
    drawables: list[Drawable] = [
        *balls.drawables,
        *(_trail(look, view, leg) for leg in moment.trails),
    ]
    lines: list[Drawable] = []
    if guide := moment.guide:
        paths = [line for piece in guide.paths for line in path_shapes(piece, look, view)]
        lines += guide_shapes(guide, look, view)
        drawables += paths + lines
        lines += [] if guide.stubs else paths[:_PATHS_MAGNIFIED]
    drawables += marker_shapes(look.table, view, moment, balls.slots)
    if lens:
        drawables += Magnifier(look, view, lens, moment).drawables(balls.on_bed, lines, balls.cloth)
    if moment.stick:
        cue = _cue(look, view, moment.stick, moment)
        drawables += (cue, _cue_shadow(cue))
        drawables += [_glow(look, view, moment.stick, moment.power)] if moment.dragging else []
    return sorted(drawables, key=lambda drawable: _LAYERS[type(drawable)])


def _glow(look: TableLook, view: TopCamera, stick: CueStick, power: float) -> Glow:
    calm, firm, full = _POWER_COLORS
    color = mix(calm, firm, 2 * power) if power < 0.5 else mix(firm, full, 2 * power - 1)
    radius = look.table.ball_radius * view.zoom * (3.0 + 2.2 * power)
    return Glow(view.project(stick.ball), radius, faded(color, 0.5 + 0.25 * power))


def _cue(look: TableLook, view: TopCamera, stick: CueStick, moment: Moment[Any]) -> Cue:
    """Its length and girth follow the table, and its tip stays clear of the ball."""
    table, spin = look.table, moment.spin
    scale, radius = table.length * view.zoom / 1000, table.cue_ball_radius * view.zoom
    ball, aim = view.project(stick.ball), view.direction(stick.aim)
    level = 0.1 + 0.9 * math.cos(math.radians(spin.elevation))  # a raised cue looks shorter
    ball = along(ball, (-aim[1], aim[0]), spin.side * radius)
    tip = along(ball, aim, -level * (radius + (2.0 + 75.0 * stick.pull) * scale))
    near, more = look.cue_length
    butt = along(tip, aim, -(near + more * moment.power) * scale * level)
    girth = scale * look.cue_girth
    frame = view.rect(table.low, table.high).inset(-look.surround * view.zoom)
    radii = max(2.7 * girth, 1.3), max(5.6 * girth, 2.6)
    return Cue(tip, butt, *radii, stick.opacity, (frame.y, frame.bottom))


def _cue_shadow(cue: Cue) -> Stroke:
    """The butt is higher than the tip, so its shadow falls further off."""
    fall, girth = (0.6, 0.8), cue.butt_radius
    start, end = along(cue.tip, fall, 0.9 * girth), along(cue.butt, fall, 3.6 * girth)
    shade = faded(BLACK, 0.36 * cue.opacity)
    return Stroke(start, end, 1.3 * girth, shade, 0.55, softness=0.8 * girth)


@lru_cache(maxsize=1024)
def _trail(look: TableLook, view: TopCamera, leg: Leg) -> Stroke:
    width = max(0.2 * look.table.ball_radius * view.zoom, 1.5)
    tint = faded(mix(look.balls[leg.ball].color, WHITE, 0.3), 0.7)
    return Stroke(view.project(leg.start), view.project(leg.end), width, tint)
