"""One shot with its history, to be sampled at any time."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from tablebreak.physics.engine import Engine
from tablebreak.physics.events import Event, EventBatch, Rest
from tablebreak.physics.obstacles import NOTHING
from tablebreak.physics.segments import END, START, advance, position_at
from tablebreak.physics.shots import checked_shots
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Point

_MAX_SPIN_SECONDS = 1e4  # any spin has died by then


@dataclass(frozen=True)
class BallStates:
    positions: Floats  # (B, 2)
    velocities: Floats  # (B, 2)
    spins: Floats  # (B, 3)
    potted: Bools  # (B,)


class Trace:
    """A shot that is worked out only as far as it has been asked about.

    A game calls `extend` a few times each frame to keep ahead of the picture. How the work is
    sliced has no effect on the result.
    """

    def __init__(
        self,
        table: Table,
        positions: ArrayLike,
        velocity: ArrayLike,
        spin: ArrayLike | None = None,
        *,
        on_table: ArrayLike | None = None,
    ) -> None:
        shots = checked_shots(table, positions, velocity, spin, on_table, batch=False)
        self.table = table
        self.events: list[Event] = []  # those worked out so far
        self._engine = Engine(table, shots)
        self._radii = self._engine.paths.obstacles.radius[: shots.on_table.size]
        self._potted_at = np.full(shots.on_table.size, np.inf)
        self._times = [0.0]
        self._segments = [self._engine.paths.segments[0].T.copy()]  # one for each of `_times`
        self._update_known_until()

    @property
    def finished(self) -> bool:
        return self.known_until == np.inf

    @cached_property
    def rest(self) -> Rest:
        """The end of the shot, as a batch of one."""
        while self.extend():
            pass
        return self._engine.finish()

    @property
    def duration(self) -> float:
        self._extend_to(np.inf)
        return self._times[-1]

    def extend(self) -> Event | None:
        """Work out one more event. None means that the shot is over."""
        events = self._engine.step()
        if events is None:
            return None
        self._segments.append(self._engine.paths.segments[0].T.copy())
        event = self._to_event(events)
        self._times.append(event.time)
        self.events.append(event)
        if event.kind == "pocket":
            self._potted_at[event.balls] = event.time
        self._update_known_until()
        return event

    def at(self, seconds: float) -> BallStates:
        """The balls at a time. Before the shot they are as at its start.

        After it they are at rest, though one may go on spinning on the spot for a while.
        """
        if np.isnan(seconds):
            raise ValueError("the time must be a number, not NaN")
        self._extend_to(seconds)
        seconds = min(max(seconds, 0.0), self._times[-1] + _MAX_SPIN_SECONDS)
        cloth = self.table.cloth
        segments = self._segments[bisect_right(self._times, seconds) - 1]
        clock = cloth.clock(seconds)
        elapsed = clock - segments[START]
        positions, velocities = advance(segments, elapsed)
        spins = cloth.spin_after(segments, elapsed) / self._radii
        potted = self._potted_at <= seconds
        return BallStates(positions.T, velocities.T * cloth.pace(clock), spins.T, potted)

    def place(self, ball: int, seconds: float) -> Point:
        """One ball's position at a time. It is quicker than `at`."""
        self._extend_to(seconds)
        segment = self._segments[bisect_right(self._times, seconds) - 1][:, ball].tolist()
        return position_at(segment, self.table.cloth.clock(seconds))

    def _extend_to(self, seconds: float) -> None:
        while self.known_until <= seconds and self.extend():
            pass

    def _update_known_until(self) -> None:
        """The next event is already forecast, so its time costs nothing."""
        clock = self._engine.paths.due.min().item()
        # Up to this time the shot can be sampled with no more work.
        self.known_until = self.table.cloth.seconds(clock) if clock < np.inf else np.inf

    def _to_event(self, events: EventBatch) -> Event:
        clock, speed = events.clock.item(), events.speed.item()
        ball, obstacle = events.ball.item(), events.obstacle.item()
        obstacles, cloth = self._engine.paths.obstacles, self.table.cloth
        time, speed = cloth.seconds(clock), max(speed, 0.0) * cloth.pace(clock)
        if obstacle == NOTHING:
            at_rest = self._segments[-1][END, ball] == np.inf
            return Event(time, "stop" if at_rest else "roll", (ball,), speed)
        if obstacle < obstacles.balls:
            return Event(time, "ball", tuple(sorted((ball, obstacle))), speed)
        if obstacles.first_pocket <= obstacle < obstacles.circles:
            return Event(time, "pocket", (ball,), speed, obstacle - obstacles.first_pocket)
        return Event(time, "cushion", (ball,), speed)


def trace(
    table: Table,
    positions: ArrayLike,
    velocity: ArrayLike,
    spin: ArrayLike | None = None,
    *,
    on_table: ArrayLike | None = None,
) -> Trace:
    """Play one shot to rest. The arguments are those of `simulate`, without the N axis."""
    path = Trace(table, positions, velocity, spin, on_table=on_table)
    while path.extend():
        pass
    return path
