"""A table to oneself: place any ball anywhere, shoot, restore, save and load."""

from typing import Any

from tablebreak.app.cue.controller import Turn
from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.practice.arranging import CLEAR, ArrangeController
from tablebreak.app.practice.position_picker import PositionPickerScreen
from tablebreak.app.shell import Shell
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.state import CUE_BALL, BallPositions
from tablebreak.match.match import Policy
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue_games.practice import free_table_hud
from tablebreak.scene.cue_games.regulation import RegulationPresenter
from tablebreak.scene.widgets import Button
from tablebreak.storage.library import Recording
from tablebreak.storage.notice import Notice, cannot_save
from tablebreak.storage.positions import (
    Position,
    positions_folder,
    practice_position,
    save_position,
    saved_positions,
)

_BUTTONS = Button(Action.RESTORE, "Restore"), Button(Action.ARRANGE, "Arrange")


class FreeTableScreen(CueScreen[Any]):
    presenter: RegulationPresenter[Any]
    policy = Policy(recorded=False)  # every retry would be a file

    @classmethod
    def at(cls, shell: Shell, position: Position) -> "FreeTableScreen":
        position = position.alone()
        screen = cls(shell, position.setup)
        screen.lay_out(position.state, position.strike)
        return screen

    @property
    def arranging(self) -> ArrangeController | None:
        return phase if isinstance(phase := self.input.phase, ArrangeController) else None

    @property
    def has_begun(self) -> bool:
        """A layout that was arranged by hand is worth keeping too."""
        return bool(self.state != self.presenter.game.start(self.setup))

    def with_extras(self, moment: Moment[Any]) -> Moment[Any]:
        practice = free_table_hud(moment.hud, arranging=self.arranging is not None)
        buttons = self.arranging.buttons if self.arranging else _BUTTONS
        return moment.with_hud(practice=practice).with_controls(extras=buttons)

    def pause_buttons(self) -> tuple[Button, ...]:
        return (
            Button(
                "save", "Save", enabled=not self.state.ending or bool(self.arranging or self.shot)
            ),
            Button("load", "Load", joined=True),
            Button("drills", "Drills", joined=True),
        )

    def next_turn(self) -> None:
        super().next_turn()
        self.navigable |= self.state.ending is not None

    def act(self, action: Action) -> None:
        if action is Action.ARRANGE and not self.arranging:
            self._arrange()
        elif action is Action.RESTORE:
            self.restore()
        else:
            super().act(action)

    def activate(self, control: str) -> None:
        if control == CLEAR and self.arranging:
            self.arranging.clear()
        elif control == "save":
            self._save()
        elif control == "load" and (paths := saved_positions()):
            self.shell.push(PositionPickerScreen(self.shell, self.setup, paths, self._load))
        elif control == "load":
            self.shell.notices.say("No position is saved yet. A position file can be dropped here.")
        else:
            super().activate(control)

    def _arrange(self) -> None:
        """A shot that is under way is abandoned, and the balls are as before it."""
        if self.shot:
            self.open_match(Recording(self.shown))
        self.reset()
        self.input.end()
        self.navigable = False
        moment, game = self.with_extras(self.at_rest()), self.presenter.game
        if moment.table.balls[CUE_BALL] is None:  # it was potted as the rack ended
            moment = moment.with_table(
                balls=game.put_back(moment.table.balls, CUE_BALL, game.cue_spot)
            )
        turn = Turn(self.shell, self.presenter, moment, lambda: self.moment, self.play)
        self.input.mode = ArrangeController(turn, self._arranged)

    def _arranged(self, balls: BallPositions) -> None:
        if balls == self.state.balls and not self.state.ending:
            self.reset()
        else:
            self.shell.forget_left_game()  # Undo would throw this layout away
            self.lay_out(practice_position(Position(self.presenter.game, self.state), balls).state)

    def _save(self) -> None:
        if self.arranging and not self.arranging.finish():
            return
        position = Position(self.presenter.game, self.state, self.lined_up)
        if self.shot and isinstance(strike := self.shot.clip.command, Strike):
            position = Position(position.game, self.shown.last.state, strike)
        try:
            path = save_position(position)
            self.shell.notices.say(Notice(f"Saved {path}", path))
        except OSError as error:
            self.shell.notices.say(cannot_save("position", positions_folder(), error))

    def _load(self, position: Position) -> None:
        self.shell.show(self.at(self.shell, position))
