"""Everything that an orb can hit. Lengths are field pixels, y runs down, and time is in ticks."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tablebreak.physics.vectors import Floats, Ints

RATE = 120  # ticks a second


@dataclass(frozen=True, eq=False)
class Course:
    """Stars, walls, edges and the cores of wells are all bodies: B boxes, the stars first.

    An orb touches a body when its centre comes within `reach` of the box.
    """

    stars: int
    centre: Floats  # (2, B)
    half: Floats  # (2, B): half of the width and of the height
    reach: Floats  # (B,)
    travel: Floats  # (2, B): from one end of its track to the other
    period: Floats  # (B,): there and back
    phase: Floats  # (B,): the share of a period already gone at tick 0
    key: Ints  # (B,): the star that opens it, or -1
    wells: Floats  # (4, W): x, y, radius and the pull at the centre in px/s²

    @cached_property
    def bounds(self) -> tuple[Floats, Floats]:
        """The low and high corners, each (2, B), of a box around all that each body can touch."""
        extent = self.half + self.reach
        return (
            self.centre - extent + np.minimum(self.travel, 0.0),
            self.centre + extent + np.maximum(self.travel, 0.0),
        )

    def centres(self, bodies: Ints, ticks: Floats) -> Floats:
        """(2, T, len(bodies)): where `bodies` are at T times. T is 1 if none of them moves.

        Moving walls ease at each end by a cubic, since a sine's last bit differs between platforms.
        """
        centre, travel = self.centre[:, None, bodies], self.travel[:, None, bodies]
        if not travel.any():
            return centre
        turns = ticks[:, None] / self.period[bodies] + self.phase[bodies]
        out = 1.0 - np.abs(2.0 * (turns - np.floor(turns)) - 1.0)
        moved: Floats = centre + travel * (out * out * (3.0 - 2.0 * out))
        return moved
