"""The errors with which a player delivers the cue."""

import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from tablebreak.ai.geometry import turned
from tablebreak.ai.strokes import Strokes
from tablebreak.games.cue.game import CueGame
from tablebreak.physics import Table
from tablebreak.physics.cue import END_MASS_RATIO, MAX_OFFSET
from tablebreak.physics.vectors import Floats

ERROR_AXES = 5  # aim, speed, top, side and elevation
_STRAIN_ELEVATION = 4.0  # degrees of elevation that are as much strain as full power


@dataclass(frozen=True)
class Noise:
    """Standard deviations. Tables without spin have only `aim` and `pace`."""

    aim: float  # degrees
    pace: float = 0.0  # as a share of the speed, and of the elevation
    speed: float = 0.0  # m/s, whatever the speed
    tip: float = 0.0  # metres, both up and across
    elevation: float = 0.0  # degrees
    strain: float = 0.0  # the share by which the error of aim grows at full power

    def spread(self, table: Table) -> float:
        """The error of the cue ball's direction, in radians, with the squirt of a stray tip."""
        squirt = 2.5 * self._tip_in_radii(table) / (3.5 + END_MASS_RATIO)
        aim = math.radians(self.aim)
        return math.sqrt(aim * aim + squirt * squirt)

    def add_error(self, game: CueGame[Any], meant: Strokes, errors: Floats) -> Strokes:
        """The strokes as played. `errors` is (ERROR_AXES, N), in standard deviations."""
        aim, speed, top, side, elevation = errors
        powers, speeds = np.array(game.power_curve).T
        power = np.interp(meant.speed, speeds, powers)
        pace = self.pace * meant.speed
        speed = meant.speed + speed * np.sqrt(pace * pace + self.speed * self.speed)
        tip = self._tip_in_radii(game.table)
        strain = 1.0 + self.strain * (power * power + meant.elevation / _STRAIN_ELEVATION)
        elevation = elevation * (self.elevation + self.pace * meant.elevation)
        return replace(
            meant,
            aim=turned(meant.aim, aim * self.aim * strain),
            speed=speed.clip(game.speed(0.005), game.speed(1.0)),
            top=(meant.top + top * tip).clip(-MAX_OFFSET, MAX_OFFSET),
            side=(meant.side + side * tip).clip(-MAX_OFFSET, MAX_OFFSET),
            elevation=(meant.elevation + elevation).clip(0.0, 90.0),
        )

    def _tip_in_radii(self, table: Table) -> float:
        return self.tip / table.cue_ball_radius if table.has_spin else 0.0


class NoiseOverride(NamedTuple):
    """What `tablebreak match` puts in place of a player's own noise, or of its aim alone."""

    noise: Noise | None = None
    aim: float | None = None

    def over(self, own: Noise) -> Noise:
        noise = self.noise or own
        return noise if self.aim is None else replace(noise, aim=self.aim)


NO_OVERRIDE = NoiseOverride()
NOISES = {"tournament": Noise(aim=0.125, speed=0.075, tip=0.0005, elevation=0.1)}  # the Olympiad's


def sample_errors(count: int, rng: np.random.Generator) -> Floats:
    """(ERROR_AXES, count), in opposite pairs of exactly unit spread, so that few will do."""
    half = rng.standard_normal((ERROR_AXES, count // 2))
    half /= np.sqrt((half * half).mean(axis=1, keepdims=True))
    return np.hstack([half, -half])
