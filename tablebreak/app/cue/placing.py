"""Moving balls by hand: the cue ball when it is in hand, or any ball in practice."""

from typing import Any

from tablebreak.app.cue.aiming import steered
from tablebreak.app.cue.controller import Controller, Turn
from tablebreak.games.cue.commands import Place
from tablebreak.games.cue.state import CUE_BALL, position_of
from tablebreak.physics.table import Region
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.hud.toolbar import BALL
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.geometry import Point, along

# In ball radii.
_STEP, _FINE_STEP = 0.5, 0.04
_SPEED, _FINE_SPEED = 30.0, 1.5  # each second


class MoveBallController(Controller):
    """Moves a ball by pointer or keys, always to the nearest place where it may lie."""

    def __init__(self, turn: Turn, region: Region | None = None) -> None:
        super().__init__(turn)
        self.balls, self.ball = turn.moment.table.balls, CUE_BALL
        self._region, self._game = region, turn.presenter.game
        self._grip: Point | None = None  # from the pointer to the ball, during a drag
        self._target = turn.cue_ball  # where keys have sent it, which may be inside another ball

    @property
    def dragging(self) -> bool:
        return self._grip is not None

    def add_to(self, moment: Moment[Any]) -> Moment[Any]:
        return (
            moment.with_controls(adjusting=BALL)
            .with_table(balls=self.balls)
            .with_aim(held=self.ball)
        )

    def update(self, seconds: float) -> None:
        way = steered(self.turn.shell.held, self.turn.shell.stick)
        if way != (0.0, 0.0):
            self._nudge(way, seconds * (_FINE_SPEED if self.turn.fine else _SPEED))

    def act(self, action: Action) -> bool:
        if action in DIRECTIONS:
            self._nudge(DIRECTIONS[action], _FINE_STEP if self.turn.fine else _STEP)
        return action in DIRECTIONS

    def press(self, point: Point) -> None:
        place = self.balls[self.ball]
        x, y = self.turn.camera.pick(point)
        gripped = place and self.turn.touches(point, place)
        self._grip = (place[0] - x, place[1] - y) if place and gripped else (0.0, 0.0)
        self.move(point)

    def move(self, point: Point) -> None:
        if self._grip is not None:
            self.move_to(along(self.turn.camera.pick(point), self._grip, 1.0))

    def release(self, point: Point) -> None:
        self.move(point)
        self._grip = None

    def let_go(self) -> None:
        self._grip = None

    def select(self, ball: int) -> None:
        self.ball, self._target = ball, self.balls[ball] or self._target

    def move_to(self, wanted: Point) -> None:
        self.balls = self._game.put_back(self.balls, self.ball, wanted, self._region)
        self._target = position_of(self.balls, self.ball)

    def _nudge(self, way: Point, radii: float) -> None:
        if self.balls[self.ball]:
            step = radii * self._game.table.ball_radius
            wanted = along(self._target, self.turn.camera.pick_direction(way), step)
            self.move_to(wanted)
            allowed = self._region is None or self._region.holds(wanted)
            if allowed and self._game.on_the_bed(self.ball, wanted):
                self._target = wanted


class BallInHandController(MoveBallController):
    def add_to(self, moment: Moment[Any]) -> Moment[Any]:
        moment, aim = super().add_to(moment).with_controls(aiming=True), self.turn.aim
        return moment.with_aim(spin=aim.spin, power=aim.power, dragging=self.dragging)

    def act(self, action: Action) -> bool:
        if action in (Action.CONFIRM, Action.MOVE_BALL):
            self.put_down()
        elif action is Action.BACK and self.dragging:
            self.let_go()
        else:
            return super().act(action)
        return True

    def press(self, point: Point) -> None:
        if self.turn.layout.frame.contains(point):
            super().press(point)

    def release(self, point: Point) -> None:
        if self.dragging:
            super().release(point)
            self.put_down()

    def let_go(self) -> None:
        if self.dragging:
            self.done = True

    def put_down(self) -> None:
        self.done = True
        if self.balls != self.turn.moment.table.balls:
            self.turn.play(Place(position_of(self.balls, CUE_BALL)))
        elif self.turn.shell.using_keys:
            self.turn.aim.raise_cue()
