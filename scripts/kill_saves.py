"""Kill the game at random moments as it saves: python -m scripts.kill_saves [KILLS [SHOTS]]

Each life opens the menu, takes Continue and plays as fast as the disk allows. The script fails if a
file is ever unreadable, or if Continue offers less than was saved or anything that was not played.
It forks, so it does not run on Windows.
"""

import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections.abc import MutableSequence
from pathlib import Path
from typing import Any, NamedTuple

from rich.progress import track

from tablebreak.ai import choose
from tablebreak.app.game_screen import GameScreen
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.navigator import game_screen, navigate
from tablebreak.app.shell import Shell
from tablebreak.games.contract import Setup
from tablebreak.scene.presenter import Clip
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.storage.library import Library, Recording
from tablebreak.storage.replay import step_of
from tablebreak.storage.replay_file import read_replay

SETUP = Setup("billiards", ("rookie", "rookie"), seed=1)
LONGEST_LIFE = 0.012  # seconds, from the menu being shown

Shots = list[tuple[Any, Clip[Any]]]


class KillCounts(NamedTuple):
    during_writes: int  # kills that left a draft behind
    shots: int


def a_game(most_shots: int) -> Shots:
    presenter, shots = PRESENTERS[SETUP.game], Shots()
    at = presenter.opening(SETUP)
    while len(shots) < most_shots and not presenter.game.status(at.state).over:
        command = choose(SETUP, at.state)
        shots.append((command, presenter.clip(SETUP, at, command)))
        at = shots[-1][1].after
    return shots


def live(home: Path, shots: Shots, progress: MutableSequence[int], shown: Any) -> None:
    """`progress` is how many shots have been played, and how many of those saved."""
    os.environ["TABLEBREAK_HOME"] = str(home)
    shell = Shell(navigate, (1280, 720))
    shell.show(MainMenuScreen(shell))
    shell.top.activate("continue")
    game = shell.top if isinstance(shell.top, GameScreen) else game_screen(shell, SETUP)
    # The shots are worked out already, so that a life is mostly spent saving.
    game.clip = lambda *_: shots[len(game.replay.steps)][1]
    game.resume(shell.library.unfinished() or Recording(game.replay))
    match = game.match
    shown.send(True)
    for number in range(len(game.replay.steps), len(shots)):
        progress[0] = number + 1
        match.submit(match.seat_due, shots[number][0])
        shell.library.flush()
        progress[1] = number + 1


def kill_repeatedly(kills: int, folder: Path, most_shots: int) -> KillCounts:
    context, rng, shots = multiprocessing.get_context("fork"), random.Random(1), a_game(most_shots)
    steps = tuple(step_of(*shot) for shot in shots)
    progress, games, during_writes = context.RawArray("i", 2), 0, 0
    for _ in track(range(kills), "Killing", auto_refresh=False, disable=not sys.stdout.isatty()):
        home, (ours, theirs) = folder / str(games), context.Pipe()
        drafts = set(home.glob("replays/.*.part"))
        life = context.Process(target=live, args=(home, shots, progress, theirs))
        life.start()
        theirs.close()
        ours.recv()
        time.sleep(rng.uniform(0.0, LONGEST_LIFE))
        life.kill()
        life.join()
        during_writes += set(home.glob("replays/.*.part")) != drafts

        library = Library(home / "replays", print)
        replays = [read_replay(path) for path in library.paths()]
        assert len(replays) <= 1, "one game has become two"
        found = replays[0].steps if replays else ()
        assert progress[1] <= len(found) <= progress[0], "a shot was lost"
        assert found == steps[: len(found)], "a shot has changed"
        if len(found) == len(steps):
            games, progress[:] = games + 1, (0, 0)
        elif found:
            offered = library.unfinished()
            assert offered, "there is no Continue"
            assert offered.replay.steps == found
    return KillCounts(during_writes, games * len(steps) + progress[1])


if __name__ == "__main__":
    kills, most_shots = (*map(int, sys.argv[1:]), *(200, 1000)[len(sys.argv) - 1 :])
    with tempfile.TemporaryDirectory() as scratch:
        tally = kill_repeatedly(kills, Path(scratch), most_shots)
    print(
        f"{kills} kills, {tally.during_writes} during a write, over {tally.shots} shots: all well."
    )
