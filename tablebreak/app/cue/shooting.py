"""Aiming and playing a shot."""

import math
from functools import cache, lru_cache, partial
from typing import Any

from msgspec.structs import replace

from tablebreak.app.cue.aiming import PullFromBall, PullFromTarget
from tablebreak.app.cue.calling import CallPicker
from tablebreak.app.cue.controller import Controller, Turn
from tablebreak.games.cue.commands import Call, Strike
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.guide import Guide, GuideBuilder
from tablebreak.scene.cue.moment import CueStick, Moment
from tablebreak.scene.geometry import Point, Rect

_READING_INTERVAL = 0.1  # seconds


class ShotController(Controller):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self.calling = CallPicker(turn.presenter.game, turn.moment.state)
        self._aim, self._shell = turn.aim, turn.shell
        self._drag: PullFromBall | PullFromTarget | None = None
        self._pointer: Point | None = None  # on the table, when it was last seen
        self._builder: tuple[object, GuideBuilder] | None = None
        self._fair_hits = cache(partial(turn.presenter.game.fair_hits, turn.moment.state))
        self._speed = lru_cache(1)(turn.presenter.game.speed)
        self._read_from: Point | None = None  # the aim that the call on show was read from
        self._since_read = 0.0

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def strike(self) -> Strike:
        aim, spin = self._aim, self._aim.spin
        speed, call = self._speed(aim.power), self.calling.declared(direction := aim.direction)
        return Strike(direction, speed, spin.top, spin.side, spin.elevation, call)

    def shown_on(self, moment: Moment[Any]) -> Moment[Any]:
        aim = self._aim
        tuning = aim.raised and (aim.settled or self.turn.fine)
        moment = replace(moment, spin=aim.spin).with_controls(
            aiming=True,
            fine_mode=aim.fine_mode,
            angle=aim.angle if tuning else None,
            declared=self.calling.chosen,
        )
        if not aim.raised:
            return moment
        return replace(
            moment,
            power=aim.power,
            stick=CueStick(self.turn.cue_ball, aim.direction, aim.power),
            guide=self._guide(call := self._call()),
            call=call,
            dragging=self.dragging,
        )

    def update(self, seconds: float) -> None:
        shell, aim = self._shell, self._aim
        self._since_read += seconds
        if not self._drag and (shell.held or shell.stick != (0.0, 0.0)):
            if not aim.raised and shell.stick != (0.0, 0.0):
                aim.raise_cue()
            if aim.raised:
                aim.run(shell.held, shell.stick, self._clockwise, seconds, fine=self.turn.fine)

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
        turn, view = self.turn, self.turn.layout.view
        rule, ball, place = turn.presenter.drag, turn.cue_ball, view.pick(point)
        edges = self._shell.desktop().inset(2.0)
        desktop = Rect.between(view.pick(edges[:2]), view.pick((edges.right, edges.bottom)))
        if math.dist(ball, place) <= rule.grip:
            self._drag = PullFromBall(rule, ball, place, desktop)
        elif rule.points and turn.layout.frame.contains(point):
            self._drag = PullFromTarget(rule, ball, place, desktop, self._aim)

    def move(self, point: Point) -> None:
        layout, rule, ball = self.turn.layout, self.turn.presenter.drag, self.turn.cue_ball
        place, fine = layout.view.pick(point), Action.FINE in self._shell.held
        if self._drag:
            self._drag.move(place, self._aim, fine=fine)
        elif rule.points and layout.frame.contains(point) and math.dist(ball, place) > rule.grip:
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
            self._drag.drop(self._aim)
            self._drag = None

    @property
    def _clockwise(self) -> int:
        return 1 if self.turn.presenter.look.table.y_down else -1

    def _play(self) -> None:
        self._aim.raised = False
        self.turn.play(self.strike)

    def _call(self) -> Call:
        """Reading it is expensive, so a moving aim is not read on every frame."""
        if self._read_from is None or self._since_read > _READING_INTERVAL:
            self._read_from, self._since_read = self._aim.direction, 0.0
        return self.calling.call(self._read_from)

    def _guide(self, call: Call) -> Guide | None:
        """Full paths grow by an event each frame, for as long as the aim is still."""
        presenter, state = self.turn.presenter, self.turn.moment.state
        strike, length = self.strike, self._shell.settings.guide
        if length == "off":
            return None
        key = strike, length, call
        if self._builder and self._builder[0] == key:
            self._builder[1].grow()
        else:
            fair = self._fair_hits(call)
            builder = GuideBuilder(presenter.game, state, strike, length, fair)
            self._builder = key, builder
        return self._builder[1].guide
