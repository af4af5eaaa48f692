"""What the controllers of a turn share."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tablebreak.app.cue.aiming import Aim
from tablebreak.app.shell import Shell
from tablebreak.games.cue.commands import CueCommand
from tablebreak.games.cue.state import CUE_BALL, position_of
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.camera import Camera, project_circle
from tablebreak.scene.cue.hud.layout import Layout
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.geometry import Point

_REACH = 1.8  # radii: how near a press must come to a ball
_FINGER = 13.0  # interface units: the same, however small the ball


@dataclass
class Turn:
    shell: Shell
    presenter: CuePresenter[Any]
    moment: Moment[Any]  # as the turn began
    on_screen: Callable[[], Moment[Any]]
    play: Callable[[CueCommand], None]
    aim: Aim = field(default_factory=Aim)

    @property
    def cue_ball(self) -> Point:
        return position_of(self.moment.table.balls, CUE_BALL)

    @property
    def layout(self) -> Layout:
        """As it is drawn now, since a card or a row of buttons may have moved the table."""
        return self.presenter.layout(self.on_screen(), self.shell.viewport)

    @property
    def fine(self) -> bool:
        return self.aim.fine_mode or Action.FINE in self.shell.held

    @property
    def camera(self) -> Camera:
        return self.layout.camera

    def touches(self, pointer: Point, ball: Point) -> bool:
        """Whether a pointer on the screen is on the ball at a point of the table."""
        x, y, reach = project_circle(
            self.camera, ball, _REACH * self.presenter.game.table.ball_radius
        )
        return math.dist(pointer, (x, y)) <= max(reach, _FINGER * self.shell.viewport.unit)


class Controller:
    """Handles one phase of a turn. It gets all input until it is `done`."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.done = False

    def add_to(self, moment: Moment[Any]) -> Moment[Any]:
        """`moment` with what this phase shows."""
        return moment

    def update(self, seconds: float) -> None: ...

    def act(self, action: Action) -> bool:
        """Returns whether the action was used."""
        return False

    def press(self, point: Point) -> None: ...

    def move(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def let_go(self) -> None:
        """End a drag with nothing played."""
