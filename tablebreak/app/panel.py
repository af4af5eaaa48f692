"""Screens that are a form over whatever lies beneath."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.scene.form import Form, Picker, form_scene
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport


class Choices(NamedTuple):
    """The values that a picker steps through, and the word for each."""

    label: str
    words: Mapping[Any, str]

    def row(self, name: str, value: Any) -> Picker:
        return Picker(name, self.label, self.words.get(value, str(value)))

    def stepped(self, value: Any, steps: int) -> Any:
        values = list(self.words)
        return values[((values.index(value) if value in values else 0) + steps) % len(values)]


class PanelScreen(Screen):
    is_panel = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.theme, self.title = shell.top.theme, shell.top.title

    @abstractmethod
    def form(self) -> Form: ...

    def scene(self, viewport: Viewport) -> Scene:
        return form_scene(self.form(), self.shell.scene_beneath(self), viewport, self.theme)

    def activate(self, control: str) -> None:
        self.adjust(control, 1)
