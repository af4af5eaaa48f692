"""What the cue does to the cue ball."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Floats, heading

MAX_OFFSET = 0.5  # radii; further from the centre a real tip miscues
END_MASS_RATIO = 29.0  # the ball's mass over the shaft's end mass: a low-squirt shaft
MAX_CUE_SPEED = 12.0  # m/s along the cue

_cached_heading = lru_cache(maxsize=1)(heading)  # elevation changes far less often than aim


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
    `MAX_CUE_SPEED` the ball leaves slower instead. Tables without spin take only the speed.
    """
    aim = np.asarray(direction, dtype=np.float64).T
    if aim.ndim not in (1, 2) or len(aim) != 2:
        raise ValueError(f"direction must have shape (N, 2), not {np.shape(direction)}")
    # One shot is worked in numpy's scalars, which cost a tenth as much as its arrays.
    given = [np.asarray(each, dtype=np.float64)[()] for each in (speed, top, side, elevation)]
    parts: Sequence[Any] = [*aim, *given]
    if any(part.ndim for part in parts):
        parts = np.broadcast_arrays(*parts)
    x, y, ball_speed, above, right, tilt = parts
    _check(x, y, ball_speed, above, right, tilt)
    if not table.has_spin:
        return np.array([x * ball_speed, y * ball_speed]).T, np.zeros((*ball_speed.shape, 3))

    # Squirt, after Alciatore's TP A.31: the ball leaves away from the tip's side.
    depth2 = 1.0 - above * above - right * right
    squirt = 2.5 * right * np.sqrt(depth2) / (1.0 + END_MASS_RATIO + 2.5 * depth2)
    stretch = np.sqrt(1.0 + squirt * squirt)
    x, y = (x - y * squirt) / stretch, (y + x * squirt) / stretch

    # Side spin is about an axis square to the cue. Raised, that axis leans forward, so the ball
    # slips sideways on the cloth and swerves toward the tip's side.
    cos_tilt, sin_tilt = heading(tilt) if tilt.ndim else _cached_heading(tilt)
    limit = np.maximum(ball_speed, MAX_CUE_SPEED)
    cue_speed = np.minimum(ball_speed / np.maximum(cos_tilt, 1e-9), limit)
    lean = right * sin_tilt
    axis = np.array([x * lean - y * above, x * above + y * lean, right * cos_tilt])
    velocity = np.array([x, y]) * np.minimum(ball_speed, limit * cos_tilt)
    spin = axis * (2.5 * cue_speed / table.cue_ball_radius)
    return velocity.T, spin.T


def _check(x: Floats, y: Floats, speed: Floats, top: Floats, side: Floats, tilt: Floats) -> None:
    if x.ndim > 1:
        raise ValueError("speed, top, side and elevation must be numbers or have shape (N,)")
    most = MAX_OFFSET + 1e-9
    for valid, fault in (
        (abs(np.sqrt(x * x + y * y) - 1.0) < 1e-6, "direction must be a unit vector"),
        ((speed >= 0.0) & (speed < np.inf), "speed must be finite and not negative"),
        ((abs(top) <= most) & (abs(side) <= most), "top and side must be from -0.5 to 0.5"),
        ((tilt >= 0.0) & (tilt <= 90.0), "elevation must be from 0 to 90 degrees"),
    ):
        if not (valid.all() if valid.ndim else valid):
            raise ValueError(fault)
