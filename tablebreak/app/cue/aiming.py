"""A person's aim and power, and how keys, a stick and the wheel change them."""

import math
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tablebreak.physics.cue import MAX_OFFSET
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.moment import Lesson, Spin
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point

_STEP, _FINE_STEP = 0.25, 0.01  # degrees for a tap
_HOLD_DELAY = 0.2  # seconds before a held key runs on
FIRST_POWER = 0.4
_POWER_STEP = 0.01  # for a tap, and also the least power
_FINE_RUN = 0.02, 0.2  # of the speeds at which held keys and the stick turn the cue, and draw it
_NOTCH, _FASTEST_NOTCH = 0.02, 0.5  # degrees for a notch of the wheel, turned slowly and fast
_WHEEL_MEMORY = 0.15  # seconds over which notches add up to a fast turn


class Aim:
    """Angles are in degrees from the table's +x toward its +y, and points are in its units."""

    def __init__(self, learned: set[Lesson] | None = None) -> None:
        """`learned` may outlast this game."""
        self.angle = 0.0
        self.power = 0.0
        self.raised = False  # the cue is on show, and can be played
        self.spin = Spin()
        self.settled = False  # the player has aimed in this turn
        self.fine_mode = False  # an arcade drag then only sets the shot, and buttons play it
        self._learned = set() if learned is None else learned
        self._notches = 0.0  # that the wheel has lately turned

    @property
    def direction(self) -> Point:
        return math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))

    def point_along(self, direction: Point) -> None:
        self.angle = math.degrees(math.atan2(direction[1], direction[0])) % 360

    @property
    def lesson(self) -> Lesson | None:
        return next((lesson for lesson in Lesson if lesson not in self._learned), None)

    def did(self, step: Lesson) -> None:
        """Whoever can take a step of a shot needs no lesson in those before it."""
        self.settled |= step in (Lesson.AIM, Lesson.REFINE)
        earlier = (
            () if step is Lesson.SPIN else (each for each in Lesson if each.value < step.value)
        )
        self._learned |= {step, *earlier}

    def turn(self, degrees: float) -> None:
        self.angle = (self.angle + degrees) % 360

    def set_tip(self, side: float, top: float) -> None:
        scale = MAX_OFFSET / max(math.hypot(side, top), MAX_OFFSET)  # beyond, a tip miscues
        self.spin = replace(self.spin, side=round(side * scale, 2), top=round(top * scale, 2))

    def scroll(self, notches: float) -> None:
        """The wheel turns the cue finely, unless it is spun."""
        self.turn(notches * min(_NOTCH * max(self._notches, 1.0) ** 2, _FASTEST_NOTCH))
        self._notches += abs(notches)
        self.did(Lesson.REFINE)

    def update(self, seconds: float) -> None:
        self._notches *= math.exp(-seconds / _WHEEL_MEMORY)

    def raise_cue(self) -> None:
        self.raised, self.power = True, self.power or FIRST_POWER

    def tap(self, action: Action, clockwise: int, *, fine: bool) -> None:
        """`clockwise` is the sign of an angle that turns that way on the screen."""
        dx, dy = DIRECTIONS[action]
        self.turn(clockwise * dx * (_FINE_STEP if fine else _STEP))
        if dy:
            self.power = clamp(round(self.power - _POWER_STEP * dy, 2), _POWER_STEP)
        self.did(Lesson.REFINE if fine else Lesson.AIM)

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
        turn_gain, push_gain = _FINE_RUN if fine else (1.0, 1.0)
        if turning or pushing:
            self.turn(clockwise * turning * turn_gain * seconds)
            self.did(Lesson.REFINE if fine else Lesson.AIM)
        if pushing:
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
