"""The level of the day. It is built round a run that is flown first, so it can always be won.

It uses only `random()`, whose sequence Python promises never to change.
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
from tablebreak.ai.fall.solver import ANGLES, CLICK_TICKS, branches
from tablebreak.games.cue.racks import shuffled
from tablebreak.games.fall.courses import course_of, level_fault
from tablebreak.games.fall.flight import Flight, flown
from tablebreak.games.fall.level import Gate, Level, Mover, Palette, Point, Wall, Well
from tablebreak.physics.fall import RATE, fly
from tablebreak.physics.fall.sweep import first_contacts
from tablebreak.physics.vectors import length

Room = tuple[int, int]  # its column and row

_XS, _YS = (-9, 350, 640, 930, 1289), (-9, 265, 455, 729)  # centre lines of the rooms' walls
_ROOMS = tuple(product(range(4), range(3)))
_ROOMS_VISITED, _CRUISE_SPEED, _WALL_MARGIN = 11, 270.0, 16.0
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
    rng, palette = random.Random(day.toordinal()), _PALETTES[day.toordinal() % len(_PALETTES)]
    blank = Level(_name(day), _IDEAS[palette], palette)
    while not (level := _try_layout(blank, rng)):
        pass  # rarely the autopilot crashes, so try another layout
    return level


def is_daily(level: Level, day: date) -> bool:
    return level.name == _name(day) and level == daily_level(day)


def _name(day: date) -> str:
    return f"Daily {day.isoformat()}"


def _try_layout(blank: Level, rng: random.Random) -> Level | None:
    rooms = next(tour for room in shuffled(_ROOMS, rng) for tour in _room_tours([room], rng))
    start, *waypoints = (_point_in(room, rng) for room in rooms)
    wells = tuple(
        Well(x, y, 170, 800 if rng.random() < 0.7 else -1200)
        for x, y in shuffled(product(_XS[1:-1], _YS[1:-1]), rng)[:3]
        if blank.palette == "violet"
    )
    # A dummy star in the corner keeps the flight from ending early.
    level = replace(blank, start=start, stars=((0, 0),), wells=wells)
    flight, passes = _autopilot(level, waypoints)
    if len(passes) < len(waypoints):
        return None
    stars = tuple((round(x), round(y)) for x, y in (flight.path[tick] for tick in passes))
    level = _add_obstacles(replace(level, stars=stars), rooms, flight, rng)
    steers = tuple(flight.steers)
    ending = flown(level, steers).ending
    if not (ending and ending.won) or level_fault(level):
        return None
    bronze, silver = (medal_for(ending.seconds * slack, ()) for slack in (2.5, 1.4))
    return replace(level, bronze=bronze, silver=silver, gold=medal_for(ending.seconds, steers))


def _autopilot(level: Level, waypoints: list[Point]) -> tuple[Flight, list[int]]:
    """Fly to each waypoint in turn. Returns the flight, and the tick at which it passed each."""
    flight, passes = Flight(level), list[int]()
    while len(passes) < len(waypoints) and not flight.ending and flight.tick < 20 * RATE:
        orbs, _ = fly(flight.course, *branches(flight.orb), flight.tick, CLICK_TICKS)
        toward = np.array(waypoints[len(passes)])[:, None] - orbs.position
        velocity_error = length(orbs.velocity - toward * (_CRUISE_SPEED / (length(toward) + 1.0)))
        flight.steer(float(ANGLES[velocity_error.argmin()]))
        flight.fly_to(flight.tick + CLICK_TICKS)
        if length(toward)[velocity_error.argmin()] < 75 and not flight.ending:
            passes.append(flight.tick)
    return flight, passes


def _add_obstacles(level: Level, rooms: list[Room], flight: Flight, rng: random.Random) -> Level:
    """Add walls between rooms where the run does not pass, and movers or gates where it does."""
    path = np.array(flight.path).T[:, :, None]

    def clear(wall: Wall) -> bool:
        walls, movers = ((), (wall,)) if isinstance(wall, Mover) else ((wall,), ())
        course = course_of(Level(walls=walls, movers=movers), _WALL_MARGIN)
        met = first_contacts(course, path, 0, np.arange(len(course.reach))[None] == 0)
        return met is None or bool(np.isinf(met).all())

    crossed = [_wall_between(*pair) for pair in pairwise(rooms)]
    others = (_wall_between(a, b) for a in _ROOMS for b in _neighbours(a) if a < b)
    inset = 70 if level.wells else 0  # wells stand where the lines cross
    walls = (_shortened(wall, inset) for wall in others if wall not in crossed)
    standing = tuple(filter(clear, walls))
    posts = (Wall(x - 9, y - 9, 18, 18) for x, y in product(_XS[1:-1], _YS[1:-1]))
    corners = (post for post in posts if any(_touch(post, wall) for wall in standing))
    level = replace(level, walls=(*standing, *filter(clear, corners)))
    doors = shuffled(range(3, len(crossed)), rng)[:3]
    if level.palette == "ember":
        gates = (
            Gate(wall.x, wall.y, wall.width, wall.height, door - 2)
            for door, wall in ((door, crossed[door]) for door in sorted(doors))
        )
        return replace(level, gates=tuple(gates))
    if level.palette == "lagoon":
        movers = (next(filter(clear, _door_movers(crossed[door], rng)), None) for door in doors)
        return replace(level, movers=tuple(filter(None, movers)))
    return level


def _room_tours(tour: list[Room], rng: random.Random) -> Iterator[list[Room]]:
    if len(tour) == _ROOMS_VISITED:
        yield tour
    for room in shuffled(_neighbours(tour[-1]), rng):
        if room not in tour:
            yield from _room_tours([*tour, room], rng)


def _neighbours(room: Room) -> list[Room]:
    return [other for other in _ROOMS if abs(other[0] - room[0]) + abs(other[1] - room[1]) == 1]


def _point_in(room: Room, rng: random.Random) -> Point:
    x, y = 205 + 290 * room[0], 170 + 190 * room[1]
    return round(x + 110 * (rng.random() - 0.5)), round(y + 50 * (rng.random() - 0.5))


def _wall_between(a: Room, b: Room) -> Wall:
    column, row = max(a, b)
    if a[1] == b[1]:
        return Wall(_XS[column] - 9, _YS[row] + 9, 18, _YS[row + 1] - _YS[row] - 18)
    return Wall(_XS[column] + 9, _YS[row] - 9, _XS[column + 1] - _XS[column] - 18, 18)


def _touch(a: Wall, b: Wall) -> bool:
    return -b.width <= b.x - a.x <= a.width and -b.height <= b.y - a.y <= a.height


def _shortened(wall: Wall, by: float) -> Wall:
    """The wall, with `by` cut from each end, or half of that if it is vertical."""
    dx, dy = (by, 0) if wall.width > wall.height else (0, by / 2)
    return Wall(wall.x + dx, wall.y + dy, wall.width - 2 * dx, wall.height - 2 * dy)


def _door_movers(doorway: Wall, rng: random.Random) -> Iterator[Mover]:
    """Short walls that slide along `doorway`, one for each of eight phases, in random order."""
    width, height = (max(round(0.3 * side), 18) for side in (doorway.width, doorway.height))
    travel = doorway.width - width, doorway.height - height
    for eighth in shuffled(range(8), rng):
        yield Mover(doorway.x, doorway.y, width, height, travel, 4, eighth / 8)
