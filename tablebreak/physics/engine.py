"""The event loop. Each pass takes every table that still has a ball moving to its next event."""

import numpy as np
from numpy.typing import ArrayLike

from tablebreak.physics.cloth import continue_from
from tablebreak.physics.events import EventBatch, Rest
from tablebreak.physics.obstacles import NOTHING
from tablebreak.physics.packs import in_a_pack, pack_collision
from tablebreak.physics.paths import Paths
from tablebreak.physics.segments import (
    MOTION,
    POSITION,
    START,
    VELOCITY,
    cue_ball_segments,
    normal_and_closing_speed,
)
from tablebreak.physics.shots import Shots, checked_shots
from tablebreak.physics.summary import summarise
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, dot, length

# A shot is stopped after this many events for each ball. A break takes under 50. The worst case
# known, a massé that pushes a touching line of sixteen balls, takes about 350.
EVENTS_PER_BALL = 1000

# A spinning ball that pushes others along hits them again and again, an event each time. To thin
# those events out, the minimum rebound speed is multiplied by a boost that grows during the shot.
_PASSES_PER_BOOST, _MAX_BOOST = 250, 8
# The boost ends once the strongest spin has died. Otherwise it would keep two balls that are
# jammed in a pocket's mouth rattling.
_BOOST_SECONDS = 4.0

# Balls in the engine at a time. More would outgrow the processor's cache and gain nothing.
_CHUNK_BALLS = 200_000


def simulate(
    table: Table,
    positions: ArrayLike,
    velocity: ArrayLike,
    spin: ArrayLike | None = None,
    *,
    on_table: ArrayLike | None = None,
) -> Rest:
    """Play N shots to rest. Ball 0 is the cue ball.

    `positions` is (N, B, 2); the cue ball's `velocity` is (N, 2) and its `spin` (N, 3). Balls that
    are False in `on_table` (N, B) take no part. Raises ValueError for input that is no real shot.
    """
    shots = checked_shots(table, positions, velocity, spin, on_table, batch=True)
    chunks = 1 + shots.on_table.size // _CHUNK_BALLS
    pieces = zip(*(np.array_split(array, chunks) for array in shots), strict=True)
    rests = [vars(Engine(table, Shots(*piece)).finish()) for piece in pieces]
    return Rest(**{name: np.concatenate([rest[name] for rest in rests]) for name in rests[0]})


class Layout:
    """The engine's set-up for balls at rest. Many shots can start from one."""

    def __init__(self, table: Table, positions: Floats, on_table: Bools) -> None:
        self.paths = Paths(table, positions, on_table)
        self.in_pack = np.zeros(on_table.shape, bool)
        if table.contacts.compressible:
            self.in_pack = in_a_pack(table, positions, on_table)

        # Pockets without jaws overlap the bed, so a ball can start inside one.
        self.over_pockets = np.zeros((3, 0), np.intp)  # rows of pocket, ball and table
        if not table.jaws:
            obstacles = self.paths.obstacles
            offset = positions.T[:, None] - obstacles.fixed_centres[..., None, None]
            reach = obstacles.radius[obstacles.first_pocket :, None, None]
            over = (dot(offset, offset) < reach * reach) & on_table.T  # (pockets, B, N)
            self.over_pockets = np.array(over.nonzero())


