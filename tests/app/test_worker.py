import os
import time

import psutil
import pytest

from tablebreak.ai import choose
from tablebreak.app.worker import Worker
from tablebreak.games import GAMES
from tablebreak.games.contract import Setup


@pytest.fixture
def worker():
    started = Worker()
    yield started
    started.stop()


def answer_of(worker):
    for _ in range(6000):
        if (answer := worker.answer()) is not None:
            return answer
        time.sleep(0.01)
    raise AssertionError("no answer")


def test_the_worker_gives_the_same_shot_even_after_being_killed(worker):
    worker.ask(os.getpid)
    process = psutil.Process(answer_of(worker))
    assert process.pid != os.getpid()
    process.kill()
    setup = Setup("table-break", ("rookie", "human"), seed=4)
    state = GAMES["table-break"].start(setup)
    worker.ask(choose, setup, state)
    assert answer_of(worker) == choose(setup, state)


def test_a_cancelled_question_is_never_answered_and_holds_nothing_up(worker):
    worker.ask(time.sleep, 3600)
    assert worker.answer() is None
    worker.cancel()
    worker.ask(abs, -5)
    assert answer_of(worker) == 5
    assert worker.answer() is None


def test_a_brief_question_is_dropped_without_ending_the_worker(worker):
    worker.ask(os.getpid)
    pid = answer_of(worker)
    for number in range(3):
        worker.ask(abs, number, brief=True)
    worker.ask(os.getpid)
    assert answer_of(worker) == pid


def test_an_error_in_the_worker_is_raised_here(worker):
    worker.ask(int, "x")
    with pytest.raises(ValueError, match="invalid literal"):
        answer_of(worker)
