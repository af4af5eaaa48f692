"""Try to break the game through its screens. Run it as `python -m scripts.soak_screens`."""

import sys
import traceback
from collections import Counter

import click

from scripts.soak.games import held_each_minute, whole_game
from scripts.soak.monkey import all_screens, sit
from scripts.soak.sitting import Held
from scripts.soak.window import sit_at_a_window
from tablebreak.app.system.memory import tune_memory
from tablebreak.scene.presenters import PRESENTERS

_SITTING = 250  # events
_MAX_MEGABYTES = 500


@click.group()
def soak():
    """Each exits 1 if it finds a fault, and names the seed that repeats it."""
    tune_memory()  # as the window does


@soak.command()
@click.option("--events", default=100_000)
@click.option("--seed", default=0, help="That of the first sitting.")
@click.option("--drawn", default=0.005, help="The share of frames that are really drawn.")
def monkey(events, seed, drawn):
    """Random clicks, drags, keys, sticks, file drops, resizes and focus changes."""
    reached, faults = Counter(), 0
    for count, each in enumerate(range(seed, seed + max(events // _SITTING, 1)), 1):
        try:
            reached += sit(each, _SITTING, drawn)
        except Exception:
            faults += 1
            print(f"seed {each}: {traceback.format_exc(-8)}")
        if count % 40 == 0:
            print(f"{reached.total():,} events: {Held.now()}")
    for name, count in reached.most_common():
        print(f"{count:8,} {name}")
    print(f"{reached.total():8,} in all, and {faults} faults")
    print("Not reached:", ", ".join(sorted(all_screens() - reached.keys())) or "none")
    sys.exit(faults > 0)


@soak.command()
@click.option("--sittings", default=16)
@click.option("--gestures", default=500, help="In each.")
@click.option("--seed", default=0, help="That of the first sitting.")
def window(sittings, gestures, seed):
    """Random clicks, drags, keys, resizes and focus changes in a real window."""
    for each in range(seed, seed + sittings):
        try:
            print(f"seed {each}: at most {sit_at_a_window(each, gestures)} MB")
        except Exception:
            sys.exit(f"seed {each}: {traceback.format_exc()}")


@soak.command()
@click.argument("names", nargs=-1, type=click.Choice(list(PRESENTERS)))
@click.option("--games", default=20, help="Of each kind.")
@click.option("--level", default="amateur")
def games(names, games, level):
    """Whole games of each kind."""
    for name in names or PRESENTERS:
        shots = []
        for seed in range(games):
            try:
                shots.append(whole_game(name, seed, level, drawn=0.01))
            except Exception:
                sys.exit(f"{name}, seed {seed}: {traceback.format_exc()}")
        print(f"{name}: {games} games, {sum(shots):,} shots, {Held.now()}")


@soak.command()
@click.option("--minutes", default=12, help="Of game time.")
@click.option("--level", default="club")
@click.option("--fps", default=4)
def memory(minutes, level, fps):
    """Memory and GL objects at 1080p, with the worker process."""
    most = 0
    for minute, (game, held) in enumerate(held_each_minute(minutes, level, (1920, 1080), 1 / fps)):
        print(f"minute {minute + 1}, {game}: {held}")
        most = max(most, held.megabytes)
    sys.exit(most >= _MAX_MEGABYTES)


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    soak()
