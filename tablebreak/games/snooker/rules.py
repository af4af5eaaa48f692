"""Snooker, after the WPBSA's rules, with fifteen reds or six."""

import math
from random import Random

import numpy as np
from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import NO_CALL, Call, Option, Strike
from tablebreak.games.cue.infer_call import ball_in_line, infer_ball
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.racks import RACK_GAP, place_in_line, rack
from tablebreak.games.cue.regulation import RegulationGame, rng_for
from tablebreak.games.cue.rulings import Ending, Foul, Ruling
from tablebreak.games.cue.state import (
    CUE_BALL,
    BallPositions,
    next_seat,
    on_table,
    position_of,
    with_ball,
    with_score,
)
from tablebreak.games.snooker import line_of_sight
from tablebreak.games.snooker.balls import COLOR_NAMES, COLORS, REDS, VALUES, red_or_lowest_color
from tablebreak.games.snooker.referee import AFTER_A_FOUL, MIN_PENALTY, judge, scores_after
from tablebreak.games.snooker.state import BLACK, SavedPosition, SnookerState
from tablebreak.physics import TABLES, Rest
from tablebreak.physics.marks import BAULK_LINE, SNOOKER_SPOTS
from tablebreak.physics.vectors import Point, dot, length

SPOTS = {ball: SNOOKER_SPOTS[name] for ball, name in COLOR_NAMES.items()}
_CLEAR = 3.0 * RACK_GAP  # a gap that no referee would call touching


