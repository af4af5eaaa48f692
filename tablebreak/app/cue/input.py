"""A person's turn at the table: it hands each input to the controller of the present phase."""

import math
from collections.abc import Callable
from functools import partial
from typing import Generic

from tablebreak.app.cue.aiming import Aim
from tablebreak.app.cue.calling import CallPicker
from tablebreak.app.cue.controller import Controller, Turn
from tablebreak.app.cue.placing import BallInHandController
from tablebreak.app.cue.shooting import ShotController
from tablebreak.app.cue.spin import SpinController
from tablebreak.app.shell import Shell
from tablebreak.games.cue.commands import CueCommand, Place, Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.infer_call import ball_in_line
from tablebreak.games.cue.state import CUE_BALL, S, position_of
from tablebreak.physics.table import Region
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.hud.toolbar import POWER_SLIDER, TIP
from tablebreak.scene.cue.moment import Moment, Spin
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.geometry import Point, heading


class CueInput(Generic[S]):
    """Active from `begin` until a command is given. At other times it ignores all input."""

    def __init__(
        self,
        shell: Shell,
        presenter: CuePresenter[S],
        on_screen: Callable[[], Moment[S]],
        play: Callable[[CueCommand], None],
    ) -> None:
        self._shell, self._presenter, self._play = shell, presenter, play
        self._on_screen = on_screen
        self.aim = Aim(None if presenter.drag else shell.lessons_learned)
        self.shooting: ShotController | None = None
        self.mode: Controller | None = None  # takes the input from `shooting` until it is done
        self._in_hand: Region | None = None
        self._placed: CallPicker | None = None  # if the last command only moved the cue ball

    @property
    def phase(self) -> Controller | None:
        return self.mode if self.mode and not self.mode.done else self.shooting

    def begin(self, moment: Moment[S]) -> None:
        """Moving the cue ball keeps all that the player has set. Anything else starts afresh."""
        game, aim = self._presenter.game, self.aim
        turn = Turn(self._shell, self._presenter, moment, self._on_screen, self._send, aim)
        due, on_keys = game.due(moment.hud.state), self._shell.using_keys
        self.shooting, self.mode = ShotController(turn), None
        self._in_hand = due.in_hand if due else None
        if self._placed:
            self.shooting.calling.keep(self._placed)
        else:
            aim.spin, aim.settled = Spin(), False
            aim.power *= self._presenter.keeps_power
        if not aim.settled:
            aim.point_along(_first_aim(game, moment.hud.state))
        aim.raised = self._presenter.drag is None
        if self._in_hand and on_keys and not self._placed:
            self.mode = BallInHandController(turn, self._in_hand)
        elif aim.fine_mode or (on_keys and (aim.raised or moment.hud.state.shots)):
            aim.raise_cue()

    def end(self) -> None:
        self.shooting = self.mode = None

    def set_cue(self, strike: Strike) -> None:
        """Line the cue up for `strike`, with its spin and its call."""
        if self.shooting:
            aim, self.mode = self.aim, None
            aim.point_along(strike.aim)
            aim.power = self._presenter.game.power(strike.speed)
            aim.spin = Spin(strike.top, strike.side, strike.elevation)
            aim.raised = aim.settled = True
            self.shooting.calling.set_to(strike.call)

    def add_to(self, moment: Moment[S]) -> Moment[S]:
        if self._in_hand and self.shooting and not self.shooting.dragging:
            moment = moment.with_aim(held=CUE_BALL)
        return self.phase.add_to(moment) if self.phase else moment

    def update(self, seconds: float) -> None:
        if self.phase:
            self.phase.update(seconds)

    def act(self, action: Action) -> bool:
        """Returns whether the action was for the cue."""
        phase, shooting = self.phase, self.shooting
        if not (phase and shooting):
            return bool(phase and phase.act(action))
        if phase is shooting and self._in_hand and not shooting.dragging:
            first_key = action in DIRECTIONS and not (self.aim.settled or self._placed)
            if action is Action.MOVE_BALL or (first_key and self._shell.using_keys):
                self.mode = BallInHandController(shooting.turn, self._in_hand)
                return True
        if phase.act(action):
            return True
        if action is Action.SPIN:
            self.adjust(TIP)
        elif action in (Action.CALL, Action.POCKET) and phase is not shooting:
            self._close_mode()
            return self.act(action)
        return action is Action.SPIN

    def adjust(self, control: str) -> None:
        """Give the input to one of the side panel's controls."""
        self._close_mode()
        if self.shooting and not self.shooting.dragging and self._presenter.game.table.has_spin:
            self.mode = SpinController(self.shooting.turn, self.shooting, control)

    def slide(self, control: str, point: Point, *, released: bool) -> None:
        """The pointer has pressed on one of the side panel's controls."""
        if control == POWER_SLIDER:
            self._close_mode()
            if self.shooting:
                (self.shooting.release if released else self.shooting.slide)(point)
            return
        self.adjust(control)
        if isinstance(self.mode, SpinController):
            self.mode.slide(point)
            self.mode.done = released

    def scroll(self, notches: float) -> None:
        if self.shooting:
            self.shooting.scroll(notches)

    def press(self, point: Point) -> None:
        if isinstance(self.phase, SpinController):
            self._close_mode()
        if (shooting := self.shooting) and self.phase is shooting and self._in_hand:
            turn = shooting.turn
            on_the_ball = turn.touches(point, turn.cue_ball)
            self.mode = BallInHandController(turn, self._in_hand) if on_the_ball else None
        if self.phase:
            self.phase.press(point)

    def move(self, point: Point) -> None:
        if self.phase:
            self.phase.move(point)

    def release(self, point: Point) -> None:
        if self.phase:
            self.phase.release(point)

    def let_go(self) -> None:
        if self.phase:
            self.phase.let_go()

    def _close_mode(self) -> None:
        if isinstance(phase := self.phase, BallInHandController):
            phase.put_down()
        self.mode = None

    def _send(self, command: CueCommand) -> None:
        self._placed = (
            self.shooting.calling if self.shooting and isinstance(command, Place) else None
        )
        self._play(command)


def _first_aim(game: CueGame[S], state: S) -> Point:
    """At the nearest target, in a clear line if there is one, so that little turning is left."""
    ball, targets = position_of(state.balls, CUE_BALL), game.targets(state)
    places = sorted((position_of(state.balls, at) for at in targets), key=partial(math.dist, ball))
    aims = [heading(ball, place) for place in places]
    clear = (aim for aim in aims if ball_in_line(game.table, state.balls, aim) in targets)
    return next(clear, aims[0])
