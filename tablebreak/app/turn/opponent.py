"""The AI's side of a cue game: when it is to play, and what it has decided."""

from typing import Any

from tablebreak.ai import choose
from tablebreak.app.thinker import Thinker
from tablebreak.games.contract import HUMAN, Setup
from tablebreak.games.cue import CueCommand, CueGame, CueState


class Opponent:
    def __init__(self, thinker: Thinker, game: CueGame[Any], setup: Setup) -> None:
        self._thinker, self._game, self._setup = thinker, game, setup
        self._asked: object = None  # the question, for as long as it is open
        thinker.cancel()

    def to_play(self, state: CueState) -> bool:
        """If a person is playing, it is they who call for the next frame."""
        due, players = self._game.due(state), self._setup.players
        if due is None or (due.choice and due.choice.occasion == "frame-over" and HUMAN in players):
            return False
        return players[due.seat] != HUMAN

    def think_about(self, state: CueState) -> None:
        """It asks again if a screen on top has had the worker meanwhile."""
        if self.to_play(state) and not (self._asked and self._asked is self._thinker.question):
            self._thinker.ask(choose, self._setup, state)
            self._asked = self._thinker.question

    def answer(self) -> CueCommand | None:
        command: CueCommand | None = self._thinker.answer()
        return command
