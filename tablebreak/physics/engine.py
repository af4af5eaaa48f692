"""The event loop. Each pass takes every table that still has a ball moving to its next event."""

import numpy as np

from tablebreak.physics.cloth import onward
from tablebreak.physics.events import EventBatch, Rest
from tablebreak.physics.legs import MOTION, POSITION, START, VELOCITY, approach, struck
from tablebreak.physics.obstacles import NOTHING
from tablebreak.physics.packs import burst, packed
from tablebreak.physics.paths import Paths
from tablebreak.physics.shots import Shots
from tablebreak.physics.summary import summarise
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Floats, Ints, dot, length

# Per ball on the table. A break uses under 50, and a massé that shoves a touching line of
# sixteen, the worst case known, about 350.
EVENTS_PER_BALL = 1000

_PATIENCE, _FIRMEST = 250, 8  # passes before balls part more firmly, and up to how many times
_SPIN_LASTS = 4.0  # seconds for which the fiercest massé slides


class Engine:
    @np.errstate(all="ignore")  # infinities and NaNs mean "never" in the solvers
    def __init__(self, table: Table, shots: Shots) -> None:
        self.table = table
        self.paths = paths = Paths(table, shots.positions, shots.on_table)
        self._shots = shots
        self._obstacles = obstacles = paths.obstacles
        self._event_limit = EVENTS_PER_BALL * obstacles.balls
        self._capped = np.zeros(len(shots.positions), bool)
        self._live = np.arange(len(shots.positions))
        self._log: list[EventBatch] = []
        self._packed = np.zeros(0, bool)
        if table.contacts.squashes:
            self._packed = packed(table, shots.positions, shots.on_table)
        self._any_packed = self._packed.any()

        legs = struck(
            shots.positions[:, 0].T, shots.velocity.T, shots.spin.T, table.cue_ball_radius
        )
        paths.launch(self._live, np.zeros_like(self._live), legs)
        if not table.jaws:  # only such a table's pockets reach onto the bed, where balls may start
            self._drop_those_over_pockets()

    def _drop_those_over_pockets(self) -> None:
        obstacles, shots = self._obstacles, self._shots
        offset = shots.positions.T[:, None] - obstacles.fixed_centres[..., None, None]
        reach = obstacles.radius[obstacles.first_pocket :, None, None]
        over = (dot(offset, offset) < reach * reach) & shots.on_table.T  # (pockets, B, N)
        if over.any():
            pockets, balls, tables = over.nonzero()
            self.paths.due[tables, balls] = 0.0
            self.paths.partner[tables, balls] = pockets + obstacles.first_pocket

    @np.errstate(all="ignore")
    def step(self) -> EventBatch | None:
        """Make one pass. Returns what happened, or None if every table is at rest."""
        balls = self.paths.due.take(self._live, axis=0).argmin(axis=1)
        slots = self._live * self._obstacles.balls + balls
        clock = self.paths.due.take(slots)
        (going,) = (clock < np.inf).nonzero()
        if going.size < balls.size:
            self._live, balls, slots, clock = (v[going] for v in (self._live, balls, slots, clock))
        if not going.size:
            return None
        if len(self._log) >= self._event_limit:
            events = self._halt(clock, balls)
        else:
            events = self._resolve(clock, balls, self.paths.partner.take(slots))
        self._log.append(events)
        return events

    def finish(self) -> Rest:
        while self.step() is not None:
            pass
        positions = self.paths.legs[..., POSITION].copy()
        return summarise(self.table, self._shots, self._log, positions, self._capped)

    def _least_rebound(self, clock: Floats) -> Floats:
        """A spinning ball that shoves others along chatters against them, an event each time.

        So a shot that has run to hundreds of events parts its balls more firmly, and less often.
        That ends with the spin, or it would keep two balls jammed in a pocket's mouth rattling.
        """
        firmness = min(1 + len(self._log) // _PATIENCE, _FIRMEST)
        least = self.table.contacts.least_rebound
        return np.where(clock < _SPIN_LASTS, least * firmness, least)

    def _resolve(self, clock: Floats, balls: Ints, partners: Ints) -> EventBatch:
        paths, obstacles, live = self.paths, self._obstacles, self._live
        others = partners.astype(np.intp)
        (pairs,) = obstacles.is_ball[others].nonzero()
        (bounces,) = obstacles.is_cushion[others].nonzero()
        (drops,) = obstacles.is_pocket[others].nonzero()

        blows = pairs[:0]
        if self._any_packed and pairs.size:
            at_a_pack = self._packed[live[pairs], [balls[pairs], others[pairs]]].any(axis=0)
            pairs, blows = pairs[~at_a_pack], pairs[at_a_pack]

        rows, changed = self._affected(balls, others, pairs, blows)
        tables = live[rows]
        slots = tables * obstacles.balls + changed
        ended, elapsed, legs = self._catch_up(slots, clock[rows])
        impact = np.zeros(live.size)
        if pairs.size:
            impact[pairs] = self._collide(legs, pairs, slice(live.size, live.size + pairs.size))
        if blows.size:
            columns = np.zeros((live.size, obstacles.balls), np.intp)
            columns[rows, changed] = np.arange(rows.size)
            impact[blows] = self._burst(legs, columns[blows], slots, balls[blows], others[blows])
        if bounces.size:
            impact[bounces] = self._rebound(legs, bounces, others[bounces])
        if drops.size:
            impact[drops] = length(legs[VELOCITY, drops])
            legs[MOTION, drops] = 0.0
            paths.retire(slots[drops])
        paths.launch(tables, changed, legs)
        return EventBatch(live, clock, balls, others, impact, slots, ended, elapsed)

    def _affected(self, balls: Ints, others: Ints, pairs: Ints, blows: Ints) -> tuple[Ints, Ints]:
        """The balls that need a new forecast, and their rows among the live tables.

        First comes each table's own ball, then the second ball of each pair, then the bystanders
        that expected to meet either. A blow to a pack may change any ball on its table.
        """
        rows, seconds = np.arange(balls.size), others[pairs]
        partners = self.paths.partner.take(self._live, axis=0)
        misled = partners == balls.astype(np.int16)[:, None]
        if pairs.size:
            misled[pairs] |= partners[pairs] == seconds.astype(np.int16)[:, None]
            misled[pairs, seconds] = misled[rows, balls] = False
        if blows.size:
            misled[blows] = True
            misled[blows, balls[blows]] = False
        bystander_rows, bystanders = np.divmod(misled.ravel().nonzero()[0], self._obstacles.balls)
        return (
            np.concatenate([rows, pairs, bystander_rows]),
            np.concatenate([balls, seconds, bystanders]),
        )

    def _catch_up(self, slots: Ints, clock: Floats) -> tuple[Floats, Floats, Floats]:
        """Some balls' legs, how long they have been on them, and new legs that start from there."""
        ended = self.paths.fetch(slots)
        return ended, clock - ended[START], onward(self.table.cloth, ended, clock)

    def _collide(self, legs: Floats, firsts: Ints, seconds: slice) -> Floats:
        """Changes `legs` in place, and returns the closing speeds."""
        first, second = legs.take(firsts, axis=1), legs[:, seconds]
        normal, closing = approach(first, second)
        least = self._least_rebound(first[START])
        self.table.contacts.collide(first[MOTION], second[MOTION], normal, closing, least)
        legs[MOTION, firsts] = first[MOTION]
        return closing

    def _burst(
        self, legs: Floats, columns: Ints, slots: Ints, firsts: Ints, seconds: Ints
    ) -> Floats:
        """Like `_collide`, for tables whose balls are in `columns` (K, B) of `legs`."""
        rows, slots, before = np.arange(len(columns)), slots[columns], legs[:, columns]
        _, closing = approach(before[:, rows, firsts], before[:, rows, seconds])
        in_play = self.paths.in_play(slots)
        after = burst(self.table, before[POSITION], before[VELOCITY], in_play, closing)
        legs[VELOCITY, columns] = after
        loose = (after != before[VELOCITY]).any(axis=0)
        loose[rows, firsts] = loose[rows, seconds] = True
        self._packed.put(slots[loose], False)
        self._any_packed = self._packed.any()
        return closing

    def _rebound(self, legs: Floats, columns: Ints, others: Ints) -> Floats:
        """Changes `legs` in place, and returns the closing speeds."""
        ball = legs.take(columns, axis=1)
        normal = self._obstacles.normals(others, ball[POSITION])
        closing = dot(ball[VELOCITY], normal)
        least = self._least_rebound(ball[START])
        self.table.contacts.rebound(ball[MOTION], normal, closing, least)
        legs[MOTION, columns] = ball[MOTION]
        return closing

    def _halt(self, clock: Floats, balls: Ints) -> EventBatch:
        """At the event limit, stop every ball where it is. That is always a legal position."""
        live = self._live
        rows, every_ball = np.indices((live.size, self._obstacles.balls)).reshape(2, -1)
        slots = live[rows] * self._obstacles.balls + every_ball
        ended, elapsed, legs = self._catch_up(slots, clock[rows])
        legs[MOTION] = 0.0
        self.paths.retire(slots)
        self.paths.launch(live[rows], every_ball, legs)
        self._capped[live] = True
        nothing, no_impact = np.full_like(live, NOTHING), np.zeros(live.size)
        return EventBatch(live, clock, balls, nothing, no_impact, slots, ended, elapsed)
