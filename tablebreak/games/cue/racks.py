"""Setting the balls up, and bringing potted ones back."""

from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from typing import TypeVar

from tablebreak.games.cue.state import BallPositions
from tablebreak.physics import Table
from tablebreak.physics.vectors import Point

T = TypeVar("T")
RACK_GAP = 0.0001  # metres between neighbours, on average: no real rack is perfect


def row_pitch(table: Table) -> float:
    return (2.0 * table.ball_radius + RACK_GAP) * sqrt(0.75)


def rack(table: Table, apex: Point, rows: Sequence[int], rng: Random) -> list[Point]:
    """BallPositions for rows of so many balls, from the apex toward +x, each with a small error."""
    pitch = 2.0 * table.ball_radius + RACK_GAP

    def jitter() -> float:
        return (rng.random() - 0.5) * 0.7 * RACK_GAP  # under 1 / sqrt 2, so that no gap closes

    return [
        (
            apex[0] + row * row_pitch(table) + jitter(),
            apex[1] + (place - (count - 1) / 2) * pitch + jitter(),
        )
        for row, count in enumerate(rows)
        for place in range(count)
    ]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    return sorted(items, key=lambda _: rng.random())


def place_in_line(table: Table, balls: BallPositions, spot: Point, gaps: Sequence[float]) -> Point:
    """The free point nearest `spot` toward the far cushion or, failing that, back from it.

    `gaps` says how far the ball must stay from each of the others.
    """
    x, y = spot
    blocked = []  # stretches of the line
    for point, gap in zip(balls, gaps, strict=True):
        reach = 2.0 * table.ball_radius + gap
        if point and abs(aside := point[1] - y) < reach:
            half = sqrt(reach * reach - aside * aside)
            blocked.append((point[0] - half, point[0] + half))
    free = [
        edge
        for edge in (x, *(end for stretch in blocked for end in stretch))
        if edge <= table.high[0] - table.ball_radius
        and not any(low < edge < high for low, high in blocked)
    ]
    return min(free, key=lambda edge: (edge < x, abs(edge - x))), y
