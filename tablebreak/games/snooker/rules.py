"""Snooker, after the WPBSA's rules, with fifteen reds or six."""

import math
from collections.abc import Container
from random import Random
from typing import Annotated, Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import ArrayLike

from tablebreak.games.cue import line_of_sight
from tablebreak.games.cue.commands import NO_CALL, Call, Option, Strike
from tablebreak.games.cue.infer_call import ball_in_line, infer_ball
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.racks import RACK_GAP, place_in_line, rack
from tablebreak.games.cue.regulation import MatchOptions, RegulationGame, rng_for
from tablebreak.games.cue.rulings import Ending, Foul, Ruling
from tablebreak.games.cue.state import (
    CUE_BALL,
    BallPositions,
    as_arrays,
    balls_after,
    next_seat,
    on_table,
    with_ball,
    with_score,
)
from tablebreak.games.options import ON_OFF, MenuOption
from tablebreak.games.snooker.balls import (
    COLOR_NAMES,
    COLORS,
    NAMES,
    REDS,
    VALUES,
    Target,
    red_or_lowest_color,
)
from tablebreak.games.snooker.referee import AFTER_A_FOUL, MIN_PENALTY, judge, scores_after
from tablebreak.games.snooker.state import BLACK, SavedPosition, SnookerState
from tablebreak.physics import TABLES, Rest
from tablebreak.physics.vectors import Bools, Floats, Ints, Point, dot, length

_CLEAR = 3.0 * RACK_GAP  # a gap that no referee would call touching

_RACK_WIDTH = 8.1  # radii between the centres of a full rack's back corners, and a little more


class SnookerOptions(MatchOptions, frozen=True):
    reds: Annotated[
        Literal[6, 15], MenuOption("Reds", "How many reds are racked.", {15: "15", 6: "6"})
    ] = 15
    miss_rule: Annotated[
        bool, MenuOption("Miss rule", "After a miss, the balls may be put back.", ON_OFF)
    ] = True


class SnookerKeys(Struct, omit_defaults=True):
    free_ball: bool = False


