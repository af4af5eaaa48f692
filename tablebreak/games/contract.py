"""What every game offers. People, the AI and replays are all just sources of commands."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from tablebreak.games.fall.level import Level, Side

HUMAN = "human"
MAX_FRAMES = 99

State = TypeVar("State")
Command = TypeVar("Command")


class Setup(Struct, frozen=True, omit_defaults=True):
    """All that is settled before the first command. A game reads the options that concern it."""

    game: str
    players: tuple[str, ...] = (HUMAN,)  # for each seat, HUMAN or an AI level
    seed: int = 0
    best: int | None = None  # the record to beat, as it stood then
    keep_table: bool = False  # Table Break: a clean pot earns another shot
    best_of: int = 1  # snooker and pool: the most frames, or racks, that the match can take
    reds: Literal[6, 15] = 15  # snooker
    miss_rule: bool = True  # snooker: after a miss, the balls can be put back
    level: Level | None = None  # Vector Fall: None is the open round
    field: tuple[Side, Side] | None = None  # the open round's size; None suits the picture

    def __post_init__(self) -> None:
        if self.best_of not in range(1, MAX_FRAMES + 1, 2):
            raise ValueError(f"best_of must be an odd number from 1 to {MAX_FRAMES}")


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
    """No game could have come to this. `index` says which of several states is meant."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index


class Game(ABC, Generic[State, Command]):
    name: str  # on the command line and in files
    max_players: int = 2
    turn_based = True  # it can be undone, and left to be continued another day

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

    def is_shot(self, command: Command) -> bool:
        """Whether a replay counts it. Other commands only prepare the next shot."""
        return True

    def check_states(self, setup: Setup, states: Sequence[State]) -> None:
        """Raises ImpossibleStateError. It sees every state from a file before anything else."""
