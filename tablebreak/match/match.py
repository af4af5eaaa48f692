"""The one turn loop. It takes each seat's commands, has them refereed, and records them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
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

# Calls of `Played.work` in a frame. One takes up to a quarter of a millisecond.
_USUAL_WORK, _URGENT_WORK = 5, 20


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
    fully_simulated: bool = True

    def work(self) -> None:
        pass


def play_unseen(setup: Setup, before: Checkpoint[Any], command: Any) -> Played[Any]:
    """For a match that nobody will watch."""
    return _Unseen(Checkpoint(GAMES[setup.game].apply(before.state, command)))


@dataclass
class _Pending(Generic[State, Command]):
    """A command that is not in the replay yet."""

    seat: int
    command: Command
    played: Played[State]
    stands: bool = False


class Match(Generic[State, Command]):
    """A person's commands come through `submit`. Seats with a source play through `advance`.

    A break takes too long for one frame, so a screen uses the parts of `submit`: `begin`, `commit`
    and `work`. Whatever needs the result sooner, such as reading `replay`, calls `settle`.
    """

    def __init__(
        self,
        recording: Recording,
        sources: Mapping[SeatKind, Source],
        play: Play = play_unseen,
        policy: Policy | None = None,
        library: Library | None = None,
        on_result: Callable[[Replay[State, Command]], None] | None = None,
    ) -> None:
        self._recording, self._sources, self._play = recording, sources, play
        self.policy, self._library = policy or Policy(), library
        self._on_result = on_result  # told when a recorded game ends
        self._pending: _Pending[State, Command] | None = None
        self._ready: Command | None = None  # from the source of the seat that is due
        # What each undo left behind: the game, and the command that was being lined up in it.
        self._undone: list[tuple[Replay[State, Command], Command | None]] = []
        self._become(recording.replay, save=False)

    @property
    def recording(self) -> Recording:
        return self._recording

    @property
    def replay(self) -> Replay[State, Command]:
        self.settle()
        return self._recording.replay

    @property
    def seat_due(self) -> int | None:
        """The seat that gives the next command, or None once the game is over."""
        self.settle()
        return self._seat_due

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
        played = self.begin(seat, command)
        self.commit()
        self.settle()
        return played

    def begin(self, seat: int, command: Command) -> Played[State]:
        """Check a command and start on it. Until `commit`, any other change drops it."""
        replay, game, state = self.replay, self.replay.game, self.state
        game.check(state, command)
        if seat != game.seat_of(state, command) and not game.any_seat_may_play(state):
            raise IllegalCommandError("it is not that seat's turn")
        self._pending = _Pending(seat, command, self._play(replay.setup, replay.last, command))
        self._undone.clear()
        return self._pending.played

    def commit(self) -> None:
        """From now on the command that was begun stands, whatever the player does."""
        if self._pending:
            self._pending.stands = True

    def work(self, *, urgent: bool = False) -> None:
        """Do one frame's share of the command that was begun, and settle it when that is done."""
        if pending := self._pending:
            for _ in range(_URGENT_WORK if urgent else _USUAL_WORK):
                if pending.played.fully_simulated:
                    self.settle()
                    return
                pending.played.work()

    def settle(self) -> None:
        """Finish a command that stands: referee it, record it and save it."""
        pending, replay = self._pending, self._recording.replay
        if not (pending and pending.stands):
            return
        self._pending = None  # first, so that a shot that raises does so only once
        step = step_of(pending.command, pending.played)
        if len(replay.steps) == MAX_STEPS:  # it goes on in a second file, so that both can be read
            replay = replace(replay, opening=replay.last, steps=(), started=now())
            self._recording = Recording(replay)
        self._become(replay := replay.then(step))
        if self.policy.recorded:
            # An attempt at a game that is not turn-based is kept only if it is won.
            if (replay.game.turn_based or replay.status.winner is not None) and not self.saved:
                self.save()
            if replay.status.over and self._on_result:
                self._on_result(replay)

    def think(self) -> Command | None:
        """Ask the source of the seat that is due for its command, without playing it yet."""
        if self._ready is None and not self._pending and (source := self.source):
            self._ready = source(self.replay.setup, self.state)
        return self._ready

    def advance(self) -> Played[State] | None:
        """Play that command, if it is ready."""
        seat, command = self.seat_due, self.think()
        return None if seat is None or command is None else self.submit(seat, command)

    @property
    def saved(self) -> bool:
        """Whether it has a file, which then follows every change."""
        return self._recording.path is not None

    def save(self) -> None:
        self.settle()
        if self._library:
            self._library.save(self._recording)

    def assist(self) -> None:
        """Note that a player has had help, so that this game sets no record."""
        if not self.replay.assisted:
            self._recording.replay = replace(self.replay, assisted=True)
            if self.saved:
                self.save()

    @property
    def can_undo(self) -> bool:
        pending, local = self._pending, self._recording.replay.setup.local_seats
        under_way = pending is not None and pending.stands and pending.seat in local
        return self.policy.undo and (under_way or self._last_local_step() is not None)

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
        self._recording.replay, self._ready, self._pending = replay, None, None
        status, local = replay.status, replay.setup.local_seats
        self._seat_due = None if status.over else status.player
        if local and status.player not in local and replay.game.any_seat_may_play(self.state):
            self._seat_due = local[0]  # so that the AI does not hurry a person on
        if save and self.saved:
            self.save()

    def _last_local_step(self) -> int | None:
        replay = self._recording.replay
        for index in reversed(range(len(replay.steps))):
            state, command = replay.checkpoint(index).state, replay.steps[index].command
            if replay.game.seat_of(state, command) in replay.setup.local_seats:
                return index
        return None
