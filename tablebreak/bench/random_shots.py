"""Random shots for benchmarks and property tests."""

import numpy as np

from tablebreak.physics import Table
from tablebreak.physics.vectors import Floats


def scattered(table: Table, shots: int, balls: int, rng: np.random.Generator) -> Floats:
    """(shots, balls, 2) positions spread evenly over the bed, clear of the pockets."""
    radius = table.cue_ball_radius
    low, high = np.add(table.low, 2.0 * radius), np.subtract(table.high, 2.0 * radius)
    positions = np.zeros((shots, balls, 2))
    for ball in range(balls):
        clashing = np.arange(shots)
        while clashing.size:
            positions[clashing, ball] = rng.uniform(low, high, (clashing.size, 2))
            offsets = positions[clashing, :ball] - positions[clashing, ball, None]
            clashing = clashing[(np.linalg.norm(offsets, axis=2) < 2.0 * radius).any(axis=1)]
    return positions


def aimed_anywhere(shots: int, slowest: float, fastest: float, rng: np.random.Generator) -> Floats:
    """(shots, 2) velocities."""
    angle = rng.uniform(-np.pi, np.pi, shots)
    speed = rng.uniform(slowest, fastest, shots)
    return np.column_stack([np.cos(angle) * speed, np.sin(angle) * speed])
