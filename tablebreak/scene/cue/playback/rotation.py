"""How balls turn. A pose is (B, 4) unit quaternions: x right, y up and z toward the eye."""

import numpy as np

from tablebreak.physics.vectors import Floats, Quaternion

# The quaternion product q * p, as signs and the part of p that each part of q multiplies.
_PARTNER = np.array([[3, 2, 1, 0], [2, 3, 0, 1], [1, 0, 3, 2], [0, 1, 2, 3]])
_SIGN = np.array([[1, 1, -1, 1], [-1, 1, 1, 1], [1, -1, 1, 1], [-1, -1, -1, 1]])


def rotated(pose: Floats, rotation: Floats) -> Floats:
    """`pose` after rotations (B, 3), each an axis times an angle in radians."""
    angle = np.sqrt((rotation * rotation).sum(axis=1, keepdims=True))
    axis_part = rotation * (np.sin(0.5 * angle) / np.maximum(angle, 1e-12))
    turn = np.concatenate([axis_part, np.cos(0.5 * angle)], axis=1)
    product: Floats = (turn[:, None, :] * pose[:, _PARTNER] * _SIGN).sum(axis=2)
    return product


def rack_pose(balls: int, seed: int) -> tuple[Quaternion, ...]:
    """Numbers up, but each a little askew, as a hand would leave them."""
    rotation = np.random.default_rng(seed).uniform(-1.0, 1.0, (balls, 3)) * (0.3, 0.3, 0.4)
    return as_tuples(rotated(np.tile([0.0, 0.0, 0.0, 1.0], (balls, 1)), rotation).round(3))


def as_tuples(pose: Floats) -> tuple[Quaternion, ...]:
    return tuple(map(tuple, pose.tolist()))
