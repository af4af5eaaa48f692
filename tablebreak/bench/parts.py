"""What `tablebreak bench` runs. Each job has a process and a home folder of its own."""

import multiprocessing
import os
import platform
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from tablebreak.bench import commands, fall, frames, growth, opponent, physics, replays
from tablebreak.bench.readings import Reading
from tablebreak.scene.geometry import Size

T = TypeVar("T")
Job = Callable[[], list[Reading]]

# Each part, given the sizes asked for, lists its jobs.
PARTS: dict[str, Callable[[list[Size]], list[Job]]] = {
    "frames": lambda sizes: [partial(frames.time_frames, size) for size in sizes],
    "changes": lambda sizes: [partial(frames.time_changes, size) for size in sizes],
    "replays": lambda sizes: [partial(replays.time_replays, size) for size in sizes],
    "idle": lambda sizes: [frames.time_idling],
    "launch": lambda sizes: [commands.time_launch],
    "stills": lambda sizes: [partial(commands.time_stills, size) for size in sizes],
    "video": lambda sizes: [
        partial(commands.time_video, game, ending, size)
        for size in sizes
        for game in ("8-ball", "vector-fall")
        for ending in ("mp4", "gif", "webp")
    ],
    "commands": lambda sizes: [commands.time_commands],
    "growth": lambda sizes: [growth.time_growth],
    "opponent": lambda sizes: [opponent.time_thinking],
    "physics": lambda sizes: [physics.time_physics],
    "solver": lambda sizes: [fall.time_solving],
}


def jobs(parts: list[str], sizes: list[Size]) -> list[Job]:
    return [partial(_run_isolated, job) for part in parts for job in PARTS[part](sizes)]


def machine() -> str:
    graphics = _run_isolated(frames.describe_graphics)
    return f"{graphics}; {os.cpu_count()} cores; Python {platform.python_version()}"


def _run_isolated(job: Callable[[], T]) -> T:
    context = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as home,
        ProcessPoolExecutor(1, context, _set_environment, (home,)) as process,
    ):
        return process.submit(job).result()


def _set_environment(home: str) -> None:
    os.environ["TABLEBREAK_HOME"] = home
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["ARCADE_HEADLESS"] = "1"
