"""A model of a newcomer: slow to react, unsure of the orb's speed, and loose in aim and timing."""

import math
import random

import numpy as np

from tablebreak.ai.fall.distances import gaps
from tablebreak.ai.fall.solver import ANGLES, branches
from tablebreak.ai.fall.star_order import Route
from tablebreak.games.fall.flight import Flight
from tablebreak.games.fall.level import Level
from tablebreak.physics.fall import RATE, Course, Orbs, fly
from tablebreak.physics.vectors import Floats, heading, length

REACTION = 30  # ticks from looking to clicking: a quarter of a second
CLICK_INTERVAL = 40  # ticks between clicks: three a second
# Standard deviations.
AIM_ERROR = 6.0  # degrees
TIMING_ERROR = 3.0  # ticks
SPEED_ERROR = 0.08  # of the speed, on each axis
_COMFORTABLE_SPEED, _COMFORTABLE_CLEARANCE = 170.0, 34.0
GIVE_UP_TICKS = 45 * RATE


def attempt(level: Level, route: Route, seed: int) -> Flight:
    """Play the level until the run ends or the newcomer gives up."""
    rng, flight = random.Random(seed), Flight(level)
    while not flight.ending and flight.tick < GIVE_UP_TICKS:
        due = flight.tick + CLICK_INTERVAL if flight.steers else 0
        flight.fly_to(due - REACTION)
        if flight.ending:
            break
        aim = _choose_angle(flight.course, route, _estimate_orb(flight, due, rng), due)
        flight.fly_to(due and due + round(rng.gauss(0, TIMING_ERROR)))
        if not flight.ending:
            flight.steer(round(math.remainder(rng.gauss(aim, AIM_ERROR), 360)))
    return flight


def _estimate_orb(flight: Flight, due: int, rng: random.Random) -> Orbs:
    """Where the newcomer expects the orb to be at tick `due`, having misjudged its speed."""
    orb = flight.orb
    if not flight.steers:
        return orb
    error = SPEED_ERROR * length(orb.velocity) * np.array([[rng.gauss(0, 1)] for _ in "xy"])
    seen, down = orb._replace(velocity=orb.velocity + error), heading(flight.steers[-1][1])
    return fly(flight.course, seen, down[:, None], flight.tick, due - flight.tick)[0]


def _choose_angle(course: Course, route: Route, orb: Orbs, tick: int) -> float:
    """The best angle for the next click, looking ahead by two clicks and then braking."""
    cost, done = np.zeros(1), np.zeros(1, np.bool_)
    orbs = orb
    for click, weight in enumerate((1.0, 0.7, 0.35)):
        if click < 2:
            orbs, down = branches(orbs)
            cost, done = cost.repeat(len(ANGLES)), done.repeat(len(ANGLES))
        else:
            down = -orbs.velocity / (length(orbs.velocity) + 1e-9)
        orbs, path = fly(course, orbs, down, tick, CLICK_INTERVAL)
        penalty = 2000.0 * (orbs.struck >= 0)
        for step in (CLICK_INTERVAL // 2, CLICK_INTERVAL):
            penalty += _proximity_cost(course, orbs, path[:, step], tick + step)
        if click < 2:
            excess_speed = np.maximum(length(orbs.velocity) - _COMFORTABLE_SPEED, 0.0)
            penalty += 0.005 * excess_speed * excess_speed + np.minimum(
                route.distance_left(orbs, orbs.position), 15_000
            )
        cost += weight * np.where(done, 0.0, penalty)
        done |= np.isfinite(orbs.taken).all(axis=1)
        tick += CLICK_INTERVAL
    return float(ANGLES[cost.argmin() // len(ANGLES)])


def _proximity_cost(course: Course, orbs: Orbs, points: Floats, tick: int) -> Floats:
    hazards = np.arange(course.stars, len(course.reach))
    keys = course.key[hazards]
    opened = (keys >= 0) & (orbs.taken[:, keys] < tick)
    clearance = np.where(opened, np.inf, gaps(course, hazards, points, tick)).min(axis=1)
    shortfall: Floats = np.maximum(_COMFORTABLE_CLEARANCE - clearance, 0.0)
    return 0.25 * shortfall * shortfall
