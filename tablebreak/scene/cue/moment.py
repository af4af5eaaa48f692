"""One instant of a cue game, in the table's units: everything that a frame shows."""

from enum import Enum, auto
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Call
from tablebreak.games.cue.state import BallPositions, S
from tablebreak.physics.vectors import Quaternion
from tablebreak.scene.coach.coaching import Coaching
from tablebreak.scene.cue.guide import Guide
from tablebreak.scene.cue.hud.content import Pill
from tablebreak.scene.cue.hud.prompt import Prompt
from tablebreak.scene.cue.hud.toolbar import ELEVATION, TIP, PlayerControls
from tablebreak.scene.cue.playback.trails import Leg
from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.easing import FADE
from tablebreak.scene.geometry import Point
from tablebreak.storage.replay import Checkpoint


class Phase(Enum):
    WAITING = auto()  # for a command, from a person or the AI
    SHOOTING = auto()


class CueStick(Struct, frozen=True):
    ball: Point
    aim: Point
    pull: float  # how far it is drawn back: 0 touches the ball, 1 is full power
    opacity: float = 1.0


class Spin(Struct, frozen=True):
    """How the tip meets the ball, as a strike gives it."""

    top: float = 0.0
    side: float = 0.0
    elevation: float = 0.0


class PracticeHud(Struct, frozen=True):
    """What practice shows in place of a match's own words."""

    subtitle: str
    pills: tuple[Pill, ...] | None = None
    caption: str | None = None
    hint: tuple[str, ...] | None = None
    prompt: Prompt | None = None
    zone: Circle | None = None  # where the cue ball should stop
    title: str = ""
    spare_tray: bool = False  # the balls that are off the table wait in a tray


class Pot(Struct, frozen=True):
    """A ball potted during the shot on show."""

    ball: int
    pocket: int
    lip: Point  # where it left the bed
    age: float  # seconds since


class Moment(Struct, Generic[S], frozen=True):
    setup: Setup
    state: S  # during a shot, the state before it: nothing is ruled until the balls stop
    balls: BallPositions
    pose: tuple[Quaternion, ...]
    phase: Phase = Phase.WAITING
    age: float = float("inf")  # seconds in this phase
    power: float = 0.0
    stick: CueStick | None = None
    spin: Spin = Spin()
    guide: Guide | None = None
    call: Call | None = None
    held: int | None = None  # the ball that can be moved by hand
    practice: PracticeHud | None = None
    coaching: Coaching | None = None
    controls: PlayerControls | None = None  # None where nobody is playing, as in a replay
    trails: tuple[Leg, ...] = ()
    dragging: bool = False
    pots: tuple[Pot, ...] = ()
    returning: tuple[int, ...] = ()  # balls that are being put back,
    returned: float = 0.0  # and how far that has got

    @classmethod
    def at(cls, setup: Setup, checkpoint: Checkpoint[S]) -> "Moment[S]":
        """The table at rest, with nobody playing."""
        return cls(setup, checkpoint.state, checkpoint.state.balls, checkpoint.pose)

    def with_controls(self, **changes: Any) -> "Moment[S]":
        return replace(self, controls=replace(self.controls or PlayerControls(), **changes))

    @property
    def unaimed(self) -> "Moment[S]":
        """Without what changes on every frame of aiming, so that the rest can be remembered."""
        controls = self.controls
        if controls and controls.angle:
            controls = replace(controls, angle=0.0)
        age, spin = min(self.age, FADE), Spin() if self.setting_spin else self.spin
        return replace(
            self,
            age=age,
            power=0.0,
            stick=None,
            spin=spin,
            guide=None,
            trails=(),
            controls=controls,
        )

    @property
    def setting_spin(self) -> bool:
        return self.controls is not None and self.controls.adjusting in (TIP, ELEVATION)

    @property
    def human_to_play(self) -> bool:
        return not self.setup.seats[self.state.player].is_ai
