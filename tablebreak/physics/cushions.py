"""A table's straight cushions as arrays: when a ball meets one, and how near one it lies."""

from functools import lru_cache

import numpy as np

from tablebreak.physics.legs import PARABOLA
from tablebreak.physics.roots import time_to_close
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, dot, left_of, length, travel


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

        # The sides of the bed face +x, +y, -x and -y. Each has a nose on either half of it, or
        # the same nose on both, and it spans these distances from the side's middle.
        self._side_level = np.array([*table.low, *np.negative(table.high)])[:, None]
        self._middle = 0.5 * np.add(table.low, table.high)[:, None]
        self._nose_on = np.zeros((4, 2), np.intp)
        self._nose_from, self._nose_to = np.zeros((2, 4))
        for number, nose in enumerate(table.cushions[: len(table.rails) or None]):
            facing = self.normal[:, number, 0]
            side = np.argmax([*facing, *-facing])
            low, high = sorted((np.array([nose.start, nose.end]).T - self._middle)[1 - side % 2])
            self._nose_on[side, [int(low > 0), int(high > 0)]] = number
            self._nose_from[side], self._nose_to[side] = max(low, -high, 0), max(high, -low)
        self._has_mouths = bool(table.jaws)

    def meet(self, legs: Floats, duration: Floats, radius: Floats) -> tuple[Floats, Ints, Ints]:
        """When each leg would meet a cushion, which one, and the legs that go near a pocket.

        Jaws, facings and holes all lie beyond the line of the noses. So a leg need only be tried
        against the four sides of the bed, unless it is in the mouth of a pocket or gets there.
        """
        parabola = legs[PARABOLA].reshape(3, 2, -1)
        acceleration, position, velocity = np.concatenate([parabola, -parabola], axis=1)
        gap = position - self._side_level - radius
        times = time_to_close(np.maximum(gap, 0.0), velocity, acceleration)
        soonest, side = times.min(axis=0), times.argmin(axis=0)
        if not self._has_mouths:
            return soonest, self._nose_on[side, 0], np.arange(side.size)

        x, y = travel(position[:2], velocity[:2], acceleration[:2], soonest) - self._middle
        offset = np.where(side & 1, x, y)
        cushion = self._nose_on.take(2 * side + (offset > 0.0))
        offset = np.abs(offset)
        in_mouth = (offset < self._nose_from[side]) | (offset > self._nose_to[side])
        in_mouth &= soonest < duration
        in_mouth |= gap.min(axis=0) < -self._slop
        (wary,) = (in_mouth & (duration < np.inf)).nonzero()
        if wary.size:
            times = self._times(parabola.take(wary, axis=2), radius[wary])
            soonest[wary], cushion[wary] = times.min(axis=0), times.argmin(axis=0)
        return soonest, cushion, wary

    def _times(self, parabola: Floats, radius: Floats) -> Floats:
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
