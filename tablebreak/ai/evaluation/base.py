"""What the AI needs to know of a game beyond its rules: what shots and positions are worth."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple

import numpy as np

from tablebreak.ai.geometry import Reals
from tablebreak.games.cue.commands import Option
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.regulation import FrameState
from tablebreak.games.cue.rulings import Ruling
from tablebreak.games.cue.state import S
from tablebreak.games.seats import AiLevel
from tablebreak.physics.vectors import Bools


class ShotValue(NamedTuple):
    """A refereed shot, as the striker sees it."""

    gain: float
    scored: bool
    foul: bool
    stays: bool
    over: bool


class Evaluator(ABC, Generic[S]):
    """Values shots and positions for the player at the table in `state`."""

    table_value: float  # about what keeping the table is worth, to a player who looks no further
    snooker_value = 0.0  # what it is worth to leave every ball on hidden
    plays_for_snookers = False  # a snooker is worth more than a pot, so more safeties are tried
    error_scale = 1.0  # of the errors of aim and tip; players aim more finely at tight pockets
    break_style: Literal["smash", "safety"] | None = None  # None searches it like any other shot
    naive_level: AiLevel | None = None  # it plays `direct_shot`, with no search
    order_matters = False  # enough to search the next shot too

    def __init__(self, game: CueGame[S], state: S, run_chance: float) -> None:
        self.game, self.state, self.run_chance = game, state, run_chance
        self.values = np.zeros(len(state.balls))  # the value of potting each ball next

    @abstractmethod
    def result(self, after: S, first_hit: int) -> ShotValue: ...

    @abstractmethod
    def to_clear(self, state: S) -> Sequence[int]:
        """The balls that a run by the player at the table goes through."""

    @abstractmethod
    def run_value(self, ease: Reals, to_clear: Bools) -> Reals:
        """(N,): what a visit is worth once its first ball is down. Both arrays are (B, N)."""

    @abstractmethod
    def lead_spread(self) -> float:
        """The lead that makes a win 85% likely."""

    def lead(self) -> float:
        return self.state.lead

    def offer_to_take(self, offers: tuple[Option, ...]) -> Option | None:
        """Which of the rules' offers to take instead of playing on, if any."""
        return None

    def balls_on(self, state: S) -> Sequence[int]:
        return self.game.targets(state)

    def winning_chance(self, worth: float) -> float:
        lead = self.lead() + worth
        return float(0.5 + 0.5 * lead / np.sqrt(lead * lead + self.lead_spread() ** 2))

    def balls_in_a_run(
        self, ease: Reals, to_clear: Bools, run_chance: float, blocked_risk: float
    ) -> Reals:
        """The expected number potted, easiest first. A ball that does not go adds this risk."""
        survival = np.sort(run_chance * (1.0 - blocked_risk * (1.0 - ease)) * to_clear, axis=0)[
            ::-1
        ]
        balls: Reals = survival.cumprod(axis=0).sum(axis=0)
        return balls


def regulation_value(after: FrameState, gain: float, frame: float) -> ShotValue:
    """A regulation shot that gained this much, in a game whose `frame` is worth that."""
    ruling, ending = after.last, after.ending
    assert isinstance(ruling, Ruling)
    if ending:
        won = ending.winner == ruling.striker or (ending.reason == "cleared" and ruling.stays)
        gain += frame if won else -frame
    return ShotValue(gain, ruling.stays, ruling.foul is not None, ruling.stays, ending is not None)
