"""The search referees one shot of each kind. Every other shot must get the referee's own ruling."""

import numpy as np
import pytest
from msgspec.structs import replace

from tablebreak.ai import LEVELS, choose
from tablebreak.ai.search.rollout import Rollout
from tablebreak.ai.strokes import Strokes
from tablebreak.games import CUE_GAMES, REGULATION_GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Call
from tablebreak.games.cue.state import as_arrays
from tablebreak.games.pool.rules import Pool
from tablebreak.physics.vectors import heading
from tests.ai.tables import position

SHOTS = 120
WIDTH = 2 * CUE_GAMES["snooker"].table.ball_radius


def fan(state, ball, degrees, speeds):
    """Strokes spread either side of a ball, each of which names it and some pocket."""
    rng, places = np.random.default_rng(1), as_arrays(state.balls)[0]
    x, y = places[ball] - places[0]
    aims = heading(np.degrees(np.arctan2(y, x)) + rng.uniform(-degrees, degrees, SHOTS))
    speed, pocket = rng.uniform(*speeds, SHOTS), rng.integers(6, size=SHOTS)
    return Strokes.of("pot", places[:1].T, aims, speed, ball=ball, pocket=pocket)


def rulings(game, state, strokes, call=None):
    """The search's ruling on each stroke, once it is found to be the referee's."""
    rollout = Rollout(game, state, LEVELS["club"].for_game(game))
    rest, refereed, which = rollout.referee(strokes, call)
    assert len(refereed) < len(strokes)
    batched = [refereed[each].state for each in which]
    for row, found in enumerate(batched):
        strike = strokes.strike(call or rollout.call(strokes, row), row)
        true = game.finish_shot(state, strike, rest, row)
        assert (found.last, found.scores, found.player) == (true.last, true.scores, true.player)
    return [each.last for each in batched]


@pytest.mark.parametrize("name", CUE_GAMES)
def test_shots_through_a_game(name):
    game, setup = CUE_GAMES[name], Setup(name, ("amateur", "rookie"), 2)
    state = game.start(setup)
    for _ in range(12):
        if (due := game.due(state)) and not due.choice:
            speeds = game.speed(0.1), game.speed(0.7)
            rulings(game, state, fan(state, game.targets(state)[0], 8.0, speeds))
        state = game.apply(state, choose(setup, state)) if due else state


@pytest.mark.parametrize(
    "name", [name for name, game in CUE_GAMES.items() if isinstance(game, Pool)]
)
def test_soft_breaks(name):
    game = REGULATION_GAMES[name]
    state = game.start(Setup(name, ("club", "club"), 1))
    apex = min(range(1, len(state.balls)), key=state.balls.__getitem__)
    found = rulings(game, state, fan(state, apex, 0.5, (1.0, 4.0)))
    assert {bool(each.foul or each.choice) for each in found if not each.potted} == {True, False}


def test_a_touching_ball_that_is_played_into_or_away_from():
    _, state = position("snooker", {0: (0.3, 0.9), 1: (0.3 + WIDTH, 0.9), 21: (3.2, 0.3)})
    found = rulings(CUE_GAMES["snooker"], state, fan(state, 1, 180.0, (0.5, 2.0)))
    assert {"push", None} <= {each.foul and each.foul.kind for each in found}


def test_two_balls_hit_at_once():
    balls = {0: (1.0, 0.6), 1: (1.3, 0.64), 2: (1.3, 0.56), 9: (2.3, 0.3)}
    _, state = position("9-ball", balls)
    between = replace(state, balls=(*state.balls[:3], (1.3, 0.6), *state.balls[4:]))
    found = rulings(CUE_GAMES["9-ball"], state, fan(between, 3, 0.05, (2.0, 3.0)))
    assert {"wrong-ball", None} <= {each.foul and each.foul.kind for each in found}


def test_hiding_behind_the_free_ball():
    balls = {0: (1.0, 0.9), 1: (3.0, 0.9), 19: (1.1, 0.9), 21: (3.2, 0.3)}
    _, state = position("snooker", balls, free_ball=True)
    found = rulings(CUE_GAMES["snooker"], state, fan(state, 19, 20.0, (0.3, 0.6)), Call(19))
    assert {"free-ball-snooker", None} <= {each.foul and each.foul.kind for each in found}
