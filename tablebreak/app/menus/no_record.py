"""The question asked before the first hint or undo of a game that could set a record."""

from collections.abc import Callable

from tablebreak.app.panel import PanelScreen
from tablebreak.app.shell import Shell
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Form
from tablebreak.scene.widgets import Button

_WORDS = {Action.HINT: ("Show a hint?", "Show hint"), Action.UNDO: ("Take that back?", "Undo")}


class NoRecordScreen(PanelScreen):
    """The key that asked for the help also accepts its cost."""

    def __init__(self, shell: Shell, action: Action, give_help: Callable[[], None]) -> None:
        super().__init__(shell)
        self._action, self._give_help = action, give_help

    def form(self) -> Form:
        title, label = _WORDS[self._action]
        text = "This game will then set no record, and will not count in your statistics."
        buttons = Button(self._action, label, primary=True), Button(Action.BACK, "Cancel")
        return Form(title, text, buttons=buttons)

    def act(self, action: Action) -> None:
        if action is self._action:
            self.shell.pop()
            self.shell.controls.focus = None  # so that the next confirm plays the shot
            self._give_help()
        else:
            super().act(action)
