"""The orb, its ghosts, and their effects: the trail, bursts and shards."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from tablebreak.games.fall.courses import EDGES
from tablebreak.games.fall.flight import Flight
from tablebreak.games.fall.level import CORE_RADIUS, ORB_RADIUS
from tablebreak.physics.fall import RATE
from tablebreak.scene.colors import CLEAR, WHITE, Color, faded, mix
from tablebreak.scene.easing import clamp, ease_out
from tablebreak.scene.fall.camera import FieldCamera
from tablebreak.scene.fall.moment import END_ANIMATION, Moment, smoothed_gravity
from tablebreak.scene.fall.palettes import DANGER, GOLD, PALETTES
from tablebreak.scene.fall.shapes import Burst, Halo, Orb, Shard, Slab, Streak
from tablebreak.scene.geometry import Point, Rect, along, heading
from tablebreak.scene.shapes import Drawable, Ring, ShapeBatch

_TRAIL, _SEGMENT = 0.7, 0.06  # seconds: of the whole trail, and of each segment
_BURST, _MAX_BURSTS = 0.6, 6
_SHARDS = 14
_POINTER_LAG = 0.03  # seconds by which the orb's arrow lags behind a steer


def gravity_direction(flight: Flight, seconds: float, camera: FieldCamera) -> Point:
    x, y = heading((0.0, 0.0), smoothed_gravity(flight, seconds, _POINTER_LAG))
    return camera.direction_on_screen((round(x, 2), round(y, 2)))  # rounded, so that it settles


def flight_shapes(moment: Moment, camera: FieldCamera, *, reduced_motion: bool) -> list[Drawable]:
    flight, seconds, radius = moment.flight, moment.flown, ORB_RADIUS * camera.scale
    neon = PALETTES[flight.level.palette].neon
    drawables: list[Drawable] = [_trail(flight, moment.seconds, camera)]
    if not moment.ending:
        for ghost in moment.ghosts if moment.launched else ():
            left = clamp(1.0 - (seconds - ghost.flight.until(seconds)) / 0.3)
            at, down = (
                camera.to_screen(ghost.flight.at(seconds)),
                gravity_direction(ghost.flight, seconds, camera),
            )
            drawables.append(Orb(at, radius, down, faded(ghost.color, 0.8 * left), ghostly=1.0))
        at, down = camera.to_screen(flight.at(seconds)), gravity_direction(flight, seconds, camera)
        drawables.append(Orb(at, radius, down, neon))
    for when, star in moment.taken[-_MAX_BURSTS:]:
        if (progress := (moment.seconds - when) / _BURST) < 1:
            at = camera.to_screen(flight.level.stars[star])
            drawables.append(
                _burst(at, 62 * camera.scale, progress, GOLD, star, reduced_motion=reduced_motion)
            )
    return drawables


def _trail(flight: Flight, seconds: float, camera: FieldCamera) -> ShapeBatch:
    """Segments end at fixed times, so only the newest one changes from frame to frame."""
    head = flight.until(seconds)
    first, last = max(math.floor((seconds - _TRAIL) / _SEGMENT), 0), math.floor(head / _SEGMENT)
    laid = _trail_segments(flight, first, last, camera)
    newest = (
        (_streak(flight, last * _SEGMENT, head, camera),) if first <= last < head / _SEGMENT else ()
    )
    return ShapeBatch(laid + newest, params=(seconds / _TRAIL, 0.0, 0.0, 0.0))


@lru_cache(maxsize=1)
def _trail_segments(
    flight: Flight, first: int, last: int, camera: FieldCamera
) -> tuple[Streak, ...]:
    return tuple(
        _streak(flight, n * _SEGMENT, (n + 1) * _SEGMENT, camera) for n in range(first, last)
    )


def _streak(flight: Flight, start: float, end: float, camera: FieldCamera) -> Streak:
    before, a, just_before, b = (
        camera.to_screen(flight.at(when)) for when in (start - 1 / RATE, start, end - 1 / RATE, end)
    )
    ways = (heading(before, a) if start else heading(a, b)) + heading(just_before, b)
    color = PALETTES[flight.level.palette].neon
    return Streak(a, b, ways, (start / _TRAIL, end / _TRAIL), 17 * camera.scale, color)


def ending_shapes(moment: Moment, camera: FieldCamera, *, reduced_motion: bool) -> list[Drawable]:
    """The win or the crash. It is drawn over the dimmed field, to show what was hit."""
    flight, ending, scale = moment.flight, moment.ending, camera.scale
    assert ending is not None
    progress, place = clamp(moment.since_end / END_ANIMATION), flight.at(ending.seconds)
    at, neon = camera.to_screen(place), PALETTES[flight.level.palette].neon
    if ending.struck is None:
        color = GOLD if ending.won else neon
        return (
            [_burst(at, 170 * scale, progress, color, 0, reduced_motion=reduced_motion)]
            if progress < 1
            else []
        )

    rect, contact = _hit_body(flight, ending.struck, ending.seconds, camera)
    flare = 0.0 if reduced_motion else 1.0 - ease_out(2 * progress)
    rim, away = mix(DANGER, WHITE, 0.7 * flare), heading(contact, at)
    drawables: list[Drawable]
    if rect is None:
        drawables = [Ring(contact, CORE_RADIUS * scale, 3 * scale, rim, softness=2 * scale)]
        contact = along(contact, away, CORE_RADIUS * scale)
    else:
        face = mix(PALETTES[flight.level.palette].night, rim, 0.3)
        glow = Halo(rect, faded(DANGER, 0.6 + 0.4 * flare), 22 * scale)
        drawables = [glow, Slab(rect, face, rim, scale)]
    drawables.append(Ring(contact, 7 * scale, 2 * scale, WHITE, faded(DANGER, 0.8)))
    if progress < 0.5:
        drawables.append(
            _burst(contact, 90 * scale, 2 * progress, DANGER, 3, reduced_motion=reduced_motion)
        )
    if progress < 1 and not reduced_motion:
        drawables += _shards(at, away, progress, scale, neon)
    return drawables


def _hit_body(
    flight: Flight, body: int, seconds: float, camera: FieldCamera
) -> tuple[Rect | None, Point]:
    """Returns the body's box (None for a well's core) and its nearest point to the orb."""
    course = flight.course
    centre = course.centres(np.array([body]), np.array([seconds * RATE]))[:, 0, 0]
    low, high = centre - course.half[:, body], centre + course.half[:, body]
    nearest = np.clip(flight.at(seconds), low, high)
    corner, opposite, contact = (camera.to_screen(each.tolist()) for each in (low, high, nearest))
    rect = Rect.between(corner, opposite)
    if body >= len(course.reach) - EDGES:
        return rect.inset(-3 * camera.scale), contact
    return (rect if rect.width else None), contact


def _shards(at: Point, away: Point, progress: float, scale: float, color: Color) -> Iterator[Shard]:
    gone, bearing = ease_out(progress), math.atan2(away[1], away[0])
    for shard in range(_SHARDS):
        chance = shard * 0.618 % 1  # the golden ratio spreads them evenly, with no pattern to see
        angle = bearing + (shard / (_SHARDS - 1) - 0.5) * 2.9
        flung = (8 + (45 + 130 * chance) * gone) * scale
        centre = along(at, (math.cos(angle), math.sin(angle)), flung)
        size, spin = (8.5 - 4.5 * chance) * (1 - 0.5 * progress) * scale, (chance - 0.5) * 14 * gone
        yield Shard(centre, size, angle + spin, faded(color, 1 - progress * progress))


def _burst(
    at: Point, radius: float, progress: float, color: Color, seed: int, *, reduced_motion: bool
) -> Drawable:
    if reduced_motion:
        return Ring(at, 0.3 * radius, 0.03 * radius, faded(color, 1 - progress), CLEAR)
    return Burst(at, radius, progress, color, seed)
