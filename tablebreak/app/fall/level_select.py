"""Choosing a level."""

from tablebreak.ai.fall.daily import daily_level, today
from tablebreak.app import routes
from tablebreak.app.panel import Options
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.games.fall.level import DEVICES, Level
from tablebreak.games.fall.rules import level_setup
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.fall.level_select import LevelSelect, Tile, level_select_scene
from tablebreak.scene.fall.palettes import PALETTES
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.fall.best_runs import best_time, is_won
from tablebreak.storage.fall.campaign import SET_SIZE, SETS, campaign, index_of, open_levels

_DEVICES = Options("", {device: f"{device.title()} times" for device in DEVICES})


class LevelSelectScreen(Screen):
    title = "Vector Fall"
    help_topic = HelpTopic.FALL

    def __init__(self, shell: Shell, played: Level | None = None) -> None:
        """It opens on the set of the level just `played`, or else of the first not yet won."""
        super().__init__(shell)
        won = [is_won(shell.records.value, level) for level in campaign()]
        self._open, self._device = open_levels(shell.records.value), shell.device
        first = next((index for index, done in enumerate(won) if not done), 0)
        shown = index_of(played) if played else None
        self._show_page((first if shown is None else shown) // SET_SIZE)

    def scene(self, viewport: Viewport) -> Scene:
        return level_select_scene(self._menu, viewport)

    def act(self, action: Action) -> None:
        if action in (Action.PREVIOUS, Action.UNDO):
            self._show_page(self._menu.page - 1)
        elif action in (Action.NEXT, Action.REDO):
            self._show_page(self._menu.page + 1)
        elif action in (Action.BACK, Action.PAUSE):
            self.shell.go(routes.MainMenu())

    def activate(self, control: str) -> None:
        shell, (verb, _, number) = self.shell, control.partition(" ")
        if verb == "set":
            self._show_page(int(number))
        elif verb == "level" and int(number) in self._open:
            shell.go(routes.NewGame(level_setup(campaign()[int(number)])))
        elif verb == "level":
            shell.notices.say("Each level that you win opens one more.")
        elif verb == "daily":
            shell.go(routes.NewGame(level_setup(daily_level(today()))))
        elif verb == "editor":
            shell.go(routes.LevelEditor())
        else:
            self.adjust(control, 1)

    def adjust(self, control: str, steps: int) -> None:
        self._device = _DEVICES.stepped(self._device, steps)
        self._show_page(self._menu.page)

    def _show_page(self, page: int) -> None:
        records, page = self.shell.records.value, page % len(SETS)
        tiles = tuple(
            Tile(index, level, best_time(records, level, self._device), index in self._open)
            for index, level in enumerate(campaign())
        )
        self._menu = LevelSelect(tiles, page, _DEVICES.words[self._device])
        self.theme = PALETTES[tiles[page * SET_SIZE].level.palette].theme
        self.shell.cross_fade()
