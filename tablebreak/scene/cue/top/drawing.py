"""Puts the top view's layers together for one frame."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import ClothMarks, Moment
from tablebreak.scene.cue.shapes import Ball, BallShadow, Circle, CloseUp, Cue, Slots
from tablebreak.scene.cue.top.aim import cue_shapes, guide_shapes, marker_shapes, path_strokes
from tablebreak.scene.cue.top.balls import ball_layer
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.magnifier import Magnifier
from tablebreak.scene.cue.top.table import table_layer
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Drawable, Glow, Ring, Stroke
from tablebreak.scene.viewport import Viewport

_ORDER: Mapping[object, int] = {
    kind: place for place, kind in enumerate((Glow, CloseUp, BallShadow, Ring, Stroke, Ball, Cue))
}
_PATHS_MAGNIFIED = 16  # strokes; the later ones are seldom near the contact


class TablePicture(NamedTuple):
    """What a view draws. The presenter puts the HUD between and over its parts."""

    background: tuple[Drawable, ...]  # still and opaque, to be baked
    foreground: list[Drawable]
    balls: list[Circle]  # where the balls are on the screen


def draw_from_above(
    look: TableLook,
    camera: TopCamera,
    moment: Moment[Any],
    marks: ClothMarks,
    viewport: Viewport,
    slots: Slots = (),
    magnifier: Rect | None = None,
) -> TablePicture:
    table = table_layer(look, camera, viewport.size, viewport.settings.cloth, marks)
    balls, aim = ball_layer(look, camera, viewport.settings, moment.table, slots), moment.aim
    shapes: list[Drawable] = list(balls.drawables)
    for leg in moment.table.trails:
        shapes += path_strokes(leg, look, camera, trail=True)
    lines: list[Drawable] = []
    if guide := aim.guide:
        paths = [
            line for each in guide.paths for line in path_strokes(each, look, camera, trail=False)
        ]
        lines += guide_shapes(guide, look, camera)
        shapes += paths + lines
        lines += [] if guide.stubs else paths[:_PATHS_MAGNIFIED]
    shapes += marker_shapes(look.table, camera, moment.table.balls, aim, balls.slots)
    if magnifier:
        shapes += Magnifier(look, camera, magnifier, moment, table).drawables(
            balls.on_bed, lines, balls.cloth
        )
    shapes += cue_shapes(look, camera, aim)
    shapes.sort(key=lambda shape: _ORDER[type(shape)])  # each kind is then one draw call
    return TablePicture((table.table, *table.marks), shapes, balls.circles)
