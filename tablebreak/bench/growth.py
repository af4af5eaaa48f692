"""How time and memory grow when a job is ten times its usual size. Nothing here is drawn."""

import shutil
import tracemalloc
from collections.abc import Callable
from functools import partial

import numpy as np

from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.navigator import navigate
from tablebreak.app.replays.replay_list import ReplayListScreen
from tablebreak.app.replays.viewer import ViewerScreen
from tablebreak.app.shell import Shell
from tablebreak.bench.random_shots import aimed_anywhere, scattered
from tablebreak.bench.readings import Reading, seconds_for
from tablebreak.bench.replays import fill_library, sample_pool_replay
from tablebreak.bench.timing import FRAME
from tablebreak.physics import TABLES, simulate
from tablebreak.storage.folders import data_folder
from tablebreak.storage.replay_file import read_replay, write_replay

Work = Callable[[], object]

_LARGER = 10


def time_growth() -> list[Reading]:
    shell, readings = Shell(navigate, (1920, 1080)), []
    jobs: dict[str, tuple[int, Callable[[int], Work]]] = {
        "saving and opening a replay of {:,} shots": (50, partial(_opening_a_replay, shell)),
        "opening the menu and a list of {:,} replays": (200, partial(_listing, shell)),
        "a batch of {:,} pool shots": (4096, _a_batch),
    }
    for name, (usual, prepare) in jobs.items():
        small, large = (_cost(prepare(size)) for size in (usual, _LARGER * usual))
        subject = name.format(_LARGER * usual)
        readings += [
            Reading(subject, "s", large[0]),
            Reading(subject, "× the time of a tenth", large[0] / small[0], at_most=_LARGER),
            Reading(subject, "MB", large[1] / 1e6),
            Reading(subject, "× its memory", large[1] / small[1], at_most=_LARGER),
        ]
    shell.close()
    return readings


def _cost(work: Work) -> tuple[float, int]:
    """Seconds at best, and the most bytes that it held."""
    seconds = min(seconds_for(work) for _ in range(5))
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak


def _opening_a_replay(shell: Shell, shots: int) -> Work:
    replay, path = sample_pool_replay(shots), data_folder() / "long.json"

    def work() -> None:
        write_replay(path, replay)
        shell.show(ViewerScreen(shell, read_replay(path)))
        shell.scene()

    return work


def _listing(shell: Shell, count: int) -> Work:
    shutil.rmtree(shell.library.folder, ignore_errors=True)
    fill_library(shell, sample_pool_replay(50), count)

    def work() -> None:
        shell.show(MainMenuScreen(shell))
        shell.push(listing := ReplayListScreen(shell))
        while not listing.filled:
            listing.update(FRAME)
            shell.scene()

    return work


def _a_batch(shots: int) -> Work:
    table, rng = TABLES["pool"], np.random.default_rng()
    positions = scattered(table, shots, 16, rng)
    return partial(simulate, table, positions, aimed_anywhere(shots, 1.0, 5.0, rng))
