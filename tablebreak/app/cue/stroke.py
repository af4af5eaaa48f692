"""A real stroke, by pointer or stick: its speed is the power, and a crooked one moves the tip."""

import math

from tablebreak.app.cue.aiming import Aim
from tablebreak.scene.easing import clamp

# Lengths are in full backswings.
_LEAST_BACKSWING = 0.05
_SLOWEST, _FASTEST = 0.2, 10.0  # a second: a slower cue only feathers, and a faster adds no power
_STRAIGHT = 0.02  # a stroke that ends this near to its line is true
_CROOKED = 2.5  # ball radii that the tip moves, for each length further off the line
_DELIVERY = 0.08  # seconds before the strike over which its speed is measured


class Stroke:
    def __init__(self, aim: Aim) -> None:
        self._aim, self._clock = aim, 0.0
        self._forward: list[tuple[float, float]] = []  # times and places, since it last went back

    def follow(self, back: float, right: float, seconds: float) -> bool:
        """Take the hand's place in a frame. Returns whether it has struck, with the aim set."""
        self._clock += seconds
        if self._forward and back > self._forward[-1][1]:
            self._forward.clear()
        self._forward.append((self._clock, back))
        self._aim.power = clamp(back)
        if back > 0.0 or self._forward[0][1] < _LEAST_BACKSWING:
            return False
        speed = self._speed()
        self._forward.clear()
        if speed < _SLOWEST:
            return False
        stray = math.copysign(max(abs(right) - _STRAIGHT, 0.0), right)
        self._aim.power = clamp(round(speed / _FASTEST, 2))
        self._aim.set_tip(self._aim.spin.side + _CROOKED * stray, self._aim.spin.top)
        return True

    def _speed(self) -> float:
        """A pause at the top of the backswing does not count."""
        *earlier, (now, here) = self._forward
        top = earlier[0][1]
        then, there = next(
            (at, back) for at, back in reversed(earlier) if back == top or now - at >= _DELIVERY
        )
        return (there - here) / max(now - then, 1e-3)
