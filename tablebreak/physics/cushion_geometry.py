"""A table's straight cushions as arrays: when a ball meets one, and how near one it lies."""

from functools import lru_cache

import numpy as np

from tablebreak.physics.roots import time_to_close
from tablebreak.physics.segments import ACCELERATION, POSITION, VELOCITY
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, dot, left_of, length, travel

# The sides of the bed face +x, +y, -x and -y. These give a segment's acceleration, position and
# velocity toward the bed from each side, as (3, 4, M).
_SIDE_ROWS = np.tile(np.r_[ACCELERATION, POSITION, VELOCITY].reshape(3, 2), 2)
_SIDE_SIGNS = np.array([[1.0], [1.0], [-1.0], [-1.0]])


class Cushions:
    def __init__(self, table: Table) -> None:
        self._slop = table.slop

        # A cushion's vectors are (2, cushions, 1), to broadcast against rows of balls.
        self.start: Floats = np.array([each.start for each in table.cushions]).T[..., None]
        span = np.array([each.end for each in table.cushions]).T[..., None] - self.start
        self.length = length(span)
        self.along: Floats = span / self.length
        self.normal = left_of(self.along)
        self.level = dot(self.normal, self.start)
        self._begins = dot(self.along, self.start)

        # `_nose_on[side, half]` is the cushion on each half of a side. It reaches from
        # `_nose_from[side]` to `_nose_to[side]`, measured from the middle of the side.
        self._side_level = np.array([*table.low, *np.negative(table.high)])[:, None]
        self._middle = 0.5 * np.add(table.low, table.high)
        self._nose_on = np.zeros((4, 2), np.intp)
        self._nose_from, self._nose_to = np.zeros((2, 4))
        for number, nose in enumerate(table.cushions[: len(table.rails) or None]):
            facing = self.normal[:, number, 0]
            side = np.argmax([*facing, *-facing])
            low, high = sorted(([nose.start, nose.end] - self._middle).T[1 - side % 2])
            self._nose_on[side, [int(low > 0), int(high > 0)]] = number
            self._nose_from[side], self._nose_to[side] = max(low, -high, 0), max(high, -low)
        self._has_mouths = bool(table.jaws)

    def clip_durations(
        self, segments: Floats, duration: Floats, radius: Floats
    ) -> tuple[Ints, Ints, Ints]:
        """Shorten each `duration`, in place, to end at the first cushion.

        Returns the columns that were shortened, their cushions, and the columns that come near a
        pocket. Jaws, facings and real holes all lie beyond the line of the noses. So a segment is
        tested only against the four sides of the bed, unless it reaches a pocket's mouth.
        """
        parabola = segments.take(_SIDE_ROWS, axis=0) * _SIDE_SIGNS
        gap = parabola[1] - self._side_level - radius
        times = time_to_close(np.maximum(gap, 0.0), parabola[2], parabola[0])
        (clipped,) = np.logical_or.reduce(times < duration).nonzero()
        if not self._has_mouths:
            side = times.take(clipped, axis=1).argmin(axis=0)
            duration[clipped] = times[side, clipped]
            return clipped, self._nose_on[side, 0], np.arange(duration.size)

        in_mouth = np.logical_or.reduce(gap < -self._slop)
        cushion = clipped
        if clipped.size:
            side = times.take(clipped, axis=1).argmin(axis=0)
            earliest, axis = times[side, clipped], 1 - (side & 1)
            acceleration, position, velocity = parabola[:, axis, clipped]
            offset = travel(position, velocity, acceleration, earliest) - self._middle[axis]
            cushion, offset = self._nose_on[side, (offset > 0.0).astype(np.intp)], np.abs(offset)
            on_nose = (offset >= self._nose_from[side]) & (offset <= self._nose_to[side])
            on_nose &= ~in_mouth[clipped]
            in_mouth[clipped] = ~on_nose
            clipped, cushion = clipped[on_nose], cushion[on_nose]
            duration[clipped] = earliest[on_nose]
        (near_pocket,) = in_mouth.nonzero()
        if near_pocket.size:
            times = self._contact_times(parabola[:, :2, near_pocket], radius[near_pocket])
            earliest = times.min(axis=0)
            earlier = earliest < duration[near_pocket]
            duration[near_pocket[earlier]] = earliest[earlier]
            clipped = np.concatenate([clipped, near_pocket[earlier]])
            cushion = np.concatenate([cushion, times.argmin(axis=0)[earlier]])
        return clipped, cushion, near_pocket

    def _contact_times(self, parabola: Floats, radius: Floats) -> Floats:
        """(cushions, M): when each parabola meets each cushion between its ends."""
        slop, vectors = self._slop, parabola.transpose(1, 0, 2)[:, :, None]
        acceleration, position, velocity = dot(self.normal[:, None], vectors)
        gap = position - self.level - radius
        gap = np.where(gap > -slop, np.maximum(gap, 0.0), gap)
        times = time_to_close(gap, velocity, acceleration)
        acceleration, position, velocity = dot(self.along[:, None], vectors)
        along = travel(position, velocity, acceleration, times) - self._begins
        return np.where((along >= -slop) & (along <= self.length + slop), times, np.inf)

    def distances(self, places: Floats) -> Floats:
        """(cushions, M): from each of `places` (2, M) to each cushion."""
        offset = places[:, None] - self.start
        return length(offset - self.along * dot(offset, self.along).clip(0.0, self.length))

    def near_the_edge(self, places: Floats, margin: Floats | float) -> Bools:
        """Which of `places` (2, ...) are less than `margin` inside the line of the noses."""
        x, y = places
        left, bottom, right, top = self._side_level[:, 0]
        near: Bools = (x < left + margin) | (x > -right - margin)
        near |= (y < bottom + margin) | (y > -top - margin)
        return near


@lru_cache(maxsize=16)
def cushions_of(table: Table) -> Cushions:
    return Cushions(table)
