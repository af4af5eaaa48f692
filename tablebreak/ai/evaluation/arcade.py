"""How the AI values Table Break and Billiards, in points."""

from collections.abc import Sequence

import numpy as np

from tablebreak.ai.evaluation.base import Evaluator, ShotValue
from tablebreak.ai.geometry import Reals
from tablebreak.games.arcade.billiards import BilliardsState
from tablebreak.games.arcade.table_break import TableBreakState
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import on_table
from tablebreak.games.snooker.balls import COLORS, REDS, VALUES
from tablebreak.games.snooker.state import points_on
from tablebreak.physics.vectors import Bools


class TableBreakEvaluator(Evaluator[TableBreakState]):
    """Potting a red may hand over the black, so a bonus makes every level go for one."""

    table_value = 1.0
    naive_level = "rookie"
    _POT_BONUS = 7.0
    _ON_TARGET = 4.0
    _SCRATCH = 1.5

    def __init__(
        self, game: CueGame[TableBreakState], state: TableBreakState, run_chance: float
    ) -> None:
        super().__init__(game, state, run_chance)
        self.values = np.array(VALUES, float)
        self._targets = game.targets(state)

    def result(self, after: TableBreakState, first_hit: int) -> ShotValue:
        assert after.last
        right, wrong, scratch = list(after.last.right), list(after.last.wrong), after.last.scratch
        gain = float(self.values[right].sum() - self.values[wrong].sum()) - self._SCRATCH * scratch
        gain += self._POT_BONUS * bool(right) + self._ON_TARGET * (first_hit in self._targets)
        scored, foul, _ = self.game.shot_result(self.state, after)
        stays = scored and after.player == self.state.player
        return ShotValue(gain, scored, foul, stays, self.game.status(after).over)

    def to_clear(self, state: TableBreakState) -> Sequence[int]:
        return on_table(state.balls, (*REDS, *COLORS)) if state.keep_table else ()

    def run_value(self, ease: Reals, to_clear: Bools) -> Reals:
        return 2.0 * self.balls_in_a_run(ease, to_clear, 0.9 * self.run_chance, blocked_risk=0.2)

    def lead_spread(self) -> float:
        return 3.0 + 0.2 * points_on(self.state.balls)


class BilliardsEvaluator(Evaluator[BilliardsState]):
    table_value = 1.0
    error_scale = 0.5
    _SCRATCH = 0.5

    def __init__(
        self, game: CueGame[BilliardsState], state: BilliardsState, run_chance: float
    ) -> None:
        super().__init__(game, state, run_chance)
        self.values += 1.0

    def result(self, after: BilliardsState, first_hit: int) -> ShotValue:
        scored, scratch, potted = self.game.shot_result(self.state, after)
        gain = potted - self._SCRATCH * scratch
        return ShotValue(gain, scored, scratch, scored, self.game.status(after).over)

    def to_clear(self, state: BilliardsState) -> Sequence[int]:
        return self.game.targets(state)

    def run_value(self, ease: Reals, to_clear: Bools) -> Reals:
        return 0.6 * self.balls_in_a_run(ease, to_clear, self.run_chance, blocked_risk=0.2)

    def lead_spread(self) -> float:
        return 0.5 + 0.35 * len(self.to_clear(self.state))
