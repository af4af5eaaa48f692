"""What strokes are worth: played by the engine, ruled by the referee, and the position valued."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

import numpy as np

from tablebreak import physics
from tablebreak.ai.evaluation import EVALUATORS
from tablebreak.ai.evaluation.base import ShotValue
from tablebreak.ai.evaluation.position_value import position_value
from tablebreak.ai.levels import Skill
from tablebreak.ai.strokes import KINDS, NONE, Strokes
from tablebreak.games.cue.commands import NO_CALL, PUSH_OUT, SAFETY, Call
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.regulation import FrameState
from tablebreak.games.cue.state import CUE_BALL, S, as_arrays
from tablebreak.physics import Rest
from tablebreak.physics.vectors import Bools, Floats, Ints

_INTENTS = {"safety": SAFETY, "push-out": PUSH_OUT}
_HAND_VALUE = {None: 0.0, "d": 0.6, "kitchen": 0.85, "table": 1.0}  # 1 is a perfect position
_SECOND_POT = 0.4  # how much a second pot makes up for what the best one lacks
_PATIENCE = 6  # shots for each ball in the set, after which safety play has lost half its appeal
_CHUNK = 600  # positions, to stay in the processor's cache


class RolloutResult(NamedTuple):
    """How each of N strokes came out."""

    worth: Floats
    scored: Bools
    foul: Bools
    cannoned: Bools  # more than one object ball moved


class _NextTurn(NamedTuple):
    """The next player's situation. When N are stacked, each field gains a last axis of N."""

    spots: Floats  # (2, B): positions, used only for balls that were potted and brought back
    present: Bools
    on: Bools
    to_clear: Bools
    hand_value: Floats  # of having the cue ball in hand
    may_pass: Bools


class Refereed(NamedTuple, Generic[S]):
    state: S  # after the shot
    value: ShotValue
    turn: _NextTurn


