"""Table Break: arcade snooker with one shared target and no fouls, only wrong pots."""

from typing import Annotated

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
    next_seat,
    on_table,
    with_score,
)
from tablebreak.games.cue.validation import check_indices
from tablebreak.games.options import ON_OFF, GameOptions, MenuOption
from tablebreak.games.snooker.balls import (
    COLORS,
    NAMES,
    REDS,
    VALUES,
    Target,
    balls_meant_by,
    red_or_lowest_color,
)
from tablebreak.physics import TABLES
from tablebreak.physics.vectors import Point

SPOTS: tuple[Point, ...] = (
    (180.0, 235.0),
    *(
        (620 + row * 22 * 0.88, 235 + (place - row / 2) * 22)
        for row in range(5)
        for place in range(row + 1)
    ),
    *TABLES["table-break"].spots.values(),
)
_SHORT_RACK = 6


class _LastShot(Struct, frozen=True):
    striker: int
    right: tuple[int, ...]  # potted balls that add their value
    wrong: tuple[int, ...]  # potted balls that subtract it
    scratch: bool


class TableBreakState(CueState, frozen=True, kw_only=True):
    keep_table: bool = False
    target: Target = "red"
    last: _LastShot | None = None


class TableBreakOptions(GameOptions, frozen=True):
    keep_table: Annotated[
        bool, MenuOption("Keep the table after a pot", "A clean pot earns another shot.", ON_OFF)
    ] = False

    short_rack: Annotated[
        bool, MenuOption("Short rack (6 reds)", "Rack 6 reds, not 15.", ON_OFF)
    ] = False


class TableBreak(CueGame[TableBreakState]):
    name = "table-break"
    state_type = TableBreakState
    options_type = TableBreakOptions
    table = TABLES[name]
    ball_names = NAMES
    break_unit = "point"
    # 180 + 500 * power px/s, but tapered below 10% so that a soft shot can be played.
    power_curve = ((0.0, 40.0), (0.1, 230.0), (1.0, 680.0))

    def start(self, setup: Setup) -> TableBreakState:
        scores, options = (0,) * len(setup.seats), self.options(setup)
        left_off = REDS[_SHORT_RACK:] if options.short_rack else ()
        balls = tuple(None if ball in left_off else spot for ball, spot in enumerate(SPOTS))
        return TableBreakState(balls=balls, scores=scores, keep_table=options.keep_table)

    def targets(self, state: TableBreakState) -> tuple[int, ...]:
        return on_table(state.balls, balls_meant_by(state.target))

    def referee(
        self, state: TableBreakState, strike: Strike, outcome: Outcome, balls: BallPositions
    ) -> TableBreakState:
        pots = _sort_pots(state, outcome)
        points = sum(VALUES[ball] for ball in pots.right)
        points -= sum(VALUES[ball] for ball in pots.wrong)
        colors_down = [ball for ball in outcome.potted if ball in COLORS]
        if state.target in ("red", "color"):
            for ball in sorted(colors_down, reverse=True):
                balls = self.put_back(balls, ball, SPOTS[ball])
        if pots.scratch:
            balls = self.put_back(balls, CUE_BALL, SPOTS[CUE_BALL])

        target = state.target
        if colors_down:
            target = red_or_lowest_color(balls)
        elif pots.right:
            target = "color"
        stays = state.keep_table and pots.right and not pots.wrong and not pots.scratch
        score = max(state.scores[state.player] + points, 0)
        return TableBreakState(
            balls=balls,
            scores=with_score(state.scores, state.player, score),
            player=state.player if stays else next_seat(state),
            shots=state.shots + 1,
            keep_table=state.keep_table,
            target=target,
            last=pots,
        )

    def shot_result(self, before: TableBreakState, after: TableBreakState) -> ShotResult:
        assert after.last
        foul = bool(after.last.wrong) or after.last.scratch
        points = sum(VALUES[ball] for ball in after.last.right)
        return ShotResult(points > 0 and not foul, foul, points)

    def validate_state(self, state: TableBreakState, seats: int) -> None:
        super().validate_state(state, seats)
        if last := state.last:
            check_indices("striker", seats, last.striker)
            check_indices("right", len(state.balls), *last.right)
            check_indices("wrong", len(state.balls), *last.wrong)


def _sort_pots(state: TableBreakState, outcome: Outcome) -> _LastShot:
    potted = [ball for ball in outcome.potted if ball != CUE_BALL]
    right = [ball for ball in potted if ball in balls_meant_by(state.target)]
    if state.target == "color":
        right = right[:1]
    wrong = tuple(ball for ball in potted if ball not in right)
    return _LastShot(state.player, tuple(right), wrong, scratch=CUE_BALL in outcome.potted)
