"""What the cue does to the cue ball."""

import numpy as np
from numpy.typing import ArrayLike

from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Floats, heading, left_of, length

MOST_OFFSET = 0.5  # radii; further from the centre a real tip miscues
END_MASS_RATIO = 29.0  # the ball's mass over the shaft's end mass: a low-squirt shaft
HARDEST_BLOW = 12.0  # m/s along the cue


def strike(
    table: Table,
    direction: ArrayLike,
    speed: ArrayLike,
    top: ArrayLike = 0.0,
    side: ArrayLike = 0.0,
    elevation: ArrayLike = 0.0,
) -> tuple[Floats, Floats]:
    """The cue ball's velocity (N, 2) and spin (N, 3), or (2,) and (3,) for one shot.

    The cue points along `direction` (N, 2). The rest are numbers or (N,): the ball's `speed`; the
    tip's offset in radii, above centre and to the right; and the butt's `elevation` in degrees.
    A raised cue must hit harder for the same speed, and so spins the ball more; past
    `HARDEST_BLOW` the ball leaves slower instead. Tables without spin take only the speed.
    """
    aim = np.asarray(direction, dtype=np.float64).T
    if aim.ndim not in (1, 2) or len(aim) != 2:
        raise ValueError(f"direction must have shape (N, 2), not {np.shape(direction)}")
    x, y, speed, top, side, elevation = np.broadcast_arrays(*aim, speed, top, side, elevation)
    if x.ndim > 1:
        raise ValueError("speed, top, side and elevation must be numbers or have shape (N,)")
    aim = np.array([x, y])
    for fine, fault in (
        (np.abs(length(aim) - 1.0) < 1e-6, "direction must be a unit vector"),
        ((speed >= 0.0) & (speed < np.inf), "speed must be finite and not negative"),
        (np.abs([top, side]) <= MOST_OFFSET + 1e-9, "top and side must be from -0.5 to 0.5"),
        ((elevation >= 0.0) & (elevation <= 90.0), "elevation must be from 0 to 90 degrees"),
    ):
        if not fine.all():
            raise ValueError(fault)
    if not table.has_spin:
        return (aim * speed).T, np.zeros((*speed.shape, 3))

    # Squirt, after Alciatore's TP A.31: the ball leaves away from the tip's side.
    depth2 = 1.0 - top * top - side * side
    squirt = 2.5 * side * np.sqrt(depth2) / (1.0 + END_MASS_RATIO + 2.5 * depth2)
    forward = (aim + left_of(aim) * squirt) / np.sqrt(1.0 + squirt * squirt)

    # Side spin is about an axis square to the cue. Raised, that axis leans forward, so the ball
    # slips sideways on the cloth and swerves toward the tip's side.
    level, rise = heading(elevation) if elevation.any() else (1.0, 0.0)
    hardest = np.maximum(speed, HARDEST_BLOW)
    blow = np.minimum(speed / np.maximum(level, 1e-9), hardest)
    axis = np.array([*(left_of(forward) * top + forward * (side * rise)), side * level])
    velocity = forward * np.minimum(speed, hardest * level)
    spin = axis * (2.5 * blow / table.cue_ball_radius)
    return velocity.T, spin.T
