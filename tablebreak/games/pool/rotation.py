"""What rotation games share: the lowest ball first, the push out, and the three-foul rule."""

from abc import abstractmethod
from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from tablebreak.games.cue.commands import PUSH_OUT, Call, Choice
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.regulation import opponent
from tablebreak.games.cue.rulings import Ending, Foul, Ruling
from tablebreak.games.cue.state import CUE_BALL, Count, on_table, with_score
from tablebreak.games.pool.rules import (
    Pool,
    PoolKeys,
    PoolState,
    contact_foul,
    rail_foul,
    weak_break,
)

FOULS_BEFORE_WARNING = 2
_WHO_SHOOTS = Choice("push-out", ("play", "pass"))
_Fouls = Annotated[int, Meta(ge=0, le=FOULS_BEFORE_WARNING)]


class RotationState(PoolState, frozen=True, kw_only=True):
    fouls: tuple[Count, ...] = ()  # in a row, for each seat
    may_push: bool = False

    @property
    def warned(self) -> bool:
        """Whether another foul loses the rack."""
        return self.fouls[self.player] == FOULS_BEFORE_WARNING


R = TypeVar("R", bound=RotationState)


class RotationKeys(PoolKeys):
    may_push: bool = False
    fouls: tuple[_Fouls, _Fouls] = (0, 0)


class Rotation(Pool[R]):
    position_keys = RotationKeys
    per_seat = (*Pool.per_seat, "fouls")

    @abstractmethod
    def judge_fair_shot(self, state: R, ruling: Ruling, outcome: Outcome) -> Ruling:
        """Complete the ruling on a shot that is neither a foul nor a push out."""

    @property
    def game_ball(self) -> int:
        """The highest ball. It is the only one that is ever spotted."""
        return len(self.ball_names) - 1

    def new_rack(self, state: R, breaker: int) -> R:
        fresh = replace(state, fouls=(0,) * len(state.scores), may_push=False)
        return super().new_rack(fresh, breaker)

    def scorers(self, state: R) -> tuple[int, ...]:
        return on_table(state.balls, range(1, len(state.balls)))

    def targets(self, state: R) -> tuple[int, ...]:
        return self.scorers(state)[:1]

    def calls(self, state: R) -> tuple[Call, ...]:
        return (PUSH_OUT,) if state.may_push else ()

    def ball_on(self, state: R) -> str | None:
        return next(map(str, self.targets(state)), None)

    def ball_on_choices(self, state: R) -> dict[str, R]:
        return {str(ball): state for ball in self.targets(state)}

    def judge(self, state: R, call: Call, outcome: Outcome) -> Ruling:
        on = self.targets(state)
        if call == PUSH_OUT:
            foul = Foul("in-off") if CUE_BALL in outcome.potted else None
        elif state.breaking and weak_break(outcome):
            foul = contact_foul(on, outcome) or Foul("weak-break")
        else:
            foul = contact_foul(on, outcome) or rail_foul(outcome)
        ruling = Ruling(state.player, call, on, outcome.potted, foul)
        if foul and state.warned:
            return replace(ruling, ending=Ending(opponent(state), "three-fouls"))
        if self.game_ball in outcome.potted:
            ruling = replace(ruling, spotted=(self.game_ball,))
        if foul:
            return replace(ruling, in_hand="table")
        if call == PUSH_OUT:
            return replace(ruling, choice=_WHO_SHOOTS)
        return self.judge_fair_shot(state, ruling, outcome)

    def update_state(self, before: R, ruling: Ruling, after: R) -> R:
        in_a_row = before.fouls[ruling.striker] + 1 if ruling.foul else 0
        after = replace(
            after,
            fouls=with_score(before.fouls, ruling.striker, in_a_row),
            may_push=before.breaking and not ruling.foul,
        )
        return super().update_state(before, ruling, after)
