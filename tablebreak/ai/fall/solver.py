"""A beam search for a winning run of four clicks a second, on the game's own step function."""

import math
from typing import NamedTuple

import numpy as np

from tablebreak.ai.fall.effort import Effort, affordable_orbs
from tablebreak.ai.fall.star_order import Route, routes
from tablebreak.games.fall.courses import course_of
from tablebreak.games.fall.level import MAX_TICKS, Level, Steer
from tablebreak.physics.fall import RATE, Orbs, fly
from tablebreak.physics.vectors import Floats, Ints, heading, length

CLICK_TICKS = RATE // 4  # ticks
ANGLES = np.arange(-180.0, 180.0, 22.5)
DOWNS = heading(ANGLES)
_MIN_BEAM, _MAX_BEAM = 24, 420  # orbs kept after each click
_EFFORT_PER_SEARCH = 2.0
_EXPECTED_SPEED = 400.0  # px/s along the route, with no speed limit
_LONG_ROUTE = 5000.0  # pixels. If the best route is longer, no other is tried.
_MAX_STALLED_CLICKS = 48  # a search gives up after this many clicks without progress
_SPEED_BAND = 90.0  # px/s
_STAR_BONUS = 300.0  # pixels. Without it, circling a star would look better than overshooting it.
_MARGINS = (10.0, 2.0)  # pixels kept from walls; the second is tried if the first finds no run


class Solution(NamedTuple):
    steers: tuple[Steer, ...]
    seconds: float
    route: Route
    margin: float


def solve(level: Level, effort: Effort | None = None) -> Solution | None:
    """The fastest run found, or None. Raises WalledOffError."""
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
    clicks = (
        1.0 + abs(route.legs.sum()) / min(0.8 * top_speed, _EXPECTED_SPEED) * RATE / CLICK_TICKS
    )
    width = int(
        np.clip(
            affordable_orbs(course, _EFFORT_PER_SEARCH / clicks) / len(ANGLES), _MIN_BEAM, _MAX_BEAM
        )
    )
    orbs, nearest, stalled = Orbs.resting(course, level.start), math.inf, 0
    history: list[Ints] = []  # for each click, the branches that were kept
    for tick in range(0, MAX_TICKS, CLICK_TICKS):
        if effort.left <= 0:
            break
        orbs, path = fly(course, *branches(orbs), tick, CLICK_TICKS)
        effort.spend(course, len(orbs.ended))
        won = np.where(orbs.struck < 0, orbs.ended, np.inf)
        if won.min() < np.inf:
            return Solution(_steers(history, int(won.argmin())), won.min() / RATE, route, margin)
        alive = np.flatnonzero((orbs.struck < 0) & (length(orbs.velocity) <= top_speed))
        if not len(alive):
            break
        orbs = orbs.pick(alive)
        left = route.distance_left(orbs, orbs.position)
        nearest, stalled = (left.min(), 0) if left.min() < nearest - 5 else (nearest, stalled + 1)
        if stalled > _MAX_STALLED_CLICKS:
            break
        # Assume that the progress of the last ten ticks continues.
        progress = route.distance_left(orbs, path[:, -11, alive]) - left
        cost = left - 2.0 * np.clip(progress, -90, 90)
        kept = _select_beam(orbs, cost + _STAR_BONUS * np.isinf(orbs.taken).sum(axis=1), width)
        history.append(alive[kept])
        orbs = orbs.pick(kept)
    return None


def branches(orbs: Orbs) -> tuple[Orbs, Floats]:
    """A copy of each orb for each of `ANGLES`, and the gravity direction of each copy."""
    count = len(orbs.ended)
    return orbs.pick(np.arange(count).repeat(len(ANGLES))), np.tile(DOWNS, count)


def _select_beam(orbs: Orbs, cost: Floats, width: int) -> Ints:
    """Keep the best orbs of each speed band, since the leaders may all be too fast to turn."""
    ranked = cost.argsort(kind="stable")
    cells = np.vstack([orbs.position // 14, orbs.velocity // 60 + 128]).astype(np.int64)
    state_key = np.isinf(orbs.taken).sum(axis=1)
    for row in cells:
        state_key = state_key * 1024 + row
    ranked = ranked[np.sort(np.unique(state_key[ranked], return_index=True)[1])]
    bands = (length(orbs.velocity[:, ranked]) // _SPEED_BAND).astype(np.intp)
    by_band = bands.argsort(kind="stable")
    rank = np.arange(len(ranked)) - np.searchsorted(bands[by_band], bands[by_band])
    return ranked[by_band[rank.argsort(kind="stable")[:width]]]


def _steers(history: list[Ints], branch: int) -> tuple[Steer, ...]:
    angles = []
    for kept in reversed(history):
        parent, direction = divmod(branch, len(ANGLES))
        angles.append(float(ANGLES[direction]))
        branch = int(kept[parent])
    angles = [float(ANGLES[branch]), *reversed(angles)]
    return tuple(
        (click * CLICK_TICKS, angle)
        for click, angle in enumerate(angles)
        if not click or angle != angles[click - 1]
    )
