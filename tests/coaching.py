"""Ways into the coach's screens."""

import math
from functools import cache
from unittest.mock import patch

from msgspec.structs import replace

from tablebreak.ai import LEVELS
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.storage.replay import Replay, step_of
from tests.player import InstantWorker
from tests.replays import open_viewer

CUT = {0: (1.9, 0.75), 1: (2.3, 1.03), 9: (2.3, 0.25)}  # in 9-ball, an easy pot on the 1
AT_THE_ONE = math.degrees(math.atan2(1.03 - 0.75, 2.3 - 1.9))


class RememberingWorker(InstantWorker):
    """The same few easy questions come up at every size of screen, so a short search will do."""

    def answer(self):
        question, self.question = self.question, None
        return question and _answer(*question)


@cache
def _answer(function, arguments):
    with patch.dict(LEVELS, champion=LEVELS["champion"].reduced(0.1)):
        return function(*arguments)


def on_a_cut(player, opponent="human", worker=RememberingWorker, **changes):
    player.shell.worker = worker()
    game = player.start("9-ball", opponent)
    player.arrange(CUT, **{"in_hand": None, "breaking": False, **changes})
    return game


def hinted(player):
    game = on_a_cut(player)
    player.click("show-hint")
    return game


def missed(player):
    game = on_a_cut(player, "none")
    player.strike(AT_THE_ONE + 1.0, 2.0, side=0.3)
    return game


@cache
def blunders():
    """Two people foul in turn, until the third foul loses the rack."""
    setup, presenter = Setup("9-ball", ("human", "human"), 1), PRESENTERS["9-ball"]
    opening = presenter.opening(setup)
    balls = tuple(CUT.get(ball) for ball in range(10))
    state = replace(opening.state, balls=balls, in_hand=None, breaking=False)
    replay = Replay(setup, replace(opening, state=state))
    while not replay.status.over:
        tap = Strike((-1.0, 0.0), 0.15)
        replay = replay.then(step_of(tap, presenter.clip(setup, replay.last, tap)))
    return replay


def reviewed(player):
    player.shell.worker = RememberingWorker()
    open_viewer(player, blunders())
    player.click("review")
    player.wait_until(lambda: player.screen.analysis.done == 1.0)
    return player.screen
