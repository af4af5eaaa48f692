"""Setting a level's medal times, each from a run that earns it."""

import math
from itertools import takewhile
from statistics import median

from msgspec.structs import replace

from tablebreak.ai.fall.effort import Effort
from tablebreak.ai.fall.novice import GIVE_UP_TICKS, attempt
from tablebreak.ai.fall.solver import ANGLES, Solution, search, solve
from tablebreak.ai.fall.star_order import WalledOffError, routes
from tablebreak.games.fall.flight import flown
from tablebreak.games.fall.level import Level, Medal, Steer
from tablebreak.physics.fall import RATE

# People cannot time the fastest run's bursts, so gold and silver keep to speed limits: a share of
# its mean speed, and at most so many px/s.
_GOLD_PACE, _SILVER_PACE = (1.1, 370.0), (0.72, 225.0)
_OUTLIER = 1.25  # novice wins that take over this many times the median are ignored


def with_medals(level: Level, attempts: int = 4, effort: Effort | None = None) -> Level | None:
    """The level with medal times, or None if no winning run was found. Raises WalledOffError.

    Bronze is the slowest ordinary win in the novice's `attempts`. A medal for which no effort is
    left gets a time in proportion to the others, and no run.
    """
    level, effort = level.without_medals(), effort or Effort()
    fastest = solve(level, effort)
    if fastest is None:
        return None
    gold, silver = (
        _speed_limited_medal(level, fastest, effort, *pace) for pace in (_GOLD_PACE, _SILVER_PACE)
    )
    gold = gold or medal_for(fastest.seconds, fastest.steers)
    silver = _easier_than(silver, gold)
    bronze = _easier_than(
        _novice_medal(level, attempts, effort) if silver.time * RATE < GIVE_UP_TICKS else None,
        silver,
    )
    return replace(level, bronze=bronze, silver=silver, gold=gold)


def _novice_medal(level: Level, attempts: int, effort: Effort) -> Medal | None:
    route, wins = None, []
    for seed in takewhile(lambda _: effort.left > 0, range(attempts)):
        flight = attempt(level, route := route or routes(level, 1)[0], seed)
        effort.spend(flight.course, len(ANGLES) ** 2, clicks=2 * len(flight.steers))
        if flight.ending and flight.ending.won:
            wins.append((flight.ending.seconds, tuple(flight.steers)))
    wins = [win for win in wins if win[0] <= _OUTLIER * median(time for time, _ in wins)]
    return medal_for(*max(wins), step=1.0) if wins else None


def _speed_limited_medal(
    level: Level, fastest: Solution, effort: Effort, share: float, max_speed: float
) -> Medal | None:
    path = flown(level, fastest.steers).path
    limit = min(share * sum(map(math.dist, path, path[1:])) / fastest.seconds, max_speed)
    for allowance in (1.0, 1.2):
        if found := search(level, fastest.route, fastest.margin, effort, limit * allowance):
            return medal_for(found.seconds, found.steers)
    return None


def medal_for(seconds: float, steers: tuple[Steer, ...], step: float = 0.1) -> Medal:
    return Medal(min(round(math.ceil(seconds / step) * step, 1), 300.0), steers)


def _easier_than(medal: Medal | None, better: Medal) -> Medal:
    """Each medal is at least a tenth easier than the next."""
    if medal is None:
        return medal_for(1.4 * better.time, ())
    return medal_for(max(medal.time - 1e-6, 1.1 * better.time), medal.steers)


def solved(level: Level) -> Level | str:
    """The level with its medals, or why it has none. The editor runs this in the worker."""
    try:
        return with_medals(level) or "no winning run was found"
    except WalledOffError as error:
        return f"no winning run was found: {error}"


def stored_run_fault(level: Level) -> str | None:
    """A message if a medal's stored run no longer earns it, or else None."""
    for grade, medal in level.medals.items():
        ending = flown(level, medal.steers).ending if medal.steers else None
        if ending and (ending.time is None or ending.time > medal.time):
            return f"{grade}.steers: this run does not win within {medal.time:g} s"
    return None
