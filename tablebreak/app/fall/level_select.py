"""Choosing a level."""

import math
from datetime import timedelta
from functools import cache
from pathlib import Path

from tablebreak.ai.fall.daily import daily_level, today
from tablebreak.app import routes
from tablebreak.app.panel import Choices
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.errors import BadInputError, shown
from tablebreak.games.fall.level import DEVICES, Level
from tablebreak.games.fall.rules import level_setup
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.fall.level_select import LevelSelect, Tile, level_select_scene
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.fall.best_runs import best_time, daily_streak
from tablebreak.storage.fall.campaign import (
    SET_SIZE,
    SETS,
    campaign,
    index_of,
    level_to_play,
    open_levels,
    set_of,
)
from tablebreak.storage.fall.level_file import read_level
from tablebreak.storage.fall.user_levels import file_of, saved_levels

_DEVICES = Choices("", {device: f"{device.title()} times" for device in DEVICES})


class LevelSelectScreen(Screen):
    """A page for each set of the campaign, and then as many as the player's own levels need."""

    title = "Vector Fall"
    help_topic = HelpTopic.FALL

    def __init__(self, shell: Shell, played: Level | None = None) -> None:
        """It opens on the page of the level just `played`, or else of the first not yet won."""
        super().__init__(shell)
        records, self._files = shell.records.value, saved_levels()
        self._open, self._device = open_levels(records), shell.device
        self._own_pages = max(math.ceil(len(self._files) / SET_SIZE), 1)
        self._own_tile = cache(self._read_tile)
        index = index_of(played) if played else None
        if played and index is None and (path := file_of(played)) in self._files:
            self._show_page(len(SETS) + self._files.index(path) // SET_SIZE)
        else:
            self._show_page(set_of((level_to_play(records) or 0) if index is None else index))

    def scene(self, viewport: Viewport) -> Scene:
        return level_select_scene(self._menu, viewport)

    def update(self, seconds: float) -> None:
        if today() != self._day:
            self._show_page(self._menu.page)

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
            self._play(campaign()[int(number)])
        elif verb == "level":
            shell.notices.say("Each level that you win opens one more.")
        elif verb == "own":
            self._play_file(self._files[int(number)])
        elif verb == "daily":
            self._play(daily_level(today()))
        elif verb == "editor":
            shell.go(routes.LevelEditor())
        else:
            self.adjust(control, 1)

    def adjust(self, control: str, steps: int) -> None:
        page = self._menu.page
        if control == "page":
            page = len(SETS) + (page - len(SETS) + steps) % self._own_pages
        else:
            self._device = _DEVICES.stepped(self._device, steps)
        self._show_page(page)

    def _play(self, level: Level) -> None:
        self.shell.go(routes.NewGame(level_setup(level)))

    def _play_file(self, path: Path) -> None:
        try:
            self._play(read_level(path))
        except BadInputError as error:
            self.shell.notices.say(str(error))

    def _read_tile(self, number: int) -> Tile:
        path, control = self._files[number], f"own {number}"
        try:
            level = read_level(path)
        except BadInputError:
            return Tile(control, shown(path.name), Level(), obstacle="Has a mistake")
        return Tile(control, level.name, level)

    def _show_page(self, page: int) -> None:
        records, page = self.shell.records.value, page % (len(SETS) + self._own_pages)
        tiles = [
            Tile(f"level {n}", f"{n}  {level.name}", level, "" if n in self._open else "Locked")
            for n, level in enumerate(campaign())
            if set_of(n) == page
        ]
        if page >= len(SETS):
            numbers = range(len(self._files))[(page - len(SETS)) * SET_SIZE :][:SET_SIZE]
            tiles = [self._own_tile(number) for number in numbers]
        self._day = today()
        streak = daily_streak(records, self._day)
        self._menu = LevelSelect(
            tuple(t._replace(best=best_time(records, t.level, self._device)) for t in tiles),
            page,
            self._own_pages,
            tuple(level.grade(best_time(records, level, self._device)) for level in campaign()),
            _DEVICES.words[self._device],
            newcomer=level_to_play(records) == 0,
            daily_won=bool(streak),
            streak=streak or daily_streak(records, self._day - timedelta(1)),
        )
        self.theme = self._menu.theme
        self.shell.cross_fade()
