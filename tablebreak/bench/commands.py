"""The commands that make no picture, each timed whole, from starting Python."""

from importlib.resources import files
from statistics import median

from tablebreak.bench.launch import seconds_to_run
from tablebreak.bench.readings import Reading
from tablebreak.bench.replays import SHOTS, rookies_at_pool
from tablebreak.storage.folders import data_folder
from tablebreak.storage.replay_file import write_replay


def time_commands() -> list[Reading]:
    resources, replay = files("tablebreak.resources"), data_folder() / "long.json"
    write_replay(replay, rookies_at_pool(SHOTS))
    commands = {
        "--help": ("--help",),
        "shot": ("shot", str(resources / "drills" / "swerve.toml")),
        f"check, a replay of {SHOTS} shots": ("check", str(replay)),
        "check, a level": ("check", str(resources / "levels" / "03-slalom.toml")),
        "match, 4 racks of 9-ball": ("match", "9-ball", "--players", "club,club", "--games", "4"),
    }
    return [
        Reading(name, "s", median(seconds_to_run("-m", "tablebreak", *words) for _ in range(3)))
        for name, words in commands.items()
    ]
