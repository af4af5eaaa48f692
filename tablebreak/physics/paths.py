"""The leg that every ball is on, and the first thing that it will meet there."""

import numpy as np

from tablebreak.physics.cloth import Leg
from tablebreak.physics.obstacles import NOTHING, obstacles_of
from tablebreak.physics.roots import time_to_close, time_to_touch
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, dot, length, travel

# The rows of `Paths.legs`. START and END are clock readings, and END stops at the first cushion.
POSITION, VELOCITY, ACCELERATION = slice(0, 2), slice(2, 4), slice(4, 6)
START, END = 6, 7
SPIN = slice(8, 11)
_ROWS = 11

_OUT_OF_PLAY = -np.inf  # a bounding radius that no path reaches


def advance(legs: Floats, clock: Floats) -> tuple[Floats, Floats]:
    """Positions and velocities on `legs` at `clock`."""
    elapsed = clock - legs[START]
    position = travel(legs[POSITION], legs[VELOCITY], legs[ACCELERATION], elapsed)
    return position, legs[VELOCITY] + legs[ACCELERATION] * elapsed


class Paths:
    """State over N tables. A ball is touched only when its own motion changes."""

    def __init__(self, table: Table, positions: Floats, on_table: Bools) -> None:
        tables, balls = on_table.shape
        self.table = table
        self.obstacles = obstacles = obstacles_of(table, balls)

        # A circle's legs lie side by side, so that fetching one costs two cache lines.
        self._legs = np.zeros((tables, obstacles.circles, _ROWS))
        self._legs[:, :balls, POSITION] = positions
        self._legs[:, balls:, POSITION] = obstacles.fixed_centres.T
        self._legs[..., END] = np.inf
        self._flat_legs = self._legs.reshape(-1, _ROWS)

        # A circle (x, y, radius) around each whole leg. It only culls, so float32 will do.
        self._margin = 1e-5 * table.length
        self._bounds = np.empty((3, tables, obstacles.circles), np.float32)
        self._bounds[:2] = self._legs[..., POSITION].transpose(2, 0, 1)
        self._bounds[2] = obstacles.radius
        self._bounds[2, :, :balls][~on_table] = _OUT_OF_PLAY

        self.due = np.full((tables, balls), np.inf)  # the clock at each ball's next event
        self.partner = np.full((tables, balls), NOTHING, np.int16)  # the obstacle that it meets

    @property
    def legs(self) -> Floats:
        """(N, B, rows)"""
        return self._legs[:, : self.obstacles.balls]

    def fetch(self, tables: Ints, circles: Ints) -> Floats:
        """The legs of some circles, as (rows, M)."""
        return self._flat_legs.take(tables * self.obstacles.circles + circles, axis=0).T.copy()

    def remove(self, tables: Ints, balls: Ints, position: Floats) -> None:
        """Take balls out of play, leaving them at rest at `position`."""
        legs = np.zeros((_ROWS, balls.size))
        legs[POSITION], legs[END] = position, np.inf
        self._legs[tables, balls] = legs.T
        self._bounds[2, tables, balls] = _OUT_OF_PLAY
        self.due[tables, balls] = np.inf
        self.partner[tables, balls] = NOTHING

    def launch(self, tables: Ints, balls: Ints, clock: Floats, position: Floats, leg: Leg) -> None:
        """Start balls on new legs and forecast their next events."""
        radius = self.obstacles.radius.take(balls)
        duration, partner = self._horizon(position, leg, radius)
        legs = np.empty((_ROWS, balls.size))
        legs[POSITION], legs[VELOCITY], legs[ACCELERATION] = position, leg[0], leg[1]
        legs[START], legs[END], legs[SPIN] = clock, clock + duration, leg.spin
        self._flat_legs[tables * self.obstacles.circles + balls] = legs.T

        mine, circles = self._near(tables, balls, legs, duration, radius)
        due = legs[END].copy()
        if mine.size:
            times = self._touch_times(tables[mine], balls[mine], legs.take(mine, axis=1), circles)
            np.minimum.at(due, mine, times)
            (first,) = ((times == due[mine]) & (times < np.inf)).nonzero()
            partner[mine[first]] = self.obstacles.circles
            np.minimum.at(partner, mine[first], circles[first])  # a dead heat: the lowest number
        self.due[tables, balls] = due
        self.partner[tables, balls] = partner

    def _horizon(self, position: Floats, leg: Leg, radius: Floats) -> tuple[Floats, Ints]:
        """How long until each leg ends or meets a cushion, and which cushion."""
        obstacles, slop = self.obstacles, self.table.slop
        normal = obstacles.cushion_normal
        position, velocity, acceleration = position[:, None], leg[0][:, None], leg[1][:, None]
        gap = dot(normal, position) - obstacles.cushion_level - radius  # (cushions, M)
        gap = np.where(gap > -slop, np.maximum(gap, 0.0), gap)
        times = time_to_close(gap, dot(normal, velocity), dot(normal, acceleration))
        if self.table.jaws:  # without jaws the cushions have no ends to pass
            contact = travel(position, velocity, acceleration, times)
            along = dot(obstacles.cushion_along, contact) - obstacles.cushion_begins
            times[(along < -slop) | (along > obstacles.cushion_length + slop)] = np.inf
        soonest = times.min(axis=0)
        partner = np.where(
            soonest < leg.duration, times.argmin(axis=0) + obstacles.circles, NOTHING
        )
        return np.minimum(soonest, leg.duration), partner

    def _near(
        self, tables: Ints, balls: Ints, legs: Floats, duration: Floats, radius: Floats
    ) -> tuple[Ints, Ints]:
        """Bound the new legs, and pair each with the circles whose bounds its chord sweeps."""
        duration = np.where(duration < np.inf, duration, 0.0)
        velocity, acceleration = legs[VELOCITY], legs[ACCELERATION]
        chord = (velocity + acceleration * (0.5 * duration)) * duration
        chord[0] += 1e-100  # so that a ball at rest has a direction too
        span = length(chord)
        # A parabola strays from its chord by at most a t² / 8.
        girth = length(acceleration) * (0.125 * duration * duration) + (radius + self._margin)
        middle = legs[POSITION] + 0.5 * chord
        sweep = np.array([*middle, girth + 0.5 * span, *(chord / span), girth], np.float32)
        self._bounds[:, tables, balls] = sweep[:3]

        x, y, half_length, along_x, along_y, half_width = sweep[:, :, None]
        dx, dy, size = self._bounds.take(tables, axis=1)  # each (M, circles)
        dx -= x
        dy -= y
        near = np.abs(dx * along_y - dy * along_x) - half_width < size
        near &= np.abs(dx * along_x + dy * along_y) - half_length < size
        near[np.arange(balls.size), balls] = False
        mine, circles = np.divmod(np.flatnonzero(near), self.obstacles.circles)
        return mine, circles

    def _touch_times(self, tables: Ints, balls: Ints, legs: Floats, circles: Ints) -> Floats:
        other = self.fetch(tables, circles)
        clock: Floats = legs[START]
        position, velocity = advance(other, clock)
        return clock + time_to_touch(
            legs[POSITION] - position,
            legs[VELOCITY] - velocity,
            legs[ACCELERATION] - other[ACCELERATION],
            self.obstacles.reach[balls, circles],
            np.minimum(legs[END], other[END]) - clock,
        )
