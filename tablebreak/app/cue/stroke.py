"""A real stroke, by pointer or stick: its speed is the power, and a crooked one moves the tip."""

import math

from tablebreak.app.cue.aiming import Aim
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point

# Lengths are in full backswings.
_LEAST_BACKSWING = 0.05
_SLOWEST, _FASTEST = 0.6, 10.0  # a second: a slower cue only feathers, and a faster adds no power
_STRAIGHT = 0.02  # a stroke that ends this near to its line is true
_CROOKED = 2.5  # ball radii that the tip moves, for each length further off the line
_WILDEST = 0.35  # of its own backswing: further off the line, it is a swing and plays nothing
_DELIVERY = 0.08  # seconds before the strike over which its speed is measured

# Lengths are in the stick's travel from its centre.
_BACKSWING, _THROUGH = 0.5, 0.4  # how far back a stroke starts, and how far forward it strikes
_ASIDE = 0.75  # further to the side, the stick is being rolled round to aim
_STICK_SCALE = 0.11, 0.45  # full backswings for each, across the cue and along it
_LET_GO = 0.3  # seconds at its centre that end a stroke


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
        speed, backswing = self._speed(), self._forward[0][1]
        self._forward.clear()
        if speed < _SLOWEST or abs(right) > _WILDEST * backswing:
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


class StickStroke:
    """A stick that is let go springs to its centre, which is short of the ball."""

    def __init__(self, aim: Aim) -> None:
        self._aim = aim
        self._stroke: Stroke | None = None
        self._ready = False  # the stick has been level since the last stroke or interruption
        self._centred = 0.0  # seconds

    @property
    def under_way(self) -> bool:
        return self._stroke is not None

    def follow(self, stick: Point, seconds: float) -> bool:
        """Returns whether it has struck."""
        x, y = stick
        self._centred = self._centred + seconds if stick == (0.0, 0.0) else 0.0
        if self._stroke is None:
            self._ready |= abs(y) < _BACKSWING
            if not (self._ready and y > max(_BACKSWING, abs(x))):
                return False
            self._stroke = Stroke(self._aim)
        across, along = _STICK_SCALE
        if abs(x) <= _ASIDE and self._stroke.follow(along * (y + _THROUGH), across * x, seconds):
            return True
        if abs(x) > _ASIDE or y <= -_THROUGH or self._centred > _LET_GO:
            self.cancel()
        return False

    def cancel(self) -> None:
        if self._stroke:
            self._aim.power = 0.0
        self._stroke, self._ready = None, False
