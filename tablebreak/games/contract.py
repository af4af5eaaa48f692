"""What every game offers. People, the AI and replays are all just sources of commands."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from msgspec import Struct

HUMAN = "human"

State = TypeVar("State")
Command = TypeVar("Command")


class Setup(Struct, frozen=True, omit_defaults=True):
    """All that is settled before the first command. A game reads the options that concern it."""

    game: str
    players: tuple[str, ...] = (HUMAN,)  # for each seat, HUMAN or an AI level
    seed: int = 0
    keep_table: bool = False  # Table Break: a clean pot earns another shot


class Status(Struct, frozen=True):
    player: int  # the seat that gives the next command
    scores: tuple[int, ...]
    over: bool = False
    winner: int | None = None  # None while playing, and after a tie or a loss to the game itself


class IllegalCommandError(ValueError):
    """The rules do not allow this command now."""


class Game(ABC, Generic[State, Command]):
    name: str  # on the command line and in files
    most_players: int = 2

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
