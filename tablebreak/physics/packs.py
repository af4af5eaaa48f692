"""A blow to a tight pack of balls, such as the break.

Real balls stay in contact for about 0.3 ms and squash by up to 0.7 mm, so all of a pack is pressed
at once. Taken two at a time it would act like Newton's cradle, and one corner ball would leave
with nearly everything. So the blow is followed through with Hertz's springs, in a time of its own:
on the table it is an instant, and no ball changes its place or its spin.
"""

import numpy as np

from tablebreak.physics.shots import close_pairs
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, dot, length

_REACH = 1e-3  # m; the blow is over before it can cross a wider gap
_STIFFNESS = 6e9  # force per kg is this times squash^(3/2), which gives that 0.3 ms at 1 m/s
_STEP = 3e-5  # s at 1 m/s; harder blows are quicker
_STEPS_A_ROUND = 8
_MAX_ROUNDS = 200  # enough for a blow to run down a line as long as the table


def packed(table: Table, positions: Floats, on_table: Bools) -> Bools:
    """(N, B): the object balls that start with two or more close neighbours."""
    neighbours = np.zeros(on_table.shape, np.intp)
    tables, *pair = close_pairs(table, positions, on_table, _REACH)
    for balls in pair:
        np.add.at(neighbours, (tables, balls), pair[0] > 0)  # the cue ball will move away
    return neighbours >= 2


def burst(
    table: Table, positions: Floats, velocities: Floats, in_play: Bools, closing: Floats
) -> Floats:
    """Velocities (2, N, B) after blows that begin at `closing` (N,). `positions` is as those."""
    tables, firsts, seconds = close_pairs(table, positions.transpose(1, 2, 0), in_play, _REACH)
    offset = positions[:, tables, seconds] - positions[:, tables, firsts]
    apart, radii = length(offset), table.radii(in_play.shape[1])
    squash = np.minimum(radii[firsts] + radii[seconds] - apart, 0.0)

    # Each contact's four velocities, as (ball, axis, contact), and how each adds to its closing.
    speeds = velocities.flatten()
    ends = np.array([firsts, seconds]) + tables * in_play.shape[1]
    cells = np.stack([ends, ends + in_play.size], axis=1)
    weights = np.array([offset, -offset]) / apart

    blow = np.maximum(closing, 0.01)[tables]
    step = _STEP / np.sqrt(np.sqrt(blow))
    slight = 0.1 * blow * step
    # A spring gives back the square of the restitution of the energy that it took.
    giving_back = table.contacts.ball_restitution * table.contacts.ball_restitution
    for _ in range(_MAX_ROUNDS):
        pressing, releasing = _STIFFNESS * step, _STIFFNESS * step * giving_back
        for _ in range(_STEPS_A_ROUND):
            rate = np.add(*dot(speeds[cells], weights))
            squash += rate * step
            depth = np.maximum(squash, 0.0)
            push = depth * np.sqrt(depth) * np.where(rate > 0.0, pressing, releasing)
            speeds -= np.bincount(cells.ravel(), (weights * push).ravel(), speeds.size)
        busy = np.bincount(tables[squash > slight], minlength=closing.size) > 0
        if not busy.any():
            break
        step = step * busy[tables]  # a table that is done waits, unchanged, for the others
        slight[step == 0.0] = np.inf
    return speeds.reshape(velocities.shape)
