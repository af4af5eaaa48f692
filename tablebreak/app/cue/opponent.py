"""The AI's side of a cue game: when it is to play, and what it has decided."""

from functools import lru_cache
from typing import Any

from tablebreak.ai import choose
from tablebreak.app.worker import Worker, poll_job
from tablebreak.games.contract import HUMAN, Setup
from tablebreak.games.cue.commands import CueCommand
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CueState


class Opponent:
    def __init__(self, worker: Worker, game: CueGame[Any], setup: Setup) -> None:
        self._worker, self._setup = worker, setup
        self._due = lru_cache(2)(game.due)  # it is asked on every frame
        self._decided: CueCommand | None = None
        worker.cancel()

    def to_play(self, state: CueState) -> bool:
        """If a person is playing, it is they who call for the next frame."""
        due, players = self._due(state), self._setup.players
        if due is None or (due.choice and due.choice.occasion == "frame-over" and HUMAN in players):
            return False
        return players[due.seat] != HUMAN

    def think_about(self, state: CueState) -> None:
        """Call it each frame, so that a worker that dies is replaced while the balls still roll."""
        if self._decided is None and self.to_play(state):
            self._decided = poll_job(self._worker, choose, self._setup, state, brief=False)

    def answer(self) -> CueCommand | None:
        command, self._decided = self._decided, None
        return command
