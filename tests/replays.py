"""Recorded games for tests."""

from functools import cache

from tablebreak.ai import choose
from tablebreak.games.contract import Setup
from tablebreak.history.replay import Replay
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.timeline import step_of


@cache
def recorded(game="table-break", steps=6, seed=1):
    """The first steps of a game between two rookies."""
    setup, presenter = Setup(game, ("rookie", "rookie"), seed), PRESENTERS[game]
    replay = Replay(setup, presenter.opening(setup))
    while len(replay.steps) < steps and not replay.status.over:
        command = choose(setup, replay.last.state)
        replay = replay.then(step_of(command, presenter.clip(setup, replay.last, command)))
    return replay
