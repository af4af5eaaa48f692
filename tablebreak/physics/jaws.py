"""Cuts the cushions, jaws and holes of a regulation table from a maker's figures."""

from typing import NamedTuple

import numpy as np

from tablebreak.physics.table import Cushion, Jaw, Pocket
from tablebreak.physics.vectors import Floats, Point, heading, left_of, length

# In the table's order. Right and left are as seen from the head end.
_POCKET_NAMES = (
    "head-right",
    "middle-right",
    "foot-right",
    "foot-left",
    "middle-left",
    "head-left",
)


class Mouth(NamedTuple):
    width: float  # between the points where the noses would meet the facings, were they not rounded
    facing: float  # degrees between a nose and its facing, through the rubber
    jaw: float  # the radius that rounds that angle
    shelf: float  # from the line between those points to the edge of the hole
    hole: float  # radius


class _End(NamedTuple):
    """One end of a rail."""

    nose: Point  # where the nose stops
    jaw: Jaw
    facing: Point  # where the facing starts
    back: Point  # and where it stops


def six_pockets(
    bed: Point, depth: float, corner: Mouth, middle: Mouth
) -> tuple[tuple[Cushion, ...], tuple[Jaw, ...], tuple[Pocket, ...]]:
    """A `Table`'s parts, in its order. `depth` is a cushion's, from its nose to its back."""
    sites = np.array([(0, 0), (0.5, 0), (1, 0), (1, 1), (0.5, 1), (0, 1)]) * bed
    mouths = (corner, middle, corner) * 2
    ways = np.sign(np.roll(sites, -1, axis=0) - sites)  # the direction of each rail

    pockets, tips = [], []  # a tip is how far from its site a mouth reaches along each rail
    for number, (site, mouth) in enumerate(zip(sites, mouths, strict=True)):
        inward = left_of(ways[number - 1] + ways[number])
        inward /= length(inward)
        across = 0.5 * mouth.width
        tips.append(across * np.sqrt(2.0) if mouth is corner else across)
        line = across if mouth is corner else 0.0
        centre = site + inward * (line - mouth.shelf - mouth.hole)
        hole, name = mouth.hole, _POCKET_NAMES[number]
        pockets.append(Pocket(_point(centre), hole, hole, name, is_corner=mouth is corner))

    noses, facings, jaws = [], [], []
    for number, way in enumerate(ways):
        first, last = (
            _end(sites[at] + along * tips[at], along, -left_of(way), mouths[at], depth)
            for at, along in ((number, way), ((number + 1) % 6, -way))
        )
        noses.append(Cushion(first.nose, last.nose))
        facings += [Cushion(first.back, first.facing), Cushion(last.facing, last.back)]
        jaws += [first.jaw, last.jaw]
    return (*noses, *facings), tuple(jaws), tuple(pockets)


def _end(tip: Floats, along: Floats, outward: Floats, mouth: Mouth, depth: float) -> _End:
    """`along` points from the pocket down the rail, and `outward` from the bed to the frame."""
    cos, sin = heading(mouth.facing)
    facing = along * cos + outward * sin
    setback = mouth.jaw * (1.0 + cos) / sin
    nose = tip + along * setback
    return _End(
        _point(nose),
        Jaw(_point(nose + outward * mouth.jaw), mouth.jaw),
        _point(tip + facing * setback),
        _point(tip + facing * (depth / sin)),
    )


def _point(vector: Floats) -> Point:
    return float(vector[0]), float(vector[1])
