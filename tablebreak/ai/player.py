"""One decision of an AI player."""

import numpy as np

from tablebreak.ai.aiming import directions
from tablebreak.ai.levels import LEVELS
from tablebreak.ai.rookie import direct_shot
from tablebreak.ai.search import best_shot
from tablebreak.games import GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue import CueGame, CueState, Strike


def choose(setup: Setup, state: CueState) -> Strike:
    """The command of the AI whose turn it is, with its aiming error already in it."""
    game, level = GAMES[setup.game], LEVELS[setup.players[state.player]]
    assert isinstance(game, CueGame)
    # The error has a stream of its own, so the search cannot have seen it.
    thought, nerves = np.random.default_rng([setup.seed, state.shots]).spawn(2)
    intent = best_shot(game, state, level, thought) if level.budget else direct_shot(game, state)
    angle, speed = level.wobble(np.array(intent[0]), np.array(intent[1]), nerves)
    x, y = directions(angle).tolist()
    return Strike((x, y), float(np.clip(speed, game.speed(0.0), game.speed(1.0))))
