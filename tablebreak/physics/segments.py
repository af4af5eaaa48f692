"""A segment is one parabola of a ball's path. M segments are an array of shape (ROWS, M)."""

from typing import Any

import numpy as np

from tablebreak.physics.vectors import Floats, Point, dot, length, travel

# Velocity and acceleration are per unit of the cloth's clock. Spin is kept as the speed of the
# ball's surface, radius times rad/s, which takes the radius out of every law.
ACCELERATION, POSITION, VELOCITY, SPIN = slice(0, 2), slice(2, 4), slice(4, 6), slice(6, 9)
START, END = 9, 10  # clock readings; END stops at the first cushion, and is infinite at rest
ROWS = 11

MOTION = slice(4, 9)  # what a contact changes

Segment = list[Any]  # one column as plain floats, which are quicker than a small array


def cue_ball_segments(position: Floats, velocity: Floats, spin: Floats, radius: float) -> Floats:
    """The first segments of cue balls, yet to be planned. `spin` is in rad/s."""
    segments = np.zeros((ROWS, position.shape[1]))
    segments[POSITION], segments[VELOCITY], segments[SPIN] = position, velocity, spin * radius
    return segments


def advance(segments: Floats, elapsed: Floats) -> tuple[Floats, Floats]:
    """Positions and velocities partway through `segments`."""
    velocity, acceleration = segments[VELOCITY], segments[ACCELERATION]
    position = travel(segments[POSITION], velocity, acceleration, elapsed)
    return position, velocity + acceleration * elapsed


def position_at(segment: Segment, clock: float) -> Point:
    elapsed = (clock - segment[START],) * 2
    x, y = map(travel, segment[POSITION], segment[VELOCITY], segment[ACCELERATION], elapsed)
    return float(x), float(y)


def normal_and_closing_speed(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """The line of centres of touching balls, and their closing speed along it."""
    offset = second[POSITION] - first[POSITION]
    normal = offset / length(offset)
    return normal, dot(first[VELOCITY] - second[VELOCITY], normal)


def furthest_along(segments: Floats, elapsed: Floats, direction: Floats) -> Floats:
    """The greatest value of dot(position, direction) in the first `elapsed` of each segment."""
    start, rate, change = (
        dot(segments[rows], direction) for rows in (POSITION, VELOCITY, ACCELERATION)
    )
    turning = np.divide(-rate, change, out=elapsed.copy(), where=change < 0.0)
    return np.maximum(start, travel(start, rate, change, turning.clip(0.0, elapsed)))
