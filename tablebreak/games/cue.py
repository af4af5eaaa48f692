"""What all cue games share: the strike, and its way through the engine to the referee."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from msgspec import Struct

from tablebreak.games.contract import Game, IllegalCommandError
from tablebreak.physics import Rest, Table, Trace, simulate
from tablebreak.physics.room import nearest_free_point
from tablebreak.physics.vectors import Bools, Floats, Point

CUE_BALL = 0

Layout = tuple[Point | None, ...]  # by ball number; None is off the table


class Strike(Struct, frozen=True, omit_defaults=True, tag="strike"):
    aim: Point  # a unit vector, not an angle, so that replaying it needs no trigonometry
    speed: float  # the cue ball's


class CueState(Struct, frozen=True, kw_only=True):
    balls: Layout
    scores: tuple[int, ...]  # one for each seat
    player: int = 0
    shots: int = 0


class Outcome(Struct, frozen=True):
    """What a referee saw during one shot."""

    first_hit: int | None = None
    potted: tuple[int, ...] = ()  # in the order that they dropped
    pockets: tuple[int, ...] = ()  # where each of those went
    cushioned: tuple[int, ...] = ()  # balls that met a cushion after the first hit

    @classmethod
    def of(cls, rest: Rest, shot: int) -> "Outcome":
        order = rest.pot_order[shot]
        potted = np.argsort(order)[np.count_nonzero(order < 0) :]
        first_hit = int(rest.first_hit[shot])
        return cls(
            first_hit if first_hit >= 0 else None,
            tuple(potted.tolist()),
            tuple(rest.pockets[shot, potted].tolist()),
            tuple(np.flatnonzero(rest.cushioned[shot]).tolist()),
        )


S = TypeVar("S", bound=CueState)


class CueGame(Game[S, Strike]):
    table: Table
    power_curve: tuple[tuple[float, float], ...]  # (power from 0 to 1, speed), joined by lines

    @abstractmethod
    def targets(self, state: S) -> tuple[int, ...]:
        """The balls that the player at the table should go for."""

    @abstractmethod
    def referee(self, state: S, strike: Strike, outcome: Outcome, balls: Layout) -> S:
        """The state after a shot that left `balls` where they are."""

    def check(self, state: S, command: Strike) -> None:
        if self.status(state).over:
            raise IllegalCommandError("the game is over")
        if not abs(math.hypot(*command.aim) - 1.0) < 1e-6:
            raise IllegalCommandError("a strike's aim must be a unit vector")
        if not 0.0 < command.speed <= self.speed(1.0):
            raise IllegalCommandError(
                f"a strike's speed must be above 0 and at most {self.speed(1.0):g}"
            )

    def apply(self, state: S, command: Strike) -> S:
        self.check(state, command)
        return self.conclude(state, command, self.trace(state, command).rest)

    def trace(self, state: S, strike: Strike) -> Trace:
        """The shot, ready to be worked out as it is watched."""
        positions, on_table = as_arrays(state.balls)
        velocity = np.multiply(strike.aim, strike.speed)
        return Trace(self.table, positions, velocity, on_table=on_table)

    def try_strikes(self, state: S, aims: Floats, speeds: Floats) -> Rest:
        """N strikes from one position: `aims` is (N, 2) and `speeds` (N,)."""
        positions, on_table = (
            np.broadcast_to(array, (len(aims), *array.shape)) for array in as_arrays(state.balls)
        )
        return simulate(self.table, positions, aims * speeds[:, None], on_table=on_table)

    def conclude(self, state: S, strike: Strike, rest: Rest, shot: int = 0) -> S:
        """Referee one shot of a batch."""
        outcome = Outcome.of(rest, shot)
        balls = tuple(
            None if state.balls[ball] is None or ball in outcome.potted else (x, y)
            for ball, (x, y) in enumerate(rest.positions[shot].tolist())
        )
        return self.referee(state, strike, outcome, balls)

    def speed(self, power: float) -> float:
        powers, speeds = zip(*self.power_curve, strict=True)
        return float(np.interp(power, powers, speeds))

    def power(self, speed: float) -> float:
        powers, speeds = zip(*self.power_curve, strict=True)
        return float(np.interp(speed, speeds, powers))

    def put_back(self, balls: Layout, ball: int, spot: Point) -> Layout:
        """`balls` with one returned to its spot, or to the nearest free point."""
        positions, on_table = as_arrays(balls)
        on_table[ball] = False
        radii = self.table.radii(len(balls))
        point = nearest_free_point(
            self.table, spot, float(radii[ball]), positions[on_table], radii[on_table]
        )
        return (*balls[:ball], point, *balls[ball + 1 :])


def as_arrays(balls: Layout) -> tuple[Floats, Bools]:
    """A layout as the engine takes it: positions (B, 2), and which balls are on the table."""
    positions = np.array([point or (0.0, 0.0) for point in balls], float)
    return positions, np.array([point is not None for point in balls])


def on_table(balls: Layout, among: Sequence[int]) -> tuple[int, ...]:
    return tuple(ball for ball in among if balls[ball] is not None)


def next_seat(state: CueState) -> int:
    return (state.player + 1) % len(state.scores)


def with_score(scores: tuple[int, ...], seat: int, score: int) -> tuple[int, ...]:
    return (*scores[:seat], score, *scores[seat + 1 :])


def leader(scores: tuple[int, ...]) -> int | None:
    """The seat with the highest score, unless it is shared."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None
