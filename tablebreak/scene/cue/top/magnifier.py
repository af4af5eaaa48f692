"""What the magnifier shows: the first contact of the shot being aimed, or else the cue ball."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.colors import Color, faded, rgb
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.shapes import Ball, Circle, CloseUp, Normals
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.table import RAIL_WOOD, Jaw, TableLayer
from tablebreak.scene.geometry import Point, Rect, along, between, heading
from tablebreak.scene.shapes import Drawable, Ring, Stroke

_FIELD = 2.45  # ball radii, from the middle of the glass to its rim
_LIP = 0.5  # ball radii by which a hole, or the shade of a cushion, reaches onto the bed
_RIM = 0.97  # of the glass's radius, inside its brass
_GHOST = rgb("#fffbea")


class Magnifier:
    def __init__(
        self, look: TableLook, camera: TopCamera, rect: Rect, moment: Moment[Any], layer: TableLayer
    ) -> None:
        balls, aim, self._jaws = moment.table.balls, moment.aim, layer.jaws
        self._look, self._camera, self._guide = look, camera, aim.guide
        self._centre, self._radius = rect.centre, _RIM * rect.width / 2
        self._gain = self._radius / (_FIELD * look.table.ball_radius * camera.zoom)
        self._focus = balls[aim.held or CUE_BALL]
        if guide := aim.guide:
            struck = guide.struck and balls[guide.struck]
            self._focus = between(guide.contact, struck or guide.contact, 0.5)

    def drawables(
        self, balls: Iterable[Ball], lines: Iterable[Drawable], cloth: Color
    ) -> Iterator[Drawable]:
        """`balls` and the guide's `lines` are as they are drawn on the table."""
        if self._focus is None:
            return
        focus, porthole = self._camera.project(self._focus), (*self._centre, self._radius)
        reach = self._radius / self._gain

        def enlarged(point: Point) -> Point:
            return along(self._centre, (point[0] - focus[0], point[1] - focus[1]), self._gain)

        yield from self._close_up(self._focus, cloth)
        width = 0.03 * self._radius
        if self._guide:
            ghost, radius = self._camera.project(self._guide.contact), self._radius / _FIELD
            yield Ring(enlarged(ghost), radius - width / 2, width, _GHOST, faded(_GHOST, 0.3))
        for line in lines:
            if isinstance(line, Stroke) and (chord := _within(line, focus, reach)):
                yield Stroke(enlarged(chord[0]), enlarged(chord[1]), width, line.color)
        for ball in balls:
            if math.dist(ball.centre, focus) < reach + ball.radius:
                centre, radius = enlarged(ball.centre), ball.radius * self._gain
                yield replace(ball, centre=centre, radius=radius, porthole=porthole)

    def _close_up(self, focus: Point, cloth: Color) -> Iterator[CloseUp]:
        """The nearest pocket and its cushions, if they can be in sight."""
        look, table = self._look, self._look.table
        bed = Rect.between(table.low, table.high)
        if bed.inset((_FIELD + _LIP) * table.ball_radius).contains(focus):
            return
        camera = replace(
            self._camera, middle=focus, centre=(0, 0), zoom=self._camera.zoom * self._gain
        )

        def circle(centre: Point, radius: float) -> Circle:
            return *camera.project(centre), radius * camera.zoom

        def rounded(jaw: Jaw, nose: Point) -> tuple[Circle, Normals]:
            normals = *camera.direction(nose), *camera.direction(jaw.facing)
            return circle(jaw.centre, jaw.radius), normals

        pocket = min(table.pockets, key=lambda each: math.dist(each.centre, focus))
        first, second, *_ = sorted(
            self._jaws, key=lambda each: math.dist(each[0].centre, pocket.centre)
        )
        yield CloseUp(
            self._centre,
            self._radius,
            circle(pocket.centre, pocket.radius),
            *rounded(*first),
            *rounded(*second),
            camera.rect(table.low, table.high).inset(-look.cushion_depth * camera.zoom),
            cloth,
            RAIL_WOOD,
        )


def _within(line: Stroke, centre: Point, radius: float) -> tuple[Point, Point] | None:
    """The part of a line that is inside a circle."""
    way = heading(line.start, line.end)
    dx, dy = centre[0] - line.start[0], centre[1] - line.start[1]
    ahead, across = dx * way[0] + dy * way[1], dx * way[1] - dy * way[0]
    half = math.sqrt(max(radius * radius - across * across, 0.0))
    first, last = max(ahead - half, 0.0), min(ahead + half, math.dist(line.start, line.end))
    return (along(line.start, way, first), along(line.start, way, last)) if first < last else None
