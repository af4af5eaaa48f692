"""The geometry of a direct pot."""

import numpy as np

from tablebreak.physics import Table
from tablebreak.physics.vectors import Floats


def potting_angles(table: Table, cue_ball: Floats, balls: Floats) -> Floats:
    """(balls, pockets): the aim, in radians, at the contact that sends each ball to each pocket."""
    to_pocket = np.array([pocket.centre for pocket in table.pockets]) - balls[:, None]
    to_pocket /= np.linalg.norm(to_pocket, axis=2, keepdims=True)
    ghost = balls[:, None] - to_pocket * (table.ball_radius + table.cue_ball_radius)
    return bearing(ghost - cue_ball)


def bearing(offsets: Floats) -> Floats:
    angles: Floats = np.arctan2(offsets[..., 1], offsets[..., 0])
    return angles


def directions(angles: Floats) -> Floats:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)
