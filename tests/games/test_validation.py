"""A state that play can reach must never be refused, or its game would be lost."""

from random import Random

import pytest

from tablebreak.games import CUE_GAMES, GAMES
from tablebreak.games.cue.commands import Strike
from tests.games.test_matches import imagined_shot, random_command
from tests.games.umpire import setup_of


def wander(game, seats, seed, steps, shoot=imagined_shot):
    setup, rng = setup_of(game.name, ("human",) * seats, seed, best_of=3), Random(seed)
    states = [game.start(setup)]
    while len(states) < steps and game.due(state := states[-1]):
        command = random_command(game, state, rng)
        strike = isinstance(command, Strike)
        states.append(shoot(game, state, command, rng) if strike else game.apply(state, command))
    game.validate(setup, states)
    return states


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("name", CUE_GAMES)
def test_every_state_of_random_play_is_possible(name, seats):
    assert sum(len(wander(GAMES[name], seats, seed, 60)) for seed in range(4)) > 40
