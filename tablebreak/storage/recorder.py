"""The game being played, as a replay that grows, is saved, and can be wound back and on."""

from typing import Generic

from msgspec.structs import replace

from tablebreak.games.contract import HUMAN, Command, State
from tablebreak.storage.library import Library, Recording
from tablebreak.storage.replay import Replay, Step, now
from tablebreak.storage.replay_file import MAX_STEPS


class Recorder(Generic[State, Command]):
    def __init__(self, library: Library, recording: Recording, *, keeps: bool = True) -> None:
        """Unless it `keeps`, the game gets no file until `keep` is called."""
        self._library, self._recording, self._keeps = library, recording, keeps
        # What each undo left behind: the game, and the command that was being lined up in it.
        self._undone: list[tuple[Replay[State, Command], Command | None]] = []

    @property
    def replay(self) -> Replay[State, Command]:
        return self._recording.replay

    @property
    def kept(self) -> bool:
        """Whether it has a file."""
        return self._recording.path is not None

    @property
    def can_undo(self) -> bool:
        return self._last_by_a_person() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, step: Step[State, Command]) -> None:
        """A turn-based game is always kept. An attempt at any other is kept once it is won."""
        replay = self.replay
        if len(replay.steps) == MAX_STEPS:  # it goes on in a second file, so that both can be read
            sequel = replace(replay, opening=replay.last, steps=(), started=now())
            self._recording = Recording(sequel)
        self._undone.clear()
        self._become(self.replay.then(step))
        worth_it = replay.game.turn_based or self.replay.status.winner is not None
        if self._keeps and worth_it and not self.kept:
            self.keep()

    def keep(self) -> None:
        self._library.save(self._recording)

    def assist(self) -> None:
        """The player has had help, so this game sets no record."""
        if not self.replay.assisted:
            self._become(replace(self.replay, assisted=True))

    def undo(self, lined_up: Command | None) -> Command:
        """Go back to before a person's last command, and return it."""
        replay, index = self.replay, self._last_by_a_person()
        assert index is not None
        if replay.status.over:  # its replay stays as it is, and another ending gets another file
            self._recording = Recording(replay)
        self._undone.append((replay, lined_up))
        self._become(replay.part(0, index))
        return replay.steps[index].command

    def redo(self) -> Command | None:
        """Returns the command that was being lined up when it was undone."""
        replay, lined_up = self._undone.pop()
        self._become(replace(replay, assisted=self.replay.assisted))
        return lined_up

    def _become(self, replay: Replay[State, Command]) -> None:
        self._recording.replay = replay
        if self.kept:
            self.keep()

    def _last_by_a_person(self) -> int | None:
        replay, game = self.replay, self.replay.game
        if not game.turn_based:
            return None
        for index in reversed(range(len(replay.steps))):
            seat = game.seat_of(replay.checkpoint(index).state, replay.steps[index].command)
            if replay.setup.players[seat] == HUMAN:
                return index
        return None
