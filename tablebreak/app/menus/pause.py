"""The pause panel."""

from typing import TYPE_CHECKING, Any

from tablebreak.app import routes
from tablebreak.app.menus.settings import SettingsScreen
from tablebreak.app.menus.unsaved import request_quit
from tablebreak.app.panel import PanelScreen
from tablebreak.app.shell import Shell
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Form
from tablebreak.scene.widgets import Button

if TYPE_CHECKING:
    from tablebreak.app.game_screen import GameScreen


class PauseScreen(PanelScreen):
    def __init__(self, shell: Shell, game: "GameScreen[Any]") -> None:
        super().__init__(shell)
        self._game = game

    def form(self) -> Form:
        left = self.shell.left_game
        buttons = (
            Button(Action.BACK, "Resume", primary=True),
            *([Button(Action.UNDO, f"Undo: back to {left.title}")] if left else []),
            *self._history_buttons(),
            *self._game.pause_buttons(),
            Button("photograph", "Screenshot"),
            Button("film", "Save clip", joined=True),
            Button("settings", "Settings"),
            Button(Action.RULES, "Rules", joined=True),
            Button(Action.HELP, "Controls", joined=True),
            Button(
                "restart-game",
                "New game" if self._game.replay.game.turn_based else "Restart",
                enabled=self._game.match.policy.restarts,
            ),
            Button("menu", "Main menu"),
            Button("quit", "Quit", joined=True),
        )
        return Form("Paused", buttons=buttons, stacked=True, width=360)

    def _history_buttons(self) -> tuple[Button, ...]:
        game = self._game
        played = game.shown.last_shot is not None
        slow_motion = Button(Action.SLOW_MOTION, "Replay", enabled=played, joined=True)
        if not game.replay.game.turn_based:
            return Button("keep", "Keep run", enabled=game.can_keep), slow_motion
        if self.shell.left_game:  # no shot has been played here
            return ()
        return (
            Button(Action.UNDO, "Undo", enabled=game.match.can_undo),
            Button(Action.REDO, "Redo", enabled=game.match.can_redo, joined=True),
            slow_motion,
        )

    def act(self, action: Action) -> None:
        if action in (Action.UNDO, Action.REDO, Action.SLOW_MOTION):
            self.shell.pop()
            self._game.act(action)
        elif action is Action.RULES:
            self._game.act(action)
        else:
            super().act(action)

    def activate(self, control: str) -> None:
        shell = self.shell
        if control == "restart-game":
            shell.pop()
            self._game.request_restart()
        elif control == "keep":
            self._game.keep()
            shell.notices.say("This run is kept in Replays.")
        elif control == "photograph":
            shell.pop()
            shell.screenshot()
        elif control == "film":
            shell.pop()
            shell.save_clip()
        elif control == "settings":
            shell.push(SettingsScreen(shell))
        elif control == "menu":
            shell.go(routes.MainMenu())
        elif control == "quit":
            request_quit(shell)
        else:
            shell.pop()
            self._game.activate(control)
