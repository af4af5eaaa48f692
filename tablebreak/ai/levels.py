"""How steady each level is, and how hard it looks."""

from dataclasses import dataclass

import numpy as np

from tablebreak.physics.vectors import Floats


@dataclass(frozen=True)
class Level:
    aim_error: float  # standard deviation, degrees
    speed_error: float  # standard deviation, as a share of the speed
    # Counted in shots and not in seconds, so that a seed gives the same game on any machine.
    budget: int

    def wobble(
        self, angles: Floats, speeds: Floats, rng: np.random.Generator
    ) -> tuple[Floats, Floats]:
        """The strikes that come out when these are intended."""
        return (
            angles + rng.normal(0.0, np.radians(self.aim_error), angles.shape),
            speeds * rng.normal(1.0, self.speed_error, speeds.shape),
        )


LEVELS = {
    "rookie": Level(aim_error=0.9, speed_error=0.10, budget=0),
    "amateur": Level(aim_error=0.7, speed_error=0.08, budget=2_000),
    "club": Level(aim_error=0.35, speed_error=0.05, budget=5_000),
    "pro": Level(aim_error=0.15, speed_error=0.03, budget=8_000),
    "champion": Level(aim_error=0.05, speed_error=0.015, budget=12_000),
}
