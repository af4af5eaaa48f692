"""The front menu, and each game's options."""

from tablebreak.app.panel import Options, PanelScreen
from tablebreak.app.screen import Screen
from tablebreak.app.settings_screen import LEVELS, SettingsScreen
from tablebreak.app.shell import Shell
from tablebreak.app.starting import company, game_screen, new_setup, resumed_screen
from tablebreak.games import GAMES
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Form
from tablebreak.scene.marks import Scene
from tablebreak.scene.menu import Card, menu_scene, options_control, play_control
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.stage import Stage
from tablebreak.scene.widgets import Button

_COMPANY = Options("Play", {"ai": "Against the AI", "human": "Two players", "none": "Alone"})


class MenuScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.look_for_a_game()

    def look_for_a_game(self) -> None:
        self._unfinished = self.shell.library.unfinished()

    def scene(self, stage: Stage) -> Scene:
        cards = tuple(Card(game, self._summary(game)) for game in PRESENTERS)
        titles = [PRESENTERS[self._unfinished.replay.setup.game].title] if self._unfinished else []
        buttons = (
            *(Button("continue", f"Continue {title}", primary=True) for title in titles),
            Button("replays", "Replays"),
            Button("settings", "Settings"),
            Button(Action.HELP, "Controls"),
            Button("quit", "Quit"),
        )
        return menu_scene(cards, buttons, stage)

    def act(self, action: Action) -> None:
        """There is nothing to go back to, and a stray Esc should not quit."""

    def activate(self, control: str) -> None:
        shell = self.shell
        for game in PRESENTERS:
            if control == play_control(game):
                _play(shell, game)
            elif control == options_control(game):
                shell.push(GameOptionsScreen(shell, game))
        if control == "continue" and self._unfinished:
            shell.show(resumed_screen(shell, self._unfinished))
        elif control == "replays":
            from tablebreak.app.replay_list import ReplayListScreen  # not needed at launch

            shell.push(ReplayListScreen(shell, self.look_for_a_game))
        elif control == "settings":
            shell.push(SettingsScreen(shell))
        elif control == "quit":
            shell.quit()

    def _summary(self, game: str) -> str:
        settings = self.shell.settings
        if GAMES[game].most_players == 1:
            return ""
        chosen = company(game, settings)
        return f"vs {settings.opponent.title()}" if chosen == "ai" else _COMPANY.words[chosen]


class GameOptionsScreen(PanelScreen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self._game = game

    def form(self) -> Form:
        settings, presenter = self.shell.settings, PRESENTERS[self._game]
        rows = (
            _COMPANY.row("company", company(self._game, settings)),
            LEVELS.row("opponent", settings.opponent),
        )
        buttons = Button(Action.BACK, "Back"), Button("play", "Play", primary=True)
        return Form(presenter.title, presenter.blurb, rows, buttons)

    def adjust(self, control: str, steps: int) -> None:
        settings = self.shell.settings
        if control == "opponent":
            self.shell.change_settings(opponent=LEVELS.stepped(settings.opponent, steps))
        else:
            chosen = _COMPANY.stepped(company(self._game, settings), steps)
            self.shell.change_settings(
                company=tuple((dict(settings.company) | {self._game: chosen}).items())
            )

    def activate(self, control: str) -> None:
        if control == "play":
            _play(self.shell, self._game)
        else:
            super().activate(control)


def _play(shell: Shell, game: str) -> None:
    shell.show(game_screen(shell, new_setup(game, shell.settings)))
