"""The physics, on one core."""

import time

import numpy as np

from tablebreak.bench.layouts import aimed_anywhere, scattered
from tablebreak.bench.readings import Reading
from tablebreak.games.contract import Setup
from tablebreak.games.pool.eight_ball import EightBall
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
            began = time.perf_counter()
            simulate(table, positions, velocity)
            rates.append(shots / (time.perf_counter() - began))
        began = time.perf_counter()
        for shot in range(40):
            trace(table, positions[shot], velocity[shot])
        alone = (time.perf_counter() - began) / 40
        subject = f"physics, {name}"
        readings += [
            Reading(subject, "shots/s", float(np.median(rates[:-1])), at_least=goal),
            Reading(subject, "shots/s in a batch ten times the size", rates[-1]),
            Reading(subject, "ms for one shot alone", 1000 * alone),
        ]
    return [*readings, _time_breaks(rng)]


def _time_breaks(rng: np.random.Generator) -> Reading:
    game = EightBall()
    rack = game.start(Setup(game.name, seed=int(rng.integers(1000))))
    angles = rng.uniform(-0.02, 0.02, _BATCH // 4)  # radians: all hit the apex ball
    aims = np.column_stack([np.cos(angles), np.sin(angles)])
    began = time.perf_counter()
    game.try_strikes(rack, aims, np.full(angles.size, _BREAK_SPEED))
    rate = angles.size / (time.perf_counter() - began)
    return Reading("physics, 8-ball breaks", "shots/s", rate, at_least=1_000)
