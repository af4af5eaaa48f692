"""What the pool games share, after the WPA's rules. A ball's index is its number."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import TypeVar

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import ArrayLike

from tablebreak.games.cue.commands import Call
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.racks import RACK_GAP, place_in_line
from tablebreak.games.cue.regulation import FrameState, RegulationGame
from tablebreak.games.cue.rulings import Ending, Foul, Ruling
from tablebreak.games.cue.state import CUE_BALL, BallPositions, ShotResult, add_score, with_ball
from tablebreak.physics import TABLES, Rest
from tablebreak.physics.vectors import Bools, Floats, Ints, Point

_RAILS_ON_A_BREAK = 4
_OFF_THE_CUE_BALL = 5.0 * RACK_GAP


class PoolState(FrameState, frozen=True, kw_only=True):
    """The scores are racks won."""

    breaking: bool = True
    # Whether the breaker has had the table since the break. None if the break itself lost it.
    running: bool | None = None


P = TypeVar("P", bound=PoolState)


class PoolKeys(Struct, omit_defaults=True):
    breaking: bool = False


class Pool(RegulationGame[P]):
    table = TABLES["pool"]
    power_curve = ((0.0, 0.1), (0.3, 0.8), (0.6, 2.2), (0.85, 5.0), (1.0, 12.0))
    position_keys = PoolKeys
    break_unit = "ball"
    break_hand = "kitchen"
    cue_spot = (table.spots["head"][0] - 0.03, table.spots["head"][1])

    def is_break(self, state: P) -> bool:
        return state.breaking

    def shot_result(self, before: P, after: P) -> ShotResult:
        balls_down = after.balls.count(None) - before.balls.count(None)
        return super().shot_result(before, after)._replace(points=balls_down)

    def ran_out(self, state: P) -> bool | None:
        return state.running and state.ending is not None and state.ending.winner == state.breaker

    def facts(self, state: P, rest: Rest, velocity: Floats, called: Ints) -> list[ArrayLike]:
        facts = super().facts(state, rest, velocity, called)
        if state.breaking:
            facts.append(_enough_rails(rest.cushioned))
        return facts

    def called_pots(self, balls: Iterable[int]) -> tuple[Call, ...]:
        """A call for each of `balls` in each pocket."""
        return tuple(Call(*each) for each in product(balls, range(len(self.table.pockets))))

    def new_rack(self, state: P, breaker: int) -> P:
        return super().new_rack(replace(state, breaking=True, running=None), breaker)

    def respot(self, balls: BallPositions, spotted: tuple[int, ...]) -> BallPositions:
        gaps = [_OFF_THE_CUE_BALL if ball == CUE_BALL else 0.0 for ball in range(len(balls))]
        for ball in spotted:
            balls = with_ball(
                balls, ball, place_in_line(self.table, balls, self.table.spots["foot"], gaps)
            )
        return balls

    def update_state(self, before: P, ruling: Ruling, after: P) -> P:
        running = (ruling.stays or None) if before.breaking else before.running and ruling.stays
        return replace(after, breaking=False, running=running)

    def ended(self, state: P, ending: Ending) -> P:
        if ending.winner is not None:
            state = replace(state, scores=add_score(state.scores, ending.winner, 1))
        return super().ended(state, ending)


def in_places(order: Sequence[int], places: Sequence[Point]) -> BallPositions:
    """A rack whose places take the balls in this order."""
    return (None, *(place for _, place in sorted(zip(order, places, strict=True))))


def contact_foul(on: Sequence[int], outcome: Outcome) -> Foul | None:
    """A scratch, or a bad first hit. A dead heat goes to the striker."""
    if CUE_BALL in outcome.potted:
        return Foul("in-off")
    if outcome.first_hit is None:
        return Foul("no-hit")
    if not any(ball in on for ball in outcome.first_hits):
        return Foul("wrong-ball", ball=outcome.first_hit)
    return None


def rail_foul(outcome: Outcome) -> Foul | None:
    return None if outcome.potted or outcome.cushioned else Foul("no-rail")


def weak_break(outcome: Outcome) -> bool:
    cushioned = np.bincount((CUE_BALL, *outcome.cushioned)) > 0
    return not (set(outcome.potted) - {CUE_BALL} or _enough_rails(cushioned))


def _enough_rails(cushioned: Bools) -> Bools:
    """Whether a break sent four object balls to rails. `cushioned` is (B,) or (N, B)."""
    return np.asarray(cushioned[..., 1:].sum(axis=-1) >= _RAILS_ON_A_BREAK)


def call_made(call: Call, outcome: Outcome) -> bool:
    return call in map(Call, outcome.potted, outcome.pockets)
