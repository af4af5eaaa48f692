"""One decision of an AI player."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import msgspec
import numpy as np

from tablebreak.ai.evaluation import EVALUATORS
from tablebreak.ai.levels import LEVELS, Skill
from tablebreak.ai.noise import ERROR_AXES, NO_OVERRIDE, NoiseOverride
from tablebreak.ai.search.planner import best_option, find_best_shot
from tablebreak.ai.search.pots import direct_shot
from tablebreak.ai.search.rollout import Rollout
from tablebreak.ai.strokes import Strokes
from tablebreak.games import CUE_GAMES
from tablebreak.games.contract import IllegalCommandError, Setup
from tablebreak.games.cue.commands import NO_CALL, Call, Choose, CueCommand, Due, Place
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, CueState

# The error has a stream of its own, so the search cannot have seen it.
SEARCH_STREAM, NOISE_STREAM = range(2)


def choose(setup: Setup, state: CueState, errors: NoiseOverride = NO_OVERRIDE) -> CueCommand:
    """The command of the AI whose turn it is. A strike already has its error in it.

    The same arguments always give the same command.
    """
    game, name = CUE_GAMES[setup.game], setup.seats[state.player].level
    if name is None:
        raise ValueError(f"seat {state.player} is to play, and it is not an AI's")
    level = LEVELS[name].for_game(game)
    level = replace(level, noise=errors.over(level.noise))
    due = due_in(game, state)
    if due.choice:
        rng = stream(setup.seed, state, SEARCH_STREAM)
        return Choose(best_option(game, state, due.choice.options, level, rng))
    evaluator = EVALUATORS[game.name](game, state, level.run_chance)
    if offer := evaluator.offer_to_take(due.offers):
        return Choose(offer)

    if name == evaluator.naive_level:
        stroke, call = direct_shot(game, state), NO_CALL
    else:
        stroke, call = _planned_shot(
            game, _with_standard_placing(game, state, due), level, setup.seed
        )
    if stroke.place() != state.balls[CUE_BALL]:
        return Place(stroke.place())
    draws = stream(setup.seed, state, NOISE_STREAM).standard_normal((ERROR_AXES, 1))
    return level.noise.add_error(game, stroke, draws).strike(call)


def due_in(game: CueGame[Any], state: CueState) -> Due:
    due = game.due(state)
    if due is None:
        raise IllegalCommandError("the game is over")
    return due


def stream(seed: int, state: CueState, purpose: int) -> np.random.Generator:
    return np.random.default_rng([seed, state.shots, purpose])


def _with_standard_placing(game: CueGame[Any], state: CueState, due: Due) -> CueState:
    """With the ball in hand, the plan must be the same before placing it as after."""
    if due.in_hand is None:
        return state
    balls = game.put_back(state.balls, CUE_BALL, (due.in_hand.line / 2, 0.5), due.in_hand)
    return msgspec.structs.replace(state, balls=balls)


@lru_cache(maxsize=1)  # so that the strike after a placing needs no second search
def _planned_shot(
    game: CueGame[Any], state: CueState, level: Skill, seed: int
) -> tuple[Strokes, Call]:
    rollout = Rollout(game, state, level)
    stroke = find_best_shot(rollout, stream(seed, state, SEARCH_STREAM)).stroke
    return stroke, rollout.call(stroke)
