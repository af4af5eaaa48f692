"""The card of a game's rules."""

from typing import Any

from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.games.options import GameOptions
from tablebreak.scene.actions import Action
from tablebreak.scene.presenter import Presenter
from tablebreak.scene.rules_card import rules_scene
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport


class RulesScreen(Screen):
    is_panel = True

    def __init__(self, shell: Shell, presenter: Presenter[Any, Any], options: GameOptions) -> None:
        super().__init__(shell)
        self.theme, self.title = shell.top.theme, shell.top.title
        self._heading, self._rules = f"{presenter.title} rules", presenter.rules(options)

    def scene(self, viewport: Viewport) -> Scene:
        beneath = self.shell.scene_beneath(self)
        return rules_scene(self._heading, self._rules, beneath, viewport, self.theme)

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.RULES else action)
