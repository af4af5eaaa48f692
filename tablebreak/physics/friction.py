"""Real contacts: one impulse along the normal, and one of friction against the whole slip.

Impulses are per unit of mass. A unit impulse along a ball's surface changes its velocity by 1 and
its spin by 5/2. Vertical impulses do not move a ball: it stays on the slate.
"""

import math
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from tablebreak.physics.contacts import speed_change
from tablebreak.physics.vectors import Floats, dot, left_of

# Alciatore's TP A.14: 0.009951 + 0.108 exp(-1.088 slip), at each 1/32 m/s up to 8. The ratio from
# step to step is exp(-1.088 / 32), written out to fix its last bit.
_STEPS_PER_SPEED, _LAST_STEP = 32.0, 256
_BALL_FRICTION = 0.009951 + np.cumprod([0.108, *[0.9665715046375066] * (_LAST_STEP + 1)])
_BALL_FRICTION_RISE = np.diff(_BALL_FRICTION)


def ball_friction(slip: Floats) -> Floats:
    """Clean balls grip each other less the faster they slip, in m/s."""
    steps = np.minimum(slip * _STEPS_PER_SPEED, _LAST_STEP)
    whole = steps.astype(np.intp)
    friction: Floats = _BALL_FRICTION[whole] + _BALL_FRICTION_RISE[whole] * (steps - whole)
    return friction


@dataclass(frozen=True)
class AlciatoreHanContacts:
    """Ball on ball after Alciatore's TP A.14, and ball on cushion after Han (2005)."""

    ball_restitution: float
    cushion_restitution: float
    cushion_yield: float  # m/s; above it restitution falls as the fourth root of speed
    cushion_friction: float
    nose_sine: float  # how far above its centre a ball meets the cushion, in radii
    min_rebound_speed: float = 0.005
    compressible: ClassVar[bool] = True

    def collide(
        self, first: Floats, second: Floats, normal: Floats, closing: Floats, min_speed: Floats
    ) -> None:
        tangent, spin = left_of(normal), first[2:] + second[2:]
        push = 0.5 * speed_change(closing, self.ball_restitution, min_speed)
        sideways = dot(first[:2] - second[:2], tangent) + spin[2]
        downward = dot(spin[:2], tangent)
        slip = np.sqrt(sideways * sideways + downward * downward)
        # Friction's impulse as a share of the slip. At 1/7 the two surfaces stop slipping.
        grip = np.fmin(ball_friction(slip) * push / slip, 1.0 / 7.0)
        throw = grip * sideways

        change = np.empty(first.shape)
        change[:2] = normal * push + tangent * throw
        change[2:4] = tangent * (2.5 * grip * downward)
        change[4] = 2.5 * throw
        first -= change
        second[:2] += change[:2]
        second[2:] -= change[2:]

    def rebound(self, ball: Floats, normal: Floats, closing: Floats, min_speed: Floats) -> None:
        sine, cosine = self.nose_sine, math.sqrt(1.0 - self.nose_sine * self.nose_sine)
        tangent, velocity, spin = left_of(normal), ball[:2], ball[2:4]
        softening = np.sqrt(np.sqrt(self.cushion_yield / np.maximum(closing, self.cushion_yield)))
        push = cosine * speed_change(closing, self.cushion_restitution * softening, 0.0)
        sideways = dot(velocity, tangent) + cosine * ball[4] - sine * dot(spin, normal)
        downward = sine * closing + dot(spin, tangent)
        slip = np.sqrt(sideways * sideways + downward * downward)
        grip = np.fmin(self.cushion_friction * push / slip, 2.0 / 7.0)
        drag, lift = grip * sideways, grip * downward

        back = np.maximum(cosine * push + sine * lift, np.maximum(closing + min_speed, 0.0))
        velocity -= normal * back + tangent * drag
        spin += normal * (2.5 * sine * drag) - tangent * (2.5 * lift)
        ball[4] -= 2.5 * cosine * drag
