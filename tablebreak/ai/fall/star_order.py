"""Good orders in which to take the stars, and how much of one is left."""

from typing import NamedTuple

import numpy as np

from tablebreak.ai.fall.distances import THROUGH_A_WALL, distance_maps, look_up
from tablebreak.games.fall.courses import course_of
from tablebreak.games.fall.level import Level
from tablebreak.physics.fall import Orbs
from tablebreak.physics.vectors import Bools, Floats, Ints, dot, length

_TURN = 70.0  # a right-angled turn costs as much time as this many pixels
_TOURS, _CHANGES = 48, 700


class Route(NamedTuple):
    order: Ints
    maps: Floats  # see `distance_maps`
    legs: Floats  # in that order: the way to each star from the one before

    def left(self, orbs: Orbs, points: Floats) -> Floats:
        """The pixels still to go, were the orbs at `points`."""
        untaken = np.isinf(orbs.taken[:, self.order])
        due = untaken.argmax(axis=1)
        beyond = (untaken * self.legs).sum(axis=1) - self.legs[due]
        way = look_up(self.maps, points, self.order[due])
        return np.where(untaken.any(axis=1), beyond + way, 0)


class WalledOffError(ValueError):
    """There is no way to one of the stars."""


def routes(level: Level, most: int) -> list[Route]:
    """The most promising first."""
    course, count = course_of(level), len(level.stars)
    places, stars = np.array([*level.stars, level.start], np.float64).T, np.arange(count)
    needs, closed, maps = _needs(level)
    apart = np.array([look_up(maps, place[:, None], stars) for place in places.T])
    orders = list(_tours(places, apart, needs)[:most])
    # Those tours count on every gate being open. So also try the keys to shortcuts first.
    shortened = closed > apart[-1] + _TURN
    eager = needs | (shortened[:, None] & ~shortened & np.isin(stars, course.key))
    if (eager != needs).any():
        orders += list(_tours(places, apart, eager)[:most])
    found = []
    for order in orders:
        if level.gates:
            rank = order.argsort()
            maps = distance_maps(course, level.size, rank[:, None] > rank)
        legs = look_up(maps, places[:, [count, *order[:-1]]], order)
        found.append(Route(order, maps, np.rint(legs)))  # whole, so any order of adding is exact
    return sorted(found, key=lambda route: route.legs.sum())[:most] if level.gates else found


def _needs(level: Level) -> tuple[Bools, Floats, Floats]:
    """For each star: the keys that it needs, how far it is with no key, and its map with all."""
    course, count = course_of(level), len(level.stars)
    is_key, start = np.isin(np.arange(count), course.key), np.array(level.start)[:, None]
    reached, needs = np.zeros(count, np.bool_), np.zeros((count, count), np.bool_)
    distances = []
    while True:
        held = reached & is_key
        maps = distance_maps(course, level.size, np.tile(held, (count, 1)))
        distances.append(look_up(maps, start, np.arange(count)))
        fresh = ~reached & (distances[-1] < THROUGH_A_WALL)
        needs[fresh], reached = held, reached | fresh
        if (fresh & is_key).any():
            continue
        if not reached.all():
            raise WalledOffError(f"stars[{reached.argmin()}] is walled off")
        return needs, distances[0], maps


def _tours(places: Floats, apart: Floats, needs: Bools) -> Ints:
    """Many tours are annealed side by side, from the greedy one. The start is the last place."""
    count, chance = len(needs), np.random.default_rng(0)
    greedy, untaken = [count], np.ones(count, np.bool_)
    while untaken.any():
        allowed = untaken & ~(needs & untaken).any(axis=1)
        greedy.append(int(np.where(allowed, apart[greedy[-1]], np.inf).argmin()))
        untaken[greedy[-1]] = False
    later, earlier = np.nonzero(needs)

    def cost(tours: Ints) -> Floats:
        stops, rank = np.insert(tours, 0, count, axis=1), tours.argsort(axis=1)
        ways = np.diff(places[:, stops])
        ways /= length(ways) + 1e-9
        turning = _TURN * (1.0 - dot(ways[:, :, 1:], ways[:, :, :-1])).sum(axis=1)
        total = apart[stops[:, :-1], tours].sum(axis=1) + turning
        return np.where((rank[:, later] < rank[:, earlier]).any(axis=1), np.inf, total)

    tours, slots = np.tile(greedy[1:], (_TOURS, 1)), np.arange(count)
    costs = cost(tours)
    for heat in np.linspace(250.0, 0.0, _CHANGES) * min(12 / count, 1.0) ** 2:
        # A stretch is reversed, or rolled by one so that a star moves to its other end.
        low, high = np.sort(chance.integers(count, size=(2, _TOURS, 1)), axis=0)
        roll = chance.integers(-1, 2, (_TOURS, 1))
        moved = np.where(roll, low + (slots - low + roll) % (high - low + 1), low + high - slots)
        picks = np.where((slots >= low) & (slots <= high), moved, slots)
        tried = np.take_along_axis(tours, picks, axis=1)
        tried_costs = cost(tried)
        better = tried_costs < costs + heat * chance.random(_TOURS)
        tours[better], costs[better] = tried[better], tried_costs[better]
    distinct, first = np.unique(tours, axis=0, return_index=True)
    return distinct[costs[first].argsort()]
