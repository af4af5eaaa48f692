"""The level of the day. It is built round a run that is flown first, so it can always be won.

Only `random()` is drawn on, which Python promises never to change.
"""

import random
from collections.abc import Iterator
from datetime import UTC, date, datetime
from functools import lru_cache
from itertools import pairwise, product
from typing import get_args

import numpy as np
from msgspec.structs import replace

from tablebreak.ai.fall.medals import medal_for
from tablebreak.ai.fall.solver import ANGLES, CLICK, branches
from tablebreak.games.cue.racks import shuffled
from tablebreak.games.fall.courses import course_of, level_fault
from tablebreak.games.fall.flight import Flight, flown
from tablebreak.games.fall.level import Gate, Level, Mover, Palette, Point, Wall, Well
from tablebreak.physics.fall import RATE, fly
from tablebreak.physics.fall.sweep import first_contacts
from tablebreak.physics.vectors import length

Room = tuple[int, int]  # its column and row

_XS, _YS = (-9, 350, 640, 930, 1289), (-9, 265, 455, 729)  # the middles of the walls round rooms
_ROOMS = tuple(product(range(4), range(3)))
_VISITED, _CRUISE, _MARGIN = 11, 270.0, 16.0
_PALETTES: tuple[Palette, ...] = get_args(Palette)
_IDEAS = {
    "midnight": "Today: find the way through.",
    "lagoon": "Today: walls that move.",
    "violet": "Today: gravity wells.",
    "ember": "Today: gates and their keys.",
}


def today() -> date:
    """In UTC, so that it is the same day everywhere."""
    return datetime.now(UTC).date()


@lru_cache(maxsize=2)
def daily_level(day: date) -> Level:
    chance, palette = random.Random(day.toordinal()), _PALETTES[day.toordinal() % len(_PALETTES)]
    blank = Level(f"Daily {day.isoformat()}", _IDEAS[palette], palette)
    while not (level := _attempt(blank, chance)):
        pass  # the pilot crashed: rare, and the next layout is another draw
    return level


def _attempt(blank: Level, chance: random.Random) -> Level | None:
    rooms = next(walk for room in shuffled(_ROOMS, chance) for walk in _walks([room], chance))
    start, *marks = (_spot(room, chance) for room in rooms)
    wells = tuple(
        Well(x, y, 170, 800 if chance.random() < 0.7 else -1200)
        for x, y in shuffled(product(_XS[1:-1], _YS[1:-1]), chance)[:3]
        if blank.palette == "violet"
    )
    # The far corner's star keeps the flight from ending early.
    level = replace(blank, start=start, stars=((0, 0),), wells=wells)
    flight, passes = _pilot(level, marks)
    if len(passes) < len(marks):
        return None
    stars = tuple((round(x), round(y)) for x, y in (flight.path[tick] for tick in passes))
    level = _furnished(replace(level, stars=stars), rooms, flight, chance)
    steers = tuple(flight.steers)
    ending = flown(level, steers).ending
    if not (ending and ending.won) or level_fault(level):
        return None
    bronze, silver = (medal_for(ending.seconds * slack, ()) for slack in (2.5, 1.4))
    return replace(level, bronze=bronze, silver=silver, gold=medal_for(ending.seconds, steers))


def _pilot(level: Level, marks: list[Point]) -> tuple[Flight, list[int]]:
    """It makes for each mark in turn. Also gives the tick at which it came near each."""
    flight, passes = Flight(level), list[int]()
    while len(passes) < len(marks) and not flight.ending and flight.tick < 20 * RATE:
        orbs, _ = fly(flight.course, *branches(flight.orb), flight.tick, CLICK)
        toward = np.array(marks[len(passes)])[:, None] - orbs.position
        astray = length(orbs.velocity - toward * (_CRUISE / (length(toward) + 1.0)))
        flight.steer(float(ANGLES[astray.argmin()]))
        flight.fly_to(flight.tick + CLICK)
        if length(toward)[astray.argmin()] < 75 and not flight.ending:
            passes.append(flight.tick)
    return flight, passes


