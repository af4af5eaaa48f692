"""How the AI values pool. A rack is worth 1 if it is won, and -1 if it is lost."""

from collections.abc import Sequence

import numpy as np

from tablebreak.ai.evaluation.base import Evaluator, ShotValue, regulation_value
from tablebreak.ai.geometry import Reals
from tablebreak.games.cue.commands import Option
from tablebreak.games.cue.state import on_table
from tablebreak.games.pool.eight_ball import EIGHT, GROUPS, EightBallState
from tablebreak.games.pool.rules import P
from tablebreak.physics.vectors import Bools


class PoolEvaluator(Evaluator[P]):
    """For a game in which a run goes through every ball."""

    break_style = "smash"
    table_value = 0.4
    snooker_value = 0.3
    order_matters = True
    _PROGRESS = 0.04  # for a pot, so that of two equal plans the bolder is taken
    _FOUL = 0.5  # on top of the ball in hand: nobody likes to see one
    _BLOCKED_RISK = 0.3

    def result(self, after: P, first_hit: int) -> ShotValue:
        result = regulation_value(after, 0.0, frame=1.0)
        extra = self._PROGRESS * result.scored - self._FOUL * result.foul
        return result._replace(gain=result.gain + extra)

    def to_clear(self, state: P) -> Sequence[int]:
        return self.game.scorers(state)

    def run_value(self, ease: Reals, to_clear: Bools) -> Reals:
        survival = np.where(
            to_clear, self.run_chance * (1.0 - self._BLOCKED_RISK * (1.0 - ease)), 1.0
        )
        return 0.3 + 0.7 * self.run_out_chance(survival, to_clear)

    def run_out_chance(self, survival: Reals, to_clear: Bools) -> Reals:
        """`survival` (B, N) is the chance that a run survives each ball."""
        chance: Reals = survival.prod(axis=0)
        return chance

    def lead(self) -> float:
        return 0.0

    def lead_spread(self) -> float:
        return 0.9


class EightBallEvaluator(PoolEvaluator[EightBallState]):
    def to_clear(self, state: EightBallState) -> Sequence[int]:
        return on_table(state.balls, (*GROUPS[state.group(state.player)], EIGHT))

    def run_out_chance(self, survival: Reals, to_clear: Bools) -> Reals:
        """On an open table, the easier group will do."""
        solids, stripes = (survival[list(GROUPS[g])].prod(axis=0) for g in ("solids", "stripes"))
        is_open = to_clear[:EIGHT].any(axis=0) & to_clear[EIGHT + 1 :].any(axis=0)
        group = np.where(is_open, np.maximum(solids, stripes), solids * stripes)
        chance: Reals = survival[EIGHT] * group
        return chance

    def offer_to_take(self, offers: tuple[Option, ...]) -> Option | None:
        return "spot-nearest" if "spot-nearest" in offers else None
