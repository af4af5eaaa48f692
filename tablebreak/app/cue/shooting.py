"""Aiming and playing a shot."""

import math
from functools import cached_property
from typing import Any

from tablebreak.app.cue.aiming import FIRST_POWER
from tablebreak.app.cue.calling import CallPicker
from tablebreak.app.cue.controller import Controller, Turn
from tablebreak.app.cue.gestures import Gesture, PullFromBall, PullSlider, TurnCue
from tablebreak.app.cue.stroke import StickStroke
from tablebreak.games.cue.commands import NO_CALL, Call, Strike
from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.camera import clockwise
from tablebreak.scene.cue.guide import Guide, GuideBuilder
from tablebreak.scene.cue.moment import CueStick, Lesson, Moment
from tablebreak.scene.geometry import Point

_READING_INTERVAL = 0.1  # seconds
_SHOTS_TAUGHT = 6  # after these, the hint stops spelling out how to shoot


class ShotController(Controller):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self.calling = CallPicker(turn.presenter.game, turn.moment.hud.state)
        self._aim, self._shell = turn.aim, turn.shell
        self._drag: Gesture | None = None
        self._stick = StickStroke(turn.aim)
        self._wrong_grip = False  # the last press missed the cue ball, where it must not
        self._builder: tuple[object, GuideBuilder] | None = None
        self._call, self._fair = (
            NO_CALL,
            turn.presenter.game.fair_hits(turn.moment.hud.state, NO_CALL),
        )
        self._read_from: tuple[Point, object] | None = None  # the aim and choice behind `_call`
        self._since_read = self._angle = 0.0

    @property
    def dragging(self) -> bool:
        return self._drag is not None or self._stick.under_way

    @property
    def strike(self) -> Strike:
        """Until a power is set, the guide shows a middling one."""
        aim, spin = self._aim, self._aim.spin
        speed, call = (
            self.turn.presenter.game.speed(aim.power or FIRST_POWER),
            self.calling.declared(direction := aim.direction),
        )
        return Strike(direction, speed, spin.top, spin.side, spin.elevation, call)

    def add_to(self, moment: Moment[Any]) -> Moment[Any]:
        aim, pulling = self._aim, bool(self._drag and self._drag.sets_power)
        moment = moment.with_controls(
            aiming=True, can_shoot=aim.power > 0.0 and not pulling, declared=self.calling.chosen
        )
        lesson = aim.lesson if moment.hud.state.shots < _SHOTS_TAUGHT else None
        if not aim.raised:
            return moment.with_aim(lesson=lesson, call=Call(CUE_BALL) if self._wrong_grip else None)
        self._read_aim()
        return moment.with_aim(
            cue=CueStick(self.turn.cue_ball, aim.direction, aim.power),
            power=aim.power,
            spin=aim.spin,
            angle=self._angle,
            guide=self._guide(),
            call=self._call,
            dragging=pulling,
            lesson=lesson,
        )

    def update(self, seconds: float) -> None:
        shell, aim, stick = self._shell, self._aim, self._shell.stick
        self._since_read += seconds
        aim.update(seconds)
        if self._drag:
            self._drag.update(seconds)
            if self._drag.struck:
                self._play()
            return
        if shell.settings.real_stroke and not self.turn.presenter.drag:
            if self._stick.follow(stick, seconds):
                self._play()
            if self._stick.under_way:
                return
            stick = stick[0], 0.0
        if not (aim.raised and aim.power) and stick != (0.0, 0.0):
            aim.raise_cue()
        if aim.raised and (shell.held or stick != (0.0, 0.0)):
            aim.hold(shell.held, stick, self._clockwise, seconds, fine=self._fine)

    def act(self, action: Action) -> bool:
        aim = self._aim
        if action is Action.BACK and self.dragging:
            self._shell.controls.pressed = None  # or the slider would take hold again
            self.let_go()
        elif self.dragging:
            return False
        elif action is Action.FINE_MODE and self.turn.presenter.drag:
            aim.fine_mode = not aim.fine_mode
            aim.raise_cue()
            aim.raised = aim.fine_mode or self._shell.using_keys
        elif action in (Action.CALL, Action.POCKET):
            self.calling.step(pocket=action is Action.POCKET)
        elif action is not Action.CONFIRM and action not in DIRECTIONS:
            return False
        elif not aim.raised or (action is Action.CONFIRM and not aim.power):
            aim.raise_cue()
        elif action is Action.CONFIRM:
            self._play()
        else:
            if self._shell.using_keys:  # so that one more key can shoot
                aim.raise_cue()
            aim.tap(action, self._clockwise, fine=self._fine)
        return True

    def press(self, point: Point) -> None:
        turn, on_table = self.turn, self.turn.layout.frame.contains(point)
        if (rule := turn.presenter.drag) is None:
            self._drag = TurnCue(turn, point) if on_table else None
        elif math.dist(turn.cue_ball, turn.camera.pick(point)) <= rule.grip:
            self._drag, self._wrong_grip = PullFromBall(turn, point, rule), False
        elif on_table:
            self._wrong_grip = True
            self._shell.notices.say("Start the drag on the white ball.")

    def slide(self, point: Point) -> None:
        """Follow a pointer that has pressed on the power slider."""
        if not self._drag and (panel := self.turn.layout.side_panel):
            self._drag = PullSlider(self.turn, point, panel)
        self.move(point)

    def scroll(self, notches: float) -> None:
        if self._aim.raised and not (self._drag and self._drag.sets_power):
            self._aim.scroll(-self._clockwise * notches)

    def move(self, point: Point) -> None:
        if self._drag:
            self._drag = self._drag.move(point)

    def release(self, point: Point) -> None:
        self.move(point)
        drag, self._drag = self._drag, None
        if drag and drag.release():
            self._play()

    def let_go(self) -> None:
        self._stick.cancel()
        if self._drag:
            self._drag.cancel()
            self._drag = None

    @cached_property
    def _clockwise(self) -> int:
        """It is the same for any layout, and asking for the layout would rebuild the guide."""
        return clockwise(self.turn.camera)

    @property
    def _fine(self) -> bool:
        """The buttons on the screen always take fine steps, since a drag takes the coarse ones."""
        return self.turn.fine or not self._shell.using_keys

    def _play(self) -> None:
        self._aim.did(Lesson.SPIN if self._aim.lesson is Lesson.SPIN else Lesson.SHOOT)
        self._aim.raised, self._drag = False, None
        self.turn.play(self.strike)

    def _read_aim(self) -> None:
        """Inferring a call and typesetting the angle are slow, so neither is done each frame."""
        direction, choice = self._aim.direction, self.calling.choice
        if last := self._read_from:
            moved = last[0] != direction and self._since_read > _READING_INTERVAL
            if not moved and last[1] == choice:
                return
        self._read_from, self._since_read = (direction, choice), 0.0
        self._angle = round(self._aim.angle, 2) % 360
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
