"""Reads the engine's log, once the balls have stopped, for what a referee needs to know."""

from collections.abc import Sequence

import numpy as np

from tablebreak.physics.events import EventBatch, Rest
from tablebreak.physics.obstacles import obstacles_of
from tablebreak.physics.segments import ROWS, advance, furthest_along
from tablebreak.physics.shots import Shots
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, dot, length

_NO_INTS, _NO_FLOATS = np.zeros(0, np.intp), np.zeros(0)
_EMPTY_PASS = EventBatch(
    _NO_INTS, _NO_FLOATS, _NO_INTS, _NO_INTS, _NO_FLOATS, _NO_INTS, np.zeros((ROWS, 0)), _NO_FLOATS
)
_PLUS_X = np.array([[1.0], [0.0]])


def summarise(
    table: Table, shots: Shots, log: Sequence[EventBatch], positions: Floats, capped: Bools
) -> Rest:
    events = _EventLog(table, shots, log)
    pockets, pot_order = events.pots()
    moved = events.moved()
    contact, velocity, furthest_x = events.cue_ball_until_hit()
    return Rest(
        positions,
        capped,
        pockets,
        pot_order,
        events.first_hit,
        events.cushioned(),
        events.simultaneous_hits(contact, velocity) & moved,
        moved,
        contact.T,
        furthest_x,
    )


class _EventLog:
    """All passes joined into one `EventBatch`. Pass numbers give the order of events."""

    def __init__(self, table: Table, shots: Shots, log: Sequence[EventBatch]) -> None:
        self._table, self._shots, self._shape = table, shots, shots.on_table.shape
        self._obstacles = obstacles_of(table, self._shape[1])
        log = log or [_EMPTY_PASS]
        self._all = whole = EventBatch(
            *(np.concatenate(c, axis=-1) for c in zip(*log, strict=True))
        )
        self._event_pass = np.arange(len(log)).repeat([each.table.size for each in log])
        self._segment_pass = np.arange(len(log)).repeat([each.slots.size for each in log])

        # Until the first collision only the cue ball moves, so it is one of that pair.
        (self._hits,) = self._obstacles.is_ball[whole.obstacle].nonzero()
        tables, passes = whole.table[self._hits], self._event_pass[self._hits]
        self._hit_pass = np.full(self._shape[0], len(log))
        np.minimum.at(self._hit_pass, tables, passes)
        firsts = self._hits[passes == self._hit_pass[tables]]
        self.first_hit = np.full(self._shape[0], -1)
        self.first_hit[whole.table[firsts]] = whole.ball[firsts] + whole.obstacle[firsts]

    def pots(self) -> tuple[Ints, Ints]:
        table, _, ball, obstacle, *_ = self._all
        pockets, order = np.full((2, *self._shape), -1)
        (drops,) = self._obstacles.is_pocket[obstacle].nonzero()
        drops = drops[table[drops].argsort(kind="stable")]
        where = table[drops], ball[drops]
        pockets[where] = obstacle[drops] - self._obstacles.first_pocket
        order[where] = np.arange(drops.size) - table[drops].searchsorted(table[drops])
        return pockets, order

    def moved(self) -> Bools:
        table, _, ball, obstacle, *_ = self._all
        moved = np.zeros(self._shape, bool)
        moved[table, ball] = moved[table[self._hits], obstacle[self._hits]] = True
        return moved

    def cue_ball_until_hit(self) -> tuple[Floats, Floats, Floats]:
        """The cue ball's position and velocity at its first hit, and its greatest x until then."""
        tables, balls = np.divmod(self._all.slots, self._shape[1])
        (own,) = ((balls == 0) & (self._segment_pass <= self._hit_pass[tables])).nonzero()
        tables, segments, elapsed = tables[own], self._all.segments[:, own], self._all.elapsed[own]
        position = self._shots.positions[:, 0].T.copy()
        furthest_x, velocity = position[0].copy(), np.zeros(position.shape)
        np.maximum.at(furthest_x, tables, furthest_along(segments, elapsed, _PLUS_X))

        last = np.full(self._shape[0], -1)
        np.maximum.at(last, tables, np.arange(own.size))
        (ran,) = (last >= 0).nonzero()
        position[:, ran], velocity[:, ran] = advance(segments[:, last[ran]], elapsed[last[ran]])
        return position, velocity, furthest_x

    def simultaneous_hits(self, contact: Floats, velocity: Floats) -> Bools:
        """(N, B): the balls that the cue ball was touching and approaching at its first hit."""
        offset = self._shots.positions.T - contact[:, None]
        reach = self._obstacles.reach[0, : self._shape[1], None] + self._table.hair
        hits: Bools = ((length(offset) < reach) & (dot(offset, velocity[:, None]) > 0.0)).T
        hits[:, 0] = False
        (hit,) = (self.first_hit >= 0).nonzero()
        hits[hit, self.first_hit[hit]] = True
        return hits

    def cushioned(self) -> Bools:
        table, _, ball, obstacle, *_ = self._all
        after_the_hit = self._event_pass > self._hit_pass[table]
        (bounces,) = (self._obstacles.is_cushion[obstacle] & after_the_hit).nonzero()
        slots = table[bounces] * self._shape[1] + ball[bounces]
        frozen = self._still_frozen(slots, obstacle[bounces], self._event_pass[bounces])
        cushioned = np.zeros(self._shape, bool)
        cushioned.put(slots[~frozen], True)
        return cushioned

    def _still_frozen(self, slots: Ints, obstacles: Ints, passes: Ints) -> Bools:
        """Which bounces were off a cushion that the ball had been frozen to all along."""
        cushions, balls = self._obstacles.cushions, self._shape[1]
        starts = self._shots.positions.reshape(-1, 2)[slots].T
        reach = self._obstacles.radius[slots % balls] + self._table.hair
        frozen = np.zeros(slots.size, bool)
        straight = obstacles >= self._obstacles.circles
        (close,) = (straight & cushions.near_the_edge(starts, reach)).nonzero()
        numbers = obstacles[close] - self._obstacles.circles
        began = cushions.distances(starts[:, close])[numbers, np.arange(close.size)] < reach[close]
        close, numbers = close[began], numbers[began]
        if not close.size:
            return frozen

        frozen_to = np.full(self._shots.on_table.size, -1)
        frozen_to[slots[close]] = numbers
        (own,) = (frozen_to[self._all.slots] >= 0).nonzero()
        owners = self._all.slots[own]
        normal, level = (
            cushions.normal[:, frozen_to[owners], 0],
            cushions.level[frozen_to[owners], 0],
        )
        away = furthest_along(self._all.segments[:, own], self._all.elapsed[own], normal) - level
        gone = away > self._obstacles.radius[owners % balls] + self._table.hair
        left_in_pass = np.full(frozen_to.size, passes.max() + 1)
        np.minimum.at(left_in_pass, owners[gone], self._segment_pass[own[gone]])
        frozen[close] = passes[close] < left_in_pass[slots[close]]
        return frozen
