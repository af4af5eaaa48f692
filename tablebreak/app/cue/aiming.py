"""A person's aim and power, set by dragging, by keys or by a stick."""

import math
from collections.abc import Iterator, Mapping

from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.camera import Camera
from tablebreak.scene.cue.moment import Spin
from tablebreak.scene.cue.presenter import Drag
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, Rect, along, heading

_STEP, _FINE_STEP = 0.25, 0.01  # degrees for a tap
_HOLD_DELAY = 0.2  # seconds before a held key runs on
_FINE_GAIN = 0.05  # of the pointer's or the stick's movement
_FIRST_POWER = 0.4
_POWER_STEP = 0.01  # for a tap, and also the least power
_FINE_RUN = 0.02, 0.2  # of the speeds at which held keys and the stick turn the cue, and draw it
# Sideways drag that is ignored, as a share of the full drag, and degrees turned per full drag.
_SLACK, _TRIM = 0.04, 2.5


class Aim:
    """Angles are in degrees from the table's +x toward its +y, and points are in its units."""

    def __init__(self) -> None:
        self.angle = 0.0
        self.power = 0.0
        self.raised = False  # the cue is on show, and can be played
        self.spin = Spin()
        self.settled = False  # the aim was tuned, so a passing pointer leaves it alone
        self.fine_mode = False  # a drag then only sets the aim, and buttons tune and play it

    @property
    def direction(self) -> Point:
        return math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))

    def point_along(self, direction: Point) -> None:
        self.angle = math.degrees(math.atan2(direction[1], direction[0])) % 360

    def raise_cue(self) -> None:
        self.raised, self.power = True, round(self.power, 2) or _FIRST_POWER

    def follow(self, ball: Point, before: Point, pointer: Point, *, fine: bool) -> None:
        """Point at a pointer that is not pressed, or while `fine` turn a little with it."""
        if fine and self.raised:
            (x0, y0), (x1, y1) = heading(ball, before), heading(ball, pointer)
            turned = math.degrees(math.atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1))
            self.angle, self.settled = (self.angle + _FINE_GAIN * turned) % 360, True
        elif not self.settled:
            self.raise_cue()
            self.point_along(heading(ball, pointer))

    def tap(self, action: Action, clockwise: int, *, fine: bool) -> None:
        """`clockwise` is the sign of an angle that turns that way on the screen."""
        dx, dy = DIRECTIONS[action]
        self.angle = round(self.angle + clockwise * dx * (_FINE_STEP if fine else _STEP), 2) % 360
        self.power = clamp(round(self.power - _POWER_STEP * dy, 2), _POWER_STEP)
        self.settled = True

    def hold(
        self,
        held: Mapping[Action, float],
        stick: Point,
        clockwise: int,
        seconds: float,
        *,
        fine: bool,
    ) -> None:
        """Held keys gather speed, and the stick answers gently near its centre."""
        turning = 110.0 * stick[0] ** 3  # degrees a second
        pushing = -0.8 * stick[1] ** 3  # of full power, each second
        for (dx, dy), running in _running(held):
            turning += dx * min(4.0 + 110.0 * running**2, 120.0)
            pushing -= dy * min(0.2 + running, 0.7)
        if turning or pushing:
            self.settled = True
            turn_gain, push_gain = _FINE_RUN if fine else (1.0, 1.0)
            self.angle = (self.angle + clockwise * turning * turn_gain * seconds) % 360
            self.power = clamp(self.power + pushing * push_gain * seconds, _POWER_STEP)


def steered(held: Mapping[Action, float], stick: Point) -> Point:
    """The way on the screen that held arrows and the stick ask for, up to 1 along each axis."""
    x, y = stick[0] ** 3, stick[1] ** 3
    for (dx, dy), running in _running(held):
        pace = min(0.2 + running, 1.0)
        x, y = x + dx * pace, y + dy * pace
    return x, y


