"""Remakes the README's animation: two shots at Billiards, filmed by `tablebreak export`."""

import math
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.timeline import record_commands
from tablebreak.storage.replay_file import write_replay

SHOTS = (2.6, 1.0), (64.95, 0.8)  # degrees and power
ANIMATION = Path(__file__).parents[1] / "docs/media/billiards.webp"

game = PRESENTERS["billiards"].game
strikes = [
    Strike((math.cos(math.radians(angle)), math.sin(math.radians(angle))), game.speed(power))
    for angle, power in SHOTS
]
with TemporaryDirectory() as home:  # so that nobody's own settings show
    write_replay(replay := Path(home, "replay.json"), record_commands(Setup(game.name), strikes))
    command = "-m", "tablebreak", "export", replay, "-o", ANIMATION, "--size", "1120x630", "--force"
    subprocess.run(
        [sys.executable, *command], env=os.environ | {"TABLEBREAK_HOME": home}, check=True
    )
