"""The aim guide. It is the engine's own forecast, so it cannot disagree with the shot."""

import math
from collections.abc import Container, Iterator
from functools import partial
from itertools import chain, pairwise

from msgspec import Struct
from msgspec.structs import replace

from tablebreak.games.cue import CUE_BALL
from tablebreak.history.settings import GuideLength
from tablebreak.physics import Event, Trace
from tablebreak.scene.geometry import Point, along, heading

# In ball radii.
_STUB = 7.5  # for a ball that takes all of the speed
_SPIN_STUB = 13.0  # real balls are smaller, and follow and draw need room to show
_SHORT = 14.0
_UNSEEN = 0.15  # a move too small to be worth a stroke
_SPIN_SHOWN = 0.4  # seconds after the contact
_CONTACTS = ("ball", "cushion", "pocket")

Path = tuple[Point, ...]


class Guide(Struct, frozen=True):
    line: Path  # the cue ball's, toward its first contact
    contact: Point  # the cue ball there, or at rest if it meets nothing
    struck: int | None = None  # the ball that it meets
    ghost: bool = True  # the contact is marked on the table
    stubs: tuple[tuple[int, Path], ...] = ()  # balls, and their first ways from there
    paths: tuple[tuple[int, Path], ...] = ()  # their whole ways, in pieces and in order of time
    rest: Point | None = None  # where the cue ball stops
    wrong: bool = False  # the first ball is not on, or the cue ball drops


class Forecast:
    """A guide is quick to start. Full paths then grow, one event for each call of `grow`."""

    def __init__(self, shot: Trace, length: GuideLength, fair: Container[int]) -> None:
        self._shot, self._growing = shot, length == "full"
        contact = _first_contact(shot)
        self.guide = _first_sight(shot, contact, length, fair)
        self._next = shot.events.index(contact) + 1 if contact else len(shot.events)
        self._drawn_until = dict.fromkeys(contact.balls, contact.time) if contact else {}

    def grow(self) -> bool:
        """Returns whether there may be more."""
        shot, guide = self._shot, self.guide
        if not self._growing:
            return False
        if self._next == len(shot.events) and not shot.extend():
            self._growing = False
            down = shot.rest.potted[0, CUE_BALL]
            rest = None if down else shot.place(CUE_BALL, shot.duration)
            self.guide = replace(guide, stubs=(), rest=rest, wrong=guide.wrong or bool(down))
            return False
        event, self._next = shot.events[self._next], self._next + 1
        for ball in event.balls:
            since = self._drawn_until.setdefault(ball, event.time)
            path = _path(shot, ball, [since, event.time])
            if math.dist(path[0], path[-1]) > _UNSEEN * shot.table.ball_radius or len(path) > 2:
                guide = replace(guide, paths=(*guide.paths, (ball, path)))
            self._drawn_until[ball] = event.time
        self.guide = guide
        return True


def _first_sight(
    shot: Trace, contact: Event | None, length: GuideLength, fair: Container[int]
) -> Guide:
    line = _way(shot, CUE_BALL, 0.0, shot.duration if contact is None else contact.time)
    struck = contact.balls[1] if contact and contact.kind == "ball" else None
    if length == "short":
        return Guide(_cut(line, _SHORT * shot.table.ball_radius), line[-1], struck, ghost=False)
    if contact is None:
        return Guide(line, line[-1])
    wrong = contact.kind == "pocket" or (struck is not None and struck not in fair)
    return Guide(line, line[-1], struck, stubs=_stubs(shot, contact), wrong=wrong)


def _stubs(shot: Trace, contact: Event) -> tuple[tuple[int, Path], ...]:
    radius, spins = shot.table.ball_radius, shot.table.has_spin
    longest = radius * (_SPIN_STUB if spins else _STUB)
    speed = math.hypot(*shot.at(contact.time).velocities[list(contact.balls)].ravel())
    seconds = max(longest / max(speed, radius), _SPIN_SHOWN * (spins and contact.kind == "ball"))
    end = _undisturbed_until(shot, contact, contact.time + seconds)
    return tuple(
        (ball, _cut(_way(shot, ball, contact.time, end), longest)) for ball in contact.balls
    )


def _first_contact(shot: Trace) -> Event | None:
    events = chain(shot.events.copy(), iter(shot.extend, None))
    return next((event for event in events if event.kind in _CONTACTS), None)


def _undisturbed_until(shot: Trace, contact: Event, end: float) -> float:
    """`end`, or just before the next contact if that is sooner. That one is not worked out."""
    while shot.known_until <= end and not shot.contact_is_next:
        shot.extend()
    later = (e.time for e in shot.events if e.kind in _CONTACTS and e.time > contact.time)
    return max(min(end, next(later, shot.known_until) - 1e-9), contact.time)


def _way(shot: Trace, ball: int, start: float, end: float) -> Path:
    turns = [e.time for e in shot.events if ball in e.balls and start < e.time < end]
    return _path(shot, ball, [start, *turns, end])


def _path(shot: Trace, ball: int, times: list[float]) -> Path:
    """Between two of `times`, the ball follows one parabola."""
    at = partial(shot.place, ball)

    def refined(early: float, a: Point, late: float, b: Point) -> Iterator[Point]:
        """The points after `a`, with more of them where spin bends the way."""
        time = (early + late) / 2
        middle = at(time)
        detour = math.dist(a, middle) + math.dist(middle, b) - math.dist(a, b)
        if detour * math.dist(a, b) > 0.01 * shot.table.ball_radius**2:
            yield from refined(early, a, time, middle)
            yield from refined(time, middle, late, b)
        else:
            yield b

    points = [at(times[0])]
    for early, late in pairwise(times):
        points += refined(early, points[-1], late, at(late))
    return tuple(points)


def _cut(path: Path, length: float) -> Path:
    for count, (a, b) in enumerate(pairwise(path), 1):
        if math.dist(a, b) >= length:
            return *path[:count], along(a, heading(a, b), length)
        length -= math.dist(a, b)
    return path
