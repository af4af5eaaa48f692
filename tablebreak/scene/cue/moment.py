"""One instant of a cue game, in the table's units: everything that a frame shows."""

from enum import Enum, auto
from typing import Generic

from msgspec import Struct

from tablebreak.games.contract import HUMAN, Setup
from tablebreak.games.cue import Layout, S
from tablebreak.physics.vectors import Quaternion
from tablebreak.scene.cue.guide import Guide
from tablebreak.scene.cue.toolbar import Tools
from tablebreak.scene.geometry import Point


class Phase(Enum):
    WAITING = auto()  # for a command, from a person or the AI
    SHOOTING = auto()


class Stick(Struct, frozen=True):
    ball: Point
    aim: Point
    pull: float  # how far it is drawn back: 0 touches the ball, 1 is full power
    opacity: float = 1.0


class Drop(Struct, frozen=True):
    """A ball potted during the shot on show."""

    ball: int
    pocket: int
    lip: Point  # where it left the bed
    age: float  # seconds since


class Moment(Struct, Generic[S], frozen=True):
    setup: Setup
    state: S  # during a shot, the state before it: nothing is ruled until the balls stop
    balls: Layout
    pose: tuple[Quaternion, ...]
    phase: Phase = Phase.WAITING
    age: float = float("inf")  # seconds in this phase
    power: float = 0.0
    stick: Stick | None = None
    guide: Guide | None = None
    tools: Tools | None = None  # None where nobody is playing, as in a replay
    dragging: bool = False
    drops: tuple[Drop, ...] = ()
    returning: tuple[int, ...] = ()  # balls that are being put back,
    returned: float = 0.0  # and how far that has got

    @property
    def human_to_play(self) -> bool:
        return self.setup.players[self.state.player] == HUMAN