class Snooker(RegulationGame[SnookerState]):
    name = "snooker"
    state_type = SnookerState
    options_type = SnookerOptions
    position_keys = SnookerKeys
    per_seat = (*RegulationGame.per_seat, "highest_breaks")
    table = TABLES[name]
    ball_names = NAMES
    break_unit = "point"
    power_curve = ((0.0, 0.1), (0.3, 0.8), (0.6, 2.2), (0.85, 5.0), (1.0, 8.0))
    break_hand = "d"
    cue_spot = (table.regions["d"].line - 0.03, 0.743)  # between the yellow and the brown

    def is_break(self, state: SnookerState) -> bool:
        reds = [state.balls[ball] for ball in on_table(state.balls, REDS)]
        if not state.in_hand or state.free_ball or len(reds) != state.reds:
            return False
        return bool(np.ptp(np.array(reds), axis=0).max() < _RACK_WIDTH * self.table.ball_radius)

    def ball_on(self, state: SnookerState) -> str:
        return state.target

    def ball_on_choices(self, state: SnookerState) -> dict[str, SnookerState]:
        due = red_or_lowest_color(state.balls)
        targets: tuple[Target, ...] = (due,) if state.free_ball else (due, "color")
        return {target: replace(state, target=target) for target in targets}

    def layouts(self, state: SnookerState) -> tuple[BallPositions, ...]:
        return (state.balls, state.missed_from.balls) if state.missed_from else (state.balls,)

    def validate_state(self, state: SnookerState, seats: int) -> None:
        super().validate_state(state, seats)
        if state.missed_from and state.missed_from.in_hand not in (None, *self.table.regions):
            raise ValueError("in_hand must be d")

    def racked(self, state: SnookerState, rng: Random) -> SnookerState:
        x, y = self.table.spots["pink"]
        rows = range(1, math.isqrt(2 * state.reds) + 1)
        reds = rack(self.table, (x + 2.0 * self.table.ball_radius + _CLEAR, y), rows, rng)
        return replace(
            state,
            balls=(None, *reds, *(None for _ in REDS[len(reds) :]), *self.table.spots.values()),
            scores=(0,) * len(state.scores),
            target="red",
            free_ball=False,
            current_break=0,
            misses=0,
            missed_from=None,
        )

    def targets(self, state: SnookerState) -> tuple[int, ...]:
        """With a free ball, any ball that could be nominated is a target too."""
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

    def fair_hits(self, state: SnookerState, call: Call) -> Container[int]:
        on = super().fair_hits(state, call)
        touches_one = any(ball in on for ball in self.touching(state))
        return range(len(state.balls)) if touches_one else on

    def outcome(self, state: SnookerState, strike: Strike, rest: Rest, shot: int = 0) -> Outcome:
        outcome = super().outcome(state, strike, rest, shot)
        if not self.touching(state):
            return outcome
        pushed = self._pushed(state, rest, self.motion(strike)[0][None], [shot])
        return replace(outcome, pushed=tuple(pushed[0].nonzero()[0].tolist()))

    def facts(
        self, state: SnookerState, rest: Rest, velocity: Floats, called: Ints
    ) -> list[ArrayLike]:
        facts = super().facts(state, rest, velocity, called)
        if self.touching(state):
            facts.append(self._pushed(state, rest, velocity, slice(None)))
        if state.free_ball:
            hides = np.zeros(called.size, bool)
            for shot in np.flatnonzero((called > 0) & ~rest.potted.any(axis=1)).tolist():
                balls = balls_after(state.balls, rest, shot)
                hides[shot] = self._hides_behind(state, int(called[shot]), balls)
            facts.append(hides)
        return facts

    def judge(self, state: SnookerState, call: Call, outcome: Outcome) -> Ruling:
        return judge(self.table, state, call, outcome)

    def apply_ruling(
        self, state: SnookerState, ruling: Ruling, balls: BallPositions
    ) -> SnookerState:
        clean = not (ruling.foul or ruling.potted)
        if clean and self._hides_behind(state, ruling.call.ball, balls):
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

        spots = {ball: self.table.spots[name] for ball, name in COLOR_NAMES.items()}
        # Every color whose own spot is free gets it, before any other can take it.
        for ball in sorted(spotted, key=lambda ball: (not free(spots[ball]), -ball)):
            spot = next(filter(free, (spots[ball], *reversed(spots.values()))), None)
            spot = spot or place_in_line(self.table, balls, spots[ball], [_CLEAR] * len(balls))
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
            saved = SavedPosition(before.balls, before.target, before.free_ball, before.in_hand)
            counts = before.misses > 0 or self._has_a_full_ball(before)
            after = replace(after, missed_from=saved, misses=before.misses + counts)
        if ruling.foul and ruling.choice and after.balls_on:
            in_hand = after.in_hand is not None
            hidden = line_of_sight.snookered(
                self.table, after.balls, after.balls_on, in_hand=in_hand
            )
            after = replace(after, free_ball=hidden)
        return after

    def apply_option(self, state: SnookerState, option: Option) -> SnookerState:
        saved, state = state.missed_from, replace(state, missed_from=None)
        if option == "put-back" and saved:
            return replace(
                state,
                player=next_seat(state),
                balls=saved.balls,
                target=saved.target,
                free_ball=saved.free_ball,
                in_hand=saved.in_hand,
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

    def _hides_behind(
        self, state: SnookerState, free_ball: int | None, balls: BallPositions
    ) -> bool:
        # On the pink, only the black is left to hide behind, which is allowed.
        if not state.free_ball or free_ball is None or state.target == "pink":
            return False
        return line_of_sight.snookering_ball(self.table, balls, state.balls_on) == free_ball

    def _pushed(
        self, state: SnookerState, rest: Rest, velocity: Floats, shots: slice | list[int]
    ) -> Bools:
        """(N, B): the touching balls that the cue ball was played into."""
        positions = as_arrays(state.balls)[0]
        offsets, touching = (positions - positions[CUE_BALL]).T, list(self.touching(state))
        # A cue ball that is played away may still come back to the very same place.
        ahead = dot(offsets[:, None], velocity.T[..., None]) > 0
        at_once = length((rest.contact[shots] - positions[CUE_BALL]).T) <= self.table.ball_radius
        pushed: Bools = rest.first_hits[shots] & ahead & at_once[:, None]
        return pushed & np.isin(np.arange(len(positions)), touching)
