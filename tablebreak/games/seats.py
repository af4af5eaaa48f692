"""Who sits at each side of a game."""

from enum import StrEnum, auto
from typing import Literal, get_args
from unicodedata import category

from msgspec import Struct

from tablebreak.errors import shown

MAX_NAME_LENGTH = 16

AiLevel = Literal["rookie", "amateur", "club", "pro", "champion"]
AI_LEVELS: tuple[AiLevel, ...] = get_args(AiLevel)


class SeatKind(StrEnum):
    LOCAL = auto()  # a person at this machine
    AI = auto()
    REMOTE = auto()  # a person at another machine


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: SeatKind
    level: AiLevel | None = None
    name: str = ""  # as the player typed it; if empty, the screen picks one

    def __post_init__(self) -> None:
        if self.is_ai != (self.level is not None):
            raise ValueError("an AI seat needs a level, and no other seat has one")
        if len(self.name) > MAX_NAME_LENGTH or not is_one_line(self.name):
            raise ValueError(f"a name must be one line of at most {MAX_NAME_LENGTH} characters")

    @classmethod
    def of(cls, player: str) -> "Seat":
        """`player` is "human" or an AI level."""
        if player == "human":
            return cls(SeatKind.LOCAL)
        if player not in AI_LEVELS:
            raise ValueError(f"'{shown(player)}' is not human or an AI level")
        return cls(SeatKind.AI, player)

    @property
    def is_ai(self) -> bool:
        return self.kind is SeatKind.AI

    @property
    def is_local(self) -> bool:
        return self.kind is SeatKind.LOCAL


def is_one_line(text: str) -> bool:
    """`isprintable` would also refuse the joiners of Persian and of emoji."""
    return not any(category(each) in ("Cc", "Cs", "Zl", "Zp") for each in text)


PERSON = Seat(SeatKind.LOCAL)
