"""One orb's path through a level, worked out as far as it has been asked for."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from tablebreak.games.fall.courses import course_of
from tablebreak.games.fall.level import GRADES, MAX_TICKS, Grade, Level, Point, Steer
from tablebreak.physics.fall import RATE, Orbs, fly
from tablebreak.physics.vectors import Floats, heading

_MAX_CHUNK = RATE  # ticks simulated at once; any after a crash are wasted


class RunEnd(Struct, frozen=True):
    seconds: float
    won: bool = False
    struck: int | None = None  # a body of the course; None after a win, or if it was cut short

    def __post_init__(self) -> None:
        if not 0 <= self.seconds <= MAX_TICKS / RATE:
            raise ValueError(f"a run lasts from 0 to {MAX_TICKS // RATE} seconds")

    @property
    def cut_short(self) -> bool:
        """Whether the run was abandoned or ran out of time."""
        return not self.won and self.struck is None

    @property
    def time(self) -> float | None:
        """The recorded time of a win, in seconds to the hundredth. None if the run was not won."""
        return round(self.seconds, 2) if self.won else None


class Flight:
    def __init__(self, level: Level) -> None:
        self.level, self.course = level, course_of(level)
        self.path: list[Point] = [level.start]  # at each tick
        self.steers: list[Steer] = []
        self.taken: list[tuple[float, int]] = []  # seconds and star, in order
        self.ending: RunEnd | None = None
        self.orb = Orbs.resting(self.course, level.start)

    @property
    def tick(self) -> int:
        return len(self.path) - 1

    def steer(self, degrees: float) -> None:
        """Turn gravity from the next tick on. Of two steers in one tick, the later counts."""
        if self.steers and self.steers[-1][0] == self.tick:
            self.steers.pop()
        self.steers.append((self.tick, degrees))

    def fly_to(self, tick: int) -> None:
        """Simulate up to `tick`, or to the end of the run. Call `steer` first."""
        while self.tick < tick and not self.ending:
            ticks = min(tick, MAX_TICKS, self.tick + _MAX_CHUNK) - self.tick
            before, down = self.orb.taken, self._gravity_by_tick(ticks)
            self.orb, path = fly(self.course, self.orb, down, self.tick, ticks)
            self.path += zip(*path[:, 1:, 0].tolist(), strict=True)
            if (taken := self.orb.taken) is not before:
                stars = np.flatnonzero(taken != before).tolist()
                self.taken += sorted((float(taken[0, star]) / RATE, star) for star in stars)
            ended, struck = float(self.orb.ended[0]), int(self.orb.struck[0])
            if ended < math.inf:
                self.ending = RunEnd(ended / RATE, struck < 0, None if struck < 0 else struck)
                del self.path[math.ceil(ended) + 1 :]
            elif self.tick == MAX_TICKS:
                self.ending = RunEnd(MAX_TICKS / RATE)

    def follow(self, steers: Iterable[Steer], last: int = MAX_TICKS) -> "Flight":
        """Play a stored run to its end, which comes at tick `last` if not before."""
        self.steers += steers
        self.fly_to(last)
        self.ending = self.ending or RunEnd(last / RATE)
        del self.steers[bisect_left(self.steers, (max(self.tick, 1),)) :]
        return self

    def until(self, seconds: float) -> float:
        """`seconds`, but no later than the end."""
        return min(seconds, self.ending.seconds if self.ending else self.tick / RATE)

    def at(self, seconds: float) -> Point:
        tick, share = divmod(max(self.until(seconds), 0.0) * RATE, 1.0)
        (x, y), (to_x, to_y) = self.path[int(tick)], self.path[min(int(tick) + 1, self.tick)]
        return x + (to_x - x) * share, y + (to_y - y) * share

    def _gravity_by_tick(self, ticks: int) -> Floats:
        """Gravity for the next `ticks`, so that a stored run needs no `fly` call per steer."""
        steers = self.steers
        if steers[-1][0] <= self.tick:
            return _gravity_direction(steers[-1][1])
        due = (bisect_left(steers, (self.tick + 1 + step,)) - 1 for step in range(ticks))
        return np.array([_gravity_direction(steers[each][1]) for each in due])


@lru_cache(maxsize=8)
def flown(level: Level, steers: tuple[Steer, ...], last: int = MAX_TICKS) -> Flight:
    return Flight(level).follow(steers, last)


@lru_cache(maxsize=2)
def _slowed_copy(model: Flight, seconds: float) -> Flight:
    """The path of `model`, slowed to end after `seconds`. It is for show, and not simulated."""
    assert model.ending is not None
    slowed, stretch = Flight(model.level), seconds / max(model.ending.seconds, 1 / RATE)
    ticks, known = np.arange(math.ceil(seconds * RATE) + 1) / stretch, np.arange(len(model.path))
    xs, ys = (np.interp(ticks, known, axis).tolist() for axis in np.array(model.path).T)
    slowed.path = list(zip(xs, ys, strict=True))
    slowed.steers = [(round(tick * stretch), degrees) for tick, degrees in model.steers]
    slowed.taken = [(when * stretch, star) for when, star in model.taken]
    slowed.ending = replace(model.ending, seconds=seconds)
    return slowed


def medal_ghost(level: Level, grade: Grade) -> Flight | None:
    """The medal's stored run or, if it has none, a better medal's run slowed to its time."""
    medal = level.medals[grade]
    for better in map(level.medals.get, GRADES[GRADES.index(grade) :]):
        if better and better.steers:
            flight = flown(level, better.steers)
            return flight if better is medal else _slowed_copy(flight, medal.time)
    return None


def bearing(origin: Point, target: Point) -> float:
    """The direction to `target` in degrees, rounded to the hundredth as runs are stored."""
    return round(math.degrees(math.atan2(target[1] - origin[1], target[0] - origin[0])), 2)


@lru_cache(maxsize=512)
def _gravity_direction(degrees: float) -> Floats:
    return heading(degrees)[:, None]
