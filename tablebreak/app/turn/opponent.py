"""The AI's side of a cue game: when it is to play, and what it has decided."""

from typing import Any

from tablebreak.ai import choose
from tablebreak.app.thinker import Thinker
from tablebreak.games.contract import HUMAN, Setup
from tablebreak.games.cue import CueCommand, CueGame, CueState


class Opponent:
    def __init__(self, thinker: Thinker, game: CueGame[Any], setup: Setup) -> None:
        self._thinker, self._game, self._setup = thinker, game, setup
        self._asked = False
        thinker.cancel()

    def to_play(self, state: CueState) -> bool:
        """If a person is playing, it is they who call for the next frame."""
        due, players = self._game.due(state), self._setup.players
        if due is None or (due.choice and due.choice.occasion == "frame-over" and HUMAN in players):
            return False
        return players[due.seat] != HUMAN

    def wake(self) -> None:
        if set(self._setup.players) != {HUMAN}:
            self._thinker.start()

    def think_about(self, state: CueState) -> None:
        if not self._asked and self.to_play(state):
            self._thinker.ask(choose, self._setup, state)
            self._asked = True

    def answer(self) -> CueCommand | None:
        command: CueCommand | None = self._thinker.answer()
        self._asked &= command is None
        return command
