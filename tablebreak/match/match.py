"""The one turn loop. It takes each seat's commands, has them refereed, and records them."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from tablebreak.games import GAMES
from tablebreak.games.contract import Command, IllegalCommandError, Setup, State
from tablebreak.games.seats import SeatKind
from tablebreak.storage.library import Library, Recording
from tablebreak.storage.replay import Checkpoint, Played, Replay, now, step_of
from tablebreak.storage.replay_file import MAX_STEPS

# Gives the command of a seat that plays by itself, or None while it is still thinking.
Source = Callable[[Setup, Any], Any]
# Carries a command out. A presenter's `clip` is one, and adds what the picture needs.
Play = Callable[[Setup, Checkpoint[Any], Any], Played[Any]]


class Policy(NamedTuple):
    """What the players may do, and what is kept."""

    undo: bool = True
    hints: bool = True
    restarts: bool = True
    recorded: bool = True  # it is saved, and its result counts


class _Unseen(NamedTuple):
    after: Checkpoint[Any]
    duration: float = 0.0
    pots: tuple[float, ...] = ()


def play_unseen(setup: Setup, before: Checkpoint[Any], command: Any) -> Played[Any]:
    """For a match that nobody will watch."""
    return _Unseen(Checkpoint(GAMES[setup.game].apply(before.state, command)))


class Match(Generic[State, Command]):
    """A person's commands come through `submit`. Seats with a source play through `advance`."""

    def __init__(
        self,
        recording: Recording,
        sources: Mapping[SeatKind, Source],
        play: Play = play_unseen,
        policy: Policy | None = None,
        library: Library | None = None,
    ) -> None:
        self._recording, self._sources, self._play = recording, sources, play
        self.policy, self._library = policy or Policy(), library
        self._ready: Command | None = None  # from the source of the seat that is due
        # What each undo left behind: the game, and the command that was being lined up in it.
        self._undone: list[tuple[Replay[State, Command], Command | None]] = []
        self._become(recording.replay, save=False)

    @property
    def recording(self) -> Recording:
        return self._recording

    @property
    def replay(self) -> Replay[State, Command]:
        return self._recording.replay

    @property
    def state(self) -> State:
        return self.replay.last.state

    @property
    def local_turn(self) -> bool:
        """Whether a person at this machine gives the next command."""
        return self.seat_due in self.replay.setup.local_seats

    @property
    def source(self) -> Source | None:
        """That of the seat that is due, if it has one."""
        due = self.seat_due
        return None if due is None else self._sources.get(self.replay.setup.seats[due].kind)

    def submit(self, seat: int, command: Command) -> Played[State]:
        """Referee a command and save it. Raises IllegalCommandError, and then changes nothing."""
        replay, game, state = self.replay, self.replay.game, self.state
        game.check(state, command)
        if seat != game.seat_of(state, command) and not game.any_seat_may_play(state):
            raise IllegalCommandError("it is not that seat's turn")
        played = self._play(replay.setup, replay.last, command)
        if len(replay.steps) == MAX_STEPS:  # it goes on in a second file, so that both can be read
            replay = replace(replay, opening=replay.last, steps=(), started=now())
            self._recording = Recording(replay)
        self._undone.clear()
        self._become(replay.then(step_of(command, played)))
        # An attempt at a game that is not turn-based is kept only if it is won.
        worth_keeping = game.turn_based or self.replay.status.winner is not None
        if self.policy.recorded and worth_keeping and not self.saved:
            self.save()
        return played

    def think(self) -> None:
        """Ask the source of the seat that is due for its command, without playing it yet."""
        if self._ready is None and (source := self.source):
            self._ready = source(self.replay.setup, self.state)

    def advance(self) -> Played[State] | None:
        """Play that command, if it is ready."""
        self.think()
        if self._ready is None or self.seat_due is None:
            return None
        return self.submit(self.seat_due, self._ready)

    @property
    def saved(self) -> bool:
        """Whether it has a file, which then follows every change."""
        return self._recording.path is not None

    def save(self) -> None:
        if self._library:
            self._library.save(self._recording)

    def assist(self) -> None:
        """Note that a player has had help, so that this game sets no record."""
        if not self.replay.assisted:
            self._become(replace(self.replay, assisted=True))

    @property
    def can_undo(self) -> bool:
        return self.policy.undo and self._last_local_step() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, lined_up: Command | None = None) -> Command:
        """Go back to before the last command given at this machine, and return it."""
        replay, index = self.replay, self._last_local_step()
        if index is None or not self.policy.undo:
            raise IllegalCommandError("there is nothing to undo")
        if replay.status.over:  # its replay stays as it is, and another ending gets another file
            self._recording = Recording(replay)
        self._undone.append((replay, lined_up))
        self._become(replace(replay.part(0, index), assisted=True))
        return replay.steps[index].command

    def redo(self) -> Command | None:
        """Returns the command that was being lined up when it was undone."""
        replay, lined_up = self._undone.pop()
        self._become(replace(replay, assisted=True))
        return lined_up

    def _become(self, replay: Replay[State, Command], *, save: bool = True) -> None:
        self._recording.replay, self._ready = replay, None
        status, local = replay.status, replay.setup.local_seats
        # The seat that gives the next command, or None once the game is over.
        self.seat_due = None if status.over else status.player
        if local and status.player not in local and replay.game.any_seat_may_play(self.state):
            self.seat_due = local[0]  # so that the AI does not hurry a person on
        if save and self.saved:
            self.save()

    def _last_local_step(self) -> int | None:
        replay, local = self.replay, self.replay.setup.local_seats
        for index in reversed(range(len(replay.steps))):
            state, command = replay.checkpoint(index).state, replay.steps[index].command
            if replay.game.seat_of(state, command) in local:
                return index
        return None
