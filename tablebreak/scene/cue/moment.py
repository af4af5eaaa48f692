"""One instant of a cue game, as three values: the table, the aim and the HUD.

They change at different rates, so each is drawn and cached apart. Lengths are in the table's units.
"""

from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Call
from tablebreak.games.cue.state import BallPositions, S
from tablebreak.physics.table import Region
from tablebreak.physics.vectors import Quaternion
from tablebreak.scene.coach.coaching import Coaching, ShotPath
from tablebreak.scene.cue.guide import Guide
from tablebreak.scene.cue.hud.content import Pill
from tablebreak.scene.cue.hud.prompt import Prompt
from tablebreak.scene.cue.hud.toolbar import ELEVATION, TIP, PlayerControls
from tablebreak.scene.cue.polyline import BallPath
from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.easing import FADE, smooth
from tablebreak.scene.geometry import Point
from tablebreak.storage.replay import Checkpoint


class Pot(Struct, frozen=True):
    """A ball potted during the shot on show."""

    ball: int
    pocket: int
    lip: Point  # where it left the bed
    age: float  # seconds since then


class TableMoment(Struct, frozen=True):
    """The balls. This changes on every frame of a shot, and not while a player aims."""

    balls: BallPositions
    pose: tuple[Quaternion, ...]
    pots: tuple[Pot, ...] = ()
    returning: tuple[int, ...] = ()  # the balls that are being put back
    returned: float = 0.0  # how far that has got, from 0 to 1
    trails: tuple[BallPath, ...] = ()
    # How far each ball is turned from lying number up, for the view from above. Empty at rest.
    turns: tuple[Quaternion, ...] = ()

    @property
    def off_table(self) -> tuple[int, ...]:
        return tuple([ball for ball, place in enumerate(self.balls) if place is None])


class CueStick(Struct, frozen=True):
    ball: Point
    aim: Point
    pull: float  # how far it is drawn back: 0 touches the ball, 1 is full power
    opacity: float = 1.0


class Spin(Struct, frozen=True):
    """Where the tip meets the ball, in radii, and the cue's elevation in degrees."""

    top: float = 0.0
    side: float = 0.0
    elevation: float = 0.0


class Lesson(Enum):
    """The steps of a shot, in the order that they are taught."""

    AIM = auto()
    REFINE = auto()
    SHOOT = auto()
    SPIN = auto()


class AimStatus(NamedTuple):
    """The part of an aim that the hint speaks of. It stays the same as the cue turns."""

    cue_shown: bool
    lesson: Lesson | None
    call: Call | None
    held: int | None
    dragging: bool


class AimMoment(Struct, frozen=True):
    """The shot being lined up. This changes on every frame of aiming."""

    cue: CueStick | None = None
    power: float = 0.0
    spin: Spin = Spin()
    angle: float | None = None  # degrees
    guide: Guide | None = None
    call: Call | None = None
    held: int | None = None  # the ball that can be moved by hand
    dragging: bool = False  # letting go may play a shot, or put a ball down
    lesson: Lesson | None = None  # what the player has yet to try

    @property
    def status(self) -> AimStatus:
        return AimStatus(self.cue is not None, self.lesson, self.call, self.held, self.dragging)


class Phase(Enum):
    WAITING = auto()  # for a command, from a person or the AI
    SHOOTING = auto()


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


class HudMoment(Struct, Generic[S], frozen=True):
    """The match and what the player can do. This changes a few times in a turn."""

    setup: Setup
    state: S  # during a shot, the state before it: no ruling is shown until the balls stop
    phase: Phase = Phase.WAITING
    fade: float = 1.0  # the opacity of this phase's words, as they fade in
    controls: PlayerControls | None = None  # None where nobody is playing, as in a replay
    practice: PracticeHud | None = None
    coaching: Coaching | None = None

    @property
    def human_to_play(self) -> bool:
        return not self.setup.seats[self.state.player].is_ai

    @property
    def choosing(self) -> bool:
        return self.controls is not None and self.controls.choosing

    @property
    def setting_spin(self) -> bool:
        return self.controls is not None and self.controls.adjusting in (TIP, ELEVATION)


class Moment(Struct, Generic[S], frozen=True):
    table: TableMoment
    aim: AimMoment
    hud: HudMoment[S]

    @classmethod
    def at(cls, setup: Setup, checkpoint: Checkpoint[S]) -> "Moment[S]":
        """The table at rest, with nobody playing."""
        state = checkpoint.state
        return cls(TableMoment(state.balls, checkpoint.pose), AimMoment(), HudMoment(setup, state))

    def with_table(self, **changes: Any) -> "Moment[S]":
        return Moment(replace(self.table, **changes), self.aim, self.hud)

    def with_aim(self, **changes: Any) -> "Moment[S]":
        return Moment(self.table, replace(self.aim, **changes), self.hud)

    def with_hud(self, **changes: Any) -> "Moment[S]":
        return Moment(self.table, self.aim, replace(self.hud, **changes))

    def with_controls(self, **changes: Any) -> "Moment[S]":
        return self.with_hud(controls=replace(self.hud.controls or PlayerControls(), **changes))


class ClothMarks(Struct, frozen=True):
    """What a presenter asks a view to mark on the cloth, under the balls."""

    region: Region | None = None  # where a ball in hand may go
    zone: Circle | None = None  # where a drill wants the cue ball to stop
    lit: tuple[Point, ...] = ()  # the places of balls that get a halo
    advised: ShotPath | None = None
    played: ShotPath | None = None


def fade_in(seconds: float) -> float:
    """`HudMoment.fade`, that long after a phase began."""
    return smooth(seconds / FADE)
