"""Reads a call from the aim, as an onlooker would: by straight lines and mirror cushions.

The engine is left out on purpose. It would turn every fluke into a called shot.
"""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from tablebreak.games.cue.commands import Call
from tablebreak.games.cue.state import CUE_BALL, BallPositions, as_arrays, position_of, with_ball
from tablebreak.physics import Table
from tablebreak.physics.vectors import Floats, Point, cross, dot, length

_MAX_CUSHIONS = 2
_MAX_IN_A_COMBINATION = 3
_NEAR_A_POCKET = 4.5  # ball radii along the cushion
_TOWARD_A_POCKET = 0.985  # the cosine of 10 degrees


class _Segment(NamedTuple):
    start: Floats
    way: Floats  # a unit vector
    span: float
    pocket: int | None  # where it ends, if not at a cushion


def infer_ball(table: Table, balls: BallPositions, aim: Point, among: Sequence[int]) -> int | None:
    """Which of `among` the aim is for. None if it is plainly for some other ball."""
    segments = _mirror_path(table, position_of(balls, CUE_BALL), np.array(aim))
    met = _balls_in_the_way(table, with_ball(balls, CUE_BALL, None), segments[0])
    if met:
        return next((ball for ball, _ in met if ball in among), None)
    return _nearest_to_path(balls, segments, among)


def ball_in_line(table: Table, balls: BallPositions, aim: Point) -> int | None:
    """The ball that the aim meets before any cushion."""
    segment = _mirror_path(table, position_of(balls, CUE_BALL), np.array(aim))[0]
    return next(
        (ball for ball, _ in _balls_in_the_way(table, with_ball(balls, CUE_BALL, None), segment)),
        None,
    )


def infer_pot(table: Table, balls: BallPositions, aim: Point, among: Sequence[int]) -> Call:
    """The ball of `among`, and the pocket, that the aim is for: banks and combinations too."""
    sent = [
        (ball, segments) for ball, segments in _chain_of_hits(table, balls, aim) if ball in among
    ]
    for ball, segments in reversed(sent):
        if segments[0].pocket is not None:
            return Call(ball, segments[0].pocket)
    if not sent:
        cue_ball = position_of(balls, CUE_BALL)
        ball = _nearest_to_path(balls, _mirror_path(table, cue_ball, np.array(aim)), among)
        way = np.subtract(position_of(balls, ball), cue_ball)
        sent = [(ball, _mirror_path(table, position_of(balls, ball), way / length(way)))]
    ball, segments = sent[0]
    if segments[-1].pocket is not None:
        return Call(ball, segments[-1].pocket)
    return Call(ball, int(_pocket_cosines(table, segments[0]).argmax()))


def aims_to_pot(table: Table, balls: BallPositions, aim: Point, among: Sequence[int]) -> bool:
    """Whether the aim sends one of `among` straight toward a pocket, or nearly."""
    return any(
        segments[0].pocket is not None
        or _pocket_cosines(table, segments[0]).max() > _TOWARD_A_POCKET
        for ball, segments in _chain_of_hits(table, balls, aim)
        if ball in among
    )


def _pocket_cosines(table: Table, segment: _Segment) -> Floats:
    """The cosine of the angle from a segment to each pocket."""
    offsets = _pocket_centres(table) - segment.start[:, None]
    return dot(offsets, segment.way[:, None]) / length(offsets)


def _chain_of_hits(
    table: Table, balls: BallPositions, aim: Point
) -> Iterator[tuple[int, list[_Segment]]]:
    """Each ball that is set moving by the one before, with the course that it is sent on."""
    ball, segments = CUE_BALL, _mirror_path(table, position_of(balls, CUE_BALL), np.array(aim))
    for _ in range(_MAX_IN_A_COMBINATION):
        balls = with_ball(balls, ball, None)
        looked_along = segments if ball == CUE_BALL else segments[:1]
        hit = next(
            (hit for segment in looked_along for hit in _balls_in_the_way(table, balls, segment)),
            None,
        )
        if hit is None:
            return
        ball, way = hit
        segments = _mirror_path(table, position_of(balls, ball), way)
        yield ball, segments


def _mirror_path(table: Table, point: Point, way: Floats) -> list[_Segment]:
    """A ball's path on an empty table."""
    low, high = np.add(table.low, table.ball_radius), np.subtract(table.high, table.ball_radius)
    mouths = np.clip(_pocket_centres(table), low[:, None], high[:, None])
    start = np.array(point)
    segments: list[_Segment] = []
    for _ in range(_MAX_CUSHIONS + 1):
        room = np.where(way > 0.0, high - start, start - low).clip(0.0)
        spans = (room + table.slop) / np.maximum(np.abs(way), 1e-12)
        end = start + way * spans.min()
        gaps = length(mouths - end[:, None])
        if gaps.min() < _NEAR_A_POCKET * table.ball_radius:
            return [
                *segments,
                _Segment(start, way, inf, int(gaps.argmin())),
            ]  # a ball may lie in the jaws
        segments.append(_Segment(start, way, float(spans.min()), None))
        start, way = end, np.where(spans == spans.min(), -way, way)
    return segments


def _balls_in_the_way(
    table: Table, balls: BallPositions, segment: _Segment
) -> list[tuple[int, Floats]]:
    """The balls in the way, nearest first, each with the direction that a hit would send it."""
    positions, present = as_arrays(balls)
    offsets, way, reach = (
        (positions - segment.start).T,
        segment.way[:, None],
        2.0 * table.ball_radius,
    )
    along, aside = dot(offsets, way), cross(way, offsets)
    travel = along - np.sqrt(np.maximum(reach * reach - aside * aside, 0.0))
    (met,) = (
        present & (np.abs(aside) < reach) & (along > 0.0) & (travel <= segment.span)
    ).nonzero()
    return [
        (ball, (offsets[:, ball] - segment.way * travel[ball]) / reach)
        for ball in met[travel[met].argsort(kind="stable")].tolist()
    ]


def _nearest_to_path(
    balls: BallPositions, segments: Sequence[_Segment], among: Sequence[int]
) -> int:
    """The ball that the least change of aim would meet. Each cushion makes a ball less likely."""
    places, gone, errors = as_arrays(balls)[0][list(among)].T, 0.0, []
    for cushions, segment in enumerate(segments):
        offsets, way = places - segment.start[:, None], segment.way[:, None]
        along = dot(offsets, way).clip(1e-9, segment.span)
        errors.append(length(offsets - way * along) / (gone + along) + 0.05 * cushions)
        gone += segment.span
    return among[int(np.min(errors, axis=0).argmin())]


def _pocket_centres(table: Table) -> Floats:
    return np.array([pocket.centre for pocket in table.pockets]).T
