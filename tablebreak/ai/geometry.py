"""Straight lines on the cloth. As in the engine, a vector is two rows, and there is no `sin`."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablebreak.physics import Table
from tablebreak.physics.vectors import Bools, Floats, heading, left_of, length

Reals = NDArray[Any]  # floats of either width: judging positions is twice as quick in float32


def unit(vector: Reals) -> Reals:
    way: Reals = vector / np.maximum(length(vector), 1e-12)
    return way


def turned(way: Floats, degrees: ArrayLike) -> Floats:
    """`way` turned to the left, with z up."""
    cos, sin = heading(degrees)
    result: Floats = way * cos + left_of(way) * sin
    return result


def bounds(table: Table) -> tuple[Floats, Floats]:
    """The corners (2, 1) of the box that the centres of balls stay in, but for the pockets."""
    inset = table.ball_radius
    return np.c_[[*table.low]] + inset, np.c_[[*table.high]] - inset


def mirrored(table: Table, points: Floats, rails: ArrayLike) -> Floats:
    """Each of `points` (2, N) as seen in one of the four sides of the table, numbered 0 to 3."""
    far, axis = np.divmod(rails, 2)
    low, high = bounds(table)
    images: Floats = 2.0 * np.where(far, high, low) - points
    return np.where(np.c_[[0, 1]] == axis, images, points)


def blocked(
    table: Table, start: Reals, way: Reals, span: Reals, balls: Reals, own: Bools, behind: float = 0
) -> Bools:
    """Whether a ball sent from `start` along `way` for `span` would meet any of `balls`.

    `balls` is (2, B, ...), and `own` (B, ...) marks for each line the ball that is no obstacle to
    it. `behind` is how much room the line needs before its start.
    """
    reach, nowhere = 2.0 * table.ball_radius, 100.0 * table.length
    met = np.zeros(np.broadcast_shapes(way.shape[1:], span.shape), bool)
    for x, y, skip in zip(*balls, own, strict=True):
        dx, dy = np.where(skip, nowhere, x - start[0]), y - start[1]
        along = way[0] * dx + way[1] * dy
        met |= (np.abs(way[0] * dy - way[1] * dx) < reach) & (along > -behind) & (along < span)
    return met
