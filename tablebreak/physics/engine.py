"""The event loop. Each pass takes every table that still has a ball moving to its next event."""

import numpy as np

from tablebreak.physics.contacts import Motion
from tablebreak.physics.events import Happenings, Rest, summarise
from tablebreak.physics.obstacles import NOTHING
from tablebreak.physics.paths import ACCELERATION, POSITION, SPIN, START, Paths, advance
from tablebreak.physics.shots import Shots
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Floats, Ints, dot, length

# Per ball on the table. The hardest legal breaks use under a tenth of this.
EVENTS_PER_BALL = 500


class Engine:
    def __init__(self, table: Table, shots: Shots) -> None:
        self.table = table
        self.paths = paths = Paths(table, shots.positions, shots.on_table)
        self._obstacles = obstacles = paths.obstacles
        self._events_left = EVENTS_PER_BALL * obstacles.balls
        self._capped = np.zeros(len(shots.positions), bool)
        self._live = np.arange(len(shots.positions))
        self._log: list[Happenings] = []

        cue_balls = np.zeros_like(self._live)
        start = np.zeros(cue_balls.size)
        with np.errstate(all="ignore"):
            leg = table.cloth.plan(start, shots.velocity.T, shots.spin.T, obstacles.radius[:1])
            paths.launch(self._live, cue_balls, start, shots.positions[:, 0].T, leg)
        for number, pocket in enumerate(table.pockets, obstacles.first_pocket):
            offset = shots.positions.T - np.array(pocket.centre)[:, None, None]
            over_it = (dot(offset, offset) < pocket.reach**2).T & shots.on_table
            paths.due[over_it], paths.partner[over_it] = 0.0, number

    @np.errstate(all="ignore")  # infinities and NaNs mean "never" in the solvers
    def step(self) -> Happenings | None:
        """Make one pass. Returns what happened, or None if every table is at rest."""
        due = self.paths.due.take(self._live, axis=0)
        balls = due.argmin(axis=1)
        clock = due[np.arange(balls.size), balls]
        (going,) = (clock < np.inf).nonzero()
        if going.size < balls.size:
            self._live, balls, clock = self._live[going], balls[going], clock[going]
        if not going.size:
            return None
        self._events_left -= 1
        if self._events_left < 0:
            happenings = self._halt(clock, balls)
        else:
            happenings = self._resolve(clock, balls)
        self._log.append(happenings)
        return happenings

    def finish(self) -> Rest:
        while self.step() is not None:
            pass
        positions = self.paths.legs[..., POSITION].copy()
        return summarise(self._log, self._obstacles, positions, self._capped)

    def _resolve(self, clock: Floats, balls: Ints) -> Happenings:
        paths, obstacles, live = self.paths, self._obstacles, self._live
        partners = paths.partner.take(live, axis=0)
        rows = np.arange(live.size)
        others = partners[rows, balls].astype(np.intp)
        (pairs,) = ((others >= 0) & (others < obstacles.balls)).nonzero()

        # Besides the balls in the event, those that expected to meet them need a new forecast.
        seconds = balls.copy()
        seconds[pairs] = others[pairs]
        involved = np.array([balls, seconds], np.int16)[:, :, None]
        misled = (partners == involved[0]) | (partners == involved[1])
        misled[rows, balls] = misled[rows, seconds] = False
        bystander_rows, bystanders = np.divmod(np.flatnonzero(misled), obstacles.balls)

        # Columns: each table's own ball, then the second ball of each pair, then the bystanders.
        rows = np.concatenate([rows, pairs, bystander_rows])
        tables, now = live[rows], clock[rows]
        changed = np.concatenate([balls, others[pairs], bystanders])
        position, motion = self._catch_up(tables, changed, now)
        impact = np.zeros(live.size)
        if pairs.size:
            impact[pairs] = self._collide(
                position, motion, pairs, np.arange(pairs.size) + live.size
            )
        dropping = (others >= obstacles.first_pocket) & (others < obstacles.circles)
        (bounces,) = ((others >= obstacles.balls) & ~dropping).nonzero()
        if bounces.size:
            impact[bounces] = self._rebound(position, motion, bounces, others[bounces])

        (drops,) = dropping.nonzero()
        if drops.size:
            impact[drops] = length(motion.velocity[:, drops])
            paths.remove(live[drops], balls[drops], position[:, drops])
            kept = np.delete(np.arange(rows.size), drops)
            tables, changed, now = tables[kept], changed[kept], now[kept]
            position, motion = position.take(kept, axis=1), _select(motion, kept)
        leg = self.table.cloth.plan(now, *motion, obstacles.radius.take(changed))
        paths.launch(tables, changed, now, position, leg)
        return Happenings(live, clock, balls, others, impact)

    def _catch_up(self, tables: Ints, balls: Ints, clock: Floats) -> tuple[Floats, Motion]:
        legs = self.paths.fetch(tables, balls)
        position, velocity = advance(legs, clock)
        spin = self.table.cloth.spin_after(legs[SPIN], legs[ACCELERATION], clock - legs[START])
        return position, Motion(velocity, spin)

    def _collide(self, position: Floats, motion: Motion, firsts: Ints, seconds: Ints) -> Floats:
        """Changes `motion` in place, and returns the closing speeds."""
        offset = position.take(seconds, axis=1) - position.take(firsts, axis=1)
        normal = offset / length(offset)
        first, second = _select(motion, firsts), _select(motion, seconds)
        after = self.table.contacts.collide(first, second, normal)
        for columns, (velocity, spin) in zip((firsts, seconds), after, strict=True):
            motion.velocity[:, columns], motion.spin[:, columns] = velocity, spin
        return dot(first.velocity - second.velocity, normal)

    def _rebound(self, position: Floats, motion: Motion, columns: Ints, others: Ints) -> Floats:
        """Changes `motion` in place, and returns the closing speeds."""
        obstacles = self._obstacles
        cushions = others - obstacles.circles
        normal = -obstacles.cushion_normal[..., 0].take(cushions, axis=1, mode="clip")
        (at_jaws,) = (cushions < 0).nonzero()
        if at_jaws.size:
            centres = obstacles.fixed_centres[:, others[at_jaws] - obstacles.balls]
            offset = centres - position[:, columns[at_jaws]]
            normal[:, at_jaws] = offset / length(offset)
        before = _select(motion, columns)
        after = self.table.contacts.rebound(before, normal)
        motion.velocity[:, columns], motion.spin[:, columns] = after
        return dot(before.velocity, normal)

    def _halt(self, clock: Floats, balls: Ints) -> Happenings:
        """At the event limit, stop every ball where it is. That is always a legal position."""
        live = self._live
        rows, every_ball = np.indices((live.size, self._obstacles.balls)).reshape(2, -1)
        position, _ = advance(self.paths.fetch(live[rows], every_ball), clock[rows])
        self.paths.remove(live[rows], every_ball, position)
        self._capped[live] = True
        return Happenings(live, clock, balls, np.full_like(live, NOTHING), np.zeros(live.size))


def _select(motion: Motion, columns: Ints) -> Motion:
    return Motion(motion.velocity.take(columns, axis=1), motion.spin.take(columns, axis=1))
