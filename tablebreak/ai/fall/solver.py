"""A beam search for a winning run of four clicks a second, on the game's own step function."""

import math
from typing import NamedTuple

import numpy as np

from tablebreak.ai.fall.effort import Effort, affordable
from tablebreak.ai.fall.star_order import Route, routes
from tablebreak.games.fall.courses import course_of
from tablebreak.games.fall.level import MAX_TICKS, Level, Steer
from tablebreak.physics.fall import RATE, Orbs, fly
from tablebreak.physics.vectors import Floats, Ints, heading, length

CLICK = RATE // 4  # ticks
ANGLES = np.arange(-180.0, 180.0, 22.5)
DOWNS = heading(ANGLES)
_NARROWEST, _WIDEST = 24, 420  # orbs kept after each click
_SHARE = 2.0  # the effort that one search plans on
_PACE = 400.0  # px/s along the route, with no speed limit
_LONG_ROUTE = 5000.0  # pixels. Past this, only the most promising is tried.
_PATIENCE = 48  # clicks without getting any nearer
_SPEED_BAND = 90.0  # px/s
_STAR_WORTH = 300.0  # pixels. Without it, circling a star would look better than overshooting it.
_MARGINS = (10.0, 2.0)  # how near it will go to a wall: the second only if it must


class Solution(NamedTuple):
    steers: tuple[Steer, ...]
    seconds: float
    route: Route
    margin: float


def solve(level: Level, effort: Effort | None = None) -> Solution | None:
    """Raises WalledOffError."""
    best, *others = routes(level, 3 if len(level.stars) <= 30 else 1)
    tried, effort = [best, *others * int(best.legs.sum() < _LONG_ROUTE)], effort or Effort()
    for margin in _MARGINS:
        if found := [each for route in tried if (each := search(level, route, margin, effort))]:
            return min(found, key=lambda each: each.seconds)
    return None


def search(
    level: Level, route: Route, margin: float, effort: Effort, top_speed: float = math.inf
) -> Solution | None:
    course = course_of(level, margin)
    clicks = 1.0 + abs(route.legs.sum()) / min(0.8 * top_speed, _PACE) * RATE / CLICK
    width = int(np.clip(affordable(course, _SHARE / clicks) / len(ANGLES), _NARROWEST, _WIDEST))
    orbs, nearest, waited = Orbs.resting(course, level.start), math.inf, 0
    history: list[Ints] = []  # for each click, the branches that were kept
    for tick in range(0, MAX_TICKS, CLICK):
        if effort.left <= 0:
            break
        orbs, path = fly(course, *branches(orbs), tick, CLICK)
        effort.spend(course, len(orbs.ended))
        won = np.where(orbs.struck < 0, orbs.ended, np.inf)
        if won.min() < np.inf:
            return Solution(_steers(history, int(won.argmin())), won.min() / RATE, route, margin)
        alive = np.flatnonzero((orbs.struck < 0) & (length(orbs.velocity) <= top_speed))
        if not len(alive):
            break
        orbs = orbs.pick(alive)
        left = route.left(orbs, orbs.position)
        nearest, waited = (left.min(), 0) if left.min() < nearest - 5 else (nearest, waited + 1)
        if waited > _PATIENCE:
            break
        # What it gained lately, it will go on gaining.
        gaining = route.left(orbs, path[:, -11, alive]) - left
        cost = left - 2.0 * np.clip(gaining, -90, 90)
        kept = _varied_best(orbs, cost + _STAR_WORTH * np.isinf(orbs.taken).sum(axis=1), width)
        history.append(alive[kept])
        orbs = orbs.pick(kept)
    return None


def branches(orbs: Orbs) -> tuple[Orbs, Floats]:
    """Each orb once for each way down, and those ways."""
    count = len(orbs.ended)
    return orbs.pick(np.arange(count).repeat(len(ANGLES))), np.tile(DOWNS, count)


def _varied_best(orbs: Orbs, cost: Floats, width: int) -> Ints:
    """The best of each band of speed, since the leaders may all be too fast to turn in time."""
    ranked = cost.argsort(kind="stable")
    cells = np.vstack([orbs.position // 14, orbs.velocity // 60 + 128]).astype(np.int64)
    likeness = np.isinf(orbs.taken).sum(axis=1)
    for row in cells:
        likeness = likeness * 1024 + row
    ranked = ranked[np.sort(np.unique(likeness[ranked], return_index=True)[1])]
    bands = (length(orbs.velocity[:, ranked]) // _SPEED_BAND).astype(np.intp)
    by_band = bands.argsort(kind="stable")
    place = np.arange(len(ranked)) - np.searchsorted(bands[by_band], bands[by_band])
    return ranked[by_band[place.argsort(kind="stable")[:width]]]


def _steers(history: list[Ints], branch: int) -> tuple[Steer, ...]:
    angles = []
    for kept in reversed(history):
        parent, way = divmod(branch, len(ANGLES))
        angles.append(float(ANGLES[way]))
        branch = int(kept[parent])
    angles = [float(ANGLES[branch]), *reversed(angles)]
    return tuple(
        (click * CLICK, angle)
        for click, angle in enumerate(angles)
        if not click or angle != angles[click - 1]
    )
