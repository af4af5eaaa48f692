"""What the magnifier shows: the first contact of the shot being aimed, or else the cue ball."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.colors import Color, faded, rgb
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.shapes import Ball, Circle, CloseUp, Normals
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.table import RAIL_WOOD, Jaw, real_rails
from tablebreak.scene.geometry import Point, Rect, along, between, heading
from tablebreak.scene.shapes import Drawable, Ring, Stroke

_FIELD = 2.45  # ball radii, from the middle of the lens to its rim
_LIP = 0.5  # ball radii by which a hole, or the shade of a cushion, reaches onto the bed
_RIM = 0.97  # of the lens's radius, inside its brass
_GHOST = rgb("#fffbea")


class Magnifier:
    def __init__(self, look: TableLook, view: TopCamera, rect: Rect, moment: Moment[Any]) -> None:
        self._look, self._view, self._guide = look, view, moment.guide
        self._centre, self._radius = rect.centre, _RIM * rect.width / 2
        self._power = self._radius / (_FIELD * look.table.ball_radius * view.zoom)
        self._focus = moment.balls[moment.held or CUE_BALL]
        if guide := moment.guide:
            struck = guide.struck and moment.balls[guide.struck]
            self._focus = between(guide.contact, struck or guide.contact, 0.5)

    def drawables(
        self, balls: Iterable[Ball], lines: Iterable[Drawable], cloth: Color
    ) -> Iterator[Drawable]:
        """`balls` and the guide's `lines` are as they are drawn on the table."""
        if self._focus is None:
            return
        focus, porthole = self._view.project(self._focus), (*self._centre, self._radius)
        reach = self._radius / self._power

        def enlarged(point: Point) -> Point:
            return along(self._centre, (point[0] - focus[0], point[1] - focus[1]), self._power)

        yield from self._close_up(self._focus, cloth)
        width = 0.03 * self._radius
        if self._guide:
            ghost, radius = self._view.project(self._guide.contact), self._radius / _FIELD
            yield Ring(enlarged(ghost), radius - width / 2, width, _GHOST, faded(_GHOST, 0.3))
        for line in lines:
            if isinstance(line, Stroke) and (chord := _within(line, focus, reach)):
                yield Stroke(enlarged(chord[0]), enlarged(chord[1]), width, line.color)
        for ball in balls:
            if math.dist(ball.centre, focus) < reach + ball.radius:
                centre, radius = enlarged(ball.centre), ball.radius * self._power
                yield replace(ball, centre=centre, radius=radius, porthole=porthole)

    def _close_up(self, focus: Point, cloth: Color) -> Iterator[CloseUp]:
        look, table = self._look, self._look.table
        bed = Rect.between(table.low, table.high)
        if bed.inset((_FIELD + _LIP) * table.ball_radius).contains(focus):
            return
        view = replace(self._view, middle=focus, centre=(0, 0), zoom=self._view.zoom * self._power)

        def circle(centre: Point, radius: float) -> Circle:
            return *view.project(centre), radius * view.zoom

        def rounded(jaw: Jaw, nose: Point) -> tuple[Circle, Normals]:
            normals = *view.direction(nose), *view.direction(jaw.facing)
            return circle(jaw.centre, jaw.radius), normals

        place = min(
            range(len(table.pockets)), key=lambda n: math.dist(table.pockets[n].centre, focus)
        )
        pocket, (first, second) = table.pockets[place], _jaws(look, place)
        yield CloseUp(
            self._centre,
            self._radius,
            circle(pocket.centre, pocket.radius),
            *rounded(*first),
            *rounded(*second),
            view.rect(table.low, table.high).inset(-look.cushion_depth * view.zoom),
            cloth,
            RAIL_WOOD,
        )


@lru_cache(maxsize=12)
def _jaws(look: TableLook, pocket: int) -> list[tuple[Jaw, Point]]:
    """The two of that pocket, each with the normal of its nose."""
    jaws = ((jaw, nose) for nose, *ends in real_rails(look.table) for jaw in ends)
    mouth = look.table.pockets[pocket].centre
    return sorted(jaws, key=lambda each: math.dist(each[0].centre, mouth))[:2]


def _within(line: Stroke, centre: Point, radius: float) -> tuple[Point, Point] | None:
    """The part of a line that is inside a circle."""
    way = heading(line.start, line.end)
    dx, dy = centre[0] - line.start[0], centre[1] - line.start[1]
    ahead, aside = dx * way[0] + dy * way[1], dx * way[1] - dy * way[0]
    half = math.sqrt(max(radius * radius - aside * aside, 0.0))
    first, last = max(ahead - half, 0.0), min(ahead + half, math.dist(line.start, line.end))
    return (along(line.start, way, first), along(line.start, way, last)) if first < last else None