class Rollout(Generic[S]):
    """Values strokes for the player at the table, who assumes an equally good opponent."""

    def __init__(self, game: CueGame[S], state: S, level: Skill) -> None:
        self.game, self.state, self.level = game, state, level
        self.evaluator = EVALUATORS[game.name](game, state, level.run_chance)
        self.break_style = self.evaluator.break_style if game.is_break(state) else None
        self._calls = set(game.calls(state))
        self._seen: dict[bytes, Refereed[S]] = {}
        self._call_numbers: dict[Call, int] = {}
        overrun = state.shots / (_PATIENCE * len(state.balls))
        if isinstance(state, FrameState):
            overrun /= state.racks or 1
        self._caution = 1.0 / (1.0 + overrun * overrun * overrun * overrun)

    def call(self, strokes: Strokes, row: int = 0) -> Call:
        """What a stroke's player declares: as much of its purpose as the rules ask for."""
        ball, pocket = int(strokes.ball[row]), int(strokes.pocket[row])
        preferred = _INTENTS.get(KINDS[strokes.kind[row]]), Call(ball, pocket), Call(ball)
        return next((call for call in preferred if call and call in self._calls), NO_CALL)

    def standing(self) -> float:
        """What the position is worth as it lies."""
        turn = _stacked([self._turn(self.state)])
        return float(self._visit_values(turn.spots, turn)[0])

    def after(self, stroke: Strokes) -> tuple[S, ShotValue]:
        """Where one stroke leads, played just as it is given."""
        rest, _ = self._play(stroke)
        state = self.game.finish_shot(self.state, stroke.strike(self.call(stroke)), rest)
        return state, self.evaluator.result(state, int(rest.first_hit[0]))

    def _play(self, strokes: Strokes) -> tuple[Rest, Floats]:
        """Also gives the cue ball's starting velocities."""
        positions, present = as_arrays(self.state.balls)
        positions = np.repeat(positions[None], len(strokes), axis=0)
        positions[:, CUE_BALL] = strokes.origin.T
        cue = strokes.speed, strokes.top, strokes.side, strokes.elevation
        motion = physics.strike(self.game.table, strokes.aim.T, *cue)
        present = np.broadcast_to(present, positions.shape[:2])
        return physics.simulate(self.game.table, positions, *motion, on_table=present), motion[0]

    def evaluate(self, strokes: Strokes, call: Call | None = None) -> RolloutResult:
        """Play each stroke just as it is given. `call` overrides what they would declare."""
        rest, refereed, which = self.referee(strokes, call)
        _, results, turns = zip(*refereed, strict=True)
        gain, scored, foul, stays, over = (np.array(f)[which] for f in zip(*results, strict=True))
        turn = _stacked(turns)

        position_weight = self.level.position_weight
        visit = np.full(len(strokes), (1.0 - position_weight) * self.evaluator.table_value)
        # The two players are on different balls, so each one's positions are valued together.
        for side in (stays & ~over, ~stays & ~over) if position_weight else ():
            (rows,) = side.nonzero()
            for begin in range(0, rows.size, _CHUNK):
                some = rows[begin : begin + _CHUNK]
                theirs = _NextTurn(*(field.take(which[some], axis=-1) for field in turn))
                places = np.where(rest.potted[some].T, theirs.spots, rest.positions[some].T)
                visit[some] += position_weight * self._visit_values(places, theirs)
        worth = gain + np.where(stays, visit, -self._caution * visit) * ~over
        if self.game.has_safety_play:
            # A steady hand can repeat a fluke, but no player could have seen it coming.
            worth = np.where(
                scored & ~_potted_as_meant(strokes, rest), np.minimum(worth, 0.0), worth
            )
        return RolloutResult(worth, scored, foul, rest.moved[:, 1:].sum(axis=1) > 1)

    def referee(
        self, strokes: Strokes, call: Call | None = None
    ) -> tuple[Rest, list[Refereed[S]], Ints]:
        """Play the strokes. Returns their ends, the distinct rulings, and which one each got.

        Thousands of shots have few distinct sets of facts, and the referee sees each set once.
        """
        rest, velocity = self._play(strokes)
        _, examples, purpose = np.unique(strokes.purposes, return_index=True, return_inverse=True)
        calls = [call or self.call(strokes, row) for row in examples]
        numbers = [self._call_numbers.setdefault(each, len(self._call_numbers)) for each in calls]
        called = np.array([each.ball or CUE_BALL for each in calls])[purpose]
        columns = np.array(numbers)[purpose], *self.game.facts(self.state, rest, velocity, called)
        facts = np.column_stack(columns).astype(np.int16, order="C")
        keys = facts.view(f"V{facts[0].nbytes}").ravel()
        keys, examples, which = np.unique(keys, return_index=True, return_inverse=True)
        for key, row in zip(keys.tolist(), examples.tolist(), strict=True):
            if key not in self._seen:
                strike = strokes.strike(calls[purpose[row]], row)
                after = self.game.finish_shot(self.state, strike, rest, row)
                value = self.evaluator.result(after, int(rest.first_hit[row]))
                self._seen[key] = Refereed(after, value, self._turn(after))
        return rest, [self._seen[key] for key in keys.tolist()], which

    def _turn(self, state: S) -> _NextTurn:
        positions, present = as_arrays(state.balls)
        on, to_clear = np.zeros((2, len(present)), bool)
        on[list(self.evaluator.balls_on(state))] = to_clear[
            list(self.evaluator.to_clear(state))
        ] = True
        hand = choice = None
        if isinstance(state, FrameState):
            hand, choice = state.in_hand, state.choice
        may_pass = choice is not None and "pass" in choice.options
        return _NextTurn(
            positions.T, present, on, to_clear, np.array(_HAND_VALUE[hand]), np.array(may_pass)
        )

    def _visit_values(self, places: Floats, turn: _NextTurn) -> Floats:
        """(N,): what it is worth to be the one to play from each position."""
        table = self.game.table
        ease, shot, hidden = position_value(
            table, self.level.noise.spread(table), places, turn.present, turn.on
        )
        shot = np.maximum(shot, ease * turn.on * turn.hand_value)
        prizes = (
            self.evaluator.values[:, None] + self.evaluator.run_value(ease, turn.to_clear)
        ) * turn.on
        most = np.maximum(prizes.max(axis=0), 1e-9)
        # Squared, since a miss does not only lose the prize: it may hand it over.
        second, best = np.sort(shot * shot * prizes / most, axis=0)[-2:]
        worth = most * (best + _SECOND_POT * second * (1.0 - best))
        worth -= self.evaluator.snooker_value * hidden * (turn.hand_value == 0.0)
        return np.asarray(np.where(turn.may_pass, np.abs(worth), worth))


def _potted_as_meant(strokes: Strokes, rest: Rest) -> Bools:
    """Whether the ball went in the pocket that it was meant for, if any ball was meant."""
    fell_in = rest.pockets[np.arange(len(strokes)), strokes.ball]
    return np.asarray((strokes.ball == NONE) | ((fell_in == strokes.pocket) & (fell_in != NONE)))


def _stacked(turns: Sequence[_NextTurn]) -> _NextTurn:
    return _NextTurn(*(np.stack(field, axis=-1) for field in zip(*turns, strict=True)))
