"""9-ball: hit the lowest ball first, and win by potting the 9."""

from random import Random

from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Call, Choice
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.racks import rack, row_pitch, shuffled
from tablebreak.games.cue.regulation import opponent
from tablebreak.games.cue.rulings import Ending, Foul, Ruling
from tablebreak.games.cue.state import CUE_BALL, on_table, with_score
from tablebreak.games.pool.rules import (
    Pool,
    PoolState,
    contact_foul,
    in_places,
    rail_foul,
    weak_break,
)
from tablebreak.physics.marks import FOOT_SPOT

NINE = 9
FOULS_BEFORE_WARNING = 2
PUSH_OUT = Call(intent="push-out")
_WHO_SHOOTS = Choice("push-out", ("play", "pass"))


class NineBallState(PoolState, frozen=True, kw_only=True):
    fouls: tuple[int, ...] = ()  # in a row, for each seat
    may_push: bool = False

    @property
    def warned(self) -> bool:
        """Another foul loses the rack."""
        return self.fouls[self.player] == FOULS_BEFORE_WARNING


class NineBall(Pool[NineBallState]):
    name = "9-ball"

    def start(self, setup: Setup) -> NineBallState:
        return self.first_rack(NineBallState, setup)

    def racked(self, state: NineBallState, rng: Random) -> NineBallState:
        rest = shuffled(range(2, NINE), rng)
        apex = (FOOT_SPOT[0] - 2.0 * row_pitch(self.table), FOOT_SPOT[1])  # the 9 is on the spot
        places = rack(self.table, apex, (1, 2, 3, 2, 1), rng)
        balls = in_places((1, *rest[:3], NINE, *rest[3:]), places)
        return replace(state, balls=balls, fouls=(0,) * len(state.scores), may_push=False)

    def targets(self, state: NineBallState) -> tuple[int, ...]:
        return on_table(state.balls, range(1, NINE + 1))[:1]

    def calls(self, state: NineBallState) -> tuple[Call, ...]:
        return (PUSH_OUT,) if state.may_push else ()

    def judge(self, state: NineBallState, call: Call, outcome: Outcome) -> Ruling:
        on = self.targets(state)
        if call == PUSH_OUT:
            foul = Foul("in-off") if CUE_BALL in outcome.potted else None
        elif state.breaking and weak_break(outcome):
            foul = contact_foul(on, outcome) or Foul("weak-break")
        else:
            foul = contact_foul(on, outcome) or rail_foul(outcome)
        ruling = Ruling(state.player, call, on, outcome.potted, foul)
        spotted = (NINE,) if NINE in outcome.potted else ()
        if foul and state.warned:
            return replace(ruling, ending=Ending(opponent(state), "three-fouls"))
        if foul:
            return replace(ruling, spotted=spotted, in_hand="table")
        if call == PUSH_OUT:
            return replace(ruling, spotted=spotted, choice=_WHO_SHOOTS)
        won = Ending(state.player, "nine") if NINE in outcome.potted else None
        return replace(ruling, stays=bool(outcome.potted), ending=won)

    def update_state(
        self, before: NineBallState, ruling: Ruling, after: NineBallState
    ) -> NineBallState:
        in_a_row = before.fouls[ruling.striker] + 1 if ruling.foul else 0
        after = replace(
            after,
            fouls=with_score(before.fouls, ruling.striker, in_a_row),
            may_push=before.breaking and not ruling.foul,
        )
        return super().update_state(before, ruling, after)
