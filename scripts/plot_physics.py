"""Draw docs/physics.png: pip install matplotlib, then python -m scripts.plot_physics"""

from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from PIL import Image

from tablebreak.physics import TABLES
from tests.physics import measurements as measured

SNOOKER = TABLES["snooker"]
PICTURE = Path(__file__).parents[1] / "docs" / "physics.png"


def compare(axes, xs, model, points, color, label=None):
    axes.plot(xs, [model(x) for x in xs], color=color, label=label)
    axes.plot(*points, "o", color=color, markerfacecolor="white")


def main() -> None:
    plt.rcParams.update({"font.size": 9, "axes.spines.top": False, "axes.spines.right": False})
    figure, (square, speeds, turn) = plt.subplots(1, 3, figsize=(10, 3.2), layout="constrained")
    figure.suptitle("Snooker: the engine (lines) and Mathavan's measurements (circles)")

    into = np.linspace(0.1, 3.6, 60)
    compare(square, into, lambda v: measured.square_rebound(SNOOKER, v), measured.REBOUNDS.T, "C2")
    square.set(title="Square into a cushion", xlabel="in (m/s)", ylabel="out (m/s)")

    cuts, (speed, cut, cue_ball, object_ball, turned) = (
        np.linspace(1, 80, 60),
        measured.COLLISIONS.T,
    )
    shares = (cut, cue_ball / speed), (cut, object_ball / speed)
    for ball, label in enumerate(("cue ball", "object ball")):
        compare(
            speeds,
            cuts,
            lambda c, b=ball: measured.collision(SNOOKER, 1, c)[b],
            shares[ball],
            f"C{ball}",
            label,
        )
    speeds.set(title="A rolling ball cuts another", xlabel="cut (°)", ylabel="speed out / speed in")
    speeds.legend(frameon=False)

    compare(turn, cuts, lambda c: measured.collision(SNOOKER, 1, c)[2], (cut, turned), "C0")
    turn.set(title="The cue ball's turn", xlabel="cut (°)", ylabel="turn (°)")

    figure.savefig(PICTURE, dpi=100)
    Image.open(PICTURE).convert("RGB").quantize(48).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
