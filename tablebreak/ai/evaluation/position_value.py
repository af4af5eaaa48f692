"""How good thousands of positions are for whoever is to play, by geometry alone."""

from typing import NamedTuple

import numpy as np

from tablebreak.ai.geometry import Reals, blocked, unit
from tablebreak.ai.pockets import PocketLines, pocket_lines
from tablebreak.physics import Table
from tablebreak.physics.vectors import Bools, dot, left_of, length

_MODEL_ERROR = 0.006  # radians: how far throw and the jaws may take a pot from what geometry says
_ROOM_BEHIND = 3.2  # radii that the cue ball needs behind an object ball
_IDEAL_RANGE = 8.0  # ball widths from the cue ball to the object ball
_FINEST_CUT = 0.12  # a cosine
_EDGES = np.array([-1.7, 0.0, 1.7], np.float32)[:, None, None]  # radii off a ball's centre
_DISTANCE_PENALTY = 0.4  # a ball the length of the table away is as awkward as one this much hidden
_NO_SHOT = 0.15


class PositionValue(NamedTuple):
    ease: Reals  # (B, N), 0 to 1: how well each ball goes, from the best place for the cue ball
    shot: Reals  # (B, N), 0 to 1: how good a shot it offers now; zero unless it is on
    hidden: Reals  # (N,): 0 if a ball on is near and in full view, and 1 if no part of any is


def position_value(
    table: Table, spread: float, places: Reals, present: Bools, on: Bools
) -> PositionValue:
    """`places` is (2, B, N), with the cue ball first. `spread` is the player's, in radians."""
    ease, shot = np.zeros((2, *present.shape), np.float32)
    hidden = np.zeros(present.shape[1], np.float32)
    live = np.flatnonzero(present[1:].any(axis=1)) + 1
    if not on.any():
        return PositionValue(ease, shot, hidden)
    cue_ball = places[:, :1].astype(np.float32)
    balls = np.where(present[live], places[:, live], -10.0 * table.length).astype(np.float32)

    # A clean pot moves no other ball, so many shots share one layout and its lines.
    fingerprints = (balls.sum(axis=0, dtype=float) * np.sqrt(live + 0.5)[:, None]).sum(axis=0)
    _, distinct, layout = np.unique(fingerprints, return_index=True, return_inverse=True)
    lines = open_pocket_lines(table, balls.take(distinct, axis=2))
    ideal = _chance_within(lines.tolerance.max(axis=0), _IDEAL_RANGE * spread)
    ease[live] = ideal[:, layout] * present[live]

    targets = np.flatnonzero(on[live].any(axis=1))
    own = (np.arange(live.size)[:, None] == targets)[..., None]
    lines = PocketLines(*(each.take(targets, axis=-2).take(layout, axis=-1) for each in lines))
    shots = _shots(table, spread, cue_ball, balls, balls[:, targets], lines, own)
    shot[live[targets]] = shots * on[live[targets]]

    (stuck,) = (shot.max(axis=0) < _NO_SHOT).nonzero()
    cue_ball, balls = cue_ball.take(stuck, axis=2), balls.take(stuck, axis=2)
    view = _view(table, cue_ball, balls, balls[:, targets], own) * on[live[targets]][:, stuck]
    hidden[stuck] = 1.0 - view.max(axis=0)
    return PositionValue(ease, shot, hidden)


def open_pocket_lines(table: Table, balls: Reals) -> PocketLines:
    """The lines of object `balls` (2, B, N), with no tolerance where another is in the way."""
    way, span, tolerance = pocket_lines(table, balls)
    own = np.eye(balls.shape[1], dtype=bool)[..., None]
    shut = blocked(table, balls, way, span, balls, own, _ROOM_BEHIND * table.ball_radius)
    return PocketLines(way, span, tolerance * ~shut)


def pot_chance(
    table: Table, spread: float, distance: Reals, cut_cosine: Reals, tolerance: Reals
) -> Reals:
    """The chance of a pot, for a cue ball that runs `distance` to the ball."""
    lever = distance / (np.maximum(cut_cosine, _FINEST_CUT) * (2.0 * table.ball_radius))
    chance: Reals = _chance_within(tolerance, lever * spread) * (cut_cosine > _FINEST_CUT)
    return chance


def _chance_within(tolerance: Reals, error: Reals | float) -> Reals:
    """Like the normal law, but with a long tail, so that an easier pot always counts for more."""
    chance: Reals = tolerance / np.sqrt(
        tolerance * tolerance + 1.3 * (error * error + _MODEL_ERROR**2)
    )
    return chance


def _shots(
    table: Table,
    spread: float,
    cue_ball: Reals,
    balls: Reals,
    targets: Reals,
    lines: PocketLines,
    own: Bools,
) -> Reals:
    """(T, N): each target's best pot, marked down for angles that make position hard to get."""
    approach = (targets - cue_ball)[:, None] - lines.way * (2.0 * table.ball_radius)
    distance = np.maximum(length(approach), table.slop)
    cut_cosine = dot(approach, lines.way) / distance
    cut = 1.0 - cut_cosine * cut_cosine  # the square of the sine
    straight = np.maximum(1.0 - 25.0 * cut, 0.0)  # fades out by 12 degrees
    control = 1.0 - 0.06 * straight - 0.22 * cut * cut - 0.08 / table.length * distance
    quality = pot_chance(table, spread, distance, cut_cosine, lines.tolerance) * control

    pocket = quality.argmax(axis=0)[None]
    approach = np.take_along_axis(approach, pocket[None], axis=1)[:, 0]
    span = length(approach) + table.ball_radius
    best: Reals = quality.max(axis=0) * ~blocked(table, cue_ball, unit(approach), span, balls, own)
    return best


def _view(table: Table, cue_ball: Reals, balls: Reals, targets: Reals, own: Bools) -> Reals:
    """(T, N): how much of each target can be hit. Even one edge is most of the way to safety."""
    offset = (targets - cue_ball)[:, None]
    lines = offset + left_of(unit(offset)) * (_EDGES * table.ball_radius)
    span = length(lines) - table.ball_radius
    clear = (~blocked(table, cue_ball, unit(lines), span, balls, own)).sum(axis=0)
    nearness = 1.0 - _DISTANCE_PENALTY / table.length * span[1]
    view: Reals = np.array([0.0, 0.65, 0.9, 1.0], np.float32)[clear] * nearness
    return view
