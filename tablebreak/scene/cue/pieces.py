"""What moves on a table, as marks: shadows, the guide, balls and the cue, in that order."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from tablebreak.history.settings import Settings
from tablebreak.scene.colors import BLACK, WHITE, faded, mix, rgb
from tablebreak.scene.cue.guide_art import guide_marks, path_marks
from tablebreak.scene.cue.lens import Lens
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.markers import marker_marks
from tablebreak.scene.cue.marks import FACE_UP, Ball, BallShadow, Circle, Cue, Nose
from tablebreak.scene.cue.moment import Drop, Moment, Stick
from tablebreak.scene.cue.trails import Leg
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.easing import clamp, ease_out, smooth
from tablebreak.scene.geometry import Point, Rect, along, between
from tablebreak.scene.marks import Glow, Mark, Ring, Stroke

_SINKING, _FLIGHT = 0.32, 0.4  # seconds
_POWER_COLORS = rgb("#bdf5b0"), rgb("#ffe070"), rgb("#ff6a4a")
_LAYERS: Mapping[object, int] = {
    kind: layer for layer, kind in enumerate((Glow, Nose, BallShadow, Ring, Stroke, Ball, Cue))
}
_PATHS_MAGNIFIED = 16  # strokes; the later ones are seldom near the contact


class Pieces:
    """The marks of one moment. `slots` says where potted balls are shown, on the screen."""

    def __init__(
        self,
        look: TableLook,
        view: TableView,
        settings: Settings,
        moment: Moment[Any],
        slots: Mapping[int, Circle],
    ) -> None:
        self._look, self._view, self._settings = look, view, settings
        self._moment, self._slots = moment, slots
        self._cloth = CLOTHS[settings.cloth]
        self._radius = look.table.ball_radius * view.zoom
        self.on_bed = [
            self._ball(ball, view.to_screen(point), self._radius_of(ball), self._presence(ball))
            for ball, point in enumerate(moment.balls)
            if point
        ]

    def marks(self, lens: Rect | None = None) -> list[Mark]:
        """Sorted by kind, so that each kind is one batch however many parts supply it."""
        look, view, moment = self._look, self._view, self._moment
        marks: list[Mark] = [*map(self._shadow, self.on_bed), *self.on_bed, *self._potted()]
        marks += (_trail(look, view, leg) for leg in moment.trails)
        lines: list[Mark] = []
        if guide := moment.guide:
            paths = [line for piece in guide.paths for line in path_marks(piece, look, view)]
            lines += guide_marks(guide, look, view)
            marks += paths + lines
            lines += [] if guide.stubs else paths[:_PATHS_MAGNIFIED]
        marks += marker_marks(look.table, view, moment, self._slots)
        if lens:
            marks += Lens(look.table, view, lens, moment).marks(self.on_bed, lines, self._cloth)
        if moment.stick:
            cue = self._cue(moment.stick)
            marks += (cue, self._cue_shadow(cue))
            marks += [self._glow(moment.stick, moment.power)] if moment.dragging else []
        return sorted(marks, key=lambda mark: _LAYERS[type(mark)])

    def _radius_of(self, ball: int) -> float:
        return self._radius if ball else self._look.table.cue_ball_radius * self._view.zoom

    def _presence(self, ball: int) -> float:
        return smooth(self._moment.returned) if ball in self._moment.returning else 1.0

    def _ball(
        self,
        ball: int,
        centre: Point,
        radius: float,
        opacity: float,
        light: float = 1.0,
        *,
        face_up: bool = False,
    ) -> Ball:
        look = self._look.balls[ball]
        value = look.value if self._settings.ball_values else 0
        return Ball(
            centre,
            radius,
            look.color if opacity == 1.0 else faded(look.color, opacity),
            self._cloth,
            FACE_UP if face_up else self._view.orientation(self._moment.pose[ball]),
            value or look.number,
            look.striped,
            look.dotted,
            value > 0,
            light,
        )

    def _shadow(self, ball: Ball) -> BallShadow:
        """The lamp hangs up and to the left of the middle."""
        (x, y), (middle_x, middle_y) = ball.centre, self._view.centre
        spread = 0.3 / (self._look.table.length * self._view.zoom)
        fall = 0.3 + (x - middle_x) * spread, 0.42 + (y - middle_y) * spread
        return BallShadow(ball.centre, ball.radius, fall, ball.color[3])

    def _potted(self) -> Iterator[Ball]:
        moment = self._moment
        dropped = {drop.ball: drop for drop in moment.drops}
        for ball, (x, y, radius) in self._slots.items():
            if ball not in dropped:
                yield self._ball(ball, (x, y), radius, 1.0, face_up=True)
        for drop in moment.drops:
            if drop.age < _SINKING:
                yield self._sinking(drop)
            elif drop.ball in self._slots:
                yield self._arriving(drop)

    def _pocket(self, drop: Drop) -> Point:
        return self._view.to_screen(self._look.table.pockets[drop.pocket].centre)

    def _sinking(self, drop: Drop) -> Ball:
        progress = drop.age / _SINKING
        centre = between(self._view.to_screen(drop.lip), self._pocket(drop), ease_out(progress))
        radius = self._radius_of(drop.ball) * (1.0 - 0.35 * smooth(progress))
        return self._ball(
            drop.ball, centre, radius, clamp(6.0 * (1.0 - progress)), 1.0 - smooth(progress)
        )

    def _arriving(self, drop: Drop) -> Ball:
        x, y, radius = self._slots[drop.ball]
        progress = (drop.age - _SINKING) / _FLIGHT
        way = 1.0 if self._settings.reduced_motion else smooth(progress)
        opacity = smooth(2.0 * progress)
        if drop.ball in self._moment.returning:
            opacity *= 1.0 - self._presence(drop.ball)
        centre = between(self._pocket(drop), (x, y), way)
        return self._ball(drop.ball, centre, radius, opacity, face_up=True)

    def _glow(self, stick: Stick, power: float) -> Glow:
        calm, firm, full = _POWER_COLORS
        color = mix(calm, firm, 2 * power) if power < 0.5 else mix(firm, full, 2 * power - 1)
        radius = self._radius * (3.0 + 2.2 * power)
        return Glow(self._view.to_screen(stick.ball), radius, faded(color, 0.5 + 0.25 * power))

    def _cue(self, stick: Stick) -> Cue:
        """Its length and girth follow the table, and its tip stays clear of the ball."""
        scale = self._look.table.length * self._view.zoom / 1000
        ball, aim = self._view.to_screen(stick.ball), self._view.direction(stick.aim)
        cueing = self._moment.cueing
        level = 0.1 + 0.9 * math.cos(math.radians(cueing.elevation))  # a raised cue looks shorter
        ball = along(ball, (-aim[1], aim[0]), cueing.side * self._radius)
        tip = along(ball, aim, -level * (self._radius_of(0) + (2.0 + 75.0 * stick.pull) * scale))
        near, more = self._look.cue_length
        butt = along(tip, aim, -(near + more * self._moment.power) * scale * level)
        girth = scale * self._look.cue_girth
        table = self._look.table
        frame = self._view.rect(table.low, table.high).inset(-self._look.surround * self._view.zoom)
        radii = max(2.7 * girth, 1.3), max(5.6 * girth, 2.6)
        return Cue(tip, butt, *radii, stick.opacity, (frame.y, frame.bottom))

    def _cue_shadow(self, cue: Cue) -> Stroke:
        """The butt is higher than the tip, so its shadow falls further off."""
        fall, girth = (0.6, 0.8), cue.butt_radius
        start, end = along(cue.tip, fall, 0.9 * girth), along(cue.butt, fall, 3.6 * girth)
        shade = faded(BLACK, 0.36 * cue.opacity)
        return Stroke(start, end, 1.3 * girth, shade, 0.55, softness=0.8 * girth)


@lru_cache(maxsize=1024)
def _trail(look: TableLook, view: TableView, leg: Leg) -> Stroke:
    width = max(0.2 * look.table.ball_radius * view.zoom, 1.5)
    tint = faded(mix(look.balls[leg.ball].color, WHITE, 0.3), 0.7)
    return Stroke(view.to_screen(leg.start), view.to_screen(leg.end), width, tint)
