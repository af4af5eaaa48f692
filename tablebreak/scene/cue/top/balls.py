"""The balls as drawables: on the bed, on their way down, and potted."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablebreak.scene.colors import faded
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.moment import Moment, Pot
from tablebreak.scene.cue.shapes import FACE_UP, Ball, BallShadow, Circle
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.easing import clamp, ease_out, smooth
from tablebreak.scene.geometry import Point, between
from tablebreak.storage.display_settings import DisplaySettings

_SINKING, _FLIGHT = 0.32, 0.4  # seconds


class BallLayer:
    """Those of one moment. `slots` says where potted balls are shown, on the screen."""

    def __init__(
        self,
        look: TableLook,
        view: TopCamera,
        settings: DisplaySettings,
        moment: Moment[Any],
        slots: Mapping[int, Circle],
    ) -> None:
        self.look, self.view, self._settings = look, view, settings
        self._moment, self.slots = moment, slots
        self.cloth = CLOTHS[settings.cloth]
        self._radius = look.table.ball_radius * view.zoom
        self.on_bed = [
            self._ball(ball, view.project(point), self._radius_of(ball), self._presence(ball))
            for ball, point in enumerate(moment.balls)
            if point
        ]
        self.drawables = (*map(self._shadow, self.on_bed), *self.on_bed, *self._potted())

    def _radius_of(self, ball: int) -> float:
        return self._radius if ball else self.look.table.cue_ball_radius * self.view.zoom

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
        look = self.look.balls[ball]
        value = look.value if self._settings.ball_values else 0
        return Ball(
            centre,
            radius,
            look.color if opacity == 1.0 else faded(look.color, opacity),
            self.cloth,
            FACE_UP if face_up else self.view.orientation(self._moment.pose[ball]),
            value or look.number,
            look.striped,
            look.dotted,
            value > 0,
            light,
        )

    def _shadow(self, ball: Ball) -> BallShadow:
        """The lamp hangs up and to the left of the middle."""
        (x, y), (middle_x, middle_y) = ball.centre, self.view.centre
        spread = 0.3 / (self.look.table.length * self.view.zoom)
        fall = 0.3 + (x - middle_x) * spread, 0.42 + (y - middle_y) * spread
        return BallShadow(ball.centre, ball.radius, fall, ball.color[3])

    def _potted(self) -> Iterator[Ball]:
        moment = self._moment
        dropped = {drop.ball: drop for drop in moment.pots}
        for ball, (x, y, radius) in self.slots.items():
            if ball not in dropped:
                yield self._ball(ball, (x, y), radius, 1.0, face_up=True)
        for drop in moment.pots:
            if drop.age < _SINKING:
                yield self._sinking(drop)
            elif drop.ball in self.slots:
                yield self._arriving(drop)

    def _pocket(self, drop: Pot) -> Point:
        return self.view.project(self.look.table.pockets[drop.pocket].centre)

    def _sinking(self, drop: Pot) -> Ball:
        progress = drop.age / _SINKING
        centre = between(self.view.project(drop.lip), self._pocket(drop), ease_out(progress))
        radius = self._radius_of(drop.ball) * (1.0 - 0.35 * smooth(progress))
        return self._ball(
            drop.ball, centre, radius, clamp(6.0 * (1.0 - progress)), 1.0 - smooth(progress)
        )

    def _arriving(self, drop: Pot) -> Ball:
        x, y, radius = self.slots[drop.ball]
        progress = (drop.age - _SINKING) / _FLIGHT
        way = 1.0 if self._settings.reduced_motion else smooth(progress)
        opacity = smooth(2.0 * progress)
        if drop.ball in self._moment.returning:
            opacity *= 1.0 - self._presence(drop.ball)
        centre = between(self._pocket(drop), (x, y), way)
        return self._ball(drop.ball, centre, radius, opacity, face_up=True)
