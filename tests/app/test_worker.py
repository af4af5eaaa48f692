import os
import time

import psutil
import pytest

from tablebreak.ai import choose
from tablebreak.app.worker import Worker
from tablebreak.games import GAMES
from tablebreak.games.contract import Setup
from tablebreak.scene.actions import Action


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


def test_a_starved_worker_gets_a_fair_share_only_while_the_player_waits(worker, monkeypatch):
    def nice():
        return psutil.Process(worker._process.pid).nice()

    monkeypatch.setattr("tablebreak.app.worker._WATCH_SECONDS", 0.0)
    worker.ask(os.nice, 0)
    starved = psutil.Process(worker._process.pid)
    starved.suspend()
    worker.awaited = False
    assert [worker.answer() for _ in range(5)] == 5 * [None]
    assert (worker._process.pid, nice()) == (starved.pid, 19)
    worker.awaited = True
    assert answer_of(worker) == os.nice(0)

    worker.ask(time.sleep, 3600)
    worker.awaited = False  # the balls roll, so the frames come first again
    worker.answer()
    assert nice() == 19


def test_a_worker_that_has_its_core_is_left_to_work(worker, monkeypatch):
    monkeypatch.setattr("tablebreak.app.worker._WATCH_SECONDS", 0.005)
    monkeypatch.setattr("tablebreak.app.worker.cpu_seconds", lambda _: 100 * time.monotonic())
    worker.ask(time.sleep, 3600)
    process = worker._process
    for _ in range(5):
        time.sleep(0.01)
        worker.answer()
    assert worker._process is process


def test_the_player_waits_unless_a_shot_is_rolling(player):
    player.start("billiards", "none")
    player.shoot(-200, 0)
    player.wait(0.1)
    assert not player.shell.worker.awaited
    player.tap(Action.PAUSE)
    player.wait(0.1)
    assert player.shell.worker.awaited
