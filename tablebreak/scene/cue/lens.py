"""What the magnifier shows: the first contact of the shot being aimed, or else the cue ball."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from tablebreak.games.cue import CUE_BALL
from tablebreak.physics import Table
from tablebreak.scene.colors import Color, faded, rgb
from tablebreak.scene.cue.marks import Ball, Nose
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.geometry import Point, Rect, along, between, heading
from tablebreak.scene.marks import Mark, Ring, Stroke

_FIELD = 2.45  # ball radii, from the middle of the lens to its rim
_RIM = 0.97  # of the lens's radius, inside its brass
_GHOST = rgb("#fffbea")


class Lens:
    def __init__(self, table: Table, view: TableView, rect: Rect, moment: Moment[Any]) -> None:
        self._table, self._view, self._guide = table, view, moment.guide
        self._centre, self._radius = rect.centre, _RIM * rect.width / 2
        self._power = self._radius / (_FIELD * table.ball_radius * view.zoom)
        self._focus = moment.balls[moment.held or CUE_BALL]
        if guide := moment.guide:
            struck = guide.struck and moment.balls[guide.struck]
            self._focus = between(guide.contact, struck or guide.contact, 0.5)

    def marks(self, balls: Iterable[Ball], lines: Iterable[Mark], cloth: Color) -> Iterator[Mark]:
        """`balls` and the guide's `lines` are as they are drawn on the table."""
        if self._focus is None:
            return
        focus, porthole = self._view.to_screen(self._focus), (*self._centre, self._radius)
        reach = self._radius / self._power

        def enlarged(point: Point) -> Point:
            return along(self._centre, (point[0] - focus[0], point[1] - focus[1]), self._power)

        yield from self._noses(self._focus, cloth)
        width = 0.03 * self._radius
        if self._guide:
            ghost, radius = self._view.to_screen(self._guide.contact), self._radius / _FIELD
            yield Ring(enlarged(ghost), radius - width / 2, width, _GHOST, faded(_GHOST, 0.3))
        for line in lines:
            if isinstance(line, Stroke) and (chord := _within(line, focus, reach)):
                yield Stroke(enlarged(chord[0]), enlarged(chord[1]), width, line.color)
        for ball in balls:
            if math.dist(ball.centre, focus) < reach + ball.radius:
                centre, radius = enlarged(ball.centre), ball.radius * self._power
                yield replace(ball, centre=centre, radius=radius, porthole=porthole)

    def _noses(self, focus: Point, cloth: Color) -> Iterator[Nose]:
        table, field = self._table, _FIELD * self._table.ball_radius
        for nose in table.cushions[: len(table.pockets)]:
            x, y = heading(nose.start, nose.end)
            dx, dy = focus[0] - nose.start[0], focus[1] - nose.start[1]
            if (gap := x * dy - y * dx) < field and 0 < x * dx + y * dy < math.dist(
                nose.start, nose.end
            ):
                outward = self._view.direction((y, -x))
                yield Nose(self._centre, self._radius, outward, self._radius * gap / field, cloth)


def _within(line: Stroke, centre: Point, radius: float) -> tuple[Point, Point] | None:
    """The part of a line that is inside a circle."""
    way = heading(line.start, line.end)
    dx, dy = centre[0] - line.start[0], centre[1] - line.start[1]
    ahead, aside = dx * way[0] + dy * way[1], dx * way[1] - dy * way[0]
    half = math.sqrt(max(radius * radius - aside * aside, 0.0))
    first, last = max(ahead - half, 0.0), min(ahead + half, math.dist(line.start, line.end))
    return (along(line.start, way, first), along(line.start, way, last)) if first < last else None
