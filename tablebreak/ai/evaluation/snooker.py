"""How the AI values snooker, in points."""

from collections.abc import Sequence

import numpy as np

from tablebreak.ai.evaluation.base import Evaluator, ShotValue, regulation_value
from tablebreak.ai.geometry import Reals
from tablebreak.games.cue.commands import Option
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.rulings import Ruling
from tablebreak.games.cue.state import on_table
from tablebreak.games.snooker.balls import COLORS, REDS, VALUES
from tablebreak.games.snooker.state import SnookerState, points_on
from tablebreak.physics.vectors import Bools


class SnookerEvaluator(Evaluator[SnookerState]):
    table_value = 10.0
    error_scale = 0.5
    break_style = "safety"
    _HOPELESS = 16  # points behind, beyond what is left: more than four snookers
    _FRAME = 20.0
    _FOUL = 5.0  # on top of the penalty, for the choices that it gives away
    _INITIATIVE = 9.0  # what holding the table is worth, beyond the points in sight
    _BLOCKED_RISK = 0.17

    def __init__(self, game: CueGame[SnookerState], state: SnookerState, run_chance: float) -> None:
        super().__init__(game, state, run_chance)
        self.values = np.array(VALUES, float)
        self._needs_snookers = -state.lead > state.points_left
        self.plays_for_snookers = self._needs_snookers and not state.free_ball
        self.snooker_value = 20.0 if self._needs_snookers else 4.0
        if state.free_ball:
            self.snooker_value = -4.0  # hiding behind the free ball is a foul

    def result(self, after: SnookerState, first_hit: int) -> ShotValue:
        ruling = after.last
        assert isinstance(ruling, Ruling)
        gain = -self._FOUL - ruling.foul.penalty if ruling.foul else float(ruling.points)
        if self._needs_snookers and ruling.stays and len(self.to_clear(after)) < 4:
            gain -= 2.0 * self._FRAME  # the last colors are needed to hide behind
        return regulation_value(after, gain, self._FRAME)

    def balls_on(self, state: SnookerState) -> Sequence[int]:
        return state.balls_on

    def to_clear(self, state: SnookerState) -> Sequence[int]:
        return on_table(state.balls, (*REDS, *COLORS))

    def run_value(self, ease: Reals, to_clear: Bools) -> Reals:
        reds, colors = slice(REDS.start, REDS.stop), slice(COLORS.start, None)
        pair = self.run_chance**2
        pairs = self.balls_in_a_run(ease[reds], to_clear[reds], pair, self._BLOCKED_RISK)
        # A red is worth little unless the high colors go, and the last six need to go in turn.
        pairs *= 4.5 + 1.2 * ease[COLORS[-1]] + 0.8 * ease[COLORS[-2]] + 0.5 * ease[COLORS[-3]]
        finish = self.balls_in_a_run(
            ease[colors], to_clear[colors], self.run_chance, self._BLOCKED_RISK
        )
        reached = np.where(to_clear[reds], pair * (1.0 - self._BLOCKED_RISK / 2.0), 1.0).prod(
            axis=0
        )
        worth: Reals = self._INITIATIVE * self.run_chance + 0.8 * pairs + 3.5 * finish * reached
        return worth

    def lead_spread(self) -> float:
        return 6.0 + 0.55 * points_on(self.state.balls)

    def offer_to_take(self, offers: tuple[Option, ...]) -> Option | None:
        if self.state.current_break:  # a break is played to its end, whatever the score
            return None
        if "claim" in offers:
            return "claim"
        return "concede" if -self.state.lead - self.state.points_left > self._HOPELESS else None
