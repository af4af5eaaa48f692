"""What a contact does to the balls in it."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

import numpy as np

from tablebreak.physics.vectors import Floats


class Contacts(Protocol):
    """Both methods change motions in place. A motion is (5, M): velocity, then spin.

    `normal` is (2, M), of unit length, and points from the first ball to what it touches.
    `closing` is the speed of approach along it, and they separate at `min_speed` or more.
    """

    compressible: ClassVar[bool]  # whether a hit on a tight pack is resolved by packs.py

    @property
    def ball_restitution(self) -> float: ...

    @property
    def min_rebound_speed(self) -> float:
        """The minimum speed of separation, which keeps a contact from repeating for ever."""

    def collide(
        self, first: Floats, second: Floats, normal: Floats, closing: Floats, min_speed: Floats
    ) -> None:
        """Two balls of equal mass meet."""

    def rebound(self, ball: Floats, normal: Floats, closing: Floats, min_speed: Floats) -> None:
        """A ball meets a cushion or a jaw."""


@dataclass(frozen=True)
class SmoothContacts:
    """Arcade contacts: an impulse along the normal, with no friction."""

    ball_restitution: float
    cushion_restitution: float
    min_rebound_speed: float
    compressible: ClassVar[bool] = False

    def collide(
        self, first: Floats, second: Floats, normal: Floats, closing: Floats, min_speed: Floats
    ) -> None:
        kick = normal * (0.5 * speed_change(closing, self.ball_restitution, min_speed))
        first[:2] -= kick
        second[:2] += kick

    def rebound(self, ball: Floats, normal: Floats, closing: Floats, min_speed: Floats) -> None:
        ball[:2] -= normal * speed_change(closing, self.cushion_restitution, min_speed)


def speed_change(closing: Floats, restitution: float | Floats, min_speed: float | Floats) -> Floats:
    """How much a contact takes off the closing speed. It never pulls."""
    return np.maximum(closing + np.maximum(restitution * closing, min_speed), 0.0)
