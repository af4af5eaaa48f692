"""What snooker and pool share: frames in a match, ball in hand, and carrying out a ruling."""

from abc import abstractmethod
from collections.abc import Mapping
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from tablebreak.games.contract import Status
from tablebreak.games.cue.commands import Call, Choice, Due, Option, Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.rulings import Decision, Ending, Hand, Ruling
from tablebreak.games.cue.state import (
    CUE_BALL,
    BallPositions,
    CueState,
    add_score,
    next_seat,
    with_ball,
)
from tablebreak.physics import marks
from tablebreak.physics.vectors import Point

REGIONS: Mapping[Hand, marks.Region] = {
    "d": marks.THE_D,
    "kitchen": marks.KITCHEN,
    "table": marks.Region(marks.POOL_BED[0]),
}
_NEXT_FRAME = Choice("frame-over", ("next-frame",))


class MatchState(CueState, frozen=True, kw_only=True, omit_defaults=True):
    """A pool rack is a frame too."""

    frames: tuple[int, ...]  # won by each seat
    best_of: int = 1
    seed: int = 0
    racks: int = 0  # set up so far, re-racks included
    breaker: int = 0
    in_hand: Hand | None = None  # the cue ball is on the table, but may be moved
    choice: Choice | None = None
    ending: Ending | None = None  # of this frame
    last: Ruling | Decision | None = None


M = TypeVar("M", bound=MatchState)


class RegulationGame(CueGame[M]):
    """A shot is ruled in two steps, so that a search can afford the first for every outcome.

    `judge` needs only the outcome. `apply_ruling` does the geometry of where the balls stopped.
    """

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
        """`after`, which has the balls and the turn, with this game's own fields moved on too."""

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
        region = REGIONS[state.in_hand] if state.in_hand else None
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
            lay = balls[CUE_BALL] if ruling.in_hand == "table" else None
            after = self.with_ball_in_hand(after, ruling.in_hand, lay)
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
                return self.new_rack(state, sum(state.frames) % len(state.frames))
        return state

    def new_rack(self, state: M, breaker: int) -> M:
        state = replace(state, racks=state.racks + 1, player=breaker, breaker=breaker, ending=None)
        return self.with_ball_in_hand(self.racked(state, rng_for(state)), self.break_hand)

    def with_ball_in_hand(self, state: M, hand: Hand, near: Point | None = None) -> M:
        """`state` with the cue ball in hand, and already somewhere that it may be played from."""
        balls = self.put_back(state.balls, CUE_BALL, near or self.cue_spot, REGIONS[hand])
        return replace(state, balls=balls, in_hand=hand)

    def ended(self, state: M, ending: Ending) -> M:
        state = replace(state, ending=ending, in_hand=None, choice=None)
        if ending.winner is None:
            return state
        frames = add_score(state.frames, ending.winner, 1)
        decided = frames[ending.winner] > state.best_of // 2
        return replace(state, frames=frames, choice=None if decided else _NEXT_FRAME)


def opponent(state: MatchState) -> int | None:
    """None for a lone player."""
    return next_seat(state) if len(state.scores) > 1 else None


def rng_for(state: MatchState) -> Random:
    """Use only its `random()`, the one method that Python promises never to change."""
    return Random(f"{state.seed} {state.racks} {state.shots}")
