"""Many strikes at once, each with what it is meant to do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from tablebreak.games.cue.commands import Call, Strike
from tablebreak.physics.vectors import Floats, Ints, Point

Kind = Literal["pot", "combination", "bank", "kick", "swerve", "safety", "push-out", "break"]
KINDS: tuple[Kind, ...] = get_args(Kind)
NONE = -1  # for a ball or a pocket
_RADIX = 64  # more than there are balls or pockets


@dataclass(frozen=True)
class Strokes:
    origin: Floats  # (2, N): where the cue ball is, which varies only when it is in hand
    aim: Floats  # (2, N)
    speed: Floats
    top: Floats
    side: Floats
    elevation: Floats
    kind: Ints  # into KINDS
    ball: Ints  # to be potted or, failing that, hit
    pocket: Ints
    prior: Floats  # a first guess at the chance that a pot made without error is made with it

    @classmethod
    def of(
        cls,
        kind: Kind,
        origin: Floats,
        aim: Floats,
        speed: ArrayLike,
        top: ArrayLike = 0.0,
        side: ArrayLike = 0.0,
        elevation: ArrayLike = 0.0,
        *,
        ball: ArrayLike = NONE,
        pocket: ArrayLike = NONE,
        prior: ArrayLike = 0.1,
    ) -> "Strokes":
        rows = speed, top, side, elevation, KINDS.index(kind), ball, pocket, prior
        spread = (np.broadcast_to(row, aim.shape[1]) for row in rows)
        return cls(np.broadcast_to(origin, aim.shape), aim, *spread)

    @classmethod
    def single(cls, origin: Point, strike: Strike) -> "Strokes":
        cue = strike.speed, strike.top, strike.side, strike.elevation
        return cls.of("pot", np.c_[[*origin]], np.c_[[*strike.aim]], *cue)

    @classmethod
    def joined(cls, parts: Sequence["Strokes"]) -> "Strokes":
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*(np.concatenate(column, axis=-1) for column in columns))

    def __len__(self) -> int:
        return self.speed.size

    def __getitem__(self, which: ArrayLike) -> "Strokes":
        return Strokes(*(array[..., which] for array in vars(self).values()))

    @property
    def targets(self) -> Ints:
        """One number for each pair of ball and pocket."""
        return self.ball * _RADIX + self.pocket

    @property
    def purposes(self) -> Ints:
        """One number for each kind of stroke at each of those."""
        return self.kind * _RADIX**2 + self.targets

    def repeated(self, times: int) -> "Strokes":
        return self[np.arange(len(self)).repeat(times)]

    def place(self, row: int = 0) -> Point:
        x, y = self.origin[:, row].tolist()
        return x, y

    def strike(self, call: Call, row: int = 0) -> Strike:
        x, y = self.aim[:, row].tolist()
        speed, top, side, elevation = (
            float(array[row]) for array in (self.speed, self.top, self.side, self.elevation)
        )
        return Strike((x, y), speed, top, side, elevation, call)
