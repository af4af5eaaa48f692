"""What the engine reports: single events, and the summary of whole shots."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tablebreak.physics.vectors import Bools, Floats, Ints


@dataclass(frozen=True)
class Event:
    time: float  # seconds
    kind: Literal["ball", "cushion", "pocket", "roll", "stop"]
    balls: tuple[int, ...]
    speed: float  # of the impact
    pocket: int | None = None  # an index into the table's pockets


class EventBatch(NamedTuple):
    """One pass of the engine: an event on each of some tables."""

    table: Ints
    clock: Floats
    ball: Ints
    obstacle: Ints
    speed: Floats
    # The segments that the events ended, and the time spent on each. A slot is table * B + ball.
    slots: Ints
    segments: Floats
    elapsed: Floats


@dataclass(frozen=True)
class Rest:
    """Where N shots ended, and what a referee needs to know about them."""

    positions: Floats  # (N, B, 2); a potted ball is where it dropped
    capped: Bools  # (N,): the shot reached the event limit and was stopped
    pockets: Ints  # (N, B): the pocket that each ball fell into, or -1
    pot_order: Ints  # (N, B): 0 for the first ball down, 1 for the next, or -1
    first_hit: Ints  # (N,): the first ball that the cue ball touched, or -1
    # (N, B): the ball met a cushion after that first hit. The cushion that it began frozen to
    # counts only once it has come away.
    cushioned: Bools
    first_hits: Bools  # (N, B): `first_hit`, and any ball touched at the same instant
    moved: Bools  # (N, B): the ball moved at all
    contact: Floats  # (N, 2): where the cue ball was at its first hit, or else where it ended
    furthest_x: Floats  # (N,): the greatest x that the cue ball had reached by then

    @property
    def potted(self) -> Bools:
        """(N, B)"""
        return self.pockets >= 0
