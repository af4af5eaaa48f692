"""Sound cues: what should be heard, not how it is made."""

from typing import Literal

from msgspec import Struct

SoundKind = Literal[
    "strike", "ball", "cushion", "pocket", "star", "crash", "win", "fanfare", "defeat", "applause"
]


class Sound(Struct, frozen=True):
    time: float  # seconds into its clip
    kind: SoundKind
    strength: float  # 0 to 1
    pan: float = 0.0  # -1 is left
    note: int = 0  # a star's step up the scale, from 0
    upright_pan: float | None = None  # used when an upright screen turns the picture
