"""The screen that comes over the table after a game's last shot."""

from typing import TYPE_CHECKING, Any

from tablebreak.app import routes
from tablebreak.app.game_screen import VERDICT_SEEN
from tablebreak.app.screen import Screen
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.ending import Ending, ending_scene
from tablebreak.scene.cue.hud.instructions import play_again
from tablebreak.scene.cue.hud.toolbar import REVIEW
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.cue_games.regulation import RegulationPresenter
from tablebreak.scene.geometry import Point
from tablebreak.scene.shapes import Scene
from tablebreak.scene.sounds import Sound
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.scene.wording import counted, seat_names
from tablebreak.storage.replay import AnyReplay
from tablebreak.storage.statistics import seat_figures

if TYPE_CHECKING:
    from tablebreak.app.cue.screen import CueScreen

_PASSED_ON = (Action.UNDO, Action.RESTART, Action.PAUSE)  # they close the panel and go to the game


class EndingScreen(Screen):
    is_panel = True

    def __init__(self, game: "CueScreen[Any]") -> None:
        super().__init__(game.shell)
        self.title, self._game = game.title, game
        self._seconds = 0.0
        self._figures = _figures(game.presenter, game.replay)
        self._winner = game.replay.status.winner
        self._celebrated = self._winner in game.setup.local_seats
        self._click_racks = game.presenter.click_racks_again

    @property
    def sounds(self) -> list[Sound]:
        if self._celebrated:
            return [Sound(0.0, "fanfare", 1.0), Sound(0.35, "applause", 1.0)]
        return [Sound(0.0, "defeat", 1.0)]

    def scene(self, viewport: Viewport) -> Scene:
        game = self._game
        hud = game.moment.with_controls(assisted=game.replay.assisted).hud
        again = play_again(hud)
        heading, *lines = (each for each in game.presenter.verdict(hud) if each not in again)
        names = tuple(name.text for name in seat_names(game.setup))
        buttons = (
            Button("rematch", "Rematch" if len(names) > 1 else "Rack again", primary=True),
            Button(REVIEW, "Review", enabled=game.can_review),
            Button(Action.BACK, "View table"),
            Button("menu", "Main menu"),
        )
        ending = Ending(
            heading,
            "".join(lines[:1]),  # the figures say the rest
            names,
            self._winner if len(names) > 1 else None,
            self._figures,
            buttons,
            "".join(again) if self._click_racks and not self.shell.using_keys else "",
            self._celebrated,
        )
        return ending_scene(ending, self._seconds, self.shell.scene_beneath(self), viewport)

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def act(self, action: Action) -> None:
        if action is Action.BACK or action in _PASSED_ON:
            self.shell.pop()
        if action in (*_PASSED_ON, Action.HINT, Action.SLOW_MOTION, Action.RULES):
            self._game.act(action)

    def activate(self, control: str) -> None:
        if control == "menu":
            self.shell.go(routes.MainMenu())
        elif control == REVIEW:
            self._game.review()
        elif self._seconds > VERDICT_SEEN or not self.shell.using_keys:
            self._rematch()  # but not for a key that was meant for the table

    def press(self, point: Point) -> None:
        if self._click_racks and self._seconds > VERDICT_SEEN:
            self._rematch()

    def _rematch(self) -> None:
        self.shell.pop()
        self._game.rematch()


def _figures(presenter: CuePresenter[Any], replay: AnyReplay) -> tuple[tuple[str, ...], ...]:
    state, unit = replay.last.state, presenter.game.break_unit
    seats = [seat_figures(replay, seat) for seat in range(len(state.scores))]
    score, fouls = "Score" if unit == "point" else "Balls potted", "Wrong pots"
    if isinstance(presenter, RegulationPresenter):
        fouls = "Fouls"
        if state.best_of > 1:
            score = f"{presenter.commentary_type.frame.title()}s"
        elif unit != "point":
            score = ""  # a rack of pool is won or lost, and has no score
    scores = presenter.final_status(state).scores
    rows: dict[str, list[Any]] = {
        **({score: list(scores)} if score and len(seats) > 1 and any(scores) else {}),
        "Shots": [each.shots for each in seats],
        "Pots": [f"{each.pots} of {each.attempts}" for each in seats],
        "Pot success": [
            f"{each.pots / each.attempts:.0%}" if each.attempts else "–" for each in seats
        ],
        "Highest break": [counted(each.highest_break, unit) for each in seats],
        fouls: [each.fouls for each in seats],
    }
    return tuple((label, *map(str, values)) for label, values in rows.items())
