"""The controls card."""

from tablebreak.app.panel import Options, PanelScreen
from tablebreak.app.shell import Shell
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Form
from tablebreak.scene.menus.controls_card import DEVICES, TOPICS, controls_card
from tablebreak.scene.widgets import Button

_PICKERS = {
    "topic": Options("For", {topic: topic for topic in TOPICS}),
    "device": Options("With", {device: device for device in DEVICES}),
}


class HelpScreen(PanelScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._chosen = {"topic": shell.help_topic or TOPICS[0], "device": shell.device.title()}

    def form(self) -> Form:
        pickers = (_PICKERS[name].row(name, value) for name, value in self._chosen.items())
        rows = *pickers, *controls_card(**self._chosen)
        return Form("Controls", rows=rows, buttons=(Button(Action.BACK, "Done", primary=True),))

    def adjust(self, control: str, steps: int) -> None:
        self._chosen[control] = _PICKERS[control].stepped(self._chosen[control], steps)
