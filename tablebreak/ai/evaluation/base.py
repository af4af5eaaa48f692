"""What each game is played for. Worth is in points or, for pool, from -1 (lost) to 1 (won)."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

import numpy as np
from msgspec.structs import replace

from tablebreak.ai.geometry import Reals
from tablebreak.games.arcade.billiards import BilliardsState
from tablebreak.games.arcade.table_break import TableBreakState
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.regulation import MatchState
from tablebreak.games.cue.rulings import Ruling
from tablebreak.games.cue.state import S, on_table
from tablebreak.games.pool.eight_ball import EIGHT, GROUPS, EightBallState
from tablebreak.games.pool.rules import PoolState
from tablebreak.games.snooker.balls import COLORS, REDS, VALUES
from tablebreak.games.snooker.state import SnookerState, points_on
from tablebreak.physics.vectors import Bools


class Result(NamedTuple):
    """A refereed shot, as the striker sees it."""

    gain: float
    scored: bool
    foul: bool
    stays: bool
    over: bool


class Evaluator(ABC, Generic[S]):
    """For the player at the table in `state`."""

    pot: float  # about what keeping the table is worth, to a player who looks no further
    snooker = 0.0  # what it is worth to leave every ball on hidden
    has_safety_play = True
    order_matters = False  # enough to search the next shot too

    def __init__(self, game: CueGame[S], state: S, run_chance: float) -> None:
        self.game, self.state, self.run_chance = game, state, run_chance
        self.values = np.zeros(len(state.balls))  # of potting each ball next

    @abstractmethod
    def result(self, after: S, first_hit: int) -> Result: ...

    @abstractmethod
    def to_clear(self, state: S) -> Sequence[int]:
        """The balls that a run by the player at the table goes through."""

    @abstractmethod
    def run(self, ease: Reals, to_clear: Bools) -> Reals:
        """(N,): what a visit is worth once its first ball is down. Both arrays are (B, N)."""

    @abstractmethod
    def lead_spread(self) -> float:
        """The lead that makes a win 85% likely."""

    def lead(self) -> float:
        return self.state.lead

    def on(self, state: S) -> Sequence[int]:
        return self.game.targets(state)

    def winning_chance(self, worth: float) -> float:
        lead = self.lead() + worth
        return float(0.5 + 0.5 * lead / np.sqrt(lead * lead + self.lead_spread() ** 2))

    def _balls_in_a_run(
        self, ease: Reals, to_clear: Bools, run_chance: float, snag: float
    ) -> Reals:
        """How many will be potted, easiest first, if a ball that does not go is this much risk."""
        lasts = np.sort(run_chance * (1.0 - snag * (1.0 - ease)) * to_clear, axis=0)[::-1]
        balls: Reals = lasts.cumprod(axis=0).sum(axis=0)
        return balls


def _ruled(after: MatchState, gain: float, frame: float) -> Result:
    """A regulation shot that gained this much, in a game whose `frame` is worth that."""
    ruling, ending = after.last, after.ending
    assert isinstance(ruling, Ruling)
    if ending:
        won = ending.winner == ruling.striker or (ending.reason == "cleared" and ruling.stays)
        gain += frame if won else -frame
    return Result(gain, ruling.stays, ruling.foul is not None, ruling.stays, ending is not None)


class PoolEvaluator(Evaluator[PoolState]):
    pot = 0.4
    snooker = 0.3
    order_matters = True
    _PROGRESS = 0.04  # for a pot, so that of two equal plans the bolder is taken
    _FOUL = 0.5  # on top of the ball in hand: nobody likes to see one
    _SNAG = 0.3

    def result(self, after: PoolState, first_hit: int) -> Result:
        result = _ruled(after, 0.0, frame=1.0)
        extra = self._PROGRESS * result.scored - self._FOUL * result.foul
        return result._replace(gain=result.gain + extra)

    def to_clear(self, state: PoolState) -> Sequence[int]:
        if not isinstance(state, EightBallState):
            return on_table(state.balls, range(1, len(state.balls)))
        return on_table(state.balls, (*GROUPS[state.group(state.player)], EIGHT))

    def run(self, ease: Reals, to_clear: Bools) -> Reals:
        lasts = np.where(to_clear, self.run_chance * (1.0 - self._SNAG * (1.0 - ease)), 1.0)
        run_out = lasts.prod(axis=0)
        if isinstance(self.state, EightBallState):  # on an open table, the easier group will do
            solids, stripes = (lasts[list(GROUPS[g])].prod(axis=0) for g in ("solids", "stripes"))
            run_out = lasts[EIGHT] * np.where(
                to_clear[:EIGHT].any(axis=0) & to_clear[EIGHT + 1 :].any(axis=0),
                np.maximum(solids, stripes),
                solids * stripes,
            )
        worth: Reals = 0.3 + 0.7 * run_out
        return worth

    def lead(self) -> float:
        return 0.0

    def lead_spread(self) -> float:
        return 0.9


class SnookerEvaluator(Evaluator[SnookerState]):
    pot = 10.0
    _FRAME = 20.0
    _FOUL = 5.0  # on top of the penalty, for the choices that it gives away
    _INITIATIVE = 9.0  # what holding the table is worth, beyond the points in sight
    _SNAG = 0.17

    def __init__(self, game: CueGame[SnookerState], state: SnookerState, run_chance: float) -> None:
        super().__init__(game, state, run_chance)
        self.values = np.array(VALUES, float)
        self._needs_snookers = -state.lead > state.points_left
        self.snooker = 20.0 if self._needs_snookers else 4.0
        if state.free_ball:
            self.snooker = -4.0  # hiding behind the free ball is a foul

    def result(self, after: SnookerState, first_hit: int) -> Result:
        ruling = after.last
        assert isinstance(ruling, Ruling)
        gain = -self._FOUL - ruling.foul.penalty if ruling.foul else float(ruling.points)
        if self._needs_snookers and ruling.stays and len(self.to_clear(after)) < 4:
            gain -= 2.0 * self._FRAME  # the last colors are needed to hide behind
        return _ruled(after, gain, self._FRAME)

    def on(self, state: SnookerState) -> Sequence[int]:
        return state.balls_on

    def to_clear(self, state: SnookerState) -> Sequence[int]:
        return on_table(state.balls, (*REDS, *COLORS))

    def run(self, ease: Reals, to_clear: Bools) -> Reals:
        reds, colors = slice(REDS.start, REDS.stop), slice(COLORS.start, None)
        pair = self.run_chance**2
        pairs = self._balls_in_a_run(ease[reds], to_clear[reds], pair, self._SNAG)
        # A red is worth little unless the high colors go, and the last six need to go in turn.
        pairs *= 4.5 + 1.2 * ease[COLORS[-1]] + 0.8 * ease[COLORS[-2]] + 0.5 * ease[COLORS[-3]]
        finish = self._balls_in_a_run(ease[colors], to_clear[colors], self.run_chance, self._SNAG)
        reached = np.where(to_clear[reds], pair * (1.0 - self._SNAG / 2.0), 1.0).prod(axis=0)
        worth: Reals = self._INITIATIVE * self.run_chance + 0.8 * pairs + 3.5 * finish * reached
        return worth

    def lead_spread(self) -> float:
        return 6.0 + 0.55 * points_on(self.state.balls)


class TableBreakEvaluator(Evaluator[TableBreakState]):
    """Potting a red may hand over the black, so it takes a bounty to make everyone go for one."""

    pot = 1.0
    has_safety_play = False
    _BOUNTY = 7.0
    _ON_TARGET = 4.0
    _SCRATCH = 1.5

    def __init__(
        self, game: CueGame[TableBreakState], state: TableBreakState, run_chance: float
    ) -> None:
        super().__init__(game, state, run_chance)
        self.values = np.array(VALUES, float)
        self._targets = game.targets(state)

    def result(self, after: TableBreakState, first_hit: int) -> Result:
        assert after.last
        right, wrong, scratch = list(after.last.right), list(after.last.wrong), after.last.scratch
        gain = float(self.values[right].sum() - self.values[wrong].sum()) - self._SCRATCH * scratch
        gain += self._BOUNTY * bool(right) + self._ON_TARGET * (first_hit in self._targets)
        foul = bool(wrong) or scratch
        scored = bool(right) and not foul
        stays = scored and after.player == self.state.player
        return Result(gain, scored, foul, stays, self.game.status(after).over)

    def to_clear(self, state: TableBreakState) -> Sequence[int]:
        return on_table(state.balls, (*REDS, *COLORS)) if state.keep_table else ()

    def run(self, ease: Reals, to_clear: Bools) -> Reals:
        return 2.0 * self._balls_in_a_run(ease, to_clear, 0.9 * self.run_chance, snag=0.2)

    def lead_spread(self) -> float:
        return 3.0 + 0.2 * points_on(self.state.balls)


class PlainEvaluator(Evaluator[S]):
    """For a game with none of its own. It goes by the scores alone, and takes all balls alike."""

    pot = 1.0
    has_safety_play = False

    def __init__(self, game: CueGame[S], state: S, run_chance: float) -> None:
        super().__init__(game, state, run_chance)
        self.values += 1.0

    def result(self, after: S, first_hit: int) -> Result:
        seat = self.state.player
        gain = replace(after, player=seat).lead - self.state.lead
        stays = after.player == seat and (gain > 0 or len(after.scores) > 1)  # alone, it always is
        return Result(gain, gain > 0, gain < 0, stays, self.game.status(after).over)

    def to_clear(self, state: S) -> Sequence[int]:
        return self.game.targets(state)

    def run(self, ease: Reals, to_clear: Bools) -> Reals:
        return 0.6 * self._balls_in_a_run(ease, to_clear, self.run_chance, snag=0.2)

    def lead_spread(self) -> float:
        return 0.5 + 0.35 * len(self.to_clear(self.state))


class BilliardsEvaluator(PlainEvaluator[BilliardsState]):
    _SCRATCH = 0.5

    def result(self, after: BilliardsState, first_hit: int) -> Result:
        assert after.last
        potted, scratch = len(after.last.potted), after.last.scratch
        scored = bool(potted) and not scratch
        gain = potted - self._SCRATCH * scratch
        return Result(gain, scored, scratch, scored, self.game.status(after).over)


_STAKES: dict[str, type[Evaluator[Any]]] = {
    "table-break": TableBreakEvaluator,
    "billiards": BilliardsEvaluator,
    "snooker": SnookerEvaluator,
    "8-ball": PoolEvaluator,
    "9-ball": PoolEvaluator,
}


def evaluator_for(game: CueGame[S], state: S, run_chance: float) -> Evaluator[S]:
    return _STAKES.get(game.name, PlainEvaluator)(game, state, run_chance)
