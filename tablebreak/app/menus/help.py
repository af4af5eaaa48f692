"""The controls card."""

from typing import Any

from tablebreak.app.panel import Choices, PanelScreen
from tablebreak.app.shell import Shell
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.form import Form
from tablebreak.scene.menus.controls_card import CARD_DEVICES, TOPIC_TITLES, controls_card
from tablebreak.scene.widgets import Button

_PICKERS = {
    "topic": Choices("For", TOPIC_TITLES),
    "device": Choices("With", {device: device.title() for device in CARD_DEVICES}),
}


class HelpScreen(PanelScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        topic = shell.help_topic or HelpTopic.ARCADE
        self._chosen: dict[str, Any] = {"topic": topic, "device": shell.device}

    def form(self) -> Form:
        pickers = (_PICKERS[name].row(name, value) for name, value in self._chosen.items())
        rows = *pickers, *controls_card(self.shell.key_bindings, **self._chosen)
        return Form("Controls", rows=rows, buttons=(Button(Action.BACK, "Done", primary=True),))

    def adjust(self, control: str, steps: int) -> None:
        self._chosen[control] = _PICKERS[control].stepped(self._chosen[control], steps)
