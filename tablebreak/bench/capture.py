"""The capture commands, each timed whole: from starting Python to the finished file."""

import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tablebreak.bench.launch import seconds_to_run
from tablebreak.bench.readings import Reading, size_name
from tablebreak.games.contract import Setup
from tablebreak.games.fall.rules import Run
from tablebreak.physics.fall import RATE
from tablebreak.scene.geometry import Size
from tablebreak.scene.timeline import record_commands
from tablebreak.storage.folders import data_folder
from tablebreak.storage.replay_file import write_replay

_SECONDS = 30  # from the start of a game
_GOALS_AT = (1280, 720)


def time_stills(size: Size) -> list[Reading]:
    subjects = {"a new game": ("table-break",), "a replay": (str(_replay("8-ball")), "--at", "20")}
    readings = []
    for name, words in subjects.items():
        command = _command("screenshot", *words, output=data_folder() / "still.png", size=size)
        seconds = statistics.median(seconds_to_run(*command) for _ in range(3))
        goal = 1.5 if size == _GOALS_AT else None
        readings.append(Reading(f"screenshot of {name}, {size_name(size)}", "s", seconds, goal))
    return readings


def time_video(game: str, ending: str, size: Size) -> list[Reading]:
    video, peak = data_folder() / f"video.{ending}", 0
    command = _command(
        "export", str(_replay(game)), "--end", str(_SECONDS), output=video, size=size
    )
    began = time.perf_counter()
    export = psutil.Popen([sys.executable, *command], stderr=subprocess.DEVNULL)
    while export.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, export.memory_info().rss)
        time.sleep(0.02)
    pace = _SECONDS / (time.perf_counter() - began)
    subject = f"export of {_SECONDS} s of {game} as {ending}, {size_name(size)}"
    goal = 1.5 if (ending, size) == ("mp4", _GOALS_AT) else None
    return [
        Reading(subject, "× real time", pace, at_least=goal),
        Reading(subject, "MB of memory", peak / 1e6),
        Reading(subject, "MB of file", video.stat().st_size / 1e6),
    ]


def _command(*words: str, output: Path, size: Size) -> tuple[str, ...]:
    return "-m", "tablebreak", *words, "-o", str(output), "--size", size_name(size), "--force"


def _replay(game: str) -> Path:
    folder = data_folder() / game
    if not folder.exists():
        folder.mkdir()
        if game == "vector-fall":  # the orb bobs up and down, so that the whole grid keeps moving
            turns = (
                (RATE * (2 * turn + 1) // 6, 90.0 * (-1) ** turn) for turn in range(3 * _SECONDS)
            )
            write_replay(
                folder / "run.json", record_commands(Setup(game), [Run(((0, -90.0), *turns))])
            )
        else:
            words = f"match {game} --players amateur,amateur --games 1 --seed 1 --record"
            seconds_to_run("-m", "tablebreak", *words.split(), str(folder))
    return next(folder.iterdir())
