"""A state that play can reach must never be refused, or its game would be lost."""

from random import Random

import pytest

from tablebreak.games import GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tests.games.test_matches import imagined_shot, random_command


def wander(game, seats, seed, steps, shoot=imagined_shot):
    setup, rng = Setup(game.name, ("human",) * seats, seed, best_of=3), Random(seed)
    states = [game.start(setup)]
    while len(states) < steps and game.due(state := states[-1]):
        command = random_command(game, state, rng)
        strike = isinstance(command, Strike)
        states.append(shoot(game, state, command, rng) if strike else game.apply(state, command))
    game.check_states(setup, states)
    return states


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("name", [name for name in GAMES if isinstance(GAMES[name], CueGame)])
def test_every_state_of_random_play_is_possible(name, seats):
    assert sum(len(wander(GAMES[name], seats, seed, 60)) for seed in range(4)) > 40
