"""What a player can do in a cue game: strike, place the cue ball, or make a choice."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablebreak.physics.table import Region
from tablebreak.physics.vectors import Point

Option = Literal[
    # Answers to a choice.
    "play",  # take the table as it is
    "pass",  # make the other player play from here
    "put-back",  # snooker: replace the balls, and make the offender play again
    "in-hand",  # 8-ball: take the cue ball in hand behind the head string
    "break",  # 8-ball: re-rack and break
    "pass-break",  # 8-ball: re-rack, and make the offender break again
    "next-frame",
    # Offers, which may be ignored.
    "claim",  # snooker: win a frame that the black cannot change
    "spot-nearest",  # 8-ball: spot the legal ball nearest the head string, all being behind it
    "re-rack",  # start the frame again, with the same player to break
    "concede",  # the frame
]

Occasion = Literal[
    "foul",
    "miss",
    "tie",
    "illegal-break",
    "eight-on-break",
    "push-out",
    "missed-call",
    "frame-over",
]


class Choice(Struct, frozen=True):
    occasion: Occasion
    # The first lets play go on as the balls lie.
    options: Annotated[tuple[Option, ...], Meta(min_length=1, max_length=8)]


class Call(Struct, frozen=True, omit_defaults=True):
    """What the striker declares before a shot."""

    ball: int | None = None  # the ball called or, in snooker, the nominated color or free ball
    pocket: int | None = None  # an index into the table's pockets
    intent: Literal["safety", "push-out"] | None = None


NO_CALL, SAFETY, PUSH_OUT = Call(), Call(intent="safety"), Call(intent="push-out")


class Strike(Struct, frozen=True, omit_defaults=True, tag="strike"):
    aim: Point  # a unit vector, not an angle, so that replaying it needs no trigonometry
    speed: float  # of the cue ball as it leaves the tip
    top: float = 0.0  # the tip's offset in radii, above centre
    side: float = 0.0  # and to the right
    elevation: float = 0.0  # degrees
    call: Call | None = None  # left out, it is inferred from the aim


class Place(Struct, frozen=True, tag="place"):
    """Move the cue ball while it is in hand. It stays in hand until it is struck."""

    point: Point


class Choose(Struct, frozen=True, omit_defaults=True, tag="choose"):
    option: Option
    seat: int | None = None  # set when a player concedes while the other is at the table


CueCommand = Strike | Place | Choose


class Due(Struct, frozen=True):
    """What a game is waiting for: the answer to `choice` if there is one, or else a strike."""

    seat: int
    choice: Choice | None = None
    in_hand: Region | None = None  # where the cue ball may be placed before the strike
    offers: tuple[Option, ...] = ()  # what else may be chosen, though nobody is asked

    @property
    def options(self) -> tuple[Option, ...]:
        """Every option that may be chosen now."""
        return (*self.choice.options, *self.offers) if self.choice else self.offers
