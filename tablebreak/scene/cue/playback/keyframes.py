"""Maps screen time to a shot's own time, and integrates each ball's rotation along it.

A pose is (B, 4) unit quaternions, with x right, y up and z toward the eye.

From above, a numbered ball at rest lies number up, whatever its pose. So each ball also has a turn:
a rotation that starts from none, follows the ball as it rolls, and eases back once it has stopped.
"""

import math
from bisect import bisect_right

import numpy as np

from tablebreak.physics import BallStates, Trace
from tablebreak.physics.cloth import DragCloth
from tablebreak.physics.vectors import Floats, Quaternion
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.easing import smooth

_STEP = 0.05  # screen seconds between keyframes
_STEEPEST_RISE = 1.12  # of the playback rate, from one keyframe to the next
_RIGHTING = 0.16  # screen seconds in which a still ball's turn falls to 1/e
_LAST_RIGHTING = 0.5  # screen seconds before a shot ends, in which every turn is undone
_NO_TURN = np.array([0.0, 0.0, 0.0, 1.0])


class Playback:
    """Keyframes are made on demand, on a fixed grid, so the frame rate cannot affect them."""

    def __init__(self, shot: Trace, look: TableLook, pose: Floats) -> None:
        self.shot = shot
        self._look = look
        self._radii = shot.table.radii(len(pose))[:, None]
        self._times = [0.0]  # the shot's own seconds, at each keyframe
        self._keys = [(shot.at(0.0), pose / np.linalg.norm(pose, axis=1, keepdims=True))]
        self._turns = [np.tile(_NO_TURN, (len(pose), 1))]  # at each keyframe, as far as needed
        self._rate = 1.0

    def time(self, seconds: float) -> float:
        """The shot's own time, `seconds` after the strike is seen."""
        steps = max(seconds, 0.0) / _STEP
        while len(self._times) <= steps + 1 and not self.complete:
            self._add_keyframe()
        if len(self._times) <= steps + 1:
            return self._times[-1]
        early, late = self._times[int(steps) : int(steps) + 2]
        return early + (late - early) * (steps % 1.0)

    def sample(self, seconds: float) -> tuple[float, BallStates, Floats]:
        """The shot's own time, the balls and their pose, `seconds` after the strike is seen."""
        time = self.time(seconds)
        return time, *self._from_keyframe(bisect_right(self._times, time) - 1, time)

    def turns(self, seconds: float, balls: BallStates) -> Floats:
        """Each ball's turn (B, 4). `balls` is what `sample` gave for the same `seconds`."""
        time, soon = self.time(seconds), self.time(seconds + _LAST_RIGHTING)
        key = bisect_right(self._times, time) - 1
        turns = self._turned(key, time, balls, max(seconds - key * _STEP, 0.0))
        if not (self.shot.finished and soon >= self.shot.duration):
            return turns
        # The last balls to stop get no time at rest, so they come round as they slow to a halt.
        left = self.screen_time(self.shot.duration) - seconds
        last = self._turns_at(len(self._times) - 1)
        return _righted(turns, smooth(1.0 - left / _LAST_RIGHTING), last)

    def _turns_at(self, key: int) -> Floats:
        for known in range(len(self._turns), key + 1):
            time, (balls, _) = self._times[known], self._keys[known]
            self._turns.append(self._turned(known - 1, time, balls, _STEP))
        return self._turns[key]

    def _turned(self, key: int, time: float, balls: BallStates, seconds: float) -> Floats:
        """The turns at `time`, which is seen `seconds` after a keyframe."""
        start, moving = self._turns_at(key), self._keys[key][0].velocities.any(1, keepdims=True)
        share = np.where(moving, 0.0, 1.0 - math.exp(-seconds / _RIGHTING))
        return _righted(rotated(start, self._rotation(key, time, balls)), share, start)

    def screen_time(self, time: float) -> float:
        """When the shot's own `time` is seen."""
        while self._times[-1] <= time and not self.complete:
            self._add_keyframe()
        key = min(bisect_right(self._times, time), len(self._times) - 1)
        early, late = self._times[key - 1], self._times[key]
        return (key - 1 + (time - early) / (late - early)) * _STEP

    @property
    def complete(self) -> bool:
        return self.shot.finished and self._times[-1] > self.shot.duration

    def work(self) -> None:
        """Work out one more event or, once all are known, three keyframes, which cost as much."""
        if not self.shot.finished:
            self.shot.extend()
            return
        for _ in range(3):
            if not self.complete:
                self._add_keyframe()

    def _add_keyframe(self) -> None:
        velocities = self._keys[-1][0].velocities
        fastest = math.sqrt((velocities * velocities).sum(axis=1).max())
        self._rate = min(self._wanted_rate(fastest), self._rate * _STEEPEST_RISE)
        time = self._times[-1] + self._rate * _STEP
        self._keys.append(self._from_keyframe(len(self._times) - 1, time))
        self._times.append(time)

    def _wanted_rate(self, fastest: float) -> float:
        """The playback rate that turns a long exponential crawl into a roll to a halt."""
        slow = self._look.slow_speed
        if not 0.0 < fastest < slow:
            return 1.0
        # As seen, speed then falls almost linearly, and is near zero at the cloth's stopping speed.
        seen = slow * max(fastest / slow - 0.02, 0.0) ** 0.42
        return float(max(seen / fastest, 1.0))

    def _from_keyframe(self, key: int, time: float) -> tuple[BallStates, Floats]:
        balls = self.shot.at(time)
        return balls, rotated(self._keys[key][1], self._rotation(key, time, balls))

    def _rotation(self, key: int, time: float, balls: BallStates) -> Floats:
        """Each ball's rotation (B, 3) from a keyframe to `time`."""
        before, _ = self._keys[key]
        if isinstance(self.shot.table.cloth, DragCloth):  # it has no spin: show plain rolling
            dx, dy = ((balls.positions - before.positions) / self._radii).T
            return np.array([dy if self._look.table.y_down else -dy, dx, 0.0 * dx]).T
        return (before.spins + balls.spins) * (0.5 * (time - self._times[key]))


