"""What all cue games do: check a command, and take a strike through the engine to the referee."""

import math
from abc import abstractmethod
from collections.abc import Container, Sequence
from typing import Literal

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from tablebreak import physics
from tablebreak.games.contract import Game, IllegalCommandError, ImpossibleStateError, Setup, Status
from tablebreak.games.cue.commands import (
    NO_CALL,
    Call,
    Choose,
    CueCommand,
    Due,
    Option,
    Place,
    Strike,
)
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.state import (
    CUE_BALL,
    BallPositions,
    S,
    ShotResult,
    as_arrays,
    balls_after,
    leader,
    with_ball,
)
from tablebreak.games.cue.validation import check_indices, check_layouts, check_length
from tablebreak.physics import Rest, Table, Trace, simulate
from tablebreak.physics.cue import MAX_OFFSET
from tablebreak.physics.preview import ShotPreview
from tablebreak.physics.room import nearest_free_point, off_the_bed
from tablebreak.physics.table import Region
from tablebreak.physics.vectors import Floats, Ints, Point, length


class CueGame(Game[S, CueCommand]):
    command_type = CueCommand
    table: Table
    ball_names: tuple[str, ...]  # by ball number, as files give them; like balls share a name
    break_unit: Literal["point", "ball"]  # what the size of a break is counted in
    has_safety_play = False  # some shots are not meant to pot
    power_curve: tuple[tuple[float, float], ...]  # (power from 0 to 1, speed), joined by lines

    @abstractmethod
    def targets(self, state: S) -> tuple[int, ...]:
        """The balls that the player at the table should go for."""

    @abstractmethod
    def referee(self, state: S, strike: Strike, outcome: Outcome, balls: BallPositions) -> S:
        """The state after a shot that left `balls` where they are."""

    @abstractmethod
    def shot_result(self, before: S, after: S) -> ShotResult:
        """What the shot between these two states came to."""

    def scorers(self, state: S) -> tuple[int, ...]:
        """The balls that count when a target knocks them into a pocket."""
        return self.targets(state)

    def fair_hits(self, state: S, call: Call) -> Container[int]:
        """The balls that may be hit first."""
        return self.targets(state)

    def is_break(self, state: S) -> bool:
        """Whether the next shot opens a rack, and so is for no pot in particular."""
        return state.shots == 0

    def with_breaker(self, opening: S, seat: int) -> S:
        """The opening state of a game, with that seat to break."""
        return replace(opening, player=seat)

    def ran_out(self, state: S) -> bool | None:
        """Whether the breaker won this rack in one visit. None if they lost the table at the break.

        It is also None in a game that has no run-outs.
        """
        return None

    def status(self, state: S) -> Status:
        """By default, the higher score wins once the table is empty."""
        over = not any(state.balls[1:])
        return Status(state.player, state.scores, over, leader(state.scores) if over else None)

    def due(self, state: S) -> Due | None:
        """What the game is waiting for, or None once it is over."""
        return None if self.status(state).over else Due(state.player)

    def calls(self, state: S) -> tuple[Call, ...]:
        """What may be declared for the next strike. Declaring nothing is always allowed."""
        return ()

    def infer_call(self, state: S, aim: Point) -> Call:
        """What an onlooker would take the striker to mean."""
        return NO_CALL

    def call_of(self, state: S, strike: Strike) -> Call:
        return strike.call or self.infer_call(state, strike.aim)

    def decide(self, state: S, option: Option) -> S:
        """The state after an option that `due` listed is taken."""
        raise IllegalCommandError(f"{self.name} has no choices")

    def is_shot(self, command: CueCommand) -> bool:
        return isinstance(command, Strike)

    def seat_of(self, state: S, command: CueCommand) -> int:
        out_of_turn = command.seat if isinstance(command, Choose) else None
        return state.player if out_of_turn is None else out_of_turn

    def validate(self, setup: Setup, states: Sequence[S]) -> None:
        for index, state in enumerate(states):
            try:
                self.validate_state(state, len(setup.seats))
            except ValueError as error:
                raise ImpossibleStateError(index, str(error)) from None
        layouts = [(at, each) for at, state in enumerate(states) for each in self.layouts(state)]
        check_layouts(self.table, layouts)
        for index, state in enumerate(states):
            due = self.due(state)
            if due and not due.choice and not (state.balls[CUE_BALL] and self.targets(state)):
                cause = "a shot is due, but a ball that it needs is missing"
                raise ImpossibleStateError(index, cause)

    def validate_state(self, state: S, seats: int) -> None:
        """Raises ValueError. A game adds the checks that its fields' annotations cannot make."""
        for balls in self.layouts(state):
            check_length("balls", balls, len(self.ball_names))
        check_length("scores", state.scores, seats)
        check_indices("player", seats, state.player)

    def layouts(self, state: S) -> tuple[BallPositions, ...]:
        """Every arrangement of the balls that a state holds."""
        return (state.balls,)

    def check(self, state: S, command: CueCommand) -> None:
        due = self.due(state)
        if due is None:
            raise IllegalCommandError("the game is over")
        if isinstance(command, Choose):
            self._check_choice(state, command, due)
        elif due.choice:
            raise IllegalCommandError(f"a choice is due: {', '.join(due.choice.options)}")
        elif isinstance(command, Place):
            self._check_placing(state, command.point, due.in_hand)
        else:
            self._check_strike(state, command)

    def _check_choice(self, state: S, choice: Choose, due: Due) -> None:
        if choice.option not in due.options:
            raise IllegalCommandError(f"{choice.option!r} is not on offer")
        seats = range(len(state.scores)) if choice.option == "concede" else (due.seat,)
        if self.seat_of(state, choice) not in seats:
            raise IllegalCommandError(f"{choice.option!r} is not on offer to that seat")

    def _check_placing(self, state: S, point: Point, region: Region | None) -> None:
        if region is None:
            raise IllegalCommandError("the cue ball is not in hand")
        if not (all(map(math.isfinite, point)) and region.holds(point)):
            raise IllegalCommandError("the cue ball must stay in the area allowed")
        if not self.on_the_bed(CUE_BALL, point):
            raise IllegalCommandError("the cue ball must lie on the bed")
        if self.overlapped(state.balls, CUE_BALL, point):
            raise IllegalCommandError("the cue ball would overlap another ball")

    def _check_strike(self, state: S, strike: Strike) -> None:
        if not abs(math.hypot(*strike.aim) - 1.0) < 1e-6:
            raise IllegalCommandError("a strike's aim must be a unit vector")
        fastest = self.speed(1.0)
        if not 0.0 < strike.speed <= fastest:
            raise IllegalCommandError(f"a strike's speed must be above 0 and at most {fastest:g}")
        if not (abs(strike.top) <= MAX_OFFSET and abs(strike.side) <= MAX_OFFSET):
            raise IllegalCommandError(f"a strike's top and side must be within {MAX_OFFSET} of 0")
        if not 0.0 <= strike.elevation <= 90.0:
            raise IllegalCommandError("a strike's elevation must be from 0 to 90 degrees")
        if strike.call not in (None, NO_CALL) and strike.call not in self.calls(state):
            raise IllegalCommandError("that call is not allowed now")

    def apply(self, state: S, command: CueCommand) -> S:
        self.check(state, command)
        if isinstance(command, Choose):
            return self.decide(replace(state, player=self.seat_of(state, command)), command.option)
        if isinstance(command, Place):
            return replace(state, balls=with_ball(state.balls, CUE_BALL, command.point))
        return self.finish_shot(state, command, self.trace(state, command).rest)

    def trace(self, state: S, strike: Strike) -> Trace:
        """The shot, ready to be worked out as it is watched."""
        positions, on_table = as_arrays(state.balls)
        return Trace(self.table, positions, *self.motion(strike), on_table=on_table)

    def preview(self, state: S, strike: Strike) -> ShotPreview:
        """The shot up to its first contact, for the aim guide."""
        return ShotPreview(self.table, state.balls, *self.motion(strike))

    def motion(self, strike: Strike) -> tuple[Floats, Floats]:
        """The cue ball's velocity and spin as it leaves the tip."""
        return physics.strike(
            self.table, strike.aim, strike.speed, strike.top, strike.side, strike.elevation
        )

    def try_strikes(
        self,
        state: S,
        aims: Floats,
        speeds: Floats,
        top: ArrayLike = 0.0,
        side: ArrayLike = 0.0,
        elevation: ArrayLike = 0.0,
    ) -> Rest:
        """N strikes from one position: `aims` is (N, 2), and the rest are (N,) or numbers."""
        positions, on_table = (
            np.broadcast_to(array, (len(aims), *array.shape)) for array in as_arrays(state.balls)
        )
        motion = physics.strike(self.table, aims, speeds, top, side, elevation)
        return simulate(self.table, positions, *motion, on_table=on_table)

    def outcome(self, state: S, strike: Strike, rest: Rest, shot: int = 0) -> Outcome:
        """What this game's referee sees of one shot of a batch."""
        return Outcome.of(rest, shot)

    def facts(self, state: S, rest: Rest, velocity: Floats, called: Ints) -> list[ArrayLike]:
        """All that the referee reads of N shots, as integer columns of shape (N,) or (N, K).

        Shots with the same call and the same facts get the same ruling, so a search need referee
        only one of them. `velocity` (N, 2) is the cue ball's, and `called` the ball called, or 0.
        """
        called_pocket = rest.pockets[np.arange(called.size), called]
        return [rest.first_hit, rest.pot_order, called_pocket, rest.cushioned.any(axis=1)]

    def finish_shot(self, state: S, strike: Strike, rest: Rest, shot: int = 0) -> S:
        """Referee one shot of a batch."""
        outcome = self.outcome(state, strike, rest, shot)
        return self.referee(state, strike, outcome, balls_after(state.balls, rest, shot))

    def speed(self, power: float) -> float:
        powers, speeds = zip(*self.power_curve, strict=True)
        return float(np.interp(power, powers, speeds))

    def power(self, speed: float) -> float:
        powers, speeds = zip(*self.power_curve, strict=True)
        return float(np.interp(speed, speeds, powers))

    def on_the_bed(self, ball: int, point: Point) -> bool:
        radius = self.table.radii(ball + 1)[ball]
        return not off_the_bed(self.table, np.array(point)[:, None], radius)[0]

    def overlapped(self, balls: BallPositions, ball: int, point: Point) -> list[int]:
        """The other balls that this one would overlap at `point`."""
        positions, others = as_arrays(with_ball(balls, ball, None))
        radii = self.table.radii(len(balls))
        near = length((positions - point).T) < radii + radii[ball] - self.table.slop
        return [int(other) for other in np.flatnonzero(near & others)]

    def put_back(
        self, balls: BallPositions, ball: int, spot: Point, region: Region | None = None
    ) -> BallPositions:
        """`balls` with one returned to its spot, or to the nearest free point."""
        positions, others = as_arrays(with_ball(balls, ball, None))
        radii = self.table.radii(len(balls))
        point = nearest_free_point(
            self.table, spot, float(radii[ball]), positions[others], radii[others], region
        )
        return with_ball(balls, ball, point)
