"""The front menu, and each game's options."""

from typing import get_args

from tablebreak.app import routes
from tablebreak.app.menus.settings import LEVELS, SettingsScreen
from tablebreak.app.new_game import company, game_screen, match_options, new_setup, resumed_screen
from tablebreak.app.panel import Options, PanelScreen
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.games.fall.rules import VectorFall
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Form
from tablebreak.scene.menus.main_menu import GameCard, menu_scene, options_control, play_control
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.settings import BestOf

_COMPANY = Options("Play", {"ai": "Against the AI", "human": "Two players", "none": "Alone"})
_COMPANY_OR_PRACTICE = Options("Play", {**_COMPANY.words, "none": "Practice"})
_PICKERS = {
    "opponent": LEVELS,
    "best_of": Options(
        "Length", {n: f"Best of {n}" if n > 1 else "Single" for n in get_args(BestOf)}
    ),
    "reds": Options("Reds", {15: "15", 6: "6"}),
    "miss_rule": Options("Miss rule", {True: "On", False: "Off"}),
}


class MainMenuScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.look_for_a_game()

    def look_for_a_game(self) -> None:
        self._unfinished = self.shell.library.unfinished()

    def scene(self, viewport: Viewport) -> Scene:
        cards = tuple(GameCard(game, self._summary(game)) for game in PRESENTERS)
        titles = [PRESENTERS[self._unfinished.replay.setup.game].title] if self._unfinished else []
        buttons = (
            *(Button("continue", f"Continue {title}", primary=True) for title in titles),
            Button("drills", "Practice"),
            Button("replays", "Replays"),
            Button("statistics", "Statistics"),
            Button("settings", "Settings"),
            Button(Action.HELP, "Controls"),
            Button("quit", "Quit"),
        )
        return menu_scene(cards, buttons, viewport)

    def act(self, action: Action) -> None:
        """There is nothing to go back to, and a stray Esc should not quit."""

    def activate(self, control: str) -> None:
        shell = self.shell
        for game in PRESENTERS:
            if control == play_control(game):
                _play(shell, game)
            elif control == options_control(game):
                _show_options(shell, game)
        if control == "continue" and self._unfinished:
            shell.show(resumed_screen(shell, self._unfinished))
        elif control == "drills":
            routes.practice(shell)
        elif control == "replays":
            routes.replays(shell, self.look_for_a_game)
        elif control == "statistics":
            routes.statistics(shell)
        elif control == "settings":
            shell.push(SettingsScreen(shell))
        elif control == "quit":
            routes.leave(shell)

    def _summary(self, game: str) -> str:
        settings = self.shell.settings
        if game == VectorFall.name:
            return "Levels"
        chosen = company(game, settings)
        return f"vs {settings.opponent.title()}" if chosen == "ai" else _company(game).words[chosen]


class GameOptionsScreen(PanelScreen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self._game = game

    def form(self) -> Form:
        settings, presenter = self.shell.settings, PRESENTERS[self._game]
        rows = (
            _company(self._game).row("company", company(self._game, settings)),
            *(
                _PICKERS[name].row(name, getattr(settings, name))
                for name in ("opponent", *match_options(self._game))
            ),
        )
        buttons = Button(Action.BACK, "Back"), Button("play", "Play", primary=True)
        return Form(presenter.title, presenter.blurb, rows, buttons)

    def adjust(self, control: str, steps: int) -> None:
        settings = self.shell.settings
        if control in _PICKERS:
            value = _PICKERS[control].stepped(getattr(settings, control), steps)
            self.shell.change_settings(**{control: value})
        else:
            chosen = _COMPANY.stepped(company(self._game, settings), steps)
            by_game = dict(settings.company) | {self._game: chosen}
            self.shell.change_settings(company=tuple(by_game.items()))

    def activate(self, control: str) -> None:
        if control == "play":
            _play(self.shell, self._game)
        else:
            super().activate(control)


def _company(game: str) -> Options:
    return _COMPANY_OR_PRACTICE if match_options(game) else _COMPANY


def _play(shell: Shell, game: str) -> None:
    shell.show(game_screen(shell, new_setup(game, shell.settings)))


def _show_options(shell: Shell, game: str) -> None:
    if game == VectorFall.name:
        routes.levels(shell)
    else:
        shell.push(GameOptionsScreen(shell, game))
