"""Positions for the AI's tests."""

from msgspec.structs import replace

from tablebreak.ai import choose
from tablebreak.games import GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.regulation import FrameState
from tablebreak.games.pool.rules import PoolState


def position(name, balls, level="club", seed=1, **fields):
    """A game under way with only these balls, by number, and the first seat to play."""
    setup = Setup(name, (level, level), seed)
    state = GAMES[name].start(setup)
    if isinstance(state, FrameState):
        fields = {"in_hand": None, **fields}
    if isinstance(state, PoolState):
        fields = {"breaking": False, **fields}
    layout = tuple(balls.get(ball) for ball in range(len(state.balls)))
    return setup, replace(state, balls=layout, **fields)


def after_its_shot(setup, state):
    """The AI's strike, and the state after it."""
    game, command = GAMES[setup.game], None
    while not isinstance(command, Strike):
        command = choose(setup, state)
        state = game.apply(state, command)
    return command, state
