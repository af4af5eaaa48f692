"""The state that every cue game has, and helpers for its balls and scores."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeVar

import numpy as np
from msgspec import Meta, Struct

from tablebreak.physics import Rest
from tablebreak.physics.vectors import Bools, Floats, Point

CUE_BALL = 0

BallPositions = tuple[Point | None, ...]  # by ball number; None is off the table

Count = Annotated[int, Meta(ge=0, le=999_999)]
Score = Annotated[int, Meta(ge=-999_999, le=999_999)]


class CueState(Struct, frozen=True, kw_only=True):
    balls: BallPositions
    scores: tuple[Score, ...]  # one for each seat
    player: int = 0
    shots: Count = 0

    @property
    def lead(self) -> int:
        """The lead of the player at the table. It is negative when they are behind."""
        return 2 * self.scores[self.player] - sum(self.scores)


S = TypeVar("S", bound=CueState)


class ShotResult(NamedTuple):
    """What a shot came to, in terms that fit every game."""

    scored: bool  # it potted a ball that counts, with no foul
    foul: bool  # in the arcade games, a scratch or a wrong pot
    points: int  # what it adds to a break, in the game's `break_unit`


def as_arrays(balls: BallPositions) -> tuple[Floats, Bools]:
    """A layout as the engine takes it: positions (B, 2), and which balls are on the table."""
    positions = np.array([point or (0.0, 0.0) for point in balls], float)
    return positions, np.array([point is not None for point in balls])


def balls_after(before: BallPositions, rest: Rest, shot: int) -> BallPositions:
    """Where one shot of a batch left the balls."""
    ends = zip(before, rest.pockets[shot].tolist(), rest.positions[shot].tolist(), strict=True)
    return tuple(None if was is None or pocket >= 0 else (x, y) for was, pocket, (x, y) in ends)


def on_table(balls: BallPositions, among: Sequence[int]) -> tuple[int, ...]:
    return tuple(ball for ball in among if balls[ball] is not None)


def position_of(balls: BallPositions, ball: int) -> Point:
    """Where a ball is, when it is known to be on the table."""
    point = balls[ball]
    assert point is not None
    return point


def with_ball(balls: BallPositions, ball: int, point: Point | None) -> BallPositions:
    return (*balls[:ball], point, *balls[ball + 1 :])


def next_seat(state: CueState) -> int:
    return (state.player + 1) % len(state.scores)


def with_score(scores: tuple[int, ...], seat: int, score: int) -> tuple[int, ...]:
    return (*scores[:seat], score, *scores[seat + 1 :])


def add_score(scores: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return with_score(scores, seat, scores[seat] + more)


def leader(scores: tuple[int, ...]) -> int | None:
    """The seat with the highest score, unless it is shared."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None


def numbered_balls(count: int) -> tuple[str, ...]:
    """The names of a cue ball and that many numbered balls."""
    return ("cue", *map(str, range(1, count + 1)))
