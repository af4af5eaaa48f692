"""The main menu, and each game's options."""

from itertools import islice

from tablebreak.app import routes
from tablebreak.app.menus.rules import RulesScreen
from tablebreak.app.menus.settings import AI_LEVEL_PICKER, SettingsScreen
from tablebreak.app.menus.unsaved import request_quit
from tablebreak.app.panel import Choices, PanelScreen
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.games import GAMES, REGULATION_GAMES
from tablebreak.games.options import menu_options
from tablebreak.match.new_game import chosen_options, new_setup, versus
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Fact, Form
from tablebreak.scene.menus.main_menu import GameCard, menu_scene, options_control, play_control
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.library import MAX_UNLISTED

_VERSUS = Choices("Play", {"ai": "Against the AI", "human": "Two players", "none": "Alone"})
_VERSUS_OR_PRACTICE = Choices("Play", {**_VERSUS.words, "none": "Practice"})


class MainMenuScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._find_unfinished()

    def update(self, seconds: float) -> None:
        if self._deletions != self.shell.library.deletions:
            self._find_unfinished()

    def scene(self, viewport: Viewport) -> Scene:
        cards = tuple(GameCard(game, self._summary(game)) for game in PRESENTERS)
        titles = [PRESENTERS[self._unfinished.replay.setup.game].title] if self._unfinished else []
        buttons = (
            *(Button("continue", f"Continue {title}", primary=True) for title in titles),
            *([Button("unfinished", "Unfinished")] if self._more_unfinished else []),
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
            shell.go(routes.ResumeGame(self._unfinished))
        elif control == "drills":
            shell.go(routes.PracticeMenu())
        elif control in ("replays", "unfinished"):
            shell.go(routes.ReplayMenu(unfinished=control == "unfinished"))
        elif control == "statistics":
            shell.go(routes.StatisticsPanel())
        elif control == "settings":
            shell.push(SettingsScreen(shell))
        elif control == "quit":
            request_quit(shell)

    def _find_unfinished(self) -> None:
        library = self.shell.library
        self._unfinished, self._deletions = library.unfinished(), library.deletions
        self._more_unfinished = any(islice(library.unfinished_paths(MAX_UNLISTED), 1, 2))

    def _summary(self, game: str) -> str:
        settings = self.shell.settings
        if GAMES[game].has_levels:
            return "Levels"
        chosen = versus(game, settings)
        return (
            f"vs {settings.opponent.title()}"
            if chosen == "ai"
            else _versus_picker(game).words[chosen]
        )


class GameOptionsScreen(PanelScreen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self._game, options = game, menu_options(GAMES[game].options_type)
        self._pickers = {name: Choices(each.label, each.choices) for name, each in options.items()}

    def form(self) -> Form:
        settings, presenter = self.shell.settings, PRESENTERS[self._game]
        chosen, against = chosen_options(self._game, settings), versus(self._game, settings)
        rows = (
            _versus_picker(self._game).row("versus", against),
            # The row stays, so that the picker above does not move from under the pointer.
            AI_LEVEL_PICKER.row("opponent", settings.opponent)
            if against == "ai"
            else Fact("opponent", AI_LEVEL_PICKER.label, "–"),
            *(picker.row(name, getattr(chosen, name)) for name, picker in self._pickers.items()),
        )
        buttons = (
            Button(Action.BACK, "Back"),
            Button(Action.RULES, "Rules"),
            Button("play", "Play", primary=True),
        )
        return Form(presenter.title, presenter.blurb, rows, buttons)

    def act(self, action: Action) -> None:
        if action is Action.RULES:
            options = chosen_options(self._game, self.shell.settings)
            self.shell.push(RulesScreen(self.shell, PRESENTERS[self._game], options))
        else:
            super().act(action)

    def adjust(self, control: str, steps: int) -> None:
        shell, settings, game = self.shell, self.shell.settings, self._game
        if control == "opponent":
            shell.change_settings(opponent=AI_LEVEL_PICKER.stepped(settings.opponent, steps))
        elif control == "versus":
            chosen = _VERSUS.stepped(versus(game, settings), steps)
            shell.change_settings(versus=settings.versus | {game: chosen})
        else:
            old = getattr(chosen_options(game, settings), control)
            shell.change_option(game, control, self._pickers[control].stepped(old, steps))

    def activate(self, control: str) -> None:
        if control == "play":
            _play(self.shell, self._game)
        else:
            super().activate(control)


def _versus_picker(game: str) -> Choices:
    return _VERSUS_OR_PRACTICE if game in REGULATION_GAMES else _VERSUS


def _play(shell: Shell, game: str) -> None:
    shell.go(routes.NewGame(new_setup(game, shell.settings)))


def _show_options(shell: Shell, game: str) -> None:
    if GAMES[game].has_levels:
        shell.go(routes.LevelMenu())
    else:
        shell.push(GameOptionsScreen(shell, game))
