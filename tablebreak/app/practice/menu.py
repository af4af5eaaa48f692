"""Choosing a drill or a free table."""

from tablebreak.app import routes
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.games import REGULATION_GAMES
from tablebreak.match.new_game import new_setup
from tablebreak.scene.actions import HelpTopic
from tablebreak.scene.menus.practice import PracticeMenu, practice_scene
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.drills import drills


class PracticeMenuScreen(Screen):
    title = "Practice"
    help_topic = HelpTopic.PRACTICE

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        records = shell.records.value.highest
        bests = tuple((drill, int(records.get(drill.record, 0))) for drill in drills())
        self._menu = PracticeMenu(bests, tuple(REGULATION_GAMES))

    def scene(self, viewport: Viewport) -> Scene:
        return practice_scene(self._menu, viewport)

    def activate(self, control: str) -> None:
        shell = self.shell
        if control in self._menu.games:
            shell.go(routes.NewGame(new_setup(control, shell.settings, "none")))
        else:
            shell.go(routes.PlayDrill(next(each for each in drills() if each.name == control)))
