"""A game as it was played: its set-up, each command, and a checkpoint after each."""

from datetime import UTC, datetime
from typing import Any, Generic, Protocol

from msgspec import Struct, field
from msgspec.structs import replace

from tablebreak.games import GAMES
from tablebreak.games.contract import Command, Game, Setup, State, Status
from tablebreak.physics.vectors import Quaternion


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class Checkpoint(Struct, Generic[State], frozen=True):
    state: State
    # How each ball has turned. The rules ignore it, but without it the picture would jump.
    pose: tuple[Quaternion, ...] = ()


class Step(
    Struct, Generic[State, Command], frozen=True, omit_defaults=True, forbid_unknown_fields=True
):
    command: Command
    after: Checkpoint[State]
    # The timing on screen. With these, a timeline can be laid out without playing anything.
    seconds: float
    pots: tuple[float, ...] = ()


class Played(Protocol[State]):
    """A command that has been carried out."""

    @property
    def after(self) -> Checkpoint[State]: ...

    @property
    def duration(self) -> float:
        """The seconds for which it is on screen."""

    @property
    def pots(self) -> tuple[float, ...]:
        """When, within those seconds, something is potted or collected."""

    @property
    def fully_simulated(self) -> bool:
        """Whether the properties above are now cheap to read."""

    def work(self) -> None:
        """Simulate a little further, toward `fully_simulated`."""


def step_of(command: Command, played: Played[State]) -> Step[State, Command]:
    pots = tuple(round(at, 6) for at in played.pots)
    return Step(command, played.after, round(played.duration, 6), pots)


class Replay(Struct, Generic[State, Command], frozen=True):
    setup: Setup
    opening: Checkpoint[State]  # any position: a replay need not begin where its game did
    steps: tuple[Step[State, Command], ...] = ()
    started: datetime = field(default_factory=now)
    assisted: bool = False  # by undo, a hint or the like, so it sets no record

    @property
    def game(self) -> Game[State, Command]:
        return GAMES[self.setup.game]

    @property
    def last(self) -> Checkpoint[State]:
        return self.checkpoint(len(self.steps))

    @property
    def states(self) -> list[State]:
        """The opening state, and the one after each step."""
        return [self.opening.state, *(step.after.state for step in self.steps)]

    @property
    def status(self) -> Status:
        return self.game.status(self.last.state)

    @property
    def shots(self) -> tuple[int, ...]:
        """The index of each step that is a shot."""
        is_shot = self.game.is_shot
        return tuple(index for index, step in enumerate(self.steps) if is_shot(step.command))

    @property
    def last_shot(self) -> int | None:
        """The index of the last step that is a shot."""
        backward = reversed(range(len(self.steps)))
        return next((at for at in backward if self.game.is_shot(self.steps[at].command)), None)

    def checkpoint(self, steps: int) -> Checkpoint[State]:
        """The game after that many steps, which is also the game before the step of that index."""
        return self.steps[steps - 1].after if steps else self.opening

    def then(self, *steps: Step[State, Command]) -> "Replay[State, Command]":
        return replace(self, steps=self.steps + steps)

    def part(self, start: int, stop: int) -> "Replay[State, Command]":
        """`steps[start:stop]` as a replay of their own."""
        return replace(self, opening=self.checkpoint(start), steps=self.steps[start:stop])


AnyReplay = Replay[Any, Any]
