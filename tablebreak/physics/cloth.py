"""How a ball moves between contacts.

The engine needs only that a path is a chain of parabolas, called legs, in some clock that all
balls on the table share. A cloth chooses that clock and plans each leg.
"""

import math
from dataclasses import dataclass
from typing import ClassVar, Protocol

import numpy as np

from tablebreak.physics.legs import ACCELERATION, POSITION, SPIN, START, VELOCITY, advance
from tablebreak.physics.vectors import Floats, dot, length

_INSTANT = 1e-9  # a leg this short on the clock is the rounding error of the one before
_TICK = 2.0**-12  # on the clock: a creeping ball stops at the next multiple of this

_SPIN_YX, _SPIN_Z = slice(SPIN.start + 1, SPIN.start - 1, -1), SPIN.start + 2
_ROLL = np.array([[1.0], [-1.0]])  # turns spin (y, x) into the velocity that it rolls at, and back


class Cloth(Protocol):
    has_spin: ClassVar[bool]

    def plan(self, legs: Floats) -> Floats:
        """Complete legs that have their start and motion, in place. Returns how long they last."""

    def spin_after(self, legs: Floats, elapsed: Floats) -> Floats:
        """Spin partway through `legs`."""

    def seconds(self, clock: float) -> float:
        """The real time at which the clock shows `clock`."""

    def clock(self, seconds: float) -> float:
        """The inverse of `seconds`."""

    def pace(self, clock: float) -> float:
        """Units of clock per second: it turns the engine's velocities into real ones."""


def onward(cloth: Cloth, ended: Floats, clock: Floats) -> Floats:
    """New legs, yet to be planned, that start where `ended` have got to by `clock`."""
    elapsed, legs = clock - ended[START], np.empty(ended.shape)
    legs[POSITION], legs[VELOCITY] = advance(ended, elapsed)
    legs[SPIN], legs[START] = cloth.spin_after(ended, elapsed), clock
    return legs


@dataclass(frozen=True)
class DragCloth:
    """Arcade motion without spin: speed decays as exp(-drag t) until it reaches `stop_speed`.

    On the clock c = (1 - exp(-drag t)) / drag, every ball keeps a constant velocity u, and its
    real velocity is u (1 - drag c). So no outcome needs `exp`; only showing one does.
    """

    drag: float  # 1/s
    stop_speed: float
    has_spin: ClassVar[bool] = False

    def plan(self, legs: Floats) -> Floats:
        clock, speed = legs[START], length(legs[VELOCITY])
        duration = (1.0 - self.stop_speed / speed) / self.drag - clock
        # A ball nudged below the stopping speed creeps until the next tick. If it stopped at once
        # it would be a wall, and a ball wedged between two such would rattle for ever.
        next_tick = np.ceil((clock - _INSTANT) / _TICK) * _TICK
        duration = np.where(duration > -_INSTANT, duration, next_tick - clock)
        moving = (duration > _INSTANT) & (speed > 0.0)
        legs[VELOCITY] *= moving
        legs[ACCELERATION] = legs[SPIN] = 0.0
        return np.where(moving, duration, np.inf)

    def spin_after(self, legs: Floats, elapsed: Floats) -> Floats:
        return legs[SPIN]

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
    Side spin fades by itself and ends no leg, so a ball spinning on the spot is at rest.
    """

    sliding: float  # decelerations in m/s²
    rolling: float
    spinning: float  # at the ball's equator
    has_spin: ClassVar[bool] = True

    def plan(self, legs: Floats) -> Floats:
        velocity = legs[VELOCITY]
        slip = velocity - legs[_SPIN_YX] * _ROLL
        slide_time = length(slip) / (3.5 * self.sliding)
        slides = slide_time > _INSTANT
        duration = np.where(slides, slide_time, length(velocity) / self.rolling)
        (stopped,) = (duration <= _INSTANT).nonzero()
        if stopped.size:
            duration[stopped] = np.inf
            legs[VELOCITY.start : _SPIN_Z, stopped] = 0.0
        # Over its leg a slide takes 2/7 of the slip off the velocity, and a roll takes it all.
        legs[ACCELERATION] = np.where(slides, slip / 3.5, velocity) / -duration
        return duration

    def spin_after(self, legs: Floats, elapsed: Floats) -> Floats:
        acceleration, side = legs[ACCELERATION], legs[_SPIN_Z]
        slides = dot(acceleration, acceleration) > self.sliding * self.rolling  # between the two
        spin = np.empty((3, side.size))
        spin[1::-1] = legs[_SPIN_YX] + acceleration * _ROLL * ((1.0 - 3.5 * slides) * elapsed)
        spin[2] = np.copysign(np.maximum(np.abs(side) - self.spinning * elapsed, 0.0), side)
        return spin

    def seconds(self, clock: float) -> float:
        return clock

    def clock(self, seconds: float) -> float:
        return seconds

    def pace(self, clock: float) -> float:
        return 1.0