def _furnished(level: Level, rooms: list[Room], flight: Flight, chance: random.Random) -> Level:
    """Walls stand between rooms where the run does not pass, and movers and gates where it does."""
    path = np.array(flight.path).T[:, :, None]

    def clear(wall: Wall) -> bool:
        walls, movers = ((), (wall,)) if isinstance(wall, Mover) else ((wall,), ())
        course = course_of(Level(walls=walls, movers=movers), _MARGIN)
        met = first_contacts(course, path, 0, np.arange(len(course.reach))[None] == 0)
        return met is None or bool(np.isinf(met).all())

    crossed = [_between(*pair) for pair in pairwise(rooms)]
    others = (_between(a, b) for a in _ROOMS for b in _neighbours(a) if a < b)
    inset = 70 if level.wells else 0  # wells stand where the lines cross
    walls = (_shortened(wall, inset) for wall in others if wall not in crossed)
    standing = tuple(filter(clear, walls))
    posts = (Wall(x - 9, y - 9, 18, 18) for x, y in product(_XS[1:-1], _YS[1:-1]))
    corners = (post for post in posts if any(_touch(post, wall) for wall in standing))
    level = replace(level, walls=(*standing, *filter(clear, corners)))
    doors = shuffled(range(3, len(crossed)), chance)[:3]
    if level.palette == "ember":
        gates = (
            Gate(wall.x, wall.y, wall.width, wall.height, door - 2)
            for door, wall in ((door, crossed[door]) for door in sorted(doors))
        )
        return replace(level, gates=tuple(gates))
    if level.palette == "lagoon":
        movers = (next(filter(clear, _shutters(crossed[door], chance)), None) for door in doors)
        return replace(level, movers=tuple(filter(None, movers)))
    return level


def _walks(walk: list[Room], chance: random.Random) -> Iterator[list[Room]]:
    if len(walk) == _VISITED:
        yield walk
    for room in shuffled(_neighbours(walk[-1]), chance):
        if room not in walk:
            yield from _walks([*walk, room], chance)


def _neighbours(room: Room) -> list[Room]:
    return [other for other in _ROOMS if abs(other[0] - room[0]) + abs(other[1] - room[1]) == 1]


def _spot(room: Room, chance: random.Random) -> Point:
    x, y = 205 + 290 * room[0], 170 + 190 * room[1]
    return round(x + 110 * (chance.random() - 0.5)), round(y + 50 * (chance.random() - 0.5))


def _between(a: Room, b: Room) -> Wall:
    column, row = max(a, b)
    if a[1] == b[1]:
        return Wall(_XS[column] - 9, _YS[row] + 9, 18, _YS[row + 1] - _YS[row] - 18)
    return Wall(_XS[column] + 9, _YS[row] - 9, _XS[column + 1] - _XS[column] - 18, 18)


def _touch(a: Wall, b: Wall) -> bool:
    return -b.width <= b.x - a.x <= a.width and -b.height <= b.y - a.y <= a.height


def _shortened(wall: Wall, by: float) -> Wall:
    """At each end."""
    dx, dy = (by, 0) if wall.width > wall.height else (0, by / 2)
    return Wall(wall.x + dx, wall.y + dy, wall.width - 2 * dx, wall.height - 2 * dy)


def _shutters(doorway: Wall, chance: random.Random) -> Iterator[Mover]:
    """A short wall that slides from end to end of it, at each of several phases."""
    width, height = (max(round(0.3 * side), 18) for side in (doorway.width, doorway.height))
    travel = doorway.width - width, doorway.height - height
    for eighth in shuffled(range(8), chance):
        yield Mover(doorway.x, doorway.y, width, height, travel, 4, eighth / 8)
