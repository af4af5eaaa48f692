"""Setting the tip's place on the cue ball, or the cue's elevation."""

import math
from typing import Any

from msgspec.structs import replace

from tablebreak.app.cue.aiming import steered
from tablebreak.app.cue.controller import Controller, Turn
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.hud.side_panel import MAX_ELEVATION
from tablebreak.scene.cue.hud.toolbar import ELEVATION, TIP
from tablebreak.scene.cue.moment import Lesson, Moment
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point

# For one tap: radii, and degrees.
_TIP_STEP, _FINE_TIP_STEP = 0.05, 0.01
_RISE_STEP, _FINE_RISE_STEP = 5.0, 1.0
_STEPS_A_SECOND = 12.0  # for a held key or the stick
_SNAP = 0.05  # radii from an axis, within which a pointer means the axis itself


class SpinController(Controller):
    """`control` is TIP or ELEVATION. The shot stays on show, so the guide answers at once."""

    def __init__(self, turn: Turn, shooting: Controller, control: str) -> None:
        super().__init__(turn)
        self._shooting, self._control = shooting, control
        self._remainder = 0.0, 0.0  # parts of a step
        turn.aim.did(Lesson.SPIN)

    def add_to(self, moment: Moment[Any]) -> Moment[Any]:
        return self._shooting.add_to(moment).with_controls(adjusting=self._control)

    def update(self, seconds: float) -> None:
        way = steered(self.turn.shell.held, self.turn.shell.stick)
        x, y = (
            remainder + part * _STEPS_A_SECOND * seconds
            for remainder, part in zip(self._remainder, way, strict=True)
        )
        self._remainder = math.fmod(x, 1.0), math.fmod(y, 1.0)
        self._step(int(x), int(y))

    def act(self, action: Action) -> bool:
        if action in DIRECTIONS:
            self._step(*DIRECTIONS[action])
        elif action is Action.SPIN and self._control == TIP:
            self._control = ELEVATION
        elif action in (Action.SPIN, Action.CONFIRM, Action.BACK):
            self.done = True
        else:
            return False
        return True

    def slide(self, point: Point) -> None:
        """Follow a pointer that has pressed on the control."""
        panel = self.turn.layout.side_panel
        assert panel
        if self._control == TIP:
            side, top = (part * (abs(part) > _SNAP) for part in panel.tip_at(point))
            self.turn.aim.set_tip(side, top)
        else:
            self._set_elevation(panel.elevation_at(point))

    def let_go(self) -> None:
        self.done = True

    def _step(self, dx: int, dy: int) -> None:
        spin, fine = self.turn.aim.spin, self.turn.fine
        if self._control == ELEVATION:
            self._set_elevation(spin.elevation - dy * (_FINE_RISE_STEP if fine else _RISE_STEP))
        elif dx or dy:
            step = _FINE_TIP_STEP if fine else _TIP_STEP
            self.turn.aim.set_tip(spin.side + dx * step, spin.top - dy * step)

    def _set_elevation(self, degrees: float) -> None:
        aim = self.turn.aim
        aim.spin = replace(aim.spin, elevation=float(round(clamp(degrees, 0.0, MAX_ELEVATION))))
