"""The simplest player: the first ball that is on, toward its nearest pocket."""

import math

import numpy as np

from tablebreak.ai.aiming import potting_angles
from tablebreak.games.cue import CUE_BALL, CueGame, S, as_arrays


def direct_shot(game: CueGame[S], state: S) -> tuple[float, float]:
    """An angle and a speed."""
    table = game.table
    positions, _ = as_arrays(state.balls)
    cue_ball, ball = positions[CUE_BALL], positions[game.targets(state)[0]]
    ways = [math.dist(ball, pocket.centre) for pocket in table.pockets]
    angle = potting_angles(table, cue_ball, ball[None])[0, np.argmin(ways)]
    distance = (math.dist(cue_ball, ball) + min(ways)) / table.length
    return float(angle), game.speed(0.15 + 0.45 * distance)
