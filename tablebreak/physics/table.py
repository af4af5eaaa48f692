"""A table as data. The engine simulates it and the renderer draws it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from tablebreak.physics.cloth import Cloth
from tablebreak.physics.contacts import Contacts
from tablebreak.physics.vectors import Floats, Point, length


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
    name: str = ""  # as files give it, such as "foot-left"
    is_corner: bool = True


@dataclass(frozen=True)
class Region:
    """Where a ball in hand may go: its centre on or behind a line, and within a circle."""

    line: float  # the greatest x
    centre: Point = (0.0, 0.0)
    radius: float = np.inf

    def holds(self, point: Point) -> bool:
        dx, dy = point[0] - self.centre[0], point[1] - self.centre[1]
        reach = self.radius + 1e-9  # the yellow and green spots are on the arc, give or take a bit
        return point[0] <= self.line and dx * dx + dy * dy <= reach * reach


@dataclass(frozen=True)
class Rail:
    """One whole cushion: `lead` comes out of a pocket, and `trail` goes into the next."""

    lead: Cushion
    nose: Cushion
    trail: Cushion
    jaws: tuple[Jaw, Jaw]  # each is tangent to the nose and to a facing, where those end

    def outline(self, steps: int = 12) -> Floats:
        """A convex polygon (K, 2), with `steps` edges to a jaw. Its closing edge is the back."""
        share = np.linspace(0.0, 1.0, steps + 1)
        points = [np.array([self.lead.start])]
        ends = (self.lead.end, self.nose.start), (self.nose.end, self.trail.start)
        for jaw, (first, last) in zip(self.jaws, ends, strict=True):
            chord = np.outer(first, 1.0 - share) + np.outer(last, share) - np.c_[[*jaw.centre]]
            points.append(jaw.centre + (chord * (jaw.radius / length(chord))).T)
        return np.vstack([*points, self.trail.end])


@dataclass(frozen=True, eq=False)
class Table:
    """On a table with jaws, everything is listed from the origin, by way of +x, round the bed.

    Rail i runs from pocket i to pocket i + 1. Its nose is `cushions[i]`, its facings are
    `cushions[6 + 2 i]` and the next, and its jaws are `jaws[2 i]` and the next.
    """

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
    y_down: bool = False  # seen from above, y runs down the screen
    lines: tuple[tuple[Point, Point], ...] = ()  # marked on the cloth
    spots: Mapping[str, Point] = field(default_factory=dict)
    # Where a ball in hand may go, the usual place first. A round region is marked on the cloth.
    regions: Mapping[str, Region] = field(default_factory=dict)

    @property
    def length(self) -> float:
        return self.high[0] - self.low[0]

    @property
    def slop(self) -> float:
        """Distances under this are rounding error: the things touch."""
        return 1e-9 * self.length

    @property
    def hair(self) -> float:
        """To a referee, things nearer than this (about 0.1 mm) are touching, or frozen."""
        return 0.004 * self.ball_radius

    @property
    def has_spin(self) -> bool:
        return self.cloth.has_spin

    @property
    def rails(self) -> tuple[Rail, ...]:
        """The cushions and jaws, grouped for drawing. Empty on a table without jaws."""
        count = len(self.jaws) // 2
        noses, leads, trails = (self.cushions[s] for s in np.s_[:count, count::2, count + 1 :: 2])
        jaws = zip(self.jaws[::2], self.jaws[1::2], strict=True)
        return tuple(map(Rail, leads, noses, trails, jaws))

    @property
    def pocket_names(self) -> tuple[str, ...]:
        return tuple(pocket.name for pocket in self.pockets)

    def radii(self, balls: int) -> Floats:
        return np.where(np.arange(balls) == 0, self.cue_ball_radius, self.ball_radius)


def rails_around(low: Point, high: Point) -> tuple[Cushion, ...]:
    """Four unbroken cushions, for tables whose pockets reach onto the bed."""
    corners = (low, (high[0], low[1]), high, (low[0], high[1]))
    return tuple(Cushion(corners[side - 1], corners[side]) for side in range(4))
