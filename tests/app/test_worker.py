import os
import time

import psutil
import pytest

from tablebreak.ai import choose
from tablebreak.app.worker import Thinker
from tablebreak.games import GAMES
from tablebreak.games.contract import Setup


@pytest.fixture
def thinker():
    worker = Thinker()
    yield worker
    worker.stop()


def answer_of(thinker):
    for _ in range(6000):
        if (answer := thinker.answer()) is not None:
            return answer
        time.sleep(0.01)
    raise AssertionError("no answer")


def test_the_worker_gives_the_same_shot_even_after_being_killed(thinker):
    thinker.ask(os.getpid)
    worker = psutil.Process(answer_of(thinker))
    assert worker.pid != os.getpid()
    worker.kill()
    setup = Setup("table-break", ("rookie", "human"), seed=4)
    state = GAMES["table-break"].start(setup)
    thinker.ask(choose, setup, state)
    assert answer_of(thinker) == choose(setup, state)


def test_a_cancelled_question_is_never_answered_and_holds_nothing_up(thinker):
    thinker.ask(time.sleep, 3600)
    assert thinker.answer() is None
    thinker.cancel()
    thinker.ask(abs, -5)
    assert answer_of(thinker) == 5
    assert thinker.answer() is None


def test_a_brief_question_is_dropped_without_ending_the_worker(thinker):
    thinker.ask(os.getpid)
    worker = answer_of(thinker)
    for number in range(3):
        thinker.ask(abs, number, brief=True)
    thinker.ask(os.getpid)
    assert answer_of(thinker) == worker


def test_an_error_in_the_worker_is_raised_here(thinker):
    thinker.ask(int, "x")
    with pytest.raises(ValueError, match="invalid literal"):
        answer_of(thinker)
