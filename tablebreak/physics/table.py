"""A table as data. The engine simulates it and the renderer draws it."""

from dataclasses import dataclass

import numpy as np

from tablebreak.physics.cloth import Cloth
from tablebreak.physics.contacts import Contacts
from tablebreak.physics.vectors import Floats, Point


@dataclass(frozen=True)
class Cushion:
    """A straight nose. Its playing side is the one that (-dy, dx) points to."""

    start: Point
    end: Point


@dataclass(frozen=True)
class Jaw:
    """A solid circle where cushions end. Radius 0 is a sharp point."""

    centre: Point
    radius: float


@dataclass(frozen=True)
class Pocket:
    centre: Point
    radius: float  # of the hole
    reach: float  # a ball drops when its centre comes this near


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    low: Point  # the corners of the bed, nose to nose
    high: Point
    cushions: tuple[Cushion, ...]
    jaws: tuple[Jaw, ...]
    pockets: tuple[Pocket, ...]
    ball_radius: float
    cue_ball_radius: float
    cloth: Cloth
    contacts: Contacts

    @property
    def length(self) -> float:
        return self.high[0] - self.low[0]

    @property
    def slop(self) -> float:
        """Distances under this are rounding error: the things touch."""
        return 1e-9 * self.length

    def radii(self, balls: int) -> Floats:
        return np.where(np.arange(balls) == 0, self.cue_ball_radius, self.ball_radius)


def rails_around(low: Point, high: Point) -> tuple[Cushion, ...]:
    """Four unbroken cushions, for tables whose pockets reach onto the bed."""
    corners = (low, (high[0], low[1]), high, (low[0], high[1]))
    return tuple(Cushion(corners[side - 1], corners[side]) for side in range(4))
