"""The call for the next shot: read from the aim, unless the player has chosen part of it."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from tablebreak.games.cue.commands import Call
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.infer_call import infer_pot
from tablebreak.games.cue.state import CueState
from tablebreak.scene.geometry import Point

T = TypeVar("T")


class CallPicker:
    def __init__(self, game: CueGame[Any], state: CueState) -> None:
        self._game, self._state = game, state
        calls = sorted(game.calls(state), key=lambda call: call.intent is None)
        self._subjects = list(dict.fromkeys(replace(call, pocket=None) for call in calls))
        self._pockets = sorted({call.pocket for call in calls if call.pocket is not None})
        self._subject: Call | None = None
        self._pocket: int | None = None

    @property
    def chosen(self) -> tuple[bool, ...]:
        """Whether the player chose the ball, and the pocket, for each part that calls have."""
        parts = (self._subject, self._subjects), (self._pocket, self._pockets)
        return tuple(part is not None for part, options in parts if options)

    @property
    def choice(self) -> tuple[Call | None, int | None]:
        """The ball or intent, and the pocket, that the player has chosen."""
        return self._subject, self._pocket

    def keep(self, earlier: "CallPicker") -> None:
        """Take over what was chosen before the cue ball was moved."""
        subject, self._pocket = earlier.choice
        self._subject = subject if subject in self._subjects else None

    def declared(self, aim: Point) -> Call | None:
        """The call to send. With None, the referee reads the same call from the aim."""
        return self.call(aim) if any(self.chosen) else None

    def step(self, *, pocket: bool) -> None:
        """Choose the next ball or pocket. After the last, go back to reading the aim."""
        if pocket:
            self._pocket = _after(self._pocket, self._pockets)
        else:
            self._subject = _after(self._subject, self._subjects)

    def set_to(self, call: Call | None) -> None:
        subject = call and replace(call, pocket=None)
        self._subject = subject if subject in self._subjects else None
        self._pocket = call.pocket if call and self._subject else None

    def call(self, aim: Point) -> Call:
        call = self._subject or self._game.infer_call(self._state, aim)
        if call.ball is None or not self._pockets:
            return call
        if self._pocket is not None:
            return Call(call.ball, self._pocket)
        if call.pocket is None:
            return infer_pot(self._game.table, self._state.balls, aim, (call.ball,))
        return call


def _after(current: T | None, options: Sequence[T]) -> T | None:
    ring = [None, *options]
    return ring[(ring.index(current) + 1) % len(ring)]
