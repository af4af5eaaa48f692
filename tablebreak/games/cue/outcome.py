"""A shot as the rules see it: the few facts that a referee needs from the engine."""

import numpy as np
from msgspec import Struct

from tablebreak.physics import Rest


class Outcome(Struct, frozen=True):
    """What a referee saw during one shot."""

    first_hit: int | None = None
    potted: tuple[int, ...] = ()  # in the order that they dropped
    pockets: tuple[int, ...] = ()  # where each of those went
    cushioned: tuple[int, ...] = ()  # balls that met a cushion after the first hit
    dead_heat: tuple[int, ...] = ()  # other balls hit at the same instant as the first
    pushed: tuple[int, ...] = ()  # snooker: touching balls that the cue ball was played into
    in_kitchen: bool = False  # 8-ball: the cue ball had not crossed the head string at its hit

    @classmethod
    def of(cls, rest: Rest, shot: int) -> "Outcome":
        order = rest.pot_order[shot]
        potted = np.argsort(order)[np.count_nonzero(order < 0) :]
        first_hit = int(rest.first_hit[shot])
        first_hits = np.flatnonzero(rest.first_hits[shot]).tolist()
        return cls(
            first_hit if first_hit >= 0 else None,
            tuple(potted.tolist()),
            tuple(rest.pockets[shot, potted].tolist()),
            tuple(np.flatnonzero(rest.cushioned[shot]).tolist()),
            tuple(ball for ball in first_hits if ball != first_hit),
        )

    @property
    def first_hits(self) -> tuple[int, ...]:
        return () if self.first_hit is None else (self.first_hit, *self.dead_heat)