# The quaternion product q * p, as signs and the part of p that each part of q multiplies.
_PARTNER = np.array([[3, 2, 1, 0], [2, 3, 0, 1], [1, 0, 3, 2], [0, 1, 2, 3]])
_SIGN = np.array([[1, 1, -1, 1], [-1, 1, 1, 1], [1, -1, 1, 1], [-1, -1, -1, 1]])


def rotated(pose: Floats, rotation: Floats) -> Floats:
    """`pose` after rotations (B, 3), each an axis times an angle in radians."""
    angle = np.sqrt((rotation * rotation).sum(axis=1, keepdims=True))
    axis_part = rotation * (np.sin(0.5 * angle) / np.maximum(angle, 1e-12))
    turn = np.concatenate([axis_part, np.cos(0.5 * angle)], axis=1)
    product: Floats = (turn[:, None, :] * pose[:, _PARTNER] * _SIGN).sum(axis=2)
    return product


def _righted(turns: Floats, share: Floats | float, steady: Floats) -> Floats:
    """`turns` moved `share` of the way to none, by the way that is shorter for `steady`."""
    blend = turns + share * (np.copysign(_NO_TURN, steady) - turns)
    unit: Floats = blend / np.maximum(np.sqrt((blend * blend).sum(axis=1, keepdims=True)), 1e-12)
    return unit


def rack_pose(balls: int, seed: int) -> tuple[Quaternion, ...]:
    """A new rack's pose: numbers up, but each a little askew, as a hand would leave them."""
    rotation = np.random.default_rng(seed).uniform(-1.0, 1.0, (balls, 3)) * (0.3, 0.3, 0.4)
    return as_tuples(rotated(np.tile([0.0, 0.0, 0.0, 1.0], (balls, 1)), rotation).round(3))


def as_tuples(pose: Floats) -> tuple[Quaternion, ...]:
    return tuple(map(tuple, pose.tolist()))
