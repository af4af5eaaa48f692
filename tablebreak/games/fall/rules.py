"""Vector Fall on the game contract. A run is to it what a shot is to a cue game: one command."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tablebreak.games.contract import Game, IllegalCommandError, ImpossibleStateError, Setup, Status
from tablebreak.games.fall.courses import level_fault
from tablebreak.games.fall.flight import Flight, RunEnd, flown
from tablebreak.games.fall.level import FIELD, MAX_TICKS, Device, Level, Side, Steer, steering_fault
from tablebreak.games.fall.open_round import open_round
from tablebreak.games.options import GameOptions


class Run(Struct, frozen=True, omit_defaults=True):
    """Every steer from the launch on. The last one holds until the run ends."""

    steers: tuple[Steer, ...]
    device: Device = "pointer"
    until: Annotated[int, Meta(ge=1, le=MAX_TICKS)] = MAX_TICKS  # the tick, if it was abandoned

    def flight(self, level: Level) -> Flight:
        return flown(level, self.steers, self.until)


class FallState(Struct, frozen=True, omit_defaults=True):
    level: Level
    run: Run | None = None
    stars: int = 0
    ending: RunEnd | None = None

    @classmethod
    def after(cls, flight: Flight, run: Run) -> "FallState":
        return cls(flight.level, run, len(flight.taken), flight.ending)


class FallOptions(GameOptions, frozen=True):
    level: Level | None = None  # None is the open round
    field: tuple[Side, Side] | None = None  # the open round's size; None suits the picture


_OPEN_ROUND = FallOptions()


class VectorFall(Game[FallState, Run]):
    name = "vector-fall"
    state_type = FallState
    command_type = Run
    options_type = FallOptions
    max_players = 1
    has_levels = True
    turn_based = False

    def start(self, setup: Setup) -> FallState:
        options = fall_options(setup)
        level = options.level or open_round(options.field or FIELD)
        return FallState(level.without_medals())

    def check(self, state: FallState, command: Run) -> None:
        if fault := "the round is over" if state.run else steering_fault(command.steers):
            raise IllegalCommandError(fault)

    def apply(self, state: FallState, command: Run) -> FallState:
        self.check(state, command)
        return FallState.after(command.flight(state.level), command)

    def status(self, state: FallState) -> Status:
        won = state.ending is not None and state.ending.won
        return Status(0, (state.stars,), state.run is not None, 0 if won else None)

    def validate(self, setup: Setup, states: Sequence[FallState]) -> None:
        level = self.start(setup).level
        if unplayable := level_fault(level):
            raise ImpossibleStateError(0, str(unplayable))
        for index, state in enumerate(states):
            if fault := _state_fault(state, level):
                raise ImpossibleStateError(index, fault)


def fall_options(setup: Setup) -> FallOptions:
    return setup.options or _OPEN_ROUND


def level_setup(level: Level) -> Setup:
    return Setup(VectorFall.name, options=FallOptions(level))


def _state_fault(state: FallState, level: Level) -> str | None:
    if state.level != level:
        return "its level is not that of the set-up"
    if not 0 <= state.stars <= len(level.stars) or (state.run is None) != (state.ending is None):
        return "its result does not fit its level and its run"
    return steering_fault(state.run.steers) if state.run else None
