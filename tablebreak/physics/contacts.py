"""What a contact does to the balls in it."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from tablebreak.physics.vectors import Floats, dot


class Motion(NamedTuple):
    velocity: Floats  # (2, M)
    spin: Floats  # (3, M)


class Contacts(Protocol):
    """`normal` is (2, M), of unit length, and points from the first ball to what it touches."""

    def collide(self, first: Motion, second: Motion, normal: Floats) -> tuple[Motion, Motion]:
        """Two balls of equal mass meet."""

    def rebound(self, ball: Motion, normal: Floats) -> Motion:
        """A ball meets a cushion or a jaw."""


@dataclass(frozen=True)
class SmoothContacts:
    """Arcade contacts: an impulse along the normal, with no friction."""

    ball_restitution: float
    cushion_restitution: float
    least_rebound: float  # things always part this fast, so that no contact repeats for ever

    def collide(self, first: Motion, second: Motion, normal: Floats) -> tuple[Motion, Motion]:
        closing = dot(first.velocity - second.velocity, normal)
        kick = normal * (0.5 * speed_change(closing, self.ball_restitution, self.least_rebound))
        return (
            Motion(first.velocity - kick, first.spin),
            Motion(second.velocity + kick, second.spin),
        )

    def rebound(self, ball: Motion, normal: Floats) -> Motion:
        closing = dot(ball.velocity, normal)
        kick = normal * speed_change(closing, self.cushion_restitution, self.least_rebound)
        return Motion(ball.velocity - kick, ball.spin)


def speed_change(closing: Floats, restitution: float | Floats, least_rebound: float) -> Floats:
    """How much a contact takes off the closing speed. It never pulls."""
    return np.maximum(closing + np.maximum(restitution * closing, least_rebound), 0.0)
