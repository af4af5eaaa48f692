"""What snooker and pool share: frames in a match, ball in hand, and carrying out a ruling."""

from abc import abstractmethod
from collections.abc import Container, Mapping
from random import Random
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace
from numpy.typing import ArrayLike

from tablebreak.games.contract import Setup, Status
from tablebreak.games.cue.commands import PUSH_OUT, Call, Choice, Due, Option, Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.rulings import Decision, Ending, Hand, Ruling
from tablebreak.games.cue.state import (
    CUE_BALL,
    BallPositions,
    Count,
    CueState,
    ShotResult,
    add_score,
    next_seat,
    with_ball,
)
from tablebreak.games.cue.validation import check_indices, check_length
from tablebreak.games.options import GameOptions, MenuOption
from tablebreak.physics import Rest
from tablebreak.physics.vectors import Floats, Ints, Point

MAX_FRAMES = 99
_NEXT_FRAME = Choice("frame-over", ("next-frame",))

_LENGTHS = {1: "Single", **{n: f"Best of {n}" for n in (3, 5, 7, 9, 11, 19, 35)}}


class MatchOptions(GameOptions, frozen=True):
    """The state has a field of the same name for each option, since rules see only the state."""

    best_of: Annotated[int, MenuOption("Length", "An odd number of frames.", _LENGTHS)] = 1

    def __post_init__(self) -> None:
        if self.best_of not in range(1, MAX_FRAMES + 1, 2):
            raise ValueError(f"best_of: {self.best_of} is not an odd number from 1 to {MAX_FRAMES}")


class FrameState(CueState, frozen=True, kw_only=True, omit_defaults=True):
    """A frame of snooker, or a rack of pool, and how its match stands."""

    frames: tuple[Count, ...]  # won by each seat
    best_of: Count = 1
    seed: Annotated[int, Meta(ge=0)] = 0
    racks: Count = 0  # set up so far, re-racks included
    breaker: int = 0
    first_breaker: Count = 0  # of the match
    in_hand: Hand | None = None  # the cue ball is on the table, but may be moved
    choice: Choice | None = None
    ending: Ending | None = None  # of this frame
    last: Ruling | Decision | None = None


M = TypeVar("M", bound=FrameState)


