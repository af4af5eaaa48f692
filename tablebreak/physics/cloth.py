"""How a ball moves between contacts.

The engine needs only that a path is a chain of parabolas, called legs, in some clock that all
balls on the table share. A cloth chooses that clock and plans each leg.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from tablebreak.physics.vectors import Floats, length

_INSTANT = 1e-9  # a leg this short on the clock is the rounding error of the one before
_TICK = 2.0**-12


class Leg(NamedTuple):
    velocity: Floats  # (2, M), per unit of clock
    acceleration: Floats  # (2, M)
    spin: Floats  # (3, M)
    duration: Floats  # (M,), infinite at rest


class Cloth(Protocol):
    def plan(self, clock: Floats, velocity: Floats, spin: Floats, radius: Floats) -> Leg:
        """The legs that balls begin at `clock`."""

    def spin_after(self, spin: Floats, acceleration: Floats, elapsed: Floats) -> Floats:
        """Spin partway through legs that began with `spin`."""

    def seconds(self, clock: float) -> float:
        """The real time at which the clock shows `clock`."""

    def clock(self, seconds: float) -> float:
        """The inverse of `seconds`."""

    def pace(self, clock: float) -> float:
        """Units of clock per second: it turns the engine's velocities into real ones."""


@dataclass(frozen=True)
class DragCloth:
    """Arcade motion without spin: speed decays as exp(-drag t) until it reaches `stop_speed`.

    On the clock c = (1 - exp(-drag t)) / drag, every ball keeps a constant velocity u, and its
    real velocity is u (1 - drag c). So no outcome needs `exp`; only showing one does.
    """

    drag: float  # 1/s
    stop_speed: float

    def plan(self, clock: Floats, velocity: Floats, spin: Floats, radius: Floats) -> Leg:
        speed = length(velocity)
        duration = (1.0 - self.stop_speed / speed) / self.drag - clock
        # A ball nudged below the stopping speed creeps until the next tick. If it stopped at once
        # it would be a wall, and a ball wedged between two such would rattle for ever.
        next_tick = np.ceil((clock - _INSTANT) / _TICK) * _TICK
        duration = np.where(duration > -_INSTANT, duration, next_tick - clock)
        moving = (duration > _INSTANT) & (speed > 0.0)
        return Leg(
            velocity * moving,
            np.zeros(velocity.shape),
            np.zeros(spin.shape),
            np.where(moving, duration, np.inf),
        )

    def spin_after(self, spin: Floats, acceleration: Floats, elapsed: Floats) -> Floats:
        return spin

    def seconds(self, clock: float) -> float:
        return -math.log1p(-self.drag * clock) / self.drag

    def clock(self, seconds: float) -> float:
        return -math.expm1(-self.drag * seconds) / self.drag

    def pace(self, clock: float) -> float:
        return 1.0 - self.drag * clock
