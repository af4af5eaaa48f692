"""What every game's screen shares: its set-up, its latest checkpoint, pausing and starting anew."""

import secrets
from abc import abstractmethod
from typing import Any, Generic

from msgspec.structs import replace

from tablebreak.app.pause import PauseScreen
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.games.contract import Setup, State
from tablebreak.history.checkpoint import Checkpoint
from tablebreak.scene.actions import Action
from tablebreak.scene.presenter import Presenter
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.widgets import Button


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


class GameScreen(Screen, Generic[State]):
    navigable = False
    setup: Setup
    checkpoint: Checkpoint[State]

    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self.presenter: Presenter[State, Any] = PRESENTERS[setup.game]
        self.theme, self.title = self.presenter.theme, self.presenter.title
        self.start(setup)

    @property
    def state(self) -> State:
        return self.checkpoint.state

    def start(self, setup: Setup) -> None:
        self.setup = self.prepared(setup)
        self.checkpoint = self.presenter.opening(self.setup)
        self.reset()

    def prepared(self, setup: Setup) -> Setup:
        """`setup` with whatever the game takes from the settings, the records or the window."""
        return setup

    @abstractmethod
    def reset(self) -> None:
        """Forget all that was under way, and carry on from `checkpoint`."""

    def commit(self, command: Any, after: Checkpoint[State]) -> None:
        """Every command that is played passes through here."""
        self.checkpoint = after

    def pause_buttons(self) -> tuple[Button, ...]:
        """What this game adds to the pause panel. They come back through `activate`."""
        return ()

    def restart(self) -> None:
        self.start(replace(self.setup, seed=fresh_seed()))

    def act(self, action: Action) -> None:
        if action is Action.RESTART:
            self.restart()
        elif action in (Action.BACK, Action.PAUSE):
            self.shell.push(PauseScreen(self.shell, self))
