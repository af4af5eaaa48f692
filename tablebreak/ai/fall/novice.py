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
BEAT = 40  # ticks between clicks: three a second
# Standard deviations.
AIM_ERROR = 6.0  # degrees
TIMING_ERROR = 3.0  # ticks
SPEED_ERROR = 0.08  # of the speed, on each axis
_COMFORTABLE_SPEED, _COMFORTABLE_ROOM = 170.0, 34.0
GIVES_UP = 45 * RATE


def attempt(level: Level, route: Route, seed: int) -> Flight:
    """To its end, or until the newcomer gives up."""
    chance, flight = random.Random(seed), Flight(level)
    while not flight.ending and flight.tick < GIVES_UP:
        due = flight.tick + BEAT if flight.steers else 0
        flight.fly_to(due - REACTION)
        if flight.ending:
            break
        aim = _choice(flight.course, route, _expected(flight, due, chance), due)
        flight.fly_to(due and due + round(chance.gauss(0, TIMING_ERROR)))
        if not flight.ending:
            flight.steer(round(math.remainder(chance.gauss(aim, AIM_ERROR), 360)))
    return flight


def _expected(flight: Flight, due: int, chance: random.Random) -> Orbs:
    """Where the orb seems to be heading, from one look at it."""
    orb = flight.orb
    if not flight.steers:
        return orb
    doubt = SPEED_ERROR * length(orb.velocity) * np.array([[chance.gauss(0, 1)] for _ in "xy"])
    seen, down = orb._replace(velocity=orb.velocity + doubt), heading(flight.steers[-1][1])
    return fly(flight.course, seen, down[:, None], flight.tick, due - flight.tick)[0]


def _choice(course: Course, route: Route, orb: Orbs, tick: int) -> float:
    """It imagines two clicks, and then braking."""
    cost, done = np.zeros(1), np.zeros(1, np.bool_)
    orbs = orb
    for click, weight in enumerate((1.0, 0.7, 0.35)):
        if click < 2:
            orbs, down = branches(orbs)
            cost, done = cost.repeat(len(ANGLES)), done.repeat(len(ANGLES))
        else:
            down = -orbs.velocity / (length(orbs.velocity) + 1e-9)
        orbs, path = fly(course, orbs, down, tick, BEAT)
        fear = 2000.0 * (orbs.struck >= 0)
        for step in (BEAT // 2, BEAT):
            fear += _unease(course, orbs, path[:, step], tick + step)
        if click < 2:
            haste = np.maximum(length(orbs.velocity) - _COMFORTABLE_SPEED, 0.0)
            fear += 0.005 * haste * haste + np.minimum(route.left(orbs, orbs.position), 15_000)
        cost += weight * np.where(done, 0.0, fear)
        done |= np.isfinite(orbs.taken).all(axis=1)
        tick += BEAT
    return float(ANGLES[cost.argmin() // len(ANGLES)])


def _unease(course: Course, orbs: Orbs, points: Floats, tick: int) -> Floats:
    hazards = np.arange(course.stars, len(course.reach))
    keys = course.key[hazards]
    opened = (keys >= 0) & (orbs.taken[:, keys] < tick)
    room = np.where(opened, np.inf, gaps(course, hazards, points, tick)).min(axis=1)
    cramped: Floats = np.maximum(_COMFORTABLE_ROOM - room, 0.0)
    return 0.25 * cramped * cramped
