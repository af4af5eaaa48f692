"""8-ball: called shots, solids against stripes, and then the 8."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace
from numpy.typing import ArrayLike

from tablebreak.games.cue.commands import NO_CALL, SAFETY, Call, Choice, Option, Strike
from tablebreak.games.cue.infer_call import infer_pot
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.racks import rack, shuffled
from tablebreak.games.cue.regulation import opponent
from tablebreak.games.cue.rulings import Ending, Foul, Ruling
from tablebreak.games.cue.state import (
    CUE_BALL,
    next_seat,
    numbered_balls,
    on_table,
    position_of,
    with_ball,
)
from tablebreak.games.pool.rules import (
    Pool,
    PoolState,
    call_made,
    contact_foul,
    in_places,
    rail_foul,
    weak_break,
)
from tablebreak.physics import Rest
from tablebreak.physics.vectors import Floats, Ints, Point

Group = Literal["open", "solids", "stripes"]

EIGHT = 8
SOLIDS, STRIPES = range(1, 8), range(9, 16)
GROUPS: Mapping[Group, tuple[int, ...]] = {
    "open": (*SOLIDS, *STRIPES),
    "solids": tuple(SOLIDS),
    "stripes": tuple(STRIPES),
}
_EIGHT_ON_THE_BREAK = Choice("eight-on-break", ("play", "break"))


class EightBallState(PoolState, frozen=True, kw_only=True):
    # The seat that has them, or None while the table is open. It may be a lone player's empty seat.
    solids: Annotated[int, Meta(ge=0, le=1)] | None = None

    def group(self, seat: int) -> Group:
        if self.solids is None:
            return "open"
        return "solids" if seat == self.solids else "stripes"


class EightBall(Pool[EightBallState]):
    name = "8-ball"
    state_type = EightBallState
    ball_names = numbered_balls(15)

    def racked(self, state: EightBallState, rng: Random) -> EightBallState:
        solid, *solids = shuffled(SOLIDS, rng)
        stripe, *stripes = shuffled(STRIPES, rng)
        left, right = shuffled((solid, stripe), rng)  # one of each in the back corners
        rest = shuffled(solids + stripes, rng)
        order = (*rest[:4], EIGHT, *rest[4:9], left, *rest[9:], right)
        places = rack(self.table, self.table.spots["foot"], (1, 2, 3, 4, 5), rng)
        return replace(state, balls=in_places(order, places), solids=None)

    def targets(self, state: EightBallState) -> tuple[int, ...]:
        group = state.group(state.player)
        own = on_table(state.balls, GROUPS[group])
        # On an open table, a group that is all down may be claimed for a shot at the 8.
        claimable = (SOLIDS, STRIPES) if group == "open" else (own,)
        cleared = not all(on_table(state.balls, balls) for balls in claimable)
        return on_table(state.balls, (*own, EIGHT)) if cleared else own

    def calls(self, state: EightBallState) -> tuple[Call, ...]:
        return () if state.breaking else (*self.called_pots(self.targets(state)), SAFETY)

    def ball_on(self, state: EightBallState) -> str:
        return state.group(state.player)

    def ball_on_choices(self, state: EightBallState) -> dict[str, EightBallState]:
        seats = {"open": None, "solids": state.player, "stripes": 1 - state.player}
        return {group: replace(state, solids=seat) for group, seat in seats.items()}

    def alone(self, state: EightBallState) -> EightBallState:
        solids = None if state.solids is None else int(state.solids != state.player)
        return replace(super().alone(state), solids=solids)

    def infer_call(self, state: EightBallState, aim: Point) -> Call:
        if state.breaking:
            return NO_CALL
        return infer_pot(self.table, state.balls, aim, self.targets(state))

    def extra_offers(self, state: EightBallState) -> tuple[Option, ...]:
        shut_in = all(self._behind_the_string(state, ball) for ball in self.targets(state))
        return ("spot-nearest",) if state.in_hand == "kitchen" and shut_in else ()

    def outcome(self, state: EightBallState, strike: Strike, rest: Rest, shot: int = 0) -> Outcome:
        outcome = super().outcome(state, strike, rest, shot)
        return replace(outcome, in_kitchen=bool(rest.furthest_x[shot] <= self._head_string))

    def facts(
        self, state: EightBallState, rest: Rest, velocity: Floats, called: Ints
    ) -> list[ArrayLike]:
        return [*super().facts(state, rest, velocity, called), rest.furthest_x <= self._head_string]

    def judge(self, state: EightBallState, call: Call, outcome: Outcome) -> Ruling:
        if state.breaking:
            return _judge_the_break(state, outcome)
        on = self.targets(state)
        if call.ball is not None:
            on = tuple(ball for ball in on if (ball == EIGHT) == (call.ball == EIGHT))
        foul = contact_foul(on, outcome) or self._kitchen_foul(state, outcome) or rail_foul(outcome)
        made = foul is None and call_made(call, outcome)
        ruling = Ruling(state.player, call, on, outcome.potted, foul, stays=made)
        if EIGHT not in outcome.potted:
            claims = made and state.solids is None
            return replace(ruling, claims_group=claims, in_hand="table" if foul else None)
        if EIGHT not in on:
            return replace(ruling, stays=False, ending=Ending(opponent(state), "early-eight"))
        if made:
            return replace(ruling, ending=Ending(state.player, "eight"))
        lost = Ending(opponent(state), "foul-on-eight" if foul else "uncalled-eight")
        return replace(ruling, ending=lost)

    def update_state(
        self, before: EightBallState, ruling: Ruling, after: EightBallState
    ) -> EightBallState:
        if ruling.claims_group:
            solids = ruling.striker if ruling.call.ball in SOLIDS else 1 - ruling.striker
            after = replace(after, solids=solids)
        return super().update_state(before, ruling, after)

    def apply_option(self, state: EightBallState, option: Option) -> EightBallState:
        match option:
            case "in-hand":
                return self.with_ball_in_hand(state, "kitchen")
            case "break":
                return self.new_rack(state, state.player)
            case "pass-break":
                return self.new_rack(state, next_seat(state))
            case "spot-nearest":
                ball = max(self.targets(state), key=lambda ball: position_of(state.balls, ball)[0])
                lifted = with_ball(state.balls, ball, None)
                return replace(state, balls=self.respot(lifted, (ball,)))
        return super().apply_option(state, option)

    @property
    def _head_string(self) -> float:
        return self.table.regions["kitchen"].line

    def _behind_the_string(self, state: EightBallState, ball: int) -> bool:
        return position_of(state.balls, ball)[0] < self._head_string

    def _kitchen_foul(self, state: EightBallState, outcome: Outcome) -> Foul | None:
        if state.in_hand != "kitchen" or not outcome.in_kitchen:
            return None
        behind = all(self._behind_the_string(state, ball) for ball in outcome.first_hits)
        return Foul("kitchen", ball=outcome.first_hit) if behind else None


def _judge_the_break(state: EightBallState, outcome: Outcome) -> Ruling:
    on = on_table(state.balls, range(1, len(state.balls)))
    foul, scratch = contact_foul(on, outcome), CUE_BALL in outcome.potted
    ruling = Ruling(
        state.player,
        on=on,
        potted=outcome.potted,
        foul=foul,
        stays=bool(outcome.potted) and not foul,
        in_hand="kitchen" if scratch else None,
    )
    if EIGHT in outcome.potted:
        return replace(ruling, spotted=(EIGHT,), choice=_EIGHT_ON_THE_BREAK)
    if weak_break(outcome):
        pick_up: tuple[Option, ...] = ("in-hand",) if foul and not scratch else ()
        choice = Choice("illegal-break", ("play", *pick_up, "break", "pass-break"))
        return replace(ruling, choice=choice)
    return ruling
