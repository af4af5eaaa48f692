"""Time this engine and pooltool on the same shots: python -m scripts.compare_pooltool

pooltool goes into a throwaway environment, which takes a few minutes and about 1 GB.
"""

import os
import subprocess
import sys
import time
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from scripts.soak_physics import triangles
from tablebreak.bench.random_shots import aimed_anywhere, scattered
from tablebreak.physics import TABLES, marks, simulate

POOL = TABLES["pool"]
# pooltool pins a panda3d that was never released, so uv is told to take 1.10 in its place.
POOLTOOL, PANDA3D = "pooltool-billiards==0.6.0", "panda3d~=1.10.13"


def shot_sets() -> dict[str, tuple[np.ndarray, np.ndarray, int]]:
    """Positions, velocities, and how many of them pooltool is asked to play."""
    rng = np.random.default_rng(0)
    mid_game = scattered(POOL, 4096, 16, rng), aimed_anywhere(4096, 1.0, 5.0, rng)
    cue_balls = rng.uniform((0.5, 0.2), (marks.HEAD_STRING, 1.07), (1024, 1, 2))
    breaks = np.hstack([cue_balls, triangles(POOL, np.full(1024, 1e-4), rng)])
    aim = breaks[:, 1] - breaks[:, 0]
    velocity = 10.7 * aim / np.linalg.norm(aim, axis=1, keepdims=True)
    return {"mid-game": (*mid_game, 300), "break": (breaks, velocity, 15)}


def our_rate(positions: np.ndarray, velocity: np.ndarray) -> float:
    began = time.process_time()
    for _ in range(5):
        simulate(POOL, positions, velocity)
    return 5 * len(velocity) / (time.process_time() - began)


def install_pooltool(folder: Path) -> Path:
    """Returns the new environment's Python."""
    venv.create(folder, with_pip=True)
    python = folder / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    overrides = folder / "overrides.txt"
    overrides.write_text(PANDA3D, encoding="utf-8")
    install = ["pip", "install", "--quiet"]
    subprocess.run([python, "-m", *install, "uv"], check=True)
    subprocess.run([python, "-m", "uv", *install, "--overrides", overrides, POOLTOOL], check=True)
    return python


def main() -> None:
    with TemporaryDirectory() as name:
        python, shots = install_pooltool(Path(name)), Path(name, "shots.npz")
        # pooltool writes its settings in the home folder, so it is lent a throwaway one.
        environment = os.environ | {"HOME": name, "USERPROFILE": name}
        command = [python, Path(__file__).with_name("time_pooltool.py"), shots]
        for kind, (positions, velocity, count) in shot_sets().items():
            np.savez(shots, bed=POOL.high, positions=positions[:count], velocity=velocity[:count])
            theirs = float(subprocess.check_output(command, env=environment))
            ours = our_rate(positions, velocity)
            print(
                f"{kind}: {ours:,.0f} a second, pooltool {theirs:.1f}: {ours / theirs:,.0f} times"
            )


if __name__ == "__main__":
    main()
