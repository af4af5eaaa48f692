"""From starting Python to the first frame, against a bare Arcade window."""

import os
import statistics
import subprocess
import sys
import time

from tablebreak.bench.readings import Reading

_BARE = """
import os, arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.clear(); window.flip(); window.ctx.finish(); os._exit(0)
"""
# The event loop starts just after the first frame.
_GAME = """
import os, pyglet.clock, tablebreak.cli
def leave(_):
    pyglet.gl.glFinish(); os._exit(0)
pyglet.clock.schedule_once(leave, 0)
tablebreak.cli.main()
"""
_COMMANDS = {"menu": (), "play table-break": ("play", "table-break")}


def time_launch() -> list[Reading]:
    """Warm, as every launch but the first is: Python and the driver have their caches."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    runs = {"bare": (_BARE,)} | {
        name: (_GAME, *words, "--size", "1280x720") for name, words in _COMMANDS.items()
    }
    rounds = [{name: seconds_to_run("-c", *run) for name, run in runs.items()} for _ in range(9)]
    median = {name: statistics.median(each[name] for each in rounds) for name in runs}
    readings = [Reading("launch, a bare Arcade window", "s", median["bare"])]
    for name in _COMMANDS:
        readings += [
            Reading(f"launch, {name}", "s", median[name]),
            Reading(f"launch, {name}", "× bare", median[name] / median["bare"], at_most=2),
        ]
    return readings


def seconds_to_run(*python_arguments: str) -> float:
    began = time.perf_counter()
    quiet = subprocess.DEVNULL
    subprocess.run([sys.executable, *python_arguments], check=True, stdout=quiet, stderr=quiet)
    return time.perf_counter() - began
