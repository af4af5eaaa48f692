"""Aiming and playing a shot."""

import math
from typing import Any

from tablebreak.app.cue.aiming import PullFromBall, PullFromTarget
from tablebreak.app.cue.calling import CallPicker
from tablebreak.app.cue.controller import Controller, Turn
from tablebreak.games.cue.commands import NO_CALL, Strike
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.camera import clockwise
from tablebreak.scene.cue.guide import Guide, GuideBuilder
from tablebreak.scene.cue.moment import CueStick, Moment
from tablebreak.scene.geometry import Point

_READING_INTERVAL = 0.1  # seconds


class ShotController(Controller):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self.calling = CallPicker(turn.presenter.game, turn.moment.hud.state)
        self._aim, self._shell = turn.aim, turn.shell
        self._drag: PullFromBall | PullFromTarget | None = None
        self._pointer: Point | None = None  # on the table, when it was last seen
        self._builder: tuple[object, GuideBuilder] | None = None
        self._call, self._fair = (
            NO_CALL,
            turn.presenter.game.fair_hits(turn.moment.hud.state, NO_CALL),
        )
        self._read_from: tuple[Point, object] | None = None  # the aim and choice behind `_call`
        self._since_read = 0.0

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def strike(self) -> Strike:
        aim, spin = self._aim, self._aim.spin
        speed, call = (
            self.turn.presenter.game.speed(aim.power),
            self.calling.declared(direction := aim.direction),
        )
        return Strike(direction, speed, spin.top, spin.side, spin.elevation, call)

    def add_to(self, moment: Moment[Any]) -> Moment[Any]:
        aim = self._aim
        moment = moment.with_controls(
            aiming=True, fine_mode=aim.fine_mode, declared=self.calling.chosen
        )
        if not aim.raised:
            return moment.with_aim(spin=aim.spin)
        self._read_call()
        return moment.with_aim(
            cue=CueStick(self.turn.cue_ball, aim.direction, aim.power),
            power=aim.power,
            spin=aim.spin,
            angle=aim.angle if aim.settled or self.turn.fine else None,
            guide=self._guide(),
            call=self._call,
            dragging=self.dragging,
        )

    def update(self, seconds: float) -> None:
        shell, aim = self._shell, self._aim
        self._since_read += seconds
        if not self._drag and (shell.held or shell.stick != (0.0, 0.0)):
            if not aim.raised and shell.stick != (0.0, 0.0):
                aim.raise_cue()
            if aim.raised:
                aim.hold(shell.held, shell.stick, self._clockwise, seconds, fine=self.turn.fine)

    def act(self, action: Action) -> bool:
        aim = self._aim
        if action is Action.BACK and self._drag:
            self.let_go()
        elif self._drag:
            return False
        elif action is Action.FINE_MODE:
            aim.fine_mode = not aim.fine_mode
            aim.raise_cue()
            aim.raised = aim.fine_mode or self._shell.hands_on_keys
        elif action in (Action.CALL, Action.POCKET):
            aim.raise_cue()
            self.calling.step(pocket=action is Action.POCKET)
        elif action is not Action.CONFIRM and action not in DIRECTIONS:
            return False
        elif not aim.raised:
            aim.raise_cue()
        elif action is Action.CONFIRM:
            self._play()
        else:
            aim.tap(action, self._clockwise, fine=self.turn.fine)
        return True

    def press(self, point: Point) -> None:
        turn, camera, desktop = self.turn, self.turn.camera, self._shell.desktop().inset(2.0)
        rule, ball, place = turn.presenter.drag, turn.cue_ball, camera.pick(point)
        if math.dist(ball, place) <= rule.grip:
            self._drag = PullFromBall(rule, ball, place, camera, desktop)
        elif rule.follows_pointer and turn.layout.frame.contains(point):
            self._drag = PullFromTarget(rule, ball, place, camera, desktop, self._aim)

    def move(self, point: Point) -> None:
        layout, rule, ball = self.turn.layout, self.turn.presenter.drag, self.turn.cue_ball
        place, fine = layout.camera.pick(point), Action.FINE in self._shell.held
        if self._drag:
            self._drag.move(place, self._aim, fine=fine)
        elif (
            rule.follows_pointer
            and layout.frame.contains(point)
            and math.dist(ball, place) > rule.grip
        ):
            self._aim.follow(ball, self._pointer or place, place, fine=fine)
        self._pointer = place

    def release(self, point: Point) -> None:
        if drag := self._drag:
            self.move(point)
            if drag.armed and not self._aim.fine_mode:
                self._play()
                self._drag = None
            else:
                self.let_go()

    def let_go(self) -> None:
        if self._drag:
            self._drag.cancel(self._aim)
            self._drag = None

    @property
    def _clockwise(self) -> int:
        return clockwise(self.turn.camera)

    def _play(self) -> None:
        self._aim.raised = False
        self.turn.play(self.strike)

    def _read_call(self) -> None:
        """Inferring a call is expensive, so a moving aim is read only a few times a second."""
        direction, choice = self._aim.direction, self.calling.choice
        if last := self._read_from:
            moved = last[0] != direction and self._since_read > _READING_INTERVAL
            if not moved and last[1] == choice:
                return
        self._read_from, self._since_read = (direction, choice), 0.0
        if (call := self.calling.call(direction)) != self._call:
            self._call = call
            self._fair = self.turn.presenter.game.fair_hits(self.turn.moment.hud.state, call)

    def _guide(self) -> Guide | None:
        """Full paths grow by an event each frame, for as long as the aim is still."""
        aim, length = self._aim, self._shell.settings.guide
        if length == "off":
            return None
        key = aim.angle, aim.power, aim.spin, length, self._call
        if self._builder and self._builder[0] == key:
            self._builder[1].grow()
        else:
            game, state = self.turn.presenter.game, self.turn.moment.hud.state
            self._builder = key, GuideBuilder(game, state, self.strike, length, self._fair)
        return self._builder[1].guide
