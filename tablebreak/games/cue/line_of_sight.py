"""What a referee sees by looking along the cloth: touching balls and snookers."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product

import numpy as np

from tablebreak.games.cue.state import CUE_BALL, BallPositions, as_arrays, position_of
from tablebreak.physics import Table
from tablebreak.physics.room import off_the_bed
from tablebreak.physics.table import Region
from tablebreak.physics.vectors import Bools, Floats, Point, cross, dot, heading, left_of, length


def within(balls: BallPositions, point: Point, reach: float) -> tuple[int, ...]:
    x, y = point
    return tuple(
        ball
        for ball, at in enumerate(balls)
        if at and (at[0] - x) * (at[0] - x) + (at[1] - y) * (at[1] - y) < reach * reach
    )


def touching(table: Table, balls: BallPositions) -> tuple[int, ...]:
    """The balls that the cue ball touches."""
    return within(balls, position_of(balls, CUE_BALL), 2.0 * table.ball_radius + table.hair)[1:]


def snookered(
    table: Table, balls: BallPositions, on: Sequence[int], *, in_hand: bool = False
) -> bool:
    """Whether other balls hide some part of every ball `on`: from all of the D, if in hand."""
    if not _hidden(table, balls, on, _cue_ball(balls)).any(axis=0).all():
        return False
    if not in_hand:
        return True
    places, others = _places_in_the_d(table.regions["d"]), _places(balls, _others(balls, ()))
    room = (length(places[:, None] - others[..., None]) >= 2.0 * table.ball_radius).all(axis=0)
    return bool(_hidden(table, balls, on, places[:, room]).any(axis=0).all())


def snookering_ball(table: Table, balls: BallPositions, on: Sequence[int]) -> int | None:
    """The ball that is the nearest obstacle on the way to every ball `on`, if one is."""
    hidden, others = _hidden(table, balls, on, _cue_ball(balls))[..., 0], _others(balls, on)
    if not (on and hidden.any(axis=0).all()):
        return None
    away = length(_places(balls, others) - _cue_ball(balls))
    nearest = np.where(hidden, away[:, None], np.inf).argmin(axis=0)
    return others[int(nearest[0])] if (nearest == nearest[0]).all() else None


def full_ball(table: Table, balls: BallPositions, on: Sequence[int]) -> bool:
    """Whether the cue ball has a clear line to the middle of some ball `on`."""
    start = _cue_ball(balls)[:, None]
    offset = _places(balls, on)[..., None] - start
    apart = length(offset)
    blocked = _in_the_way(table, balls, on, start, offset / apart, apart - 2.0 * table.ball_radius)
    return not blocked.any(axis=0).all()


@lru_cache(maxsize=1)  # a search asks about one position for every miss that it tries
def can_be_reached(table: Table, balls: BallPositions, on: tuple[int, ...]) -> bool:
    """Whether any path at all, however it bends, takes the cue ball to some ball `on`.

    Balls too close to pass between, or too close to a cushion, form fences. A point is cut off
    if some closed fence crosses the line to it from the cue ball an odd number of times.
    """
    width, start = 2.0 * table.ball_radius - table.slop, _cue_ball(balls)
    others, ring = _places(balls, _others(balls, on)), heading(np.arange(0.0, 360.0, 2.0))
    contacts = (_places(balls, on)[..., None] + width * ring[:, None]).reshape(2, -1)
    free = (length(contacts[:, None] - others[..., None]) >= width).all(axis=0)
    contacts = contacts[:, free & ~off_the_bed(table, contacts, table.ball_radius)]

    # Each post is labelled with its group, and with the parity of a fence from that group's root.
    cushion = others.shape[1]
    group, parity = np.arange(cushion + 1), np.zeros((cushion + 1, contacts.shape[1]), bool)
    cut_off = np.zeros(contacts.shape[1], bool)
    for first, second, end in _fences(table, others):
        odd = parity[first] ^ parity[second] ^ _crosses(others[:, [first]], end, start, contacts)
        if group[first] == group[second]:
            cut_off |= odd
        else:
            joining = group == group[second]
            parity[joining] ^= odd
            group[joining] = group[first]
    return not cut_off.all()


def _fences(table: Table, posts: Floats) -> Iterator[tuple[int, int, Floats]]:
    """Each gap that is too narrow for the cue ball: its two posts, and where it ends, as (2, 1).

    The cushions together are one more post, numbered after the balls.
    """
    radius, count = table.ball_radius, posts.shape[1]
    for first, second in combinations(range(count), 2):
        if length(posts[:, first] - posts[:, second]) < 4.0 * radius - table.slop:
            yield first, second, posts[:, [second]]
    for post, axis, side in product(range(count), (0, 1), (table.low, table.high)):
        if abs(posts[axis, post] - side[axis]) < 3.0 * radius - table.slop:
            end = posts[:, [post]]
            end[axis] = side[axis]
            yield post, count, end


def _crosses(a: Floats, b: Floats, start: Floats, ends: Floats) -> Bools:
    """Whether the line from `a` to `b` crosses each line from `start` to one of `ends`."""
    ways = ends - start
    straddles = (cross(ways, a - start) > 0.0) != (cross(ways, b - start) > 0.0)
    crosses: Bools = straddles & ((cross(b - a, start - a) > 0.0) != (cross(b - a, ends - a) > 0.0))
    return crosses


def _hidden(table: Table, balls: BallPositions, on: Sequence[int], starts: Floats) -> Bools:
    """(others, on, starts): whether that ball blocks the finest cut on either edge of a ball on."""
    start, reach = starts[:, None], 2.0 * table.ball_radius
    offset = _places(balls, on)[..., None] - start
    apart2 = dot(offset, offset)
    tangent = np.sqrt(np.maximum(apart2 - reach * reach, 0.0))
    ahead, aside = offset * (tangent / apart2), left_of(offset) * (reach / apart2)
    left = _in_the_way(table, balls, on, start, ahead + aside, tangent)
    return left | _in_the_way(table, balls, on, start, ahead - aside, tangent)


def _in_the_way(
    table: Table,
    balls: BallPositions,
    on: Sequence[int],
    start: Floats,
    way: Floats,
    distance: Floats,
) -> Bools:
    """(others, on, starts): which balls the cue ball would meet within `distance` along `way`."""
    offset = _places(balls, _others(balls, on))[..., None, None] - start[:, None]
    along = np.clip(dot(offset, way[:, None]), 0.0, distance)
    return length(offset - way[:, None] * along) < 2.0 * table.ball_radius - table.slop


def _others(balls: BallPositions, on: Sequence[int]) -> list[int]:
    return [ball for ball in range(1, len(balls)) if balls[ball] and ball not in on]


def _places(balls: BallPositions, which: Sequence[int]) -> Floats:
    return as_arrays(balls)[0][list(which)].T


def _cue_ball(balls: BallPositions) -> Floats:
    return _places(balls, [CUE_BALL])


@cache
def _places_in_the_d(region: Region) -> Floats:
    """(2, K) sample points: 2 mm apart on the edge, where views are best, and 20 mm inside."""
    arc = heading(np.linspace(90.0, 270.0, 481))
    line = np.array([np.zeros(321), np.linspace(-1.0, 1.0, 321)])
    grid = np.reshape(np.meshgrid(np.linspace(-1.0, 0.0, 16), np.linspace(-1.0, 1.0, 31)), (2, -1))
    unit = np.hstack([arc, line, grid[:, length(grid) < 1.0]])
    places: Floats = np.c_[[*region.centre]] + unit * region.radius
    return places
