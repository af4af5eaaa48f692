"""Launching and the other commands, each timed whole, from starting Python."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from statistics import median

import psutil

from tablebreak.bench.fall import bobbing_run
from tablebreak.bench.readings import Reading, size_name
from tablebreak.bench.replays import SHOTS, sample_pool_replay
from tablebreak.games import GAMES
from tablebreak.games.contract import Setup
from tablebreak.scene.geometry import Size
from tablebreak.scene.timeline import record_commands
from tablebreak.storage.folders import data_folder
from tablebreak.storage.replay_file import write_replay

_BARE_WINDOW = """
import os, arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.clear(); window.flip(); window.ctx.finish(); os._exit(0)
"""
# The event loop starts just after the first frame.
_FIRST_FRAME = """
import os, pyglet.clock, tablebreak.cli
def leave(_):
    pyglet.gl.glFinish(); os._exit(0)
pyglet.clock.schedule_once(leave, 0)
tablebreak.cli.main()
"""
_LAUNCHES = {"menu": (), "play table-break": ("play", "table-break")}
_VIDEO_SECONDS = 30  # from the start of a game
_GOALS_AT = (1280, 720)


def time_commands() -> list[Reading]:
    resources, replay = files("tablebreak.resources"), data_folder() / "long.json"
    write_replay(replay, sample_pool_replay(SHOTS))
    commands = {
        "--help": ("--help",),
        "shot": ("shot", str(resources / "drills" / "swerve.toml")),
        f"check, a replay of {SHOTS} shots": ("check", str(replay)),
        "check, a level": ("check", str(resources / "levels" / "03-slalom.toml")),
        "match, 4 racks of 9-ball": ("match", "9-ball", "--players", "club,club", "--games", "4"),
    }
    return [
        Reading(name, "s", median(_seconds_to_run("-m", "tablebreak", *words) for _ in range(3)))
        for name, words in commands.items()
    ]


def time_launch() -> list[Reading]:
    """Warm, as every launch but the first is: Python and the driver have their caches."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    runs = {"bare": (_BARE_WINDOW,)} | {
        name: (_FIRST_FRAME, *words, "--size", "1280x720") for name, words in _LAUNCHES.items()
    }
    rounds = [{name: _seconds_to_run("-c", *run) for name, run in runs.items()} for _ in range(9)]
    typical = {name: median(each[name] for each in rounds) for name in runs}
    readings = [Reading("launch, a bare Arcade window", "s", typical["bare"])]
    for name in _LAUNCHES:
        readings += [
            Reading(f"launch, {name}", "s", typical[name]),
            Reading(f"launch, {name}", "× bare", typical[name] / typical["bare"], at_most=2),
        ]
    return readings


def _seconds_to_run(*python_arguments: str) -> float:
    began = time.perf_counter()
    quiet = subprocess.DEVNULL
    subprocess.run([sys.executable, *python_arguments], check=True, stdout=quiet, stderr=quiet)
    return time.perf_counter() - began


def time_stills(size: Size) -> list[Reading]:
    subjects = {"a new game": ("table-break",), "a replay": (str(_replay("8-ball")), "--at", "20")}
    readings = []
    for name, words in subjects.items():
        command = _capture_command(
            "screenshot", *words, output=data_folder() / "still.png", size=size
        )
        seconds = median(_seconds_to_run(*command) for _ in range(3))
        goal = 1.5 if size == _GOALS_AT else None
        readings.append(Reading(f"screenshot of {name}, {size_name(size)}", "s", seconds, goal))
    return readings


def time_video(game: str, ending: str, size: Size) -> list[Reading]:
    video, peak = data_folder() / f"video.{ending}", 0
    command = _capture_command(
        "export", str(_replay(game)), "--end", str(_VIDEO_SECONDS), output=video, size=size
    )
    began = time.perf_counter()
    export = psutil.Popen([sys.executable, *command], stderr=subprocess.DEVNULL)
    while export.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, export.memory_info().rss)
        time.sleep(0.02)
    pace = _VIDEO_SECONDS / (time.perf_counter() - began)
    subject = f"export of {_VIDEO_SECONDS} s of {game} as {ending}, {size_name(size)}"
    goal = 1.5 if (ending, size) == ("mp4", _GOALS_AT) else None
    return [
        Reading(subject, "× real time", pace, at_least=goal),
        Reading(subject, "MB of memory", peak / 1e6),
        Reading(subject, "MB of file", video.stat().st_size / 1e6),
    ]


def _capture_command(*words: str, output: Path, size: Size) -> tuple[str, ...]:
    return "-m", "tablebreak", *words, "-o", str(output), "--size", size_name(size), "--force"


def _replay(game: str) -> Path:
    folder = data_folder() / game
    if not folder.exists():
        folder.mkdir()
        if GAMES[game].turn_based:
            words = f"match {game} --players amateur,amateur --games 1 --seed 1 --record"
            _seconds_to_run("-m", "tablebreak", *words.split(), str(folder))
        else:
            write_replay(
                folder / "run.json", record_commands(Setup(game), [bobbing_run(_VIDEO_SECONDS)])
            )
    return next(folder.iterdir())
