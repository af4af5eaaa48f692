"""A batch of shots, checked before the engine sees it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tablebreak.physics.room import off_the_bed
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, dot, length

MAX_BALLS = 1000
TOP_SPEED = 20.0  # table lengths a second: five times a professional's break
TOP_SPIN = 10_000.0  # rad/s

_ROUNDING = 2e-7  # of the table's length: places in float32 may overlap by this much
_PAIRS_AT_ONCE = 8000  # few enough to stay in the cache


class Shots(NamedTuple):
    positions: Floats  # (N, B, 2)
    velocity: Floats  # (N, 2)
    spin: Floats  # (N, 3)
    on_table: Bools  # (N, B)


def checked_shots(
    table: Table,
    positions: ArrayLike,
    velocity: ArrayLike,
    spin: ArrayLike | None,
    on_table: ArrayLike | None,
    *,
    batch: bool,
) -> Shots:
    """Raises a ValueError that names the first fault. Without `batch`, inputs lack the N axis."""
    places = _numbers("positions", positions)
    if places.ndim != 2 + batch or places.shape[-1] != 2:
        wanted = "(N, B, 2)" if batch else "(B, 2)"
        raise ValueError(f"positions must have shape {wanted}, not {places.shape}")
    *lead, balls, _ = places.shape
    if not 1 <= balls <= MAX_BALLS:
        raise ValueError(f"positions must hold 1 to {MAX_BALLS} balls, not {balls}")

    def shaped(name: str, values: ArrayLike, columns: int) -> Floats:
        array = _numbers(name, values)
        if array.shape != (*lead, columns):
            raise ValueError(f"{name} must have shape {(*lead, columns)}, not {array.shape}")
        return array.reshape(-1, columns)

    shots = Shots(
        places.reshape(-1, balls, 2),
        shaped("velocity", velocity, 2),
        shaped("spin", np.zeros((*lead, 3)) if spin is None else spin, 3),
        shaped("on_table", np.ones((*lead, balls)) if on_table is None else on_table, balls) != 0,
    )
    _check_limits(table, shots)
    if batch:
        return shots._replace(positions=_checked_layouts(table, shots.positions, shots.on_table))
    layout = _checked_layout(table, shots.positions.tobytes(), shots.on_table.tobytes())
    return shots._replace(positions=layout)


def _numbers(name: str, values: ArrayLike) -> Floats:
    try:
        array = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError):
        raise ValueError(f"{name} must be a regular array of numbers") from None
    if np.count_nonzero(np.isfinite(array)) < array.size:
        raise ValueError(f"{name} must be finite, but holds NaN or infinity")
    return array


def _check_limits(table: Table, shots: Shots) -> None:
    top_speed = TOP_SPEED * table.length
    for faulty, fault in (
        (np.hypot(*shots.velocity.T) > top_speed, f"velocity is over the limit of {top_speed:g}"),
        (np.abs(shots.spin) > TOP_SPIN, f"spin is over the limit of {TOP_SPIN:g}"),
        (~shots.on_table[:, 0], "the cue ball must be on the table"),
    ):
        if np.count_nonzero(faulty):
            raise ValueError(f"shot {faulty.nonzero()[0][0]}: {fault}")


@lru_cache(maxsize=4)
def _checked_layout(table: Table, positions: bytes, on_table: bytes) -> Floats:
    """Cached, since one layout is often traced many times."""
    places, present = np.frombuffer(positions), np.frombuffer(on_table, bool)
    return _checked_layouts(table, places.reshape(1, -1, 2), present[None])


def _checked_layouts(table: Table, positions: Floats, on_table: Bools) -> Floats:
    """The positions, with any ball that rounding has put inside a cushion moved back onto it."""
    places, tolerance = np.ascontiguousarray(positions.T), _ROUNDING * table.length  # (2, B, N)
    radii = table.radii(places.shape[1])[:, None]
    off_table = off_the_bed(table, places, radii) & on_table.T
    if off_table.any():
        low, high = (np.reshape(corner, (2, 1, 1)) for corner in (table.low, table.high))
        inside = places.clip(low + radii, high - radii)
        for shot, ball in np.argwhere((off_table & (length(inside - places) > tolerance)).T):
            x, y = positions[shot, ball]
            raise ValueError(
                f"shot {shot}: ball {ball} at ({x:g}, {y:g}) is off the table or overlaps a cushion"
            )
        positions = np.where(off_table, inside, places).T.copy()
    tables, firsts, seconds = close_pairs(table, positions, on_table, -tolerance)
    if tables.size:
        raise ValueError(f"shot {tables[0]}: balls {firsts[0]} and {seconds[0]} overlap")
    return positions


def close_pairs(table: Table, positions: Floats, present: Bools, gap: float) -> Ints:
    """(3, K): the table and both balls of each pair in `positions` (N, B, 2) closer than `gap`."""
    firsts, seconds = _every_pair(present.shape[1])
    radii = table.radii(present.shape[1])
    reach = (radii[firsts] + radii[seconds] + gap)[:, None]
    found = [np.zeros((3, 0), np.intp)]
    stride = 1 + _PAIRS_AT_ONCE // (1 + firsts.size)
    for begin in range(0, len(positions), stride):
        block = slice(begin, begin + stride)
        places = np.where(present[block].T, positions[block].T, np.nan)
        offset = places.take(firsts, axis=1) - places.take(seconds, axis=1)
        close = (dot(offset, offset) < reach * reach).ravel().nonzero()[0]
        pairs, tables = np.divmod(close, offset.shape[2])
        found.append(np.array([begin + tables, firsts[pairs], seconds[pairs]]))
    return np.hstack(found)


@lru_cache(maxsize=32)
def _every_pair(balls: int) -> Ints:
    return np.array(np.triu_indices(balls, 1))
