"""Billiards: pot all fifteen, alone in the fewest shots or against someone for the most."""

import random

from msgspec import Struct

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.state import (
    CUE_BALL,
    BallPositions,
    CueState,
    ShotResult,
    add_score,
    next_seat,
    numbered_balls,
    on_table,
)
from tablebreak.games.cue.validation import check_indices
from tablebreak.physics import TABLES

OBJECT_BALLS = range(1, 16)

PAR = 24  # shots to clear the table alone: the Amateur's median over 20 racks
_ROWS = ((1,), (2, 3), (4, 8, 6), (7, 5, 9, 10), (11, 12, 13, 14, 15))
_GAP = 0.1  # pixels between racked balls, give or take
_ROW_PITCH = 0.8660254  # of the distance between neighbours: the sine of 60 degrees


class _LastShot(Struct, frozen=True):
    striker: int
    potted: tuple[int, ...]
    scratch: bool


class BilliardsState(CueState, frozen=True, kw_only=True):
    last: _LastShot | None = None


class Billiards(CueGame[BilliardsState]):
    name = "billiards"
    solo_by_default = True
    state_type = BilliardsState
    table = TABLES[name]
    ball_names = numbered_balls(len(OBJECT_BALLS))
    break_unit = "ball"
    power_curve = ((0.0, 0.0), (1.0, 2500.0))

    def start(self, setup: Setup) -> BilliardsState:
        jitter = random.Random(setup.seed)  # `random()` is promised not to change between Pythons
        pitch = 2 * self.table.ball_radius + _GAP
        spots, (x, y) = {CUE_BALL: self.table.spots["head"]}, self.table.spots["foot"]
        for row, balls in enumerate(_ROWS):
            for place, ball in enumerate(balls):
                dx, dy = (0.6 * _GAP * (jitter.random() - 0.5) * (row > 0) for _ in "xy")
                spots[ball] = (
                    x + row * pitch * _ROW_PITCH + dx,
                    y + (place - row / 2) * pitch + dy,
                )
        layout = tuple(spots[ball] for ball in sorted(spots))
        return BilliardsState(balls=layout, scores=(0,) * len(setup.seats))

    def targets(self, state: BilliardsState) -> tuple[int, ...]:
        return on_table(state.balls, OBJECT_BALLS)

    def referee(
        self, state: BilliardsState, strike: Strike, outcome: Outcome, balls: BallPositions
    ) -> BilliardsState:
        potted = tuple(ball for ball in outcome.potted if ball != CUE_BALL)
        scratch = CUE_BALL in outcome.potted
        return BilliardsState(
            balls=self.put_back(balls, CUE_BALL, self.table.spots["head"]) if scratch else balls,
            scores=add_score(state.scores, state.player, len(potted)),
            player=state.player if potted and not scratch else next_seat(state),
            shots=state.shots + 1,
            last=_LastShot(state.player, potted, scratch),
        )

    def shot_result(self, before: BilliardsState, after: BilliardsState) -> ShotResult:
        assert after.last
        potted, scratch = len(after.last.potted), after.last.scratch
        return ShotResult(potted > 0 and not scratch, scratch, potted)

    def validate_state(self, state: BilliardsState, seats: int) -> None:
        super().validate_state(state, seats)
        if last := state.last:
            check_indices("striker", seats, last.striker)
            check_indices("potted", len(state.balls), *last.potted)
