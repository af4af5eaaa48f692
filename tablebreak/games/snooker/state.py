"""A snooker frame, and the sums on its scoreboard."""

from typing import Literal

from msgspec import Struct

from tablebreak.games.cue.regulation import FrameState
from tablebreak.games.cue.rulings import Hand
from tablebreak.games.cue.state import BallPositions, Count, on_table
from tablebreak.games.snooker.balls import COLORS, REDS, VALUES, Target, balls_meant_by

BLACK = COLORS[-1]
MISSES_BEFORE_WARNING = 2


class SavedPosition(Struct, frozen=True, omit_defaults=True):
    """The position before a miss, which the opponent may have put back."""

    balls: BallPositions
    target: Target
    free_ball: bool = False
    in_hand: Hand | None = None


class SnookerState(FrameState, frozen=True, kw_only=True):
    highest_breaks: tuple[Count, ...]  # in the match
    reds: Literal[6, 15] = 15  # in a new frame
    miss_rule: bool = True
    target: Target = "red"
    free_ball: bool = False
    current_break: Count = 0
    misses: Count = 0  # in a row, from one position with a full ball to hit
    missed_from: SavedPosition | None = (
        None  # while the opponent decides whether to have it put back
    )

    @property
    def balls_on(self) -> tuple[int, ...]:
        return on_table(self.balls, balls_meant_by(self.target))

    @property
    def points_left(self) -> int:
        """The most that the player at the table can still score."""
        best_color = max((VALUES[ball] for ball in on_table(self.balls, COLORS)), default=0)
        extra = 0
        if self.target == "color":
            extra = best_color
        elif self.free_ball:
            extra = VALUES[balls_meant_by(self.target)[0]] + best_color * (self.target == "red")
        return points_on(self.balls) + extra

    @property
    def on_the_last_black(self) -> bool:
        return self.target == "black"

    @property
    def warned(self) -> bool:
        """Another miss loses the frame."""
        return self.misses == MISSES_BEFORE_WARNING and self.choice is None


def points_on(balls: BallPositions) -> int:
    """What a player who comes to the table can score."""
    colors = [VALUES[ball] for ball in on_table(balls, COLORS)]
    return len(on_table(balls, REDS)) * (1 + max(colors, default=0)) + sum(colors)
