"""Choosing a drill or a free table."""

from tablebreak.app.new_game import game_screen, match_options, new_setup
from tablebreak.app.practice.drill import DrillScreen
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.scene.menus.practice import Room, practice_scene
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.drills import drills


class PracticeMenuScreen(Screen):
    title = help_topic = "Practice"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        records = shell.records.value.highest
        bests = tuple((drill, int(records.get(drill.record, 0))) for drill in drills())
        self._room = Room(bests, tuple(filter(match_options, PRESENTERS)))

    def scene(self, viewport: Viewport) -> Scene:
        return practice_scene(self._room, viewport)

    def activate(self, control: str) -> None:
        shell = self.shell
        if control in self._room.games:
            shell.show(game_screen(shell, new_setup(control, shell.settings, "none")))
        else:
            shell.show(DrillScreen(shell, next(each for each in drills() if each.name == control)))
