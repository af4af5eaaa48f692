"""Table Break's simplest player: the first ball that is on, toward its nearest pocket."""

from typing import Any

import numpy as np

from tablebreak.ai.aiming import ghost_ball
from tablebreak.ai.geometry import unit
from tablebreak.ai.strokes import Strokes
from tablebreak.games.cue import CUE_BALL, CueState, as_arrays
from tablebreak.games.cue_game import CueGame
from tablebreak.physics.vectors import length


def direct_shot(game: CueGame[Any], state: CueState) -> Strokes:
    table, places = game.table, as_arrays(state.balls)[0].T
    cue_ball, ball = places[:, [CUE_BALL]], places[:, [game.targets(state)[0]]]
    ways = np.array([pocket.centre for pocket in table.pockets]).T - ball
    way = ways[:, [length(ways).argmin()]]
    aim = unit(ghost_ball(table, ball, unit(way)) - cue_ball)
    distance = (length(ball - cue_ball) + length(way)).item() / table.length
    return Strokes.of("pot", cue_ball, aim, game.speed(0.15 + 0.45 * distance))
