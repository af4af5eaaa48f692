"""10-ball: the lowest ball first, every pot called, and the 10 last."""

from random import Random
from typing import Annotated

from msgspec.structs import replace

from tablebreak.games.cue.commands import NO_CALL, Call, Choice
from tablebreak.games.cue.infer_call import ball_in_line, infer_pot
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.racks import rack, shuffled
from tablebreak.games.cue.regulation import MatchOptions, opponent
from tablebreak.games.cue.rulings import Ending, Ruling
from tablebreak.games.cue.state import numbered_balls
from tablebreak.games.options import ON_OFF, MenuOption
from tablebreak.games.pool.rotation import Rotation, RotationState
from tablebreak.games.pool.rules import call_made, in_places
from tablebreak.physics.vectors import Point

TEN = 10
_WHO_SHOOTS = Choice("missed-call", ("play", "pass"))


class TenBallOptions(MatchOptions, frozen=True):
    early_ten: Annotated[
        bool, MenuOption("Early 10 wins", "A called 10 wins while other balls remain.", ON_OFF)
    ] = False


class TenBallState(RotationState, frozen=True, kw_only=True):
    early_ten: bool = False


class TenBall(Rotation[TenBallState]):
    name = "10-ball"
    state_type = TenBallState
    options_type = TenBallOptions
    ball_names = numbered_balls(TEN)

    def racked(self, state: TenBallState, rng: Random) -> TenBallState:
        rest = shuffled(range(2, TEN), rng)
        places = rack(self.table, self.table.spots["foot"], (1, 2, 3, 4), rng)
        return replace(state, balls=in_places((1, *rest[:3], TEN, *rest[3:]), places))

    def calls(self, state: TenBallState) -> tuple[Call, ...]:
        pots = () if state.breaking else self.called_pots(self.scorers(state))
        return (*pots, *super().calls(state))

    def infer_call(self, state: TenBallState, aim: Point) -> Call:
        """Another ball is taken as called only if the lowest is played into it."""
        if state.breaking:
            return NO_CALL
        lowest = self.targets(state)
        direct = ball_in_line(self.table, state.balls, aim) in lowest
        return infer_pot(self.table, state.balls, aim, self.scorers(state) if direct else lowest)

    def judge_fair_shot(self, state: TenBallState, ruling: Ruling, outcome: Outcome) -> Ruling:
        if state.breaking:
            return replace(ruling, stays=bool(outcome.potted))
        if not call_made(ruling.call, outcome):
            asks = outcome.potted and opponent(state) is not None
            return replace(ruling, choice=_WHO_SHOOTS if asks else None)
        if ruling.call.ball == TEN and (state.early_ten or ruling.on == (TEN,)):
            return replace(
                ruling, stays=True, spotted=(), ending=Ending(state.player, "called-pot")
            )
        return replace(ruling, stays=True)
