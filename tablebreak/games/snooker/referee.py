"""The ruling on a snooker shot, from its outcome alone."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablebreak.games.cue.commands import Call, Choice
from tablebreak.games.cue.line_of_sight import can_be_reached, touching
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.regulation import opponent
from tablebreak.games.cue.rulings import Ending, Foul, FoulKind, Ruling
from tablebreak.games.cue.state import CUE_BALL, add_score, leader
from tablebreak.games.snooker.balls import COLORS, REDS, VALUES
from tablebreak.games.snooker.state import BLACK, SnookerState, points_on
from tablebreak.physics import Table

MIN_PENALTY = 4
AFTER_A_FOUL = Choice("foul", ("play", "pass"))
_AFTER_A_MISS = Choice("miss", ("play", "pass", "put-back"))
_WHO_STARTS = Choice("tie", ("play", "pass"))


def judge(table: Table, state: SnookerState, call: Call, outcome: Outcome) -> Ruling:
    shot = _Shot(state, call, outcome, touching(table, state.balls))
    # Only the costliest foul counts, and the earliest of equals.
    foul = max(shot.fouls(), key=lambda foul: foul.penalty, default=None)
    ruling = Ruling(state.player, call, shot.to_hit, outcome.potted, foul)
    colors_down = tuple(ball for ball in outcome.potted if ball in COLORS)
    if foul:
        ruling = replace(
            ruling,
            spotted=colors_down,
            in_hand="d" if CUE_BALL in outcome.potted else None,
            choice=_AFTER_A_MISS
            if shot.is_a_miss(foul) and _could_hit(table, state)
            else AFTER_A_FOUL,
        )
    elif outcome.potted:
        ruling = replace(
            ruling,
            points=len(outcome.potted) if state.target == "red" else shot.value,
            stays=True,
            spotted=tuple(ball for ball in colors_down if ball == call.ball),
        )
    if state.on_the_last_black and (foul or outcome.potted):
        return _after_the_last_black(state, ruling)
    if ruling.miss and state.warned:
        return replace(ruling, choice=None, ending=Ending(opponent(state), "three-misses"))
    return ruling


def scores_after(state: SnookerState, ruling: Ruling) -> tuple[int, ...]:
    other = opponent(state)
    if ruling.foul and other is not None:
        return add_score(state.scores, other, ruling.foul.penalty)
    return add_score(state.scores, state.player, ruling.points)


def _could_hit(table: Table, state: SnookerState) -> bool:
    """No miss is called if it was impossible to hit a ball on (WPBSA rule 3.14)."""
    anywhere = state.in_hand is not None or state.free_ball
    return anywhere or can_be_reached(table, state.balls, state.balls_on)


def _after_the_last_black(state: SnookerState, ruling: Ruling) -> Ruling:
    winner = leader(scores_after(state, ruling))
    if winner is None:
        return replace(ruling, stays=False, spotted=(BLACK,), in_hand="d", choice=_WHO_STARTS)
    return replace(ruling, spotted=(), in_hand=None, choice=None, ending=Ending(winner, "points"))


class _Shot:
    def __init__(
        self, state: SnookerState, call: Call, outcome: Outcome, touching: tuple[int, ...]
    ) -> None:
        self._state, self._outcome = state, outcome
        nominated = () if call.ball is None else (call.ball,)
        on = nominated if state.target == "color" else state.balls_on
        self.to_hit = nominated or on
        self._to_pot = (*on, *nominated)
        self.value = VALUES[on[0] if on else BLACK]  # a free ball has the value of the ball on

        hits = outcome.first_hits
        if any(ball in self.to_hit for ball in touching):
            self._made_contact, self._wrongly_hit = True, []
        else:
            self._made_contact = any(ball in self.to_hit for ball in hits)
            fair = self._to_pot if self._made_contact else ()
            self._wrongly_hit = [ball for ball in hits if ball not in fair]

    def fouls(self) -> Iterator[Foul]:
        if not self.to_hit:
            yield self._foul("no-color")
        yield from (self._foul("push", ball) for ball in self._outcome.pushed)
        yield from (self._foul("wrong-ball", ball) for ball in self._wrongly_hit)
        if not self._made_contact and not self._wrongly_hit:
            yield self._foul("no-hit")
        for ball in self._outcome.potted:
            if ball == CUE_BALL:
                yield self._foul("in-off")
            elif ball not in self._to_pot:
                yield self._foul("wrong-pot", ball)

    def is_a_miss(self, foul: Foul) -> bool:
        """Any failure to hit a ball on, unless a player needed snookers or now does."""
        state = self._state
        if self._made_contact or not state.miss_rule:
            return False
        if state.misses or opponent(state) is None:
            return True
        reds_down = [ball for ball in self._outcome.potted if ball in REDS]
        left = tuple(None if ball in reds_down else at for ball, at in enumerate(state.balls))
        close_before = -state.points_left <= state.lead <= points_on(state.balls)
        return close_before and abs(state.lead - foul.penalty) <= points_on(left)

    def _foul(self, kind: FoulKind, ball: int | None = None) -> Foul:
        own = 0 if ball is None or ball in self._to_pot else VALUES[ball]
        return Foul(kind, max(MIN_PENALTY, self.value, own), ball)
