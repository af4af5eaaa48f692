"""How a ball moves between contacts.

The engine needs only that a path is a chain of parabolas, called segments, in a clock that all
balls on the table share. A cloth chooses that clock and plans each segment.
"""

import math
from dataclasses import dataclass
from typing import ClassVar, Protocol

import numpy as np

from tablebreak.physics.segments import ACCELERATION, POSITION, SPIN, START, VELOCITY, advance
from tablebreak.physics.vectors import Floats, dot, length

_INSTANT = 1e-9  # a segment this short on the clock is only rounding error
_TICK = 2.0**-12  # on the clock: a creeping ball stops at the next multiple of this

_SPIN_YX, _SPIN_Z = slice(SPIN.start + 1, SPIN.start - 1, -1), SPIN.start + 2
_SPIN_TO_ROLL = np.array([[1.0], [-1.0]])  # turns spin (y, x) into rolling velocity, and back


class Cloth(Protocol):
    has_spin: ClassVar[bool]

    def plan(self, segments: Floats) -> Floats:
        """Fill in the acceleration of `segments`, in place. Returns durations, inf at rest."""

    def spin_after(self, segments: Floats, elapsed: Floats) -> Floats:
        """Spin partway through `segments`."""

    def seconds(self, clock: float) -> float:
        """The real time at which the clock shows `clock`."""

    def clock(self, seconds: float) -> float:
        """The inverse of `seconds`."""

    def pace(self, clock: float) -> float:
        """Clock units per second. Multiply by it to turn engine velocities into real ones."""


def continue_from(cloth: Cloth, ended: Floats, clock: Floats) -> Floats:
    """New, unplanned segments that start from the state of `ended` at `clock`."""
    elapsed, segments = clock - ended[START], np.empty(ended.shape)
    segments[POSITION], segments[VELOCITY] = advance(ended, elapsed)
    segments[SPIN], segments[START] = cloth.spin_after(ended, elapsed), clock
    return segments


@dataclass(frozen=True)
class DragCloth:
    """Arcade motion without spin: speed decays as exp(-drag t) until it reaches `stop_speed`.

    On the clock c = (1 - exp(-drag t)) / drag, every ball keeps a constant velocity u, and its
    real velocity is u (1 - drag c). So no outcome needs `exp`; only showing one does.
    """

    drag: float  # 1/s
    stop_speed: float
    has_spin: ClassVar[bool] = False

    def __post_init__(self) -> None:
        _check_positive(drag=self.drag, stop_speed=self.stop_speed)

    def plan(self, segments: Floats) -> Floats:
        clock, speed = segments[START], length(segments[VELOCITY])
        duration = (1.0 - self.stop_speed / speed) / self.drag - clock
        # A ball nudged below the stopping speed creeps until the next tick. If it stopped at once
        # it would be a wall, and a ball wedged between two of them would rattle for ever.
        next_tick = np.ceil((clock - _INSTANT) / _TICK) * _TICK
        duration = np.where(duration > -_INSTANT, duration, next_tick - clock)
        moving = (duration > _INSTANT) & (speed > 0.0)
        segments[VELOCITY] *= moving
        segments[ACCELERATION] = segments[SPIN] = 0.0
        return np.where(moving, duration, np.inf)

    def spin_after(self, segments: Floats, elapsed: Floats) -> Floats:
        return segments[SPIN]

    def seconds(self, clock: float) -> float:
        return -math.log1p(-self.drag * clock) / self.drag

    def clock(self, seconds: float) -> float:
        return -math.expm1(-self.drag * seconds) / self.drag

    def pace(self, clock: float) -> float:
        return 1.0 - self.drag * clock


@dataclass(frozen=True)
class CoriolisCloth:
    """A real cloth, after Coriolis (1835): a ball slides on a parabola, then rolls straight.

    Friction opposes the slip of the ball's lowest point. It slows the ball by 1 part and turns it
    by 5/2, so the slip keeps its direction and dies at 7/2 of `sliding`. The clock is seconds.
    Side spin fades by itself and ends no segment, so a ball spinning on the spot is at rest.
    """

    sliding: float  # decelerations in m/s²
    rolling: float
    spinning: float  # at the ball's equator
    has_spin: ClassVar[bool] = True

    def __post_init__(self) -> None:
        _check_positive(sliding=self.sliding, rolling=self.rolling, spinning=self.spinning)

    def plan(self, segments: Floats) -> Floats:
        velocity = segments[VELOCITY]
        slip = velocity - segments[_SPIN_YX] * _SPIN_TO_ROLL
        slide_time = length(slip) / (3.5 * self.sliding)
        slides = slide_time > _INSTANT
        duration = np.where(slides, slide_time, length(velocity) / self.rolling)
        (stopped,) = (duration <= _INSTANT).nonzero()
        if stopped.size:
            duration[stopped] = np.inf
            segments[VELOCITY.start : _SPIN_Z, stopped] = 0.0
        # Over its segment a slide takes 2/7 of the slip off the velocity, and a roll takes it all.
        segments[ACCELERATION] = np.where(slides, slip / 3.5, velocity) / -duration
        return duration

    def spin_after(self, segments: Floats, elapsed: Floats) -> Floats:
        acceleration, side = segments[ACCELERATION], segments[_SPIN_Z]
        # The threshold lies between the squares of the two decelerations.
        slides = dot(acceleration, acceleration) > self.sliding * self.rolling
        spin = np.empty((3, side.size))
        spin[1::-1] = segments[_SPIN_YX] + acceleration * _SPIN_TO_ROLL * (
            (1.0 - 3.5 * slides) * elapsed
        )
        spin[2] = np.copysign(np.maximum(np.abs(side) - self.spinning * elapsed, 0.0), side)
        return spin

    def seconds(self, clock: float) -> float:
        return clock

    def clock(self, seconds: float) -> float:
        return seconds

    def pace(self, clock: float) -> float:
        return 1.0


def _check_positive(**constants: float) -> None:
    for name, value in constants.items():
        if not 0.0 < value < np.inf:
            raise ValueError(f"a cloth's {name} must be above 0 and finite, not {value}")
