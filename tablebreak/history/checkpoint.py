"""A game between two commands."""

from typing import Generic

from msgspec import Struct

from tablebreak.games.contract import State
from tablebreak.physics.vectors import Quaternion


class Checkpoint(Struct, Generic[State], frozen=True):
    state: State
    # How each ball has turned. The rules ignore it, but without it the picture would jump.
    pose: tuple[Quaternion, ...] = ()
