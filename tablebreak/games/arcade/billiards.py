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
    add_score,
    next_seat,
    on_table,
)
from tablebreak.physics import TABLES

HEAD_SPOT, FOOT_SPOT = (250.0, 250.0), (750.0, 250.0)
OBJECT_BALLS = range(1, 16)
_ROWS = ((1,), (2, 3), (4, 8, 6), (7, 5, 9, 10), (11, 12, 13, 14, 15))
_GAP = 0.1  # pixels between racked balls, give or take
_ROW_PITCH = 0.8660254  # of the distance between neighbours: the sine of 60 degrees


class Visit(Struct, frozen=True):
    striker: int
    potted: tuple[int, ...]
    scratch: bool


class BilliardsState(CueState, frozen=True, kw_only=True):
    last: Visit | None = None


class Billiards(CueGame[BilliardsState]):
    name = "billiards"
    table = TABLES[name]
    power_curve = ((0.0, 0.0), (1.0, 2500.0))

    def start(self, setup: Setup) -> BilliardsState:
        jitter = random.Random(setup.seed)  # `random()` is promised not to change between Pythons
        pitch = 2 * self.table.ball_radius + _GAP
        spots = {CUE_BALL: HEAD_SPOT}
        for row, balls in enumerate(_ROWS):
            for place, ball in enumerate(balls):
                dx, dy = (0.6 * _GAP * (jitter.random() - 0.5) * (row > 0) for _ in "xy")
                spots[ball] = (
                    FOOT_SPOT[0] + row * pitch * _ROW_PITCH + dx,
                    FOOT_SPOT[1] + (place - row / 2) * pitch + dy,
                )
        layout = tuple(spots[ball] for ball in sorted(spots))
        return BilliardsState(balls=layout, scores=(0,) * len(setup.players))

    def targets(self, state: BilliardsState) -> tuple[int, ...]:
        return on_table(state.balls, OBJECT_BALLS)

    def referee(
        self, state: BilliardsState, strike: Strike, outcome: Outcome, balls: BallPositions
    ) -> BilliardsState:
        potted = tuple(ball for ball in outcome.potted if ball != CUE_BALL)
        scratch = CUE_BALL in outcome.potted
        return BilliardsState(
            balls=self.put_back(balls, CUE_BALL, HEAD_SPOT) if scratch else balls,
            scores=add_score(state.scores, state.player, len(potted)),
            player=state.player if potted and not scratch else next_seat(state),
            shots=state.shots + 1,
            last=Visit(state.player, potted, scratch),
        )
