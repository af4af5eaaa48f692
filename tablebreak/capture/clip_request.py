"""One command to save as a clip. Nothing is simulated until `played` is called."""

from typing import Any, NamedTuple

from tablebreak.games.contract import Setup
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.storage.replay import AnyReplay, Checkpoint, Replay, step_of


class ClipRequest(NamedTuple):
    setup: Setup
    before: Checkpoint[Any]
    command: Any

    @classmethod
    def of(cls, replay: AnyReplay, step: int) -> "ClipRequest":
        return cls(replay.setup, replay.checkpoint(step), replay.steps[step].command)

    def played(self) -> AnyReplay:
        """Raises IllegalCommandError."""
        clip = PRESENTERS[self.setup.game].clip(*self)
        return Replay(self.setup, self.before, (step_of(self.command, clip),))
