"""What a free table and a drill share: one player, and a layout to come back to."""

from abc import abstractmethod
from typing import Any

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.cue.screen import CueScreen
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.regulation import MatchState
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.moment import Lesson, Moment
from tablebreak.scene.widgets import Button


class LoneTable(CueScreen[Any]):
    keeps_replays = False  # every retry would be a file

    @abstractmethod
    def lesson(self, moment: Moment[Any]) -> Lesson: ...

    @abstractmethod
    def dock_buttons(self) -> tuple[Button, ...]: ...

    def dressed(self, moment: Moment[Any]) -> Moment[Any]:
        return replace(moment, lesson=self.lesson(moment)).with_tools(extras=self.dock_buttons())

    def lay_out(self, state: MatchState, strike: Strike | None = None) -> None:
        """Start from `state`, with the cue lined up for `strike`."""
        self.checkpoint = replace(self.replay.opening, state=state)
        self.shell.cross_fade()
        self.reset()
        self.line_up(strike)

    def restore(self) -> None:
        """The layout as it was set out, and the cue as it was for the first shot from there."""
        replay = self.replay
        commands = [*(step.command for step in replay.steps), self.under_way, self.lined_up]
        first = next(filter(None, commands), None)
        self.lay_out(replay.opening.state, first if isinstance(first, Strike) else None)

    def act(self, action: Action) -> None:
        if action is Action.RESTORE:
            self.restore()
        else:
            super().act(action)

    def activate(self, control: str) -> None:
        if control == "drills":
            routes.practice(self.shell)
        else:
            super().activate(control)

    def assist(self) -> None:
        """Without a word about records, since this is no game."""
        self.recorder.assist()

    def keep_record(self) -> None:
        """A layout that can be set at will has no fewest shots."""
