"""The interface of every game. People, the AI and replays are all just sources of commands."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from tablebreak.games.options import GameOptions
from tablebreak.games.seats import PERSON, Seat, SeatKind
from tablebreak.physics.tables import EDITION

State = TypeVar("State")
Command = TypeVar("Command")


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """All that is settled before the first command."""

    game: str
    seats: tuple[Seat, ...] = (PERSON,)  # each may be given as "human" or an AI level
    seed: int = 0
    options: Any = None  # of the game's `options_type`; None means its defaults
    best: int | None = None  # the record to beat, as it stood then
    edition: int = EDITION  # of the physics

    def __post_init__(self) -> None:
        seats = (each if isinstance(each, Seat) else Seat.of(each) for each in self.seats)
        force_setattr(self, "seats", tuple(seats))

    @property
    def local_seats(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.is_local)

    def with_local(self, index: int) -> "Setup":
        """The same game, with a person at this machine in that seat."""
        seats = list(self.seats)
        seats[index] = (
            PERSON if seats[index].is_ai else Seat(SeatKind.LOCAL, None, seats[index].name)
        )
        return replace(self, seats=tuple(seats))


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


class Status(Struct, frozen=True):
    player: int  # the seat that gives the next command
    scores: tuple[int, ...]
    over: bool = False
    winner: int | None = None  # None while playing, and after a tie or a loss to the game itself


class IllegalCommandError(ValueError):
    """The rules do not allow this command now."""


class ImpossibleStateError(ValueError):
    """No game could reach this state. `index` says which of several states is meant."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index


class Game(ABC, Generic[State, Command]):
    name: str  # on the command line and in files
    state_type: type[State]
    command_type: Any  # a type, or a union of types
    options_type: type[GameOptions] = GameOptions
    max_players: int = 2
    solo_by_default = False
    has_levels = False  # its options include a `level`
    turn_based = True  # it can be left, and continued another day

    def options(self, setup: Setup) -> Any:
        return setup.options or self.options_type()

    @abstractmethod
    def start(self, setup: Setup) -> State: ...

    @abstractmethod
    def check(self, state: State, command: Command) -> None:
        """Raises IllegalCommandError with the reason."""

    @abstractmethod
    def apply(self, state: State, command: Command) -> State:
        """The state after a command, which is checked first."""

    @abstractmethod
    def status(self, state: State) -> Status: ...

    def seat_of(self, state: State, command: Command) -> int:
        """The seat that a command comes from."""
        return self.status(state).player

    def any_seat_may_play(self, state: State) -> bool:
        """Whether the next command is a formality that anyone can give, as between frames."""
        return False

    def is_shot(self, command: Command) -> bool:
        """Whether a replay counts it as a shot. Other commands only prepare the next one."""
        return True

    @abstractmethod
    def validate(self, setup: Setup, states: Sequence[State]) -> None:
        """Raises ImpossibleStateError. Every state from a file is checked here before use."""