class RegulationGame(CueGame[M]):
    """A shot is ruled in two steps, so that a search can afford the first for every outcome.

    `judge` needs only the outcome. `apply_ruling` does the geometry of where the balls stopped.
    """

    options_type = MatchOptions
    has_safety_play = True
    position_keys: type[Struct]  # the fields of this game's state that a position file may set
    per_seat: tuple[str, ...] = ("scores", "frames")  # the fields with an entry for each seat
    break_hand: Hand
    cue_spot: Point  # where a cue ball in hand is first put

    @abstractmethod
    def judge(self, state: M, call: Call, outcome: Outcome) -> Ruling: ...

    @abstractmethod
    def racked(self, state: M, rng: Random) -> M:
        """`state` with the object balls set up, and this game's own fields as a frame starts."""

    @abstractmethod
    def respot(self, balls: BallPositions, spotted: tuple[int, ...]) -> BallPositions: ...

    @abstractmethod
    def update_state(self, before: M, ruling: Ruling, after: M) -> M:
        """Update this game's own fields in `after`, which already has the balls and the turn."""

    @abstractmethod
    def ball_on(self, state: M) -> str | None:
        """What the striker must play, as a position file's `on` names it."""

    @abstractmethod
    def ball_on_choices(self, state: M) -> Mapping[str, M]:
        """The state for each value that `on` may have with these balls, the default first."""

    def start(self, setup: Setup) -> M:
        zeros = dict.fromkeys(self.per_seat, (0,) * len(setup.seats))
        fields = {**zeros, **asdict(self.options(setup))}
        return self.new_rack(self.state_type(balls=(), seed=setup.seed, **fields), breaker=0)

    def with_breaker(self, opening: M, seat: int) -> M:
        return replace(opening, player=seat, breaker=seat, first_breaker=seat)

    def alone(self, state: M) -> M:
        """The same table with only the striker's seat, as practice has it."""
        own = {name: (getattr(state, name)[state.player],) for name in self.per_seat}
        return replace(state, player=0, breaker=0, best_of=1, **own)

    def any_seat_may_play(self, state: M) -> bool:
        return state.choice == _NEXT_FRAME

    def fair_hits(self, state: M, call: Call) -> Container[int]:
        return (
            range(len(state.balls)) if call == PUSH_OUT else self.judge(state, call, Outcome()).on
        )

    def shot_result(self, before: M, after: M) -> ShotResult:
        ruling = after.last
        assert isinstance(ruling, Ruling)
        won = ruling.ending is not None and ruling.ending.winner == ruling.striker
        scored = not ruling.foul and bool(ruling.stays or ruling.points or (won and ruling.potted))
        return ShotResult(scored, ruling.foul is not None, ruling.points)

    def facts(self, state: M, rest: Rest, velocity: Floats, called: Ints) -> list[ArrayLike]:
        return [*super().facts(state, rest, velocity, called), rest.first_hits]

    def validate_state(self, state: M, seats: int) -> None:
        super().validate_state(state, seats)
        for name in self.per_seat:
            check_length(name, getattr(state, name), seats)
        check_indices("breaker", seats, state.breaker)
        check_indices("winner", seats, state.ending.winner if state.ending else None)
        if state.in_hand and state.in_hand not in self.table.regions:
            raise ValueError(f"in_hand must be one of {', '.join(self.table.regions)}")
        if state.choice and (state.choice.occasion == "frame-over") != bool(state.ending):
            raise ValueError("its choice does not fit how the frame stands")
        last = state.last
        if isinstance(last, Decision):
            check_indices("seat", seats, last.seat)
            last = last.answers
        if last:
            self._validate_ruling(last, seats)

    def _validate_ruling(self, ruling: Ruling, seats: int) -> None:
        balls = len(self.ball_names)
        check_indices("striker", seats, ruling.striker)
        check_indices("winner", seats, ruling.ending.winner if ruling.ending else None)
        check_indices("ball", balls, ruling.call.ball, ruling.foul.ball if ruling.foul else None)
        check_indices("pocket", len(self.table.pockets), ruling.call.pocket)
        check_indices("on", balls, *ruling.on)
        check_indices("potted", balls, *ruling.potted)
        check_indices("spotted", balls, *ruling.spotted)

    def status(self, state: M) -> Status:
        ending = state.ending
        if ending is None or state.choice:
            return Status(state.player, state.scores)
        return Status(state.player, state.scores, over=True, winner=ending.winner)

    def due(self, state: M) -> Due | None:
        if state.ending:
            return Due(state.player, state.choice) if state.choice else None
        if state.choice:
            return Due(state.player, state.choice, offers=("re-rack", "concede"))
        region = self.table.regions[state.in_hand] if state.in_hand else None
        return Due(state.player, None, region, (*self.extra_offers(state), "re-rack", "concede"))

    def extra_offers(self, state: M) -> tuple[Option, ...]:
        """What this game offers the striker instead of a shot, or before it."""
        return ()

    def referee(self, state: M, strike: Strike, outcome: Outcome, balls: BallPositions) -> M:
        return self.apply_ruling(
            state, self.judge(state, self.call_of(state, strike), outcome), balls
        )

    def apply_ruling(self, state: M, ruling: Ruling, balls: BallPositions) -> M:
        """The state after a shot that got `ruling` and left `balls` where they are."""
        lifted = with_ball(balls, CUE_BALL, None) if ruling.in_hand else balls
        after = replace(
            state,
            balls=self.respot(lifted, ruling.spotted),
            player=state.player if ruling.stays else next_seat(state),
            shots=state.shots + 1,
            in_hand=None,
            choice=ruling.choice,
            last=ruling,
        )
        if ruling.in_hand:
            near = balls[CUE_BALL] if ruling.in_hand == "table" else None
            after = self.with_ball_in_hand(after, ruling.in_hand, near)
        after = self.update_state(state, ruling, after)
        if ruling.ending:
            return self.ended(after, ruling.ending)
        return after if self.targets(after) else self.ended(after, Ending(None, "cleared"))

    def decide(self, state: M, option: Option) -> M:
        asked = state.last if state.choice and isinstance(state.last, Ruling) else None
        decision = Decision(state.player, option, asked)
        return self.apply_option(replace(state, choice=None, last=decision), option)

    def apply_option(self, state: M, option: Option) -> M:
        """Act on an option. A game extends this for its own."""
        match option:
            case "pass":
                return replace(state, player=next_seat(state))
            case "concede":
                return self.ended(state, Ending(opponent(state), "conceded"))
            case "re-rack":
                return self.new_rack(state, state.breaker)
            case "next-frame":
                breaker = (state.first_breaker + sum(state.frames)) % len(state.frames)
                return self.new_rack(state, breaker)
        return state

    def new_rack(self, state: M, breaker: int) -> M:
        state = replace(state, racks=state.racks + 1, player=breaker, breaker=breaker, ending=None)
        return self.with_ball_in_hand(self.racked(state, rng_for(state)), self.break_hand)

    def with_ball_in_hand(self, state: M, hand: Hand, near: Point | None = None) -> M:
        """`state` with the cue ball in hand, and already somewhere that it may be played from."""
        balls = self.put_back(
            state.balls, CUE_BALL, near or self.cue_spot, self.table.regions[hand]
        )
        return replace(state, balls=balls, in_hand=hand)

    def ended(self, state: M, ending: Ending) -> M:
        state = replace(state, ending=ending, in_hand=None, choice=None)
        if ending.winner is None:
            return state
        frames = add_score(state.frames, ending.winner, 1)
        decided = frames[ending.winner] > state.best_of // 2
        return replace(state, frames=frames, choice=None if decided else _NEXT_FRAME)


def opponent(state: FrameState) -> int | None:
    """The other seat, or None for a lone player."""
    return next_seat(state) if len(state.scores) > 1 else None


def rng_for(state: FrameState) -> Random:
    """A generator fixed by the state. Python promises only that its `random()` stays stable."""
    return Random(f"{state.seed} {state.racks} {state.shots}")
