"""A person's aim and power, set by dragging, by keys or by a stick."""

import math
from collections.abc import Mapping

from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.presenter import Drag
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, Rect, along, heading

_STEP, _FINE_STEP = 0.25, 0.01  # degrees for a tap
_HOLD_DELAY = 0.2  # seconds before a held key runs on
_FINE_GAIN = 0.05  # of the pointer's or the stick's movement
_FIRST_POWER = 0.4


class Aim:
    """Angles are in degrees from the table's +x toward its +y, and points are in its units."""

    def __init__(self) -> None:
        self.angle = 0.0
        self.power = 0.0
        self.raised = False  # the cue is on show, and can be played

    @property
    def direction(self) -> Point:
        return math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))

    def point_along(self, direction: Point) -> None:
        self.angle = math.degrees(math.atan2(direction[1], direction[0])) % 360

    def raise_cue(self) -> None:
        self.raised, self.power = True, round(self.power, 2) or _FIRST_POWER

    def tap(self, action: Action, clockwise: int, *, fine: bool) -> None:
        """`clockwise` is the sign of an angle that turns that way on the screen."""
        dx, dy = DIRECTIONS[action]
        self.angle = round(self.angle + clockwise * dx * (_FINE_STEP if fine else _STEP), 2) % 360
        self.power = clamp(round(self.power - 0.01 * dy, 2), 0.01)

    def run(
        self,
        held: Mapping[Action, float],
        stick: Point,
        clockwise: int,
        seconds: float,
        *,
        fine: bool,
    ) -> None:
        """Held keys gather speed, and the stick answers gently near its centre."""
        turning, pushing = 110.0 * stick[0] ** 3, -0.8 * stick[1] ** 3
        for action, (dx, dy) in DIRECTIONS.items():
            if (running := held.get(action, 0.0) - _HOLD_DELAY) > 0:
                turning += dx * min(4.0 + 110.0 * running**2, 120.0)
                pushing -= dy * min(0.2 + running, 0.7)
        if turning or pushing:
            gain = seconds * (_FINE_GAIN if fine else 1.0)
            self.angle = (self.angle + clockwise * turning * (0.4 * gain if fine else gain)) % 360
            self.power = clamp(self.power + pushing * (4 * gain if fine else gain), 0.01)


class Pull:
    """One drag back from the cue ball."""

    def __init__(self, rule: Drag, ball: Point, press: Point, desktop: Rect) -> None:
        self._rule, self._ball, self._desktop = rule, ball, desktop
        self._press = self._pointer = self._hand = press
        self._travelled = False

    def move(self, pointer: Point, aim: Aim, *, fine: bool) -> None:
        """While `fine`, the hand on the cue follows only a little of the pointer's movement."""
        moved = pointer[0] - self._pointer[0], pointer[1] - self._pointer[1]
        self._hand, self._pointer = along(self._hand, moved, _FINE_GAIN if fine else 1.0), pointer
        self._travelled |= math.dist(pointer, self._press) >= self._rule.least
        length = math.dist(self._ball, self._hand)
        aim.raised = self._travelled and length >= self._rule.least
        aim.power = clamp(length / self._full_length()) if aim.raised else 0.0
        aim.point_along(heading(self._hand, self._ball))

    def _full_length(self) -> float:
        """The drag for full power, cut short where the pointer would meet the screen's edge."""
        edges, way = self._desktop, heading(self._ball, self._hand)
        limits = [
            ((high if step > 0 else low) - start) / step
            for start, step, low, high in zip(
                self._ball, way, edges[:2], (edges.right, edges.bottom), strict=True
            )
            if step
        ]
        return clamp(min(limits), 2 * self._rule.least, self._rule.full_power)
