"""How much room each pocket gives from each direction, measured by rolling balls at it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from tablebreak import physics
from tablebreak.ai.aiming import speed_to_roll
from tablebreak.ai.geometry import Reals, bounds, unit
from tablebreak.physics import Table
from tablebreak.physics.vectors import cross, dot, left_of, length

_SINES = np.linspace(-1.0, 1.0, 33)  # of the angle between a ball's way and the pocket's axis
_OFFSETS = np.linspace(-2.0, 2.0, 41)  # radii to the left of the mouth
_RUN_UP = 12.0  # radii
_WIDEST = 0.5  # radians either way, for a ball on the brink


class PocketMap(NamedTuple):
    centre: Reals  # (2, P)
    mouth: Reals  # (2, P): the nearest to the pocket that a ball gets along the cushions
    axis: Reals  # (2, P): straight in
    middle: Reals  # (P, sines): how far left of the mouth to aim
    margin: Reals  # (P, sines): and by how much that may be missed


class PocketLines(NamedTuple):
    """The line from each ball to each pocket on an empty table. Shapes end in (P, B, N)."""

    way: Reals
    span: Reals
    tolerance: Reals  # radians either way; zero if the ball does not go


@cache
def pocket_map(table: Table) -> PocketMap:
    radius, (low, high) = table.ball_radius, bounds(table)
    centre = np.array([pocket.centre for pocket in table.pockets], float).T
    mouth = centre.clip(low, high)
    axis = unit(centre - mouth)
    inward = axis[..., None] * np.sqrt(1.0 - _SINES * _SINES) + left_of(axis)[..., None] * _SINES
    inset = table.cue_ball_radius - radius
    start = mouth[..., None] - inward * (_RUN_UP * radius)
    start = start.clip(low[..., None] + inset, high[..., None] - inset)
    offset = (mouth[..., None] - start)[..., None]
    ways = unit(offset + left_of(unit(offset)) * (_OFFSETS * radius))

    starts = np.broadcast_to(start[..., None], ways.shape).reshape(2, 1, -1).T
    speed = speed_to_roll(table, 1.5 * table.length)
    rolling = physics.strike(table, ways.reshape(2, -1).T, speed, top=0.4)
    fell_in = physics.simulate(table, starts, *rolling).pockets.reshape(ways.shape[1:])
    drops = fell_in == np.arange(len(table.pockets))[:, None, None]
    count = drops.sum(axis=2)
    middle = (drops * _OFFSETS).sum(axis=2) / count.clip(1) * radius
    margin = count * (0.5 * (_OFFSETS[1] - _OFFSETS[0]) * radius)
    return PocketMap(*(each.astype(np.float32) for each in (centre, mouth, axis, middle, margin)))


def pocket_lines(table: Table, balls: Reals) -> PocketLines:
    """`balls` is (2, B, N)."""
    found, radius = pocket_map(table), table.ball_radius
    centre, mouth, axis = (each[..., None, None] for each in found[:3])
    offset = mouth - balls[:, None]
    span = np.maximum(length(offset), table.slop)
    way = offset / span
    column = ((cross(axis, way) + 1.0) * (_SINES.size // 2) + 0.5).astype(np.intp)
    column += (np.arange(len(table.pockets)) * _SINES.size)[:, None, None]
    offset += left_of(way) * found.middle.take(column)
    tolerance = np.minimum(found.margin.take(column) / span, _WIDEST)

    in_the_jaws = (span < 2.5 * radius) & (dot(way, axis) * span < radius)
    way = unit(np.where(in_the_jaws, centre - balls[:, None], offset))
    ghost = balls[:, None] - way * (2.0 * radius)
    low, high = (each[..., None, None] for each in bounds(table))
    reachable = ((ghost > low - 0.2 * radius) & (ghost < high + 0.2 * radius)).all(axis=0)
    return PocketLines(way, span, np.where(in_the_jaws, _WIDEST, tolerance * reachable))