def _running(held: Mapping[Action, float]) -> Iterator[tuple[Point, float]]:
    """The way of each arrow that is held for longer than a tap, and the seconds since."""
    for action, way in DIRECTIONS.items():
        if (seconds := held.get(action, 0.0) - _HOLD_DELAY) > 0:
            yield way, seconds


class _Gesture:
    """A drag. Points are on the table, but `desktop` is in the window's pixels."""

    def __init__(
        self, rule: Drag, ball: Point, press: Point, camera: Camera, desktop: Rect
    ) -> None:
        self._rule, self._ball, self._camera, self._desktop = rule, ball, camera, desktop
        self._press = self._pointer = self._hand = press
        self._travelled = False
        self.armed = False  # letting go now would play the shot

    def _follow(self, pointer: Point, *, fine: bool) -> None:
        """While `fine`, the hand on the cue follows only a little of the pointer's movement."""
        moved = pointer[0] - self._pointer[0], pointer[1] - self._pointer[1]
        self._hand, self._pointer = along(self._hand, moved, _FINE_GAIN if fine else 1.0), pointer
        self._travelled |= math.dist(pointer, self._press) >= self._rule.least

    def _full_length(self, origin: Point, way: Point) -> float:
        """The drag for full power, cut short where the pointer would meet the desktop's edge."""
        camera, edges = self._camera, self._desktop
        start = camera.project(origin)
        ahead = heading(start, camera.project(along(origin, way, self._rule.least)))
        pixels = min(
            ((high if step > 0 else low) - at) / step
            for at, step, low, high in zip(
                start, ahead, edges[:2], (edges.right, edges.bottom), strict=True
            )
            if step
        )
        reach = math.copysign(math.dist(origin, camera.pick(along(start, ahead, pixels))), pixels)
        return clamp(reach, 2 * self._rule.least, self._rule.full_power)


class PullFromBall(_Gesture):
    """One drag back from the cue ball, which sets both the aim and the power."""

    def move(self, pointer: Point, aim: Aim, *, fine: bool) -> None:
        self._follow(pointer, fine=fine)
        length = math.dist(self._ball, self._hand)
        aim.raised = self.armed = self._travelled and length >= self._rule.least
        full = self._full_length(self._ball, heading(self._ball, self._hand))
        aim.power = clamp(length / full) if aim.raised else 0.0
        aim.point_along(heading(self._hand, self._ball))
        aim.settled = aim.fine_mode

    def cancel(self, aim: Aim) -> None:
        aim.raised = False
        if aim.fine_mode:
            aim.raise_cue()


class PullFromTarget(_Gesture):
    """A press on what is aimed at, and a drag back for power. Sideways, it trims the aim."""

    def __init__(
        self, rule: Drag, ball: Point, press: Point, camera: Camera, desktop: Rect, aim: Aim
    ) -> None:
        super().__init__(rule, ball, press, camera, desktop)
        aim.raise_cue()
        if not aim.settled:
            aim.point_along(heading(ball, press))
        self._angle, self._power, self._ahead = aim.angle, aim.power, aim.direction

    def move(self, pointer: Point, aim: Aim, *, fine: bool) -> None:
        self._follow(pointer, fine=fine)
        if self._travelled:
            (x, y), least = self._ahead, self._rule.least
            dx, dy = self._hand[0] - self._press[0], self._hand[1] - self._press[1]
            back, sideways = -(dx * x + dy * y), (x * dy - y * dx) / self._rule.full_power
            self.armed = back >= least
            aim.power = clamp((back - least) / (self._full_length(self._press, (-x, -y)) - least))
            sideways -= clamp(sideways, -_SLACK, _SLACK)
            aim.angle = (self._angle + _TRIM * sideways) % 360

    def cancel(self, aim: Aim) -> None:
        if not self._travelled:
            aim.point_along(heading(self._ball, self._press))
            aim.settled = aim.fine_mode
        elif self.armed and aim.fine_mode:
            aim.raise_cue()
            aim.settled = True
        else:
            aim.angle, aim.power = self._angle, self._power
