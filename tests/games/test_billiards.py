import itertools
import math

import pytest
from msgspec.structs import replace

from tablebreak.games import GAMES
from tablebreak.games.contract import Setup, Status
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.outcome import Outcome

GAME = GAMES["billiards"]
DUEL = GAME.start(Setup("billiards", ("human", "club")))


def pot(state, *potted):
    balls = tuple(None if ball in potted else at for ball, at in enumerate(state.balls))
    return GAME.referee(state, Strike((1, 0), 300), Outcome(1, potted), balls)


@pytest.mark.parametrize("seed", range(20))
def test_the_rack_is_tight_but_never_overlaps(seed):
    balls = GAME.start(Setup("billiards", seed=seed)).balls
    assert balls[:2] == ((250, 250), (750, 250))
    assert balls[8] == pytest.approx((793.5, 250), abs=0.1)
    gaps = sorted(math.dist(*pair) - 25 for pair in itertools.combinations(balls[1:], 2))
    assert 0 < gaps[0] < gaps[29] < 0.2  # a triangle of fifteen has thirty neighbouring pairs


def test_the_same_break_differs_from_rack_to_rack():
    first, second = (
        GAME.apply(GAME.start(Setup("billiards", seed=seed)), Strike((1, 0), 2500))
        for seed in (1, 2)
    )
    assert math.dist(first.balls[8], second.balls[8]) > 1


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("potted", "stays", "score"), [((), 0, 0), ((3, 8), 1, 2), ((3, 0), 0, 1)])
def test_a_pot_without_a_scratch_keeps_the_table(seat, potted, stays, score):
    after = pot(replace(DUEL, player=seat), *potted)
    assert (after.player == seat, after.scores[seat], after.balls[0]) == (stays, score, (250, 250))


def test_the_most_balls_wins_whoever_pots_the_last():
    state = pot(pot(pot(DUEL, *range(1, 9)), 0), *range(9, 16))
    assert GAME.status(state) == Status(1, (8, 7), over=True, winner=0)
