"""The balls from above: on the bed, dropping into a pocket, and potted."""

from collections.abc import Iterator
from functools import lru_cache

from tablebreak.physics.vectors import Quaternion
from tablebreak.scene.colors import faded
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.moment import Pot, TableMoment
from tablebreak.scene.cue.shapes import FACE_UP, Ball, BallShadow, Slots
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.easing import clamp, ease_out, smooth
from tablebreak.scene.geometry import Point, between
from tablebreak.storage.display_settings import DisplaySettings

_SINKING, _FLIGHT = 0.32, 0.4  # seconds


class BallLayer:
    def __init__(
        self,
        look: TableLook,
        camera: TopCamera,
        settings: DisplaySettings,
        moment: TableMoment,
        slots: Slots,
    ) -> None:
        self.look, self.camera, self._settings = look, camera, settings
        self._moment, self.slots = moment, dict(slots)
        self.cloth = CLOTHS[settings.cloth]
        self._radius = look.table.ball_radius * camera.zoom
        self.on_bed = [
            self._ball(ball, camera.project(point), self._radius_of(ball), self._opacity(ball))
            for ball, point in enumerate(moment.balls)
            if point
        ]
        self.circles = [(*ball.centre, ball.radius) for ball in self.on_bed]
        self.drawables = (*map(self._shadow, self.on_bed), *self.on_bed, *self._potted())

    def _radius_of(self, ball: int) -> float:
        return self._radius if ball else self.look.table.cue_ball_radius * self.camera.zoom

    def _opacity(self, ball: int) -> float:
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
            FACE_UP if face_up else self._orientation(ball),
            value or look.number,
            look.striped,
            look.dotted,
            value > 0,
            light,
        )

    def _orientation(self, ball: int) -> Quaternion:
        """A numbered ball at rest shows its number upright, however the table is turned."""
        moment = self._moment
        if not self.look.balls[ball].number:
            return self.camera.orientation(moment.pose[ball])
        x, y, z, w = moment.turns[ball] if moment.turns else FACE_UP
        return (-y, x, z, w) if self.camera.upright else (x, y, z, w)

    def _shadow(self, ball: Ball) -> BallShadow:
        """The lamp hangs up and to the left of the middle."""
        (x, y), (middle_x, middle_y) = ball.centre, self.camera.centre
        spread = 0.3 / (self.look.table.length * self.camera.zoom)
        fall = 0.3 + (x - middle_x) * spread, 0.42 + (y - middle_y) * spread
        return BallShadow(ball.centre, ball.radius, fall, ball.color[3])

    def _potted(self) -> Iterator[Ball]:
        moment = self._moment
        dropped = {pot.ball: pot for pot in moment.pots}
        for ball, (x, y, radius) in self.slots.items():
            if ball not in dropped:
                yield self._ball(ball, (x, y), radius, 1.0, face_up=True)
        for pot in moment.pots:
            if pot.age < _SINKING:
                yield self._sinking(pot)
            elif pot.ball in self.slots:
                yield self._arriving(pot)

    def _pocket(self, pot: Pot) -> Point:
        return self.camera.project(self.look.table.pockets[pot.pocket].centre)

    def _sinking(self, pot: Pot) -> Ball:
        progress = pot.age / _SINKING
        centre = between(self.camera.project(pot.lip), self._pocket(pot), ease_out(progress))
        radius = self._radius_of(pot.ball) * (1.0 - 0.35 * smooth(progress))
        return self._ball(
            pot.ball, centre, radius, clamp(6.0 * (1.0 - progress)), 1.0 - smooth(progress)
        )

    def _arriving(self, pot: Pot) -> Ball:
        x, y, radius = self.slots[pot.ball]
        progress = (pot.age - _SINKING) / _FLIGHT
        way = 1.0 if self._settings.reduced_motion else smooth(progress)
        opacity = smooth(2.0 * progress)
        if pot.ball in self._moment.returning:
            opacity *= 1.0 - self._opacity(pot.ball)
        centre = between(self._pocket(pot), (x, y), way)
        return self._ball(pot.ball, centre, radius, opacity, face_up=True)


ball_layer = lru_cache(maxsize=1)(BallLayer)
