"""Good orders in which to take the stars, and the distance left along each."""

from typing import NamedTuple

import numpy as np

from tablebreak.ai.fall.distances import THROUGH_A_WALL, distance_maps, distance_to_star
from tablebreak.games.fall.courses import course_of
from tablebreak.games.fall.level import Level
from tablebreak.physics.fall import Orbs
from tablebreak.physics.vectors import Bools, Floats, Ints, dot, length

_TURN_COST = 70.0  # a right-angled turn costs as much time as this many pixels
_TOURS, _ANNEALING_STEPS = 48, 700


class Route(NamedTuple):
    order: Ints
    maps: Floats  # see `distance_maps`
    legs: Floats  # in that order: the distance to each star from the one before

    def distance_left(self, orbs: Orbs, points: Floats) -> Floats:
        """The pixels still to go, were the orbs at `points`."""
        untaken = np.isinf(orbs.taken[:, self.order])
        next_star = untaken.argmax(axis=1)
        beyond = (untaken * self.legs).sum(axis=1) - self.legs[next_star]
        way = distance_to_star(self.maps, points, self.order[next_star])
        return np.where(untaken.any(axis=1), beyond + way, 0)


class WalledOffError(ValueError):
    """There is no way to one of the stars."""


def routes(level: Level, limit: int) -> list[Route]:
    """Up to `limit` routes, the most promising first. Raises WalledOffError."""
    course, count = course_of(level), len(level.stars)
    places, stars = np.array([*level.stars, level.start], np.float64).T, np.arange(count)
    needs, closed, maps = _required_keys(level)
    between = np.array([distance_to_star(maps, place[:, None], stars) for place in places.T])
    orders = list(_tours(places, between, needs)[:limit])
    # Those tours count on every gate being open. So also try the keys to shortcuts first.
    shortened = closed > between[-1] + _TURN_COST
    keys_first = needs | (shortened[:, None] & ~shortened & np.isin(stars, course.key))
    if (keys_first != needs).any():
        orders += list(_tours(places, between, keys_first)[:limit])
    found = []
    for order in orders:
        if level.gates:
            rank = order.argsort()
            maps = distance_maps(course, level.size, rank[:, None] > rank)
        legs = distance_to_star(maps, places[:, [count, *order[:-1]]], order)
        found.append(Route(order, maps, np.rint(legs)))  # whole, so any order of adding is exact
    return sorted(found, key=lambda route: route.legs.sum())[:limit] if level.gates else found


def _required_keys(level: Level) -> tuple[Bools, Floats, Floats]:
    """Returns the keys that each star needs (S, S), its distance with no keys, and the maps.

    The maps are those of `distance_maps` with every gate open.
    """
    course, count = course_of(level), len(level.stars)
    is_key, start = np.isin(np.arange(count), course.key), np.array(level.start)[:, None]
    reached, needs = np.zeros(count, np.bool_), np.zeros((count, count), np.bool_)
    distances = []
    while True:
        held = reached & is_key
        maps = distance_maps(course, level.size, np.tile(held, (count, 1)))
        distances.append(distance_to_star(maps, start, np.arange(count)))
        newly_reached = ~reached & (distances[-1] < THROUGH_A_WALL)
        needs[newly_reached], reached = held, reached | newly_reached
        if (newly_reached & is_key).any():
            continue
        if not reached.all():
            raise WalledOffError(f"stars[{reached.argmin()}] is walled off")
        return needs, distances[0], maps


def _tours(places: Floats, between: Floats, needs: Bools) -> Ints:
    """Many tours are annealed side by side, from the greedy one. The start is the last place."""
    count, rng = len(needs), np.random.default_rng(0)
    greedy, untaken = [count], np.ones(count, np.bool_)
    while untaken.any():
        allowed = untaken & ~(needs & untaken).any(axis=1)
        greedy.append(int(np.where(allowed, between[greedy[-1]], np.inf).argmin()))
        untaken[greedy[-1]] = False
    later, earlier = np.nonzero(needs)

    def cost(tours: Ints) -> Floats:
        stops, rank = np.insert(tours, 0, count, axis=1), tours.argsort(axis=1)
        directions = np.diff(places[:, stops])
        directions /= length(directions) + 1e-9
        turning = _TURN_COST * (1.0 - dot(directions[:, :, 1:], directions[:, :, :-1])).sum(axis=1)
        total = between[stops[:, :-1], tours].sum(axis=1) + turning
        return np.where((rank[:, later] < rank[:, earlier]).any(axis=1), np.inf, total)

    tours, slots = np.tile(greedy[1:], (_TOURS, 1)), np.arange(count)
    costs = cost(tours)
    for temperature in np.linspace(250.0, 0.0, _ANNEALING_STEPS) * min(12 / count, 1.0) ** 2:
        # A stretch is reversed, or rolled by one so that a star moves to its other end.
        low, high = np.sort(rng.integers(count, size=(2, _TOURS, 1)), axis=0)
        roll = rng.integers(-1, 2, (_TOURS, 1))
        moved = np.where(roll, low + (slots - low + roll) % (high - low + 1), low + high - slots)
        picks = np.where((slots >= low) & (slots <= high), moved, slots)
        tried = np.take_along_axis(tours, picks, axis=1)
        tried_costs = cost(tried)
        better = tried_costs < costs + temperature * rng.random(_TOURS)
        tours[better], costs[better] = tried[better], tried_costs[better]
    distinct, first = np.unique(tours, axis=0, return_index=True)
    return distinct[costs[first].argsort()]
