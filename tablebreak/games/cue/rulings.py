"""What the referee of a regulation game decides. The scene puts it into words."""

from typing import Literal

from msgspec import Struct

from tablebreak.games.cue.commands import NO_CALL, Call, Choice, Option
from tablebreak.games.cue.state import Count

Hand = Literal["d", "kitchen", "table"]  # where a cue ball in hand may go

FoulKind = Literal[
    "no-hit",
    "wrong-ball",  # hit first
    "in-off",  # a scratch, in pool
    # Snooker.
    "wrong-pot",
    "push",  # a touching ball was played into
    "no-color",  # none was nominated
    "free-ball-snooker",  # the cue ball was left snookered by the free ball
    # Pool.
    "no-rail",
    "weak-break",
    "kitchen",  # from in hand behind the head string, a ball there was hit directly
]

Reason = Literal[
    "conceded",
    "cleared",  # a practice layout has no ball left to play
    # Snooker.
    "points",
    "claimed",
    "three-misses",
    # Pool.
    "eight",
    "early-eight",
    "foul-on-eight",
    "uncalled-eight",
    "nine",
    "called-pot",  # the ball that wins the rack went where it was called
    "three-fouls",
]


class Foul(Struct, frozen=True, omit_defaults=True):
    kind: FoulKind
    penalty: Count = 0  # points to the opponent; pool has none
    ball: int | None = None  # the object ball concerned


class Ending(Struct, frozen=True):
    """How a frame, or a rack, was decided."""

    winner: int | None  # None if a lone player lost, or a practice layout ran out
    reason: Reason


class Ruling(Struct, frozen=True, omit_defaults=True, tag="ruling"):
    """The verdict on one shot."""

    striker: int
    call: Call = NO_CALL
    on: tuple[int, ...] = ()  # the balls that could fairly be hit first
    potted: tuple[int, ...] = ()  # in order, the cue ball included
    foul: Foul | None = None
    points: Count = 0  # to the striker
    stays: bool = False  # the striker keeps the table
    claims_group: bool = False  # 8-ball: the called ball's group is now the striker's
    spotted: tuple[int, ...] = ()
    in_hand: Hand | None = None
    choice: Choice | None = None  # for whoever is next at the table
    ending: Ending | None = None

    @property
    def miss(self) -> bool:
        """Snooker's foul and a miss."""
        return self.choice is not None and self.choice.occasion == "miss"


class Decision(Struct, frozen=True, omit_defaults=True, tag="decision"):
    seat: int
    option: Option
    answers: Ruling | None = None  # the ruling that offered the choice