class Engine:
    @np.errstate(all="ignore")  # infinities and NaNs mean "never" in the solvers
    def __init__(self, table: Table, shots: Shots, layout: Layout | None = None) -> None:
        """`layout`, if given, must be that of `shots`. It is copied, so it can be used again."""
        if layout:
            self.paths, self._in_pack = layout.paths.copy(), layout.in_pack.copy()
        else:
            layout = Layout(table, shots.positions, shots.on_table)
            self.paths, self._in_pack = layout.paths, layout.in_pack
        self.table, self._shots = table, shots
        self._obstacles = obstacles = self.paths.obstacles
        self._event_limit = EVENTS_PER_BALL * obstacles.balls
        self._capped = np.zeros(len(shots.positions), bool)
        self._live = np.arange(len(shots.positions))
        self._log: list[EventBatch] = []
        self._any_pack = self._in_pack.any()

        segments = cue_ball_segments(
            shots.positions[:, 0].T, shots.velocity.T, shots.spin.T, table.cue_ball_radius
        )
        self.paths.start_segments(self._live, np.zeros(self._live.size, np.intp), segments)
        if layout.over_pockets.size:
            pockets, balls, tables = layout.over_pockets
            self.paths.due[tables, balls] = 0.0
            self.paths.partner[tables, balls] = pockets + obstacles.first_pocket

    @np.errstate(all="ignore")
    def step(self, *, forecast: bool = True) -> EventBatch | None:
        """Make one pass. Returns what happened, or None if every table is at rest.

        Without `forecast` it is quicker, but the balls that it changes see no more obstacles.
        """
        balls = self.paths.due.take(self._live, axis=0).argmin(axis=1)
        slots = self._live * self._obstacles.balls + balls
        clock = self.paths.due.take(slots)
        (moving,) = (clock < np.inf).nonzero()
        if moving.size < balls.size:
            self._live, balls, slots, clock = (v[moving] for v in (self._live, balls, slots, clock))
        if not moving.size:
            return None
        if len(self._log) >= self._event_limit:
            events = self._halt(clock, balls)
        else:
            events = self._resolve(clock, balls, self.paths.partner.take(slots), forecast)
        self._log.append(events)
        return events

    def finish(self) -> Rest:
        while self.step() is not None:
            pass
        positions = self.paths.segments[..., POSITION].copy()
        return summarise(self.table, self._shots, self._log, positions, self._capped)

    def _min_rebound_speed(self, clock: Floats) -> Floats:
        boost = min(1 + len(self._log) // _PASSES_PER_BOOST, _MAX_BOOST)
        min_speed = self.table.contacts.min_rebound_speed
        return np.where(clock < _BOOST_SECONDS, min_speed * boost, min_speed)

    def _resolve(self, clock: Floats, balls: Ints, partners: Ints, forecast: bool) -> EventBatch:
        paths, obstacles, live = self.paths, self._obstacles, self._live
        others = partners.astype(np.intp)
        (pairs,) = obstacles.is_ball[others].nonzero()
        (bounces,) = obstacles.is_cushion[others].nonzero()
        (drops,) = obstacles.is_pocket[others].nonzero()

        pack_hits = pairs[:0]
        if self._any_pack and pairs.size:
            at_a_pack = self._in_pack[live[pairs], [balls[pairs], others[pairs]]].any(axis=0)
            pairs, pack_hits = pairs[~at_a_pack], pairs[at_a_pack]

        rows, changed = self._balls_to_update(balls, others, pairs, pack_hits)
        tables = live[rows]
        slots = tables * obstacles.balls + changed
        ended, elapsed, segments = self._advance(slots, clock[rows])
        impact = np.zeros(live.size)
        if pairs.size:
            impact[pairs] = self._collide(segments, pairs, slice(live.size, live.size + pairs.size))
        if pack_hits.size:
            columns = np.zeros((live.size, obstacles.balls), np.intp)
            columns[rows, changed] = np.arange(rows.size)
            impact[pack_hits] = self._collide_with_pack(
                segments, columns[pack_hits], slots, balls[pack_hits], others[pack_hits]
            )
        if bounces.size:
            impact[bounces] = self._rebound(segments, bounces, others[bounces])
        if drops.size:
            impact[drops] = length(segments[VELOCITY, drops])
            segments[MOTION, drops] = 0.0
            paths.remove(slots[drops])
        paths.start_segments(tables, changed, segments, forecast=forecast)
        return EventBatch(live, clock, balls, others, impact, slots, ended, elapsed)

    def _balls_to_update(
        self, balls: Ints, others: Ints, pairs: Ints, pack_hits: Ints
    ) -> tuple[Ints, Ints]:
        """The balls that need a new forecast: their rows among the live tables, and their numbers.

        Each event's own ball comes first, then the second ball of each collision, then the
        bystanders that were forecast to hit either. A hit on a pack updates every ball.
        """
        rows, seconds = np.arange(balls.size), others[pairs]
        partners = self.paths.partner.take(self._live, axis=0)
        stale = partners == balls.astype(np.int16)[:, None]
        if pairs.size:
            stale[pairs] |= partners[pairs] == seconds.astype(np.int16)[:, None]
            stale[pairs, seconds] = stale[rows, balls] = False
        if pack_hits.size:
            stale[pack_hits] = True
            stale[pack_hits, balls[pack_hits]] = False
        bystander_rows, bystanders = np.divmod(stale.ravel().nonzero()[0], self._obstacles.balls)
        return (
            np.concatenate([rows, pairs, bystander_rows]),
            np.concatenate([balls, seconds, bystanders]),
        )

    def _advance(self, slots: Ints, clock: Floats) -> tuple[Floats, Floats, Floats]:
        """Returns the current segments, the time spent on them, and new ones from `clock` on."""
        ended = self.paths.fetch(slots)
        return ended, clock - ended[START], continue_from(self.table.cloth, ended, clock)

    def _collide(self, segments: Floats, firsts: Ints, seconds: slice) -> Floats:
        """Changes `segments` in place, and returns the closing speeds."""
        first, second = segments.take(firsts, axis=1), segments[:, seconds]
        normal, closing = normal_and_closing_speed(first, second)
        min_speed = self._min_rebound_speed(first[START])
        self.table.contacts.collide(first[MOTION], second[MOTION], normal, closing, min_speed)
        segments[MOTION, firsts] = first[MOTION]
        return closing

    def _collide_with_pack(
        self, segments: Floats, columns: Ints, slots: Ints, firsts: Ints, seconds: Ints
    ) -> Floats:
        """Like `_collide`, for tables whose balls are in `columns` (K, B) of `segments`."""
        rows, slots, before = np.arange(len(columns)), slots[columns], segments[:, columns]
        _, closing = normal_and_closing_speed(before[:, rows, firsts], before[:, rows, seconds])
        in_play = self.paths.in_play(slots)
        after = pack_collision(self.table, before[POSITION], before[VELOCITY], in_play, closing)
        segments[VELOCITY, columns] = after
        disturbed = (after != before[VELOCITY]).any(axis=0)
        disturbed[rows, firsts] = disturbed[rows, seconds] = True
        self._in_pack.put(slots[disturbed], False)
        self._any_pack = self._in_pack.any()
        return closing

    def _rebound(self, segments: Floats, columns: Ints, others: Ints) -> Floats:
        """Changes `segments` in place, and returns the closing speeds."""
        ball = segments.take(columns, axis=1)
        normal = self._obstacles.normals(others, ball[POSITION])
        closing = dot(ball[VELOCITY], normal)
        min_speed = self._min_rebound_speed(ball[START])
        self.table.contacts.rebound(ball[MOTION], normal, closing, min_speed)
        segments[MOTION, columns] = ball[MOTION]
        return closing

    def _halt(self, clock: Floats, balls: Ints) -> EventBatch:
        """At the event limit, stop every ball where it is. That is always a legal position."""
        live = self._live
        rows, every_ball = np.indices((live.size, self._obstacles.balls)).reshape(2, -1)
        slots = live[rows] * self._obstacles.balls + every_ball
        ended, elapsed, segments = self._advance(slots, clock[rows])
        segments[MOTION] = 0.0
        self.paths.remove(slots)
        self.paths.start_segments(live[rows], every_ball, segments)
        self._capped[live] = True
        nothing, no_impact = np.full_like(live, NOTHING), np.zeros(live.size)
        return EventBatch(live, clock, balls, nothing, no_impact, slots, ended, elapsed)
