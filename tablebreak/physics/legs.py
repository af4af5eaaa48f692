"""A leg is one parabola of a ball's path. M legs are an array of shape (ROWS, M)."""

from typing import Any

import numpy as np

from tablebreak.physics.vectors import Floats, Point, dot, length, travel

# Velocity and acceleration are per unit of the cloth's clock. Spin is kept as the speed of the
# ball's surface, radius times rad/s, which takes the radius out of every law.
ACCELERATION, POSITION, VELOCITY, SPIN = slice(0, 2), slice(2, 4), slice(4, 6), slice(6, 9)
START, END = 9, 10  # clock readings; END stops at the first cushion, and is infinite at rest
ROWS = 11

MOTION = slice(4, 9)  # what a contact changes

Leg = list[Any]  # one leg in plain floats, which for a single ball are quicker than an array


def struck(position: Floats, velocity: Floats, spin: Floats, radius: float) -> Floats:
    """The first legs of cue balls, yet to be planned. `spin` is in rad/s."""
    legs = np.zeros((ROWS, position.shape[1]))
    legs[POSITION], legs[VELOCITY], legs[SPIN] = position, velocity, spin * radius
    return legs


def advance(legs: Floats, elapsed: Floats) -> tuple[Floats, Floats]:
    """Positions and velocities partway through `legs`."""
    velocity, acceleration = legs[VELOCITY], legs[ACCELERATION]
    position = travel(legs[POSITION], velocity, acceleration, elapsed)
    return position, velocity + acceleration * elapsed


def place_on(leg: Leg, clock: float) -> Point:
    elapsed = (clock - leg[START],) * 2
    x, y = map(travel, leg[POSITION], leg[VELOCITY], leg[ACCELERATION], elapsed)
    return float(x), float(y)


def approach(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """The line of centres of touching balls, and their closing speed along it."""
    offset = second[POSITION] - first[POSITION]
    normal = offset / length(offset)
    return normal, dot(first[VELOCITY] - second[VELOCITY], normal)


def furthest(legs: Floats, elapsed: Floats, direction: Floats) -> Floats:
    """The most that `direction` . position comes to in the first `elapsed` of each leg."""
    start, rate, change = (
        dot(legs[rows], direction) for rows in (POSITION, VELOCITY, ACCELERATION)
    )
    turning = np.divide(-rate, change, out=elapsed.copy(), where=change < 0.0)
    return np.maximum(start, travel(start, rate, change, turning.clip(0.0, elapsed)))
