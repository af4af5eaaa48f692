"""The aim guide. It is the engine's own forecast, so it cannot disagree with the shot."""

import math
from collections.abc import Container, Iterator
from functools import partial
from itertools import chain, pairwise

from msgspec import Struct

from tablebreak.history.settings import GuideLength
from tablebreak.physics import Event, Trace
from tablebreak.scene.geometry import Point, along, heading

_STUB = 7.5  # ball radii, for a ball that takes all of the speed
_SHORT = 14.0  # ball radii
_CONTACTS = ("ball", "cushion", "pocket")

Path = tuple[Point, ...]


class Guide(Struct, frozen=True):
    line: Path  # the cue ball's, to its first contact
    ghost: Point | None = None  # the cue ball there
    onward: tuple[tuple[int, Path], ...] = ()  # balls, and their ways from there
    wrong: bool = False  # the first ball is not on, or the cue ball drops


def forecast(shot: Trace, length: GuideLength, targets: Container[int]) -> Guide | None:
    """Full paths show as much of `shot` as has been worked out."""
    if length == "off":
        return None
    radius = shot.table.ball_radius
    contact = _first_contact(shot)
    line = _path(shot, 0, 0.0, shot.duration if contact is None else contact.time)
    if length == "short":
        return Guide(_cut(line, _SHORT * radius))
    if contact is None:
        return Guide(line, line[-1])
    if length == "full":
        end = shot.events[-1].time
        moved = sorted({ball for event in shot.events for ball in event.balls})
    else:
        moved = list(contact.balls)
        speed = math.hypot(*shot.at(contact.time).velocities[moved].ravel())
        end = contact.time + _STUB * radius / max(speed, radius)
        end = _undisturbed_until(shot, contact, end)
    onward = tuple((ball, _path(shot, ball, contact.time, end)) for ball in moved)
    hits_wrong_ball = contact.kind == "ball" and contact.balls[1] not in targets
    return Guide(line, line[-1], onward, hits_wrong_ball or contact.kind == "pocket")


def _first_contact(shot: Trace) -> Event | None:
    events = chain(shot.events.copy(), iter(shot.extend, None))
    return next((event for event in events if event.kind in _CONTACTS), None)


def _undisturbed_until(shot: Trace, contact: Event, end: float) -> float:
    """`end`, or just before the next contact if that is sooner. That one is not worked out."""
    while shot.known_until <= end and not shot.contact_is_next:
        shot.extend()
    later = (e.time for e in shot.events if e.kind in _CONTACTS and e.time > contact.time)
    return max(min(end, next(later, shot.known_until) - 1e-9), contact.time)


def _path(shot: Trace, ball: int, start: float, end: float) -> Path:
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

    turns = [e.time for e in shot.events if ball in e.balls and start < e.time < end]
    points = [at(start)]
    for early, late in pairwise([start, *turns, end]):
        points += refined(early, points[-1], late, at(late))
    return tuple(points)


def _cut(path: Path, length: float) -> Path:
    for count, (a, b) in enumerate(pairwise(path), 1):
        if math.dist(a, b) >= length:
            return *path[:count], along(a, heading(a, b), length)
        length -= math.dist(a, b)
    return path
