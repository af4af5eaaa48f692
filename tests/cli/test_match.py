import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tablebreak.errors import MachineError
from tablebreak.match.self_play import play, play_all, schedule
from tests.cli.test_commands import tablebreak
from tests.command_line import status_of
from tests.waiting import until


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    words = "match", "9-Ball", "--players", "Rookie, rookie", "--games", 2, "--seed", 5, "--json"
    result = tablebreak(*words)
    assert (result.returncode, result.stderr) == (0, "")
    report = json.loads(result.stdout)
    assert report["wins"] == [[game["winner"] for game in report["games"]].count(n) for n in (1, 2)]
    assert sum(report["wins"]) == 2
    assert report["think_seconds"]["max"] >= report["think_seconds"]["median"] > 0
    second = report["games"][1]
    assert second["breaker"] == 2
    assert second["scores"][second["winner"] - 1] == 1
    alone, _ = play(schedule("9-ball", ("rookie", "rookie"), 3, 5, None)[1])
    assert (alone.shots, list(alone.highest_breaks)) == (second["shots"], second["highest_breaks"])


_ON_TWO_CORES = """
import psutil, signal
from tablebreak.cli import main
psutil.Process.cpu_affinity = lambda _: [0, 1]
signal.signal(signal.SIGINT, signal.default_int_handler)  # as in a terminal
main()
"""


@pytest.fixture
def start_match(tmp_path):
    """Gives the running command and its two workers."""
    started = []

    def start(games):
        words = f"match 9-ball --players rookie,rookie --seed 1 --json --games {games} --record"
        command = [sys.executable, "-c", _ON_TWO_CORES, *words.split(), tmp_path]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(match := psutil.Popen(command, start_new_session=True, **pipes))

        def workers():
            found = [each for each in match.children() if "spawn_main" in str(each.cmdline())]
            return found if len(found) == 2 else None

        return match, until(workers)

    yield start
    for match in started:
        with suppress(ProcessLookupError):
            os.killpg(match.pid, signal.SIGKILL)


def test_the_game_of_a_killed_worker_is_played_again(start_match):
    match, workers = start_match(2)
    workers[0].kill()
    out, errors = match.communicate(timeout=60)
    assert (match.returncode, errors) == (0, "")
    assert [game["number"] for game in json.loads(out)["games"]] == [1, 2]


class _Fatal:
    """It ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_game_that_always_kills_its_worker_ends_the_match(monkeypatch):
    monkeypatch.setattr(psutil.Process, "cpu_affinity", lambda _: [0, 1], raising=False)
    monkeypatch.setattr("tablebreak.match.self_play._MAX_TRIES", 2)
    listed = schedule("9-ball", ("rookie", "rookie"), 2, 1, None, errors=_Fatal())
    with pytest.raises(MachineError, match="keeps dying"):
        list(play_all(listed))


def test_a_stopped_match_prints_its_results_and_leaves_no_workers(start_match, tmp_path):
    match, workers = start_match(1000)
    until(lambda: list(tmp_path.glob("*-003.json")))  # begun only once a result was in
    match.terminate()
    out, errors = match.communicate(timeout=60)
    games = json.loads(out)["games"]
    assert match.returncode == 130
    assert errors.strip() == f"tablebreak: stopped after {len(games)} of 1000 games"
    assert not any(worker.is_running() for worker in workers)
    assert not list(tmp_path.glob(".*.part"))


def test_ctrl_c_while_the_workers_start_prints_no_traceback(start_match):
    match, workers = start_match(1000)
    until(lambda: any("numpy" in each.path for each in workers[0].memory_maps()))
    os.killpg(match.pid, signal.SIGINT)
    errors = match.communicate(timeout=60)[1]
    assert match.returncode == 130
    assert re.fullmatch(r"tablebreak: stopped after \d+ of 1000 games\s+", errors)


def test_the_players_take_turns_to_break():
    seated = [
        tuple(seat.level for seat in each.setup.seats)
        for each in schedule("8-ball", ("pro", "club"), 2, 0, None)
    ]
    assert seated == [("pro", "club"), ("club", "pro")]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("billiards --players club", "two levels"),
        ("billiards --players club,human", "'human' is not one of"),
        ("chess --players club,pro", "'chess' is not one of"),
        ("billiards --players club,pro --games 0", "--games"),
        ("billiards --players club,pro --noise tournament", "snooker and pool"),
        ("8-ball --players club,pro --noise loud", "not one of"),
        ("snooker --players club,pro --aim-error nan", "0 to 10 degrees"),
        ("billiards --players club,pro --record kept", "is not a folder"),
        ("billiards --players club,pro --seed 1 --record .", "add --force"),
    ],
)
def test_a_bad_match_is_refused_before_it_starts(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("kept", "billiards-club-pro-1-007.json"):
        Path(name).touch()
    assert status_of("match", *words.split()) == 2
    assert cause in capsys.readouterr().err
