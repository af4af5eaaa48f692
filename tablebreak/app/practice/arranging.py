"""Setting a practice layout out by hand."""

import math
from collections.abc import Callable

from tablebreak.app.cue.controller import Turn
from tablebreak.app.cue.placing import MoveBallController
from tablebreak.games.cue.state import CUE_BALL, BallPositions, with_ball
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.hud.scoreboard import tray_slots
from tablebreak.scene.geometry import Point, between
from tablebreak.scene.widgets import Button

CLEAR = "clear"


class ArrangeController(MoveBallController):
    """A pointer drags balls about, and to and from the tray. Keys work on one chosen ball."""

    def __init__(self, turn: Turn, arranged: Callable[[BallPositions], None]) -> None:
        super().__init__(turn)
        self._arranged = arranged

    @property
    def buttons(self) -> tuple[Button, ...]:
        swap = "Remove" if self.balls[self.ball] else "Add"
        return (
            Button(Action.CALL, "Next ball"),
            Button(Action.MOVE_BALL, swap, enabled=self.ball != CUE_BALL),
            Button(CLEAR, "Clear"),
        )

    def act(self, action: Action) -> bool:
        if action is Action.CALL:
            self.select((self.ball + 1) % len(self.balls))
        elif action is Action.MOVE_BALL and not self.balls[self.ball]:
            table = self.turn.presenter.game.table
            self.move_to(between(table.low, table.high, 0.5))
        elif action is Action.MOVE_BALL:
            self._lift()
        elif action in (Action.CONFIRM, Action.ARRANGE):
            self.finish()
        else:
            return super().act(action)
        return True

    def clear(self) -> None:
        self.balls = (self.balls[CUE_BALL], *(None for _ in self.balls[1:]))

    def finish(self) -> bool:
        if not any(self.balls[1:]):
            self.turn.shell.notices.say("Add a ball to play first.")
            return False
        self._arranged(self.balls)
        return True

    def press(self, point: Point) -> None:
        """A press on a ball picks it up. A press on bare cloth moves the chosen ball there."""
        layout = self.turn.layout
        slots = [(0.0, 0.0, 0.0), *tray_slots(layout.tray, len(self.balls) - 1)]
        seen = [
            layout.camera.project(place) if place else slot[:2]
            for place, slot in zip(self.balls, slots, strict=True)
        ]
        ball = min(range(len(seen)), key=lambda each: math.dist(seen[each], point))
        if self.turn.touches(point, layout.camera.pick(seen[ball])):
            self.select(ball)
        elif not layout.frame.contains(point):
            return
        super().press(point)

    def move(self, point: Point) -> None:
        if self.dragging and self.ball != CUE_BALL and not self.turn.layout.frame.contains(point):
            self._lift()
        else:
            super().move(point)

    def _lift(self) -> None:
        if self.ball != CUE_BALL:
            self.balls = with_ball(self.balls, self.ball, None)
