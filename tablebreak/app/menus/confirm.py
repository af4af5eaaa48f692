"""A question before something that cannot be taken back."""

from collections.abc import Callable
from typing import NamedTuple

from tablebreak.app.panel import PanelScreen
from tablebreak.app.shell import Shell
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Form
from tablebreak.scene.widgets import Button


class Question(NamedTuple):
    title: str
    text: str
    accept: Button  # if it is named for an action, the key that asked also accepts


class ConfirmScreen(PanelScreen):
    def __init__(self, shell: Shell, question: Question, accepted: Callable[[], None]) -> None:
        super().__init__(shell)
        self._question, self._accepted = question, accepted

    def form(self) -> Form:
        title, text, accept = self._question
        cancel = Button(Action.BACK, "Cancel", primary=not accept.primary)
        return Form(title, text, buttons=(accept, cancel) if accept.primary else (cancel, accept))

    def act(self, action: Action) -> None:
        if action == self._question.accept.name:
            self.activate(action)
        else:
            super().act(action)

    def activate(self, control: str) -> None:
        self.shell.pop()
        self.shell.controls.focus = None  # so that the next confirm plays the shot
        self._accepted()
