"""The player's lasting statistics, one game at a time."""

from tablebreak.app.menus.settings import AI_LEVEL_PICKER
from tablebreak.app.panel import Choices, PanelScreen
from tablebreak.app.shell import Shell
from tablebreak.games import CUE_GAMES
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Fact, Form, Gauge, Row
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.widgets import Button
from tablebreak.scene.wording import counted
from tablebreak.storage.records import GameStats, Results

_GAMES = Choices("Game", {name: PRESENTERS[name].title for name in CUE_GAMES})
_NOTHING = "–"


class StatisticsScreen(PanelScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tallies = tallies = shell.records.value.tallies
        self._game = max(_GAMES.words, key=lambda name: tallies.get(name, GameStats()).games)

    def form(self) -> Form:
        game, tally = self._game, self._tallies.get(self._game, GameStats())
        success = tally.pots / max(tally.attempts, 1)
        potting = f"{success:.0%} of {tally.attempts}" if tally.attempts else _NOTHING
        unit = CUE_GAMES[game].break_unit
        best = counted(tally.highest_break, unit) if tally.highest_break else _NOTHING
        won = sum(each.won for each in tally.against.values())
        rows = (
            _GAMES.row("game", game),
            Fact("games", "Games", str(tally.games)),
            Fact("won", "Wins against the AI", str(won)),
            Fact("break", "Highest break", best),
            Gauge("potting", "Pot success", potting, success),
            *(
                _against(name, tally.against.get(level, Results()))
                for level, name in AI_LEVEL_PICKER.words.items()
            ),
        )
        text = "Games that you finished with no hint or undo."
        return Form("Statistics", text, rows, (Button(Action.BACK, "Done", primary=True),))

    def adjust(self, control: str, steps: int) -> None:
        self._game = _GAMES.stepped(self._game, steps)


def _against(level: str, results: Results) -> Row:
    games = results.won + results.lost + results.tied
    words = f"{results.won} won, {results.lost} lost"
    if results.tied:
        words += f", {results.tied} tied"
    return Gauge(level, f"vs {level}", words if games else _NOTHING, results.won / max(games, 1))
