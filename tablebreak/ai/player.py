"""One decision of an AI player."""

import math

import numpy as np

from tablebreak.ai.aiming import directions
from tablebreak.ai.levels import LEVELS
from tablebreak.ai.rookie import direct_shot
from tablebreak.ai.search import best_shot
from tablebreak.games import GAMES
from tablebreak.games.contract import IllegalCommandError, Setup
from tablebreak.games.cue import (
    CUE_BALL,
    Choose,
    CueCommand,
    CueGame,
    CueState,
    Place,
    Strike,
    place_of,
)


def choose(setup: Setup, state: CueState) -> CueCommand:
    """The command of the AI whose turn it is, with its aiming error already in it."""
    game, level = GAMES[setup.game], LEVELS[setup.players[state.player]]
    assert isinstance(game, CueGame)
    due = game.due(state)
    if due is None:
        raise IllegalCommandError("the game is over")
    if due.choice:
        return Choose(due.choice.options[0])
    if due.in_hand:
        x, y = place_of(state.balls, game.targets(state)[0])
        behind = (x - 8.0 * game.table.ball_radius, y)
        point = place_of(game.put_back(state.balls, CUE_BALL, behind, due.in_hand), CUE_BALL)
        if point != state.balls[CUE_BALL]:
            return Place(point)
    # The error has a stream of its own, so the search cannot have seen it.
    thought, nerves = np.random.default_rng([setup.seed, state.shots]).spawn(2)
    plain = not level.budget and not game.table.has_spin
    intent = direct_shot(game, state) if plain else best_shot(game, state, level, thought)
    call = game.infer_call(state, (math.cos(intent[0]), math.sin(intent[0])))
    angle, speed = level.wobble(np.array(intent[0]), np.array(intent[1]), nerves)
    x, y = directions(angle).tolist()
    return Strike((x, y), float(np.clip(speed, game.speed(0.0), game.speed(1.0))), call=call)
