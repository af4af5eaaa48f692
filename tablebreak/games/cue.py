"""What all cue games are made of: their commands, their state and the balls' places."""

from collections.abc import Sequence
from typing import Literal, TypeVar

import numpy as np
from msgspec import Struct

from tablebreak.games.choices import Choice, Option
from tablebreak.physics.marks import Region
from tablebreak.physics.vectors import Bools, Floats, Point

CUE_BALL = 0

Places = tuple[Point | None, ...]  # by ball number; None is off the table


class Call(Struct, frozen=True, omit_defaults=True):
    """What the striker declares before a shot."""

    ball: int | None = None  # snooker's nominated color or free ball; 8-ball's called ball
    pocket: int | None = None  # 8-ball: an index into the table's pockets
    intent: Literal["safety", "push-out"] | None = None


NO_CALL = Call()


class Strike(Struct, frozen=True, omit_defaults=True, tag="strike"):
    aim: Point  # a unit vector, not an angle, so that replaying it needs no trigonometry
    speed: float  # the cue ball's
    top: float = 0.0  # the tip's offset in radii, above centre
    side: float = 0.0  # and to the right
    elevation: float = 0.0  # degrees
    call: Call | None = None  # left out, it is inferred from the aim


class Place(Struct, frozen=True, tag="place"):
    """Move the cue ball while it is in hand. It stays in hand until it is struck."""

    point: Point


class Choose(Struct, frozen=True, omit_defaults=True, tag="choose"):
    option: Option
    seat: int | None = None  # of a player who concedes while the other is at the table


CueCommand = Strike | Place | Choose


class Due(Struct, frozen=True):
    """What a game is waiting for: the answer to `choice` if there is one, or else a strike."""

    seat: int
    choice: Choice | None = None
    in_hand: Region | None = None  # where the cue ball may be placed before the strike
    offers: tuple[Option, ...] = ()  # what else may be chosen, though nobody is asked

    @property
    def options(self) -> tuple[Option, ...]:
        """All that may be chosen."""
        return (*self.choice.options, *self.offers) if self.choice else self.offers


class CueState(Struct, frozen=True, kw_only=True):
    balls: Places
    scores: tuple[int, ...]  # one for each seat
    player: int = 0
    shots: int = 0

    @property
    def lead(self) -> int:
        """Of the player at the table. It is negative when they are behind."""
        return 2 * self.scores[self.player] - sum(self.scores)


S = TypeVar("S", bound=CueState)


def as_arrays(balls: Places) -> tuple[Floats, Bools]:
    """A layout as the engine takes it: positions (B, 2), and which balls are on the table."""
    positions = np.array([point or (0.0, 0.0) for point in balls], float)
    return positions, np.array([point is not None for point in balls])


def on_table(balls: Places, among: Sequence[int]) -> tuple[int, ...]:
    return tuple(ball for ball in among if balls[ball] is not None)


def place_of(balls: Places, ball: int) -> Point:
    """Where a ball is, when it is known to be on the table."""
    point = balls[ball]
    assert point is not None
    return point


def with_ball(balls: Places, ball: int, point: Point | None) -> Places:
    return (*balls[:ball], point, *balls[ball + 1 :])


def next_seat(state: CueState) -> int:
    return (state.player + 1) % len(state.scores)


def with_score(scores: tuple[int, ...], seat: int, score: int) -> tuple[int, ...]:
    return (*scores[:seat], score, *scores[seat + 1 :])


def with_more(scores: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return with_score(scores, seat, scores[seat] + more)


def leader(scores: tuple[int, ...]) -> int | None:
    """The seat with the highest score, unless it is shared."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None
