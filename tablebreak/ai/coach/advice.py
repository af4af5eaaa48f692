"""The search, run for the player: advice, odds, and a verdict on shots already played.

Each function is pure and gives a frozen value, so it can be asked of the worker process. Chances
are for a hand as steady as Pro's, with Champion's search.
"""

from dataclasses import replace
from typing import Any

import numpy as np
from msgspec import Struct

from tablebreak.ai.levels import LEVELS, Round
from tablebreak.ai.player import SEARCH_STREAM, due_in, stream
from tablebreak.ai.search.planner import Odds, find_best_shot, odds
from tablebreak.ai.search.rollout import Rollout
from tablebreak.ai.strokes import KINDS, NONE, Kind, Strokes
from tablebreak.games import CUE_GAMES
from tablebreak.games.contract import IllegalCommandError, Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.regulation import FrameState
from tablebreak.games.cue.state import CUE_BALL, CueState, position_of
from tablebreak.physics.vectors import Point

_PLAYER = LEVELS["pro"]  # about as steady as a person who aims with the guide
_SAMPLES = 200  # so a chance is good to within about 3 points
_REVIEW_PROPOSALS, _REVIEW_ROUNDS, _REVIEW_SAMPLES = 500, (Round(24, 12),), 48


class Chance(Struct, frozen=True):
    """Each is from 0 to 1."""

    scores: float  # the shot pots a ball that counts, with no foul
    fouls: float  # in the arcade games: a scratch or a wrong pot


class Advice(Struct, frozen=True):
    strike: Strike  # with its call, and without error
    place: Point | None  # where to put the cue ball first, if it is in hand
    kind: Kind
    ball: int | None  # to be potted or, by a safety, hit
    pocket: int | None  # None unless the shot is meant to pot
    chance: Chance

    @property
    def success(self) -> float:
        return self.measure(self.chance)

    def measure(self, chance: Chance) -> float:
        """Another shot's chance of the same goal: the pot or, if none is meant, no foul."""
        return 1.0 - chance.fouls if self.pocket is None else chance.scores


class Review(Struct, frozen=True):
    """Both shots are judged over the same errors, so neither gets credit for luck."""

    cost: float  # the chance of winning given up, from 0 to 1
    played: Chance
    better: Advice | None  # None if nothing better was found, and then the cost is 0


def advise(setup: Setup, state: CueState) -> Advice:
    """The best shot for the player at the table. It takes as long as one of Champion's.

    Raises IllegalCommandError if the game is over or a choice is due.
    """
    rollout, rng = _rollout(setup, state), stream(setup.seed, state, SEARCH_STREAM)
    stroke = find_best_shot(rollout, rng).stroke
    return _advice(rollout, stroke, odds(rollout, stroke, _SAMPLES, _errors(setup, state)))


def chance_of(setup: Setup, state: CueState, strike: Strike) -> Chance:
    """How a strike would fare, in about a thirtieth of a second. It raises as `advise` does."""
    rollout = _rollout(setup, state, position_weight=0.0)
    return _chance(_odds_of(rollout, strike, _SAMPLES, _errors(setup, state)))


def standing(setup: Setup, state: CueState) -> tuple[float, ...]:
    """Each seat's chance of winning the frame, read off the position in a few milliseconds.

    It is an estimate for ranking and plotting, not a calibrated probability. Any state will do.
    """
    game, seats = CUE_GAMES[setup.game], range(len(state.scores))
    status = game.status(state)
    ending = state.ending if isinstance(state, FrameState) else None
    if ending or status.over:
        winner = ending.winner if ending else status.winner
        return tuple(0.5 if winner is None else float(seat == winner) for seat in seats)
    rollout = Rollout(game, state, _PLAYER.for_game(game))
    chance = rollout.evaluator.winning_chance(rollout.standing())
    return tuple(chance if seat == state.player else 1.0 - chance for seat in seats)


def review(setup: Setup, state: CueState, played: Strike) -> Review:
    """A strike played from `state` against the best of a brief search, in about 0.1 s.

    With the ball in hand, `state` is the one after it was placed. It raises as `advise` does.
    """
    rollout = _rollout(setup, state, proposals=_REVIEW_PROPOSALS, rounds=_REVIEW_ROUNDS)
    stroke = find_best_shot(rollout, stream(setup.seed, state, SEARCH_STREAM)).stroke
    best = odds(rollout, stroke, _REVIEW_SAMPLES, _errors(setup, state))
    own = _odds_of(rollout, played, _REVIEW_SAMPLES, _errors(setup, state))
    could, did = (rollout.evaluator.winning_chance(each.worth.item()) for each in (best, own))
    better = _advice(rollout, stroke, best) if could > did else None
    return Review(max(could - did, 0.0), _chance(own), better)


def _rollout(setup: Setup, state: CueState, **changes: Any) -> Rollout[Any]:
    game = CUE_GAMES[setup.game]
    if due_in(game, state).choice:
        raise IllegalCommandError("a choice is due")
    level = replace(
        LEVELS["champion"], noise=_PLAYER.noise, run_chance=_PLAYER.run_chance, **changes
    )
    return Rollout(game, state, level.for_game(game))


def _errors(setup: Setup, state: CueState) -> np.random.Generator:
    """The same errors for every strike from a position, so that chances do not flicker."""
    return stream(setup.seed, state, SEARCH_STREAM).spawn(1)[0]


def _odds_of(rollout: Rollout[Any], strike: Strike, samples: int, rng: np.random.Generator) -> Odds:
    rollout.game.check(rollout.state, strike)
    stroke = Strokes.single(position_of(rollout.state.balls, CUE_BALL), strike)
    return odds(rollout, stroke, samples, rng, rollout.game.call_of(rollout.state, strike))


def _chance(found: Odds) -> Chance:
    return Chance(found.scores.item(), found.fouls.item())


def _advice(rollout: Rollout[Any], stroke: Strokes, found: Odds) -> Advice:
    kind, ball, pocket = KINDS[stroke.kind.item()], stroke.ball.item(), stroke.pocket.item()
    # A kick names a pocket in case it is lucky, but it is an escape unless it is likely to pot.
    # Any other pot that is chosen against such odds is chosen for what it leaves.
    escapes = found.scores.item() < (0.25 if kind in ("kick", "swerve") else 0.1)
    return Advice(
        stroke.strike(rollout.call(stroke)),
        stroke.place() if due_in(rollout.game, rollout.state).in_hand else None,
        kind,
        None if ball == NONE else ball,
        None if pocket == NONE or escapes else pocket,
        _chance(found),
    )
