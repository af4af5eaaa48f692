"""A person's turn at the table: gestures become an aim, and the aim becomes a strike."""

import math
from collections.abc import Callable
from typing import Generic

from msgspec.structs import replace

from tablebreak.app.aiming import Aim, Pull
from tablebreak.app.shell import Shell
from tablebreak.games.cue import CUE_BALL, S, Strike, as_arrays
from tablebreak.physics import Trace
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.cue.guide import Guide, forecast
from tablebreak.scene.cue.moment import Moment, Stick
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.cue.toolbar import Tools
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.geometry import Point, Rect, heading


class CueInput(Generic[S]):
    """Between `begin` and the strike. At any other time it ignores everything."""

    def __init__(
        self, shell: Shell, presenter: CuePresenter[S], shoot: Callable[[Strike], None]
    ) -> None:
        self._shell, self._presenter, self._shoot = shell, presenter, shoot
        self.aim = Aim()
        self._turn: Moment[S] | None = None
        self._pull: Pull | None = None
        self._fine_mode = False  # a drag then only sets the aim, and buttons tune and play it
        self._forecast: tuple[object, Trace, Guide | None] | None = None

    def begin(self, turn: Moment[S]) -> None:
        """Point at the nearest target, so that keys have little turning to do."""
        self._turn, self._forecast = turn, None
        places = as_arrays(turn.balls)[0].tolist()
        targets = (places[ball] for ball in self._presenter.game.targets(turn.state))
        ball = places[CUE_BALL]
        self.aim.point_along(
            heading(ball, min(targets, key=lambda target: math.dist(ball, target)))
        )
        if self._fine_mode or (self._shell.hands_on_keys and turn.state.shots):
            self.aim.raise_cue()

    def shown_on(self, moment: Moment[S]) -> Moment[S]:
        if not (self._turn and (ball := moment.balls[CUE_BALL])):
            return moment
        aim = self.aim
        tuning = aim.raised and (self._fine or not self._pull)
        moment = replace(
            moment, tools=Tools(fine_mode=self._fine_mode, angle=aim.angle if tuning else None)
        )
        if not aim.raised:
            return moment
        stick, guide = Stick(ball, aim.direction, aim.power), self._guide(moment.state)
        return replace(moment, power=aim.power, stick=stick, guide=guide, dragging=bool(self._pull))

    def update(self, seconds: float) -> None:
        shell = self._shell
        if self._turn and not self._pull and (shell.held or shell.stick != (0.0, 0.0)):
            if not self.aim.raised and shell.stick != (0.0, 0.0):
                self.aim.raise_cue()
            if self.aim.raised:
                self.aim.run(shell.held, shell.stick, self._clockwise, seconds, fine=self._fine)

    def act(self, action: Action) -> bool:
        """Returns whether the action was for the cue."""
        if action is Action.BACK and self._pull:
            self.let_go()
        elif not self._turn or self._pull:
            return False
        elif action is Action.FINE_MODE:
            self._fine_mode = not self._fine_mode
            self.aim.raise_cue()
            self.aim.raised = self._fine_mode or self._shell.hands_on_keys
        elif action is not Action.CONFIRM and action not in DIRECTIONS:
            return False
        elif not self.aim.raised:
            self.aim.raise_cue()
        elif action is Action.CONFIRM:
            self._play()
        else:
            self.aim.tap(action, self._clockwise, fine=self._fine)
        return True

    def press(self, point: Point) -> None:
        if not (self._turn and (ball := self._turn.balls[CUE_BALL])):
            return
        view, rule = self._view(self._turn), self._presenter.drag
        if math.dist(ball, view.to_table(point)) <= rule.grip:
            edges = self._shell.desktop().inset(2.0)
            desktop = Rect.between(
                view.to_table(edges[:2]), view.to_table((edges.right, edges.bottom))
            )
            self._pull = Pull(rule, ball, view.to_table(point), desktop)

    def move(self, point: Point) -> None:
        if self._turn and self._pull:
            self._pull.move(
                self._view(self._turn).to_table(point),
                self.aim,
                fine=Action.FINE in self._shell.held,
            )

    def release(self, point: Point) -> None:
        if self._pull:
            self.move(point)
            if self.aim.raised and not self._fine_mode:
                self._play()
            self.let_go()

    def let_go(self) -> None:
        """End a drag with no shot."""
        if self._pull:
            self._pull, self.aim.raised = None, False
            if self._fine_mode:
                self.aim.raise_cue()

    @property
    def _fine(self) -> bool:
        return self._fine_mode or Action.FINE in self._shell.held

    @property
    def _clockwise(self) -> int:
        return 1 if self._presenter.look.y_down else -1

    @property
    def strike(self) -> Strike:
        return Strike(self.aim.direction, self._presenter.game.speed(self.aim.power))

    def _view(self, turn: Moment[S]) -> TableView:
        return self._presenter.view(turn, self._shell.stage)

    def _play(self) -> None:
        self._turn, self.aim.raised = None, False
        self._shoot(self.strike)

    def _guide(self, state: S) -> Guide | None:
        """Full paths grow by a few events each frame, for as long as the aim is still."""
        game, length = self._presenter.game, self._shell.settings.guide
        key = self.strike, length
        if self._forecast and self._forecast[0] == key:
            _, shot, guide = self._forecast
            if length != "full" or shot.finished:
                return guide
            shot.extend()
        else:
            shot = game.trace(state, self.strike)
        self._forecast = key, shot, forecast(shot, length, game.targets(state))
        return self._forecast[2]
