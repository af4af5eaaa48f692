"""The physics, on one core."""

import numpy as np

from tablebreak.bench.random_shots import aimed_anywhere, scattered
from tablebreak.bench.readings import Reading, seconds_for
from tablebreak.games import CUE_GAMES
from tablebreak.games.contract import Setup
from tablebreak.physics import TABLES, simulate, trace

_BATCH = 4096
_BREAK_SPEED = 10.7  # m/s
# By table: balls, the slowest and fastest shot, and the goal in shots a second.
_MID_GAME = {
    "table-break": (22, 180.0, 680.0, 15_000),
    "billiards": (16, 300.0, 2500.0, 15_000),
    "pool": (16, 1.0, 5.0, 10_000),
    "snooker": (16, 1.0, 5.0, 10_000),
}


def time_physics() -> list[Reading]:
    rng, readings = np.random.default_rng(), []  # unseeded: nothing can be tuned to these shots
    for name, (balls, slowest, fastest, goal) in _MID_GAME.items():
        table, rates = TABLES[name], []
        for shots in (_BATCH, _BATCH, _BATCH, 10 * _BATCH):
            positions = scattered(table, shots, balls, rng)
            velocity = aimed_anywhere(shots, slowest, fastest, rng)
            rates.append(shots / seconds_for(simulate, table, positions, velocity))
        alone = sum(seconds_for(trace, table, positions[n], velocity[n]) for n in range(40)) / 40
        subject = f"physics, {name}"
        readings += [
            Reading(subject, "shots/s", float(np.median(rates[:-1])), at_least=goal),
            Reading(subject, "shots/s in a batch ten times the size", rates[-1]),
            Reading(subject, "ms for one shot alone", 1000 * alone),
        ]
    return [*readings, _time_breaks(rng)]


def _time_breaks(rng: np.random.Generator) -> Reading:
    game = CUE_GAMES["8-ball"]
    rack = game.start(Setup(game.name, seed=int(rng.integers(1000))))
    angles = rng.uniform(-0.02, 0.02, _BATCH // 4)  # radians: all hit the apex ball
    aims = np.column_stack([np.cos(angles), np.sin(angles)])
    speeds = np.full(angles.size, _BREAK_SPEED)
    rate = angles.size / seconds_for(game.try_strikes, rack, aims, speeds)
    return Reading("physics, 8-ball breaks", "shots/s", rate, at_least=1_000)
