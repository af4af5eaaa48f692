"""The segment that every ball is on, and the forecast of its next event."""

from copy import copy

import numpy as np
from numpy.typing import NDArray

from tablebreak.physics.obstacles import NOTHING, obstacles_of
from tablebreak.physics.roots import time_to_touch
from tablebreak.physics.segments import ACCELERATION, END, POSITION, ROWS, START, VELOCITY, advance
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, length

Floats32 = NDArray[np.float32]  # precise enough for the broad phase

_OUT_OF_PLAY = -np.inf  # a bounding radius that no path reaches


class Paths:
    """The state of N tables. A ball's entries change only when an event affects that ball.

    Ball b of table n is in slot n * B + b. The jaws and pockets have slots after all the balls.
    """

    def __init__(self, table: Table, positions: Floats, on_table: Bools) -> None:
        tables, balls = on_table.shape
        self.table = table
        self.obstacles = obstacles = obstacles_of(table, balls)

        self.due = np.full((tables, balls), np.inf)  # the clock at each ball's next event
        self.partner = np.full((tables, balls), NOTHING, np.int16)  # the obstacle that it meets

        # A slot's numbers lie side by side, so that fetching a segment costs two cache lines.
        self._segments = np.zeros((on_table.size + obstacles.circles - balls, ROWS))
        self.segments[..., POSITION] = positions
        self._segments[on_table.size :, POSITION] = obstacles.fixed_centres.T
        self._segments[:, END] = np.inf

        # A bounding circle (x, y, radius) around each segment.
        size = np.where(on_table, obstacles.radius[:balls] + 1e-5 * table.length, _OUT_OF_PLAY)
        self._radius = size.ravel()
        self._bounds = np.array([*positions.T, size.T], np.float32)  # (3, B, N)
        fixed = [*obstacles.fixed_centres, obstacles.radius[balls:]]
        self._fixed_bounds = np.array(fixed, np.float32)[..., None]

    @property
    def segments(self) -> Floats:
        """(N, B, ROWS): a view of every ball's segment."""
        return self._segments[: self.due.size].reshape(*self.due.shape, ROWS)

    def copy(self) -> "Paths":
        twin = copy(self)
        twin.due, twin.partner = self.due.copy(), self.partner.copy()
        twin._segments, twin._radius = self._segments.copy(), self._radius.copy()
        twin._bounds = self._bounds.copy()
        return twin

    def fetch(self, slots: Ints) -> Floats:
        """The segments in some slots, as (ROWS, M)."""
        return self._segments.take(slots, axis=0).T.copy()

    def in_play(self, slots: Ints) -> Bools:
        return self._radius[slots] > _OUT_OF_PLAY

    def remove(self, slots: Ints) -> None:
        """Take balls out of play. It takes effect when they next start a segment."""
        self._radius[slots] = _OUT_OF_PLAY

    def start_segments(
        self, tables: Ints, balls: Ints, segments: Floats, *, forecast: bool = True
    ) -> None:
        """Plan `segments`, whose start and motion are set, and forecast each ball's next event.

        Stages that no segment needs are skipped, since numpy's overhead dominates for one table.
        """
        obstacles = self.obstacles
        slots = tables * obstacles.balls + balls
        duration = self.table.cloth.plan(segments)
        partner = np.full(balls.size, NOTHING)
        resting = duration == np.inf
        near_pocket, any_moving = balls[:0], np.count_nonzero(resting) < balls.size
        if forecast and any_moving:
            at_cushion, cushion, near_pocket = obstacles.cushions.clip_durations(
                segments, duration, obstacles.radius[balls]
            )
            partner[at_cushion] = cushion + obstacles.circles
        segments[END] = due = segments[START] + duration
        self._segments[slots] = segments.T
        self.due.put(slots, due)
        self.partner.put(slots, partner)
        if not forecast:
            return

        duration[resting] = 0.0
        boxes = _bounding_boxes(segments, duration, self._radius[slots])
        self._bounds[:, balls, tables] = boxes[:3]
        if not any_moving and self.due.take(tables, axis=0).min(initial=np.inf) == np.inf:
            return
        columns, circles, circle_slots = self._broad_phase(boxes, tables, balls, near_pocket)
        if columns.size:
            reach = obstacles.reach[balls[columns], circles]
            times = _touch_times(segments.take(columns, axis=1), self.fetch(circle_slots), reach)
            (met,) = (times < np.inf).nonzero()
            if met.size:
                _keep_earliest(due, partner, columns[met], times[met], circles[met])
                self.due.put(slots, due)
                self.partner.put(slots, partner)

    def _broad_phase(
        self, boxes: Floats32, tables: Ints, balls: Ints, near_pocket: Ints
    ) -> tuple[Ints, Ints, Ints]:
        """Pairs that may touch: a segment's column, and a circle's number and slot."""
        count = self.obstacles.balls
        near = _overlaps(boxes, self._bounds.take(tables, axis=2))
        circles, columns = np.divmod(near.ravel().nonzero()[0], balls.size)
        other = circles != balls[columns]
        circles, columns = circles[other], columns[other]
        circle_slots = tables[columns] * count + circles
        if near_pocket.size:
            fixed, near_fixed = _overlaps(
                boxes.take(near_pocket, axis=1), self._fixed_bounds
            ).nonzero()
            columns = np.concatenate([columns, near_pocket[near_fixed]])
            circles = np.concatenate([circles, fixed + count])
            circle_slots = np.concatenate([circle_slots, fixed + self.due.size])
        return columns, circles, circle_slots


def _keep_earliest(due: Floats, partner: Ints, columns: Ints, times: Floats, circles: Ints) -> None:
    """Update `due` and `partner` with any earlier touches. In a tie the lowest number wins."""
    np.minimum.at(due, columns, times)
    first = times == due[columns]
    columns = columns[first]
    partner[columns] = circles[first]
    np.minimum.at(partner, columns, circles[first])


def _bounding_boxes(segments: Floats, duration: Floats, size: Floats) -> Floats32:
    """A box around each segment: its middle, half length, direction and half width, as (6, M)."""
    bend = segments[ACCELERATION] * (0.5 * duration * duration)
    chord = segments[VELOCITY] * duration + bend
    chord[0] += 1e-100  # so that a ball at rest has a direction too
    span = length(chord)
    half_width = 0.25 * length(bend) + size  # a parabola strays from its chord by at most a t² / 8
    boxes = np.empty((6, span.size), np.float32)
    boxes[:2], boxes[2] = segments[POSITION] + 0.5 * chord, half_width + 0.5 * span
    boxes[3:5], boxes[5] = chord / span, half_width
    return boxes


def _overlaps(boxes: Floats32, circles: Floats32) -> Bools:
    """(K, M): which of `circles` (3, K, M) may reach into each box."""
    half_length, along_x, along_y, half_width = boxes[2], boxes[3], boxes[4], boxes[5]
    dx, dy, size = circles[0] - boxes[0], circles[1] - boxes[1], circles[2]
    near: Bools = np.abs(dx * along_y - dy * along_x) - half_width < size
    near &= np.abs(dx * along_x + dy * along_y) - half_length < size
    return near


def _touch_times(segments: Floats, others: Floats, reach: Floats) -> Floats:
    clock: Floats = segments[START]
    position, velocity = advance(others, clock - others[START])
    return clock + time_to_touch(
        segments[POSITION] - position,
        segments[VELOCITY] - velocity,
        segments[ACCELERATION] - others[ACCELERATION],
        reach,
        np.minimum(segments[END], others[END]) - clock,
    )
