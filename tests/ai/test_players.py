import math

import pytest
from msgspec.structs import replace

from tablebreak.ai import choose
from tablebreak.ai.rookie import direct_shot
from tablebreak.games import GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue import Strike

GAME = GAMES["table-break"]


def position(setup, balls):
    state = GAME.start(setup)
    return replace(state, balls=tuple(balls.get(ball) for ball in range(22)))


def test_rookie_sends_the_first_target_to_its_nearest_pocket():
    state = position(Setup("table-break"), {0: (500, 250), 3: (780, 100), 5: (450, 400)})
    angle, speed = direct_shot(GAME, state)
    rest = GAME.trace(state, Strike((math.cos(angle), math.sin(angle)), speed)).rest
    assert (rest.first_hit[0], rest.pockets[0, 3]) == (3, 1)


@pytest.mark.parametrize("seed", range(3))
def test_club_finds_the_easy_red_that_rookie_overlooks(seed):
    setup = Setup("table-break", ("club", "human"), seed)
    state = position(setup, {0: (400, 300), 1: (100, 235), 2: (450, 400), 21: (250, 268)})
    assert GAME.apply(state, choose(setup, state)).scores == (1, 0)


def test_a_seed_decides_the_shot():
    setups = [Setup("table-break", ("club", "human"), seed) for seed in (1, 1, 2)]
    first, again, other = (choose(setup, GAME.start(setup)) for setup in setups)
    assert first == again != other


def test_club_beats_rookie_over_a_whole_rack():
    setup = Setup("table-break", ("rookie", "club"), seed=1, keep_table=True)
    state = GAME.start(setup)
    while not GAME.status(state).over:
        assert state.shots < 200
        state = GAME.apply(state, choose(setup, state))
    assert GAME.status(state).winner == 1


@pytest.mark.parametrize("name", ["snooker", "8-ball", "9-ball"])
def test_a_regulation_game_is_played_legally(name):
    game, setup = GAMES[name], Setup(name, ("rookie", "rookie"), seed=1, reds=6)
    state = game.start(setup)
    while state.shots < 6 and not game.status(state).over:
        state = game.apply(state, choose(setup, state))
    assert state.shots