class Snooker(RegulationGame[SnookerState]):
    name = "snooker"
    table = TABLES[name]
    power_curve = ((0.0, 0.1), (0.3, 0.8), (0.6, 2.2), (0.85, 5.0), (1.0, 8.0))
    break_hand = "d"
    cue_spot = (BAULK_LINE - 0.03, 0.743)  # between the yellow and the brown

    def start(self, setup: Setup) -> SnookerState:
        zeros = (0,) * len(setup.players)
        empty = SnookerState(
            balls=(),
            scores=zeros,
            frames=zeros,
            highest_breaks=zeros,
            best_of=setup.best_of,
            seed=setup.seed,
            reds=setup.reds,
            miss_rule=setup.miss_rule,
        )
        return self.new_rack(empty, breaker=0)

    def racked(self, state: SnookerState, rng: Random) -> SnookerState:
        x, y = SNOOKER_SPOTS["pink"]
        rows = range(1, math.isqrt(2 * state.reds) + 1)
        reds = rack(self.table, (x + 2.0 * self.table.ball_radius + _CLEAR, y), rows, rng)
        return replace(
            state,
            balls=(None, *reds, *(None for _ in REDS[len(reds) :]), *SPOTS.values()),
            scores=(0,) * len(state.scores),
            target="red",
            free_ball=False,
            current_break=0,
            misses=0,
            missed_from=None,
        )

    def targets(self, state: SnookerState) -> tuple[int, ...]:
        """With a free ball, that is any ball on or any that could be nominated."""
        return (*state.balls_on, *self._free_balls(state))

    def calls(self, state: SnookerState) -> tuple[Call, ...]:
        return tuple(map(Call, self._to_nominate(state)))

    def infer_call(self, state: SnookerState, aim: Point) -> Call:
        among = self._to_nominate(state)
        if not among:
            return NO_CALL
        ball = ball_in_line(self.table, state.balls, aim)
        if ball not in self.targets(state):
            touched = [each for each in self.touching(state) if each in self.targets(state)]
            meant = infer_ball(self.table, state.balls, aim, self.targets(state))
            ball = touched[0] if touched else meant
        return Call(ball) if ball in among else NO_CALL

    def touching(self, state: SnookerState) -> tuple[int, ...]:
        """The balls that the striker must play away from."""
        return line_of_sight.touching(self.table, state.balls)

    def extra_offers(self, state: SnookerState) -> tuple[Option, ...]:
        return ("claim",) if state.on_the_last_black and state.lead > VALUES[BLACK] else ()

    def outcome(self, state: SnookerState, strike: Strike, rest: Rest, shot: int = 0) -> Outcome:
        outcome = super().outcome(state, strike, rest, shot)
        touched = [ball for ball in self.touching(state) if ball in outcome.first_hits]
        start = np.array(position_of(state.balls, CUE_BALL))
        if not touched or length(rest.contact[shot] - start) > self.table.ball_radius:
            return outcome
        # A cue ball that is played away may still come back to the very same place.
        velocity, _ = self.motion(strike)
        ahead = (
            ball for ball in touched if dot(position_of(state.balls, ball) - start, velocity) > 0
        )
        return replace(outcome, pushed=tuple(ahead))

    def judge(self, state: SnookerState, call: Call, outcome: Outcome) -> Ruling:
        return judge(state, call, outcome, self.touching(state))

    def apply_ruling(
        self, state: SnookerState, ruling: Ruling, balls: BallPositions
    ) -> SnookerState:
        if self._hides_behind_the_free_ball(state, ruling, balls):
            penalty = max(MIN_PENALTY, VALUES[state.balls_on[0]])
            foul = Foul("free-ball-snooker", penalty, ruling.call.ball)
            ruling = replace(ruling, foul=foul, choice=AFTER_A_FOUL)
        if state.on_the_last_black and ruling.spotted:
            balls = with_ball(balls, BLACK, None)  # a tie: it goes on its spot, potted or not
        return super().apply_ruling(state, ruling, balls)

    def respot(self, balls: BallPositions, spotted: tuple[int, ...]) -> BallPositions:
        def free(spot: Point) -> bool:
            return not line_of_sight.within(
                balls, spot, 2.0 * self.table.ball_radius + self.table.hair
            )

        # Every color whose own spot is free gets it, before any other can take it.
        for ball in sorted(spotted, key=lambda ball: (not free(SPOTS[ball]), -ball)):
            spot = next(filter(free, (SPOTS[ball], *reversed(SPOTS.values()))), None)
            spot = spot or place_in_line(self.table, balls, SPOTS[ball], [_CLEAR] * len(balls))
            balls = with_ball(balls, ball, spot)
        return balls

    def update_state(
        self, before: SnookerState, ruling: Ruling, after: SnookerState
    ) -> SnookerState:
        made = before.current_break + ruling.points
        highest = max(made, before.highest_breaks[ruling.striker])
        potted_a_red = ruling.stays and before.target == "red"
        after = replace(
            after,
            scores=scores_after(before, ruling),
            target="color" if potted_a_red else red_or_lowest_color(after.balls),
            current_break=made if ruling.stays else 0,
            highest_breaks=with_score(before.highest_breaks, ruling.striker, highest),
            free_ball=False,
            misses=0,
        )
        if ruling.choice and ruling.choice.occasion == "tie":
            return replace(after, player=int(rng_for(after).random() * len(after.scores)))
        if ruling.miss:
            lie = SavedPosition(before.balls, before.target, before.free_ball, before.in_hand)
            counts = before.misses > 0 or self._has_a_full_ball(before)
            after = replace(after, missed_from=lie, misses=before.misses + counts)
        if ruling.foul and ruling.choice and after.balls_on:
            in_hand = after.in_hand is not None
            hidden = line_of_sight.snookered(
                self.table, after.balls, after.balls_on, in_hand=in_hand
            )
            after = replace(after, free_ball=hidden)
        return after

    def apply_option(self, state: SnookerState, option: Option) -> SnookerState:
        lie, state = state.missed_from, replace(state, missed_from=None)
        if option == "put-back" and lie:
            return replace(
                state,
                player=next_seat(state),
                balls=lie.balls,
                target=lie.target,
                free_ball=lie.free_ball,
                in_hand=lie.in_hand,
            )
        if option == "claim":
            return self.ended(state, Ending(state.player, "claimed"))
        state = replace(state, misses=0, free_ball=state.free_ball and option == "play")
        return super().apply_option(state, option)

    def _free_balls(self, state: SnookerState) -> tuple[int, ...]:
        colors = on_table(state.balls, COLORS) if state.free_ball else ()
        return tuple(ball for ball in colors if ball not in state.balls_on)

    def _to_nominate(self, state: SnookerState) -> tuple[int, ...]:
        return state.balls_on if state.target == "color" else self._free_balls(state)

    def _has_a_full_ball(self, state: SnookerState) -> bool:
        # Reds do not hide each other, but one color can hide another.
        kinds: list[tuple[int, ...]] = [(ball,) for ball in self.targets(state) if ball in COLORS]
        if state.target == "red":
            kinds.append(state.balls_on)
        return any(line_of_sight.full_ball(self.table, state.balls, kind) for kind in kinds)

    def _hides_behind_the_free_ball(
        self, state: SnookerState, ruling: Ruling, balls: BallPositions
    ) -> bool:
        if not state.free_ball or ruling.call.ball is None or ruling.foul or ruling.potted:
            return False
        if state.target == "pink":  # only the black is left to hide behind, which is allowed
            return False
        return line_of_sight.snookering_ball(self.table, balls, state.balls_on) == ruling.call.ball
