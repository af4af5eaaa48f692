"""A collision with a tight pack of balls, such as the break.

Real balls stay in contact for about 0.3 ms and compress by up to 0.7 mm, so a whole pack is pressed
at once. Resolved two balls at a time, it would act like Newton's cradle, and one corner ball would
take nearly all the speed. So the contacts are integrated together as Hertz springs. To the engine
that takes no time: only velocities change.
"""

import numpy as np

from tablebreak.physics.shots import close_pairs
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, dot, length

_MAX_GAP = 1e-3  # m; the collision is over before a ball can cross a wider gap
_STIFFNESS = 6e9  # force per kg is this times overlap^(3/2), for a 0.3 ms contact at 1 m/s
_STEP = 3e-5  # seconds, at 1 m/s; harder hits are shorter and take smaller steps
_STEPS_PER_ROUND = 8
_MAX_ROUNDS = 200  # enough for an impact to pass along a line of balls as long as the table


def in_a_pack(table: Table, positions: Floats, on_table: Bools) -> Bools:
    """(N, B): the object balls that start with two or more close neighbours."""
    neighbours = np.zeros(on_table.shape, np.intp)
    tables, *pair = close_pairs(table, positions, on_table, _MAX_GAP)
    for balls in pair:
        np.add.at(neighbours, (tables, balls), pair[0] > 0)  # the cue ball will move away
    return neighbours >= 2


def pack_collision(
    table: Table, positions: Floats, velocities: Floats, in_play: Bools, closing: Floats
) -> Floats:
    """The velocities after a pack is hit at speed `closing` (N,). Vectors are (2, N, B)."""
    tables, firsts, seconds = close_pairs(table, positions.transpose(1, 2, 0), in_play, _MAX_GAP)
    offset = positions[:, tables, seconds] - positions[:, tables, firsts]
    distance, radii = length(offset), table.radii(in_play.shape[1])
    overlap = np.minimum(radii[firsts] + radii[seconds] - distance, 0.0)

    # `indices` and `weights` are (2 balls, 2 axes, contacts). The first picks a contact's velocity
    # components out of the flat `speeds`, and their weighted sum is its closing speed.
    speeds = velocities.flatten()
    ends = np.array([firsts, seconds]) + tables * in_play.shape[1]
    indices = np.stack([ends, ends + in_play.size], axis=1)
    weights = np.array([offset, -offset]) / distance

    impact_speed = np.maximum(closing, 0.01)[tables]
    step = _STEP / np.sqrt(np.sqrt(impact_speed))
    negligible = 0.1 * impact_speed * step
    # The share of its stored energy that a spring returns is the restitution squared.
    energy_returned = table.contacts.ball_restitution * table.contacts.ball_restitution
    for _ in range(_MAX_ROUNDS):
        loading, unloading = _STIFFNESS * step, _STIFFNESS * step * energy_returned
        for _ in range(_STEPS_PER_ROUND):
            rate = np.add(*dot(speeds[indices], weights))
            overlap += rate * step
            depth = np.maximum(overlap, 0.0)
            push = depth * np.sqrt(depth) * np.where(rate > 0.0, loading, unloading)
            speeds -= np.bincount(indices.ravel(), (weights * push).ravel(), speeds.size)
        busy = np.bincount(tables[overlap > negligible], minlength=closing.size) > 0
        if not busy.any():
            break
        step = step * busy[tables]  # a table that is done waits, unchanged, for the others
        negligible[step == 0.0] = np.inf
    return speeds.reshape(velocities.shape)
