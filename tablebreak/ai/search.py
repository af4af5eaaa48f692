"""Try thousands of strikes, then keep the one that best survives the player's own error."""

import numpy as np

from tablebreak.ai.aiming import bearing, directions, potting_angles
from tablebreak.ai.levels import Level
from tablebreak.games.cue import CUE_BALL, CueGame, S, Strike, as_arrays
from tablebreak.physics.vectors import Floats

_FINALISTS = 40
_LEAST_BUDGET = 600
_FOUL = -1.0
_ON_TARGET = 0.25  # what hitting a target ball first is worth, in points
_SCRATCH = -0.5
_KEEPING_THE_TABLE = 0.5


def best_shot(
    game: CueGame[S], state: S, level: Level, rng: np.random.Generator
) -> tuple[float, float]:
    """An angle and a speed."""
    budget = max(level.budget, _LEAST_BUDGET)
    angles, speeds = _proposals(game, state, budget // 2, rng)
    # The plainest proposals come first, and a stable sort keeps them ahead of equal flukes.
    worth = _worth(game, state, angles, speeds)
    finalists = np.argsort(-worth, kind="stable")[:_FINALISTS]
    angles, speeds = angles[finalists], speeds[finalists]

    samples = budget // 2 // _FINALISTS
    tried = level.wobble(angles.repeat(samples), speeds.repeat(samples), rng)
    best = _worth(game, state, *tried).reshape(-1, samples).mean(axis=1).argmax()
    return float(angles[best]), float(speeds[best])


def _proposals(
    game: CueGame[S], state: S, count: int, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """A third each of direct pots, any contact on a target, and any direction at all."""
    positions, _ = as_arrays(state.balls)
    cue_ball, targets = positions[CUE_BALL], positions[list(game.targets(state))]
    each = count // 3
    pots = rng.choice(potting_angles(game.table, cue_ball, targets).ravel(), each)
    offsets = rng.choice(targets, each) - cue_ball
    half_width = 2.0 * game.table.ball_radius / np.linalg.norm(offsets, axis=1)
    contacts = bearing(offsets) + half_width * rng.uniform(-1.0, 1.0, each)
    angles = np.concatenate([pots, contacts, rng.uniform(-np.pi, np.pi, each)])
    return angles, rng.uniform(game.speed(0.05), game.speed(0.95), angles.size)


def _worth(game: CueGame[S], state: S, angles: Floats, speeds: Floats) -> Floats:
    """What each strike is worth to the striker, in points."""
    aims, speeds = directions(angles), np.minimum(speeds, game.speed(1.0))
    rest = game.try_strikes(state, aims, speeds)

    # Thousands of shots have few distinct outcomes, and the referee sees each just once.
    outcomes = np.c_[rest.pockets, rest.first_hit, rest.cushioned.any(axis=1)].astype(np.int8)
    keys = outcomes.view(f"V{outcomes.shape[1]}").ravel()
    _, examples, which = np.unique(keys, return_index=True, return_inverse=True)
    gains = []
    for shot in examples.tolist():
        strike = Strike((aims[shot, 0], aims[shot, 1]), speeds[shot])
        after = game.conclude(state, strike, rest, shot)
        gain: float = after.scores[state.player] - state.scores[state.player]
        gain += _FOUL * bool(getattr(getattr(after, "last", None), "foul", None))
        gain += _FOUL * (game.status(after).winner not in (None, state.player))
        gains.append(gain + _KEEPING_THE_TABLE * (after.player == state.player))
    worth: Floats = np.array(gains)[which] + _SCRATCH * rest.potted[:, CUE_BALL]
    worth += _ON_TARGET * np.isin(rest.first_hit, game.targets(state))
    return worth
