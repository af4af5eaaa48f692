"""The leg that every ball is on, and the first thing that it will meet there."""

import numpy as np
from numpy.typing import NDArray

from tablebreak.physics.legs import ACCELERATION, END, POSITION, ROWS, START, VELOCITY, advance
from tablebreak.physics.obstacles import NOTHING, obstacles_of
from tablebreak.physics.roots import time_to_touch
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, length

Rough = NDArray[np.float32]  # good enough to cull with

_OUT_OF_PLAY = -np.inf  # a bounding radius that no path reaches


class Paths:
    """State over N tables. A ball is touched only when its own motion changes.

    Ball b of table n is in slot n * B + b. The jaws and pockets have slots after all the balls.
    """

    def __init__(self, table: Table, positions: Floats, on_table: Bools) -> None:
        tables, balls = on_table.shape
        self.table = table
        self.obstacles = obstacles = obstacles_of(table, balls)

        # A slot's numbers lie side by side, so that fetching a leg costs two cache lines.
        self._legs = np.zeros((on_table.size + obstacles.circles - balls, ROWS))
        self.legs = self._legs[: on_table.size].reshape(tables, balls, ROWS)
        self.legs[..., POSITION] = positions
        self._legs[on_table.size :, POSITION] = obstacles.fixed_centres.T
        self._legs[:, END] = np.inf

        # A circle (x, y, radius) around each whole leg.
        size = np.where(on_table, obstacles.radius[:balls] + 1e-5 * table.length, _OUT_OF_PLAY)
        self._size = size.ravel()
        self._bounds = np.array([*positions.T, size.T], np.float32)  # (3, B, N)
        fixed = [*obstacles.fixed_centres, obstacles.radius[balls:]]
        self._fixed_bounds = np.array(fixed, np.float32)[..., None]

        self.due = np.full((tables, balls), np.inf)  # the clock at each ball's next event
        self.partner = np.full((tables, balls), NOTHING, np.int16)  # the obstacle that it meets

    def fetch(self, slots: Ints) -> Floats:
        """The legs in some slots, as (ROWS, M)."""
        return self._legs.take(slots, axis=0).T.copy()

    def in_play(self, slots: Ints) -> Bools:
        return self._size[slots] > _OUT_OF_PLAY

    def retire(self, slots: Ints) -> None:
        """Take balls out of play from their next launch on."""
        self._size[slots] = _OUT_OF_PLAY

    def launch(self, tables: Ints, balls: Ints, legs: Floats) -> None:
        """Start balls on legs that have their start, position and motion, and forecast them.

        Each stage is skipped when no leg needs it, since for one table numpy's overhead is all.
        """
        obstacles = self.obstacles
        slots = tables * obstacles.balls + balls
        duration = self.table.cloth.plan(legs)
        partner = np.full(balls.size, NOTHING)
        resting = duration == np.inf
        wary, all_resting = balls[:0], np.count_nonzero(resting) == balls.size
        if not all_resting:
            meeting, cushion, wary = obstacles.cushions.cut(legs, duration, obstacles.radius[balls])
            partner[meeting] = cushion + obstacles.circles
        legs[END] = due = legs[START] + duration
        self._legs[slots] = legs.T
        self.due.put(slots, due)

        duration[resting] = 0.0
        sweep = _sweep(legs, duration, self._size[slots])
        self._bounds[:, balls, tables] = sweep[:3]
        if not all_resting or self.due.take(tables, axis=0).min(initial=np.inf) < np.inf:
            mine, circles, theirs = self._near(sweep, tables, balls, wary)
            if mine.size:
                reach = obstacles.reach[balls[mine], circles]
                times = _touch_times(legs.take(mine, axis=1), self.fetch(theirs), reach)
                (met,) = (times < np.inf).nonzero()
                if met.size:
                    _keep_soonest(due, partner, mine[met], times[met], circles[met])
                    self.due.put(slots, due)
        self.partner.put(slots, partner)

    def _near(self, sweep: Rough, tables: Ints, balls: Ints, wary: Ints) -> tuple[Ints, Ints, Ints]:
        """Pairs that may touch: a leg's column, and a circle's number and slot."""
        count = self.obstacles.balls
        near = _overlaps(sweep, self._bounds.take(tables, axis=2))
        circles, mine = np.divmod(near.ravel().nonzero()[0], balls.size)
        other = circles != balls[mine]
        circles, mine = circles[other], mine[other]
        theirs = tables[mine] * count + circles
        if wary.size:
            fixed, near_fixed = _overlaps(sweep.take(wary, axis=1), self._fixed_bounds).nonzero()
            mine = np.concatenate([mine, wary[near_fixed]])
            circles = np.concatenate([circles, fixed + count])
            theirs = np.concatenate([theirs, fixed + self.due.size])
        return mine, circles, theirs


def _keep_soonest(due: Floats, partner: Ints, columns: Ints, times: Floats, circles: Ints) -> None:
    """Bring forecasts forward to any sooner touch. In a dead heat the lowest number wins."""
    np.minimum.at(due, columns, times)
    first = times == due[columns]
    columns = columns[first]
    partner[columns] = circles[first]
    np.minimum.at(partner, columns, circles[first])


def _sweep(legs: Floats, duration: Floats, size: Floats) -> Rough:
    """A box around each leg: its middle, half length, direction and half width, as (6, M)."""
    bend = legs[ACCELERATION] * (0.5 * duration * duration)
    chord = legs[VELOCITY] * duration + bend
    chord[0] += 1e-100  # so that a ball at rest has a direction too
    span = length(chord)
    girth = 0.25 * length(bend) + size  # a parabola strays from its chord by at most a t² / 8
    sweep = np.empty((6, span.size), np.float32)
    sweep[:2], sweep[2] = legs[POSITION] + 0.5 * chord, girth + 0.5 * span
    sweep[3:5], sweep[5] = chord / span, girth
    return sweep


def _overlaps(sweep: Rough, circles: Rough) -> Bools:
    """(K, M): which of `circles` (3, K, M) may reach into each box."""
    half_length, along_x, along_y, half_width = sweep[2], sweep[3], sweep[4], sweep[5]
    dx, dy, size = circles[0] - sweep[0], circles[1] - sweep[1], circles[2]
    near: Bools = np.abs(dx * along_y - dy * along_x) - half_width < size
    near &= np.abs(dx * along_x + dy * along_y) - half_length < size
    return near


def _touch_times(legs: Floats, others: Floats, reach: Floats) -> Floats:
    clock: Floats = legs[START]
    position, velocity = advance(others, clock - others[START])
    return clock + time_to_touch(
        legs[POSITION] - position,
        legs[VELOCITY] - velocity,
        legs[ACCELERATION] - others[ACCELERATION],
        reach,
        np.minimum(legs[END], others[END]) - clock,
    )
