"""Puts the top view's layers together: for a frame of play, or a small picture in a menu."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.coach.coaching import ShotPath
from tablebreak.scene.cue.camera import bounds
from tablebreak.scene.cue.guide import GuideBuilder
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import ClothMarks, CueStick, Moment
from tablebreak.scene.cue.shapes import Ball, BallShadow, Circle, CloseUp, Cue, Slots
from tablebreak.scene.cue.top.aim import cue_shapes, guide_shapes, marker_shapes, path_strokes
from tablebreak.scene.cue.top.balls import ball_layer
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.cloth_marks import mark_shapes
from tablebreak.scene.cue.top.magnifier import Magnifier
from tablebreak.scene.cue.top.table import table_layer
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, Rect, between, heading
from tablebreak.scene.shapes import Baked, Drawable, Glow, Meter, Ring, Stroke, Text
from tablebreak.scene.viewport import Viewport

_ORDER: Mapping[object, int] = {
    kind: place
    for place, kind in enumerate((Text, Meter, Glow, CloseUp, BallShadow, Ring, Stroke, Ball, Cue))
}
_PATHS_MAGNIFIED = 16  # strokes; the later ones are seldom near the contact


class TablePicture(NamedTuple):
    """What a view draws. The presenter puts the HUD between and over its parts."""

    background: tuple[Drawable, ...]  # still and opaque, to be baked
    foreground: list[Drawable]


def draw_from_above(
    look: TableLook,
    camera: TopCamera,
    moment: Moment[Any],
    marks: ClothMarks,
    viewport: Viewport,
    slots: Slots = (),
    magnifier: Rect | None = None,
    readouts: Iterable[Drawable] = (),
) -> TablePicture:
    """The HUD's `readouts` lie beside the table, and share its draw calls."""
    table = table_layer(look, camera, viewport.size, viewport.settings.cloth, marks)
    balls, aim = ball_layer(look, camera, viewport.settings, moment.table, slots), moment.aim
    shapes: list[Drawable] = [*readouts, *balls.drawables]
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
    return TablePicture((table.table, *table.marks), shapes)


_DRILL_MARGIN = 0.17  # metres of table round a drill's shot


class PosterShot(NamedTuple):
    """The shot that a game's poster shows being lined up. Lengths are in the table's units."""

    moved: Mapping[int, Point]  # the cue ball, and any others that have left the rack
    aimed_at: Point
    focus: Point
    span: float  # how much of the table's length is seen


def poster_picture(
    shot: PosterShot, game: CueGame[Any], look: TableLook, opening: Moment[Any], viewport: Viewport
) -> Baked:
    balls = tuple(shot.moved.get(ball, point) for ball, point in enumerate(opening.table.balls))
    state, aim = (
        replace(opening.hud.state, balls=balls),
        heading(shot.moved[CUE_BALL], shot.aimed_at),
    )
    strike = Strike(aim, game.speed(0.6))
    guide = GuideBuilder(game, state, strike, "standard", range(len(balls))).guide
    cue = CueStick(shot.moved[CUE_BALL], aim, 0.1)
    moment = opening.with_table(balls=balls).with_aim(cue=cue, guide=guide)
    camera = _looking_at(look, shot.focus, viewport.size[0] / shot.span, viewport)
    # Shadows fall away from the camera's middle, so that stays at the middle of the bed.
    middle = between(look.table.low, look.table.high, 0.5)
    camera = replace(camera, middle=middle, centre=camera.project(middle))
    return _picture(look, camera, moment, viewport)


def thumbnail_picture(look: TableLook, moment: Moment[Any], viewport: Viewport) -> Baked:
    camera, _ = TopCamera.fit(look, viewport.rect, upright=False, fill=0.94)
    table, balls = draw_from_above(look, camera, moment, ClothMarks(), viewport)
    return Baked(viewport.size, (*table, *balls))


def drill_picture(
    look: TableLook, moment: Moment[Any], shot: ShotPath, zone: Circle | None, viewport: Viewport
) -> Baked:
    """Shows as much of the table as the shot uses."""
    width, height = viewport.size
    points = (point for _, path in shot.paths for point in path)
    used = Rect.between(*bounds(points)).inset(-_DRILL_MARGIN)
    zoom = min(width / used.width, height / used.height)
    # The view slides onto the table, so that it shows as little of the floor as it can.
    frame = Rect.between(look.table.low, look.table.high).inset(-look.surround)
    slack = frame.inset(min(width / zoom, frame.width) / 2, min(height / zoom, frame.height) / 2)
    x, y = used.centre
    middle = clamp(x, slack.x, slack.right), clamp(y, slack.y, slack.bottom)
    camera = _looking_at(look, middle, zoom, viewport)
    marks = mark_shapes(ClothMarks(zone=zone, advised=shot), look, camera, max(width / 130, 1.25))
    return _picture(look, camera, moment, viewport, marks)


def _looking_at(look: TableLook, point: Point, zoom: float, viewport: Viewport) -> TopCamera:
    return TopCamera(point, viewport.rect.centre, zoom, look.table.y_down, upright=False)


def _picture(
    look: TableLook,
    camera: TopCamera,
    moment: Moment[Any],
    viewport: Viewport,
    marks: Iterable[Drawable] = (),
) -> Baked:
    """The table is not baked apart, since nothing on it will change."""
    (table,), balls = draw_from_above(look, camera, moment, ClothMarks(), viewport)
    assert isinstance(table, Baked)
    return Baked(viewport.size, (*table.drawables, *marks, *balls))
