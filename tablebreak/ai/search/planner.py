"""Try thousands of strokes once, then ever fewer of them over ever more of the player's errors."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from tablebreak.ai.geometry import turned
from tablebreak.ai.levels import Round, Skill
from tablebreak.ai.noise import sample_errors
from tablebreak.ai.search.candidates import last_resorts, pool_breaks, proposals
from tablebreak.ai.search.rollout import Rollout, RolloutResult
from tablebreak.ai.search.shot_context import ShotContext
from tablebreak.ai.strokes import NONE, Strokes
from tablebreak.games.cue.commands import Call, Option
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CueState, as_arrays
from tablebreak.physics.shots import close_pairs
from tablebreak.physics.vectors import Floats, Ints

_BREAK_SAMPLES = 16
_PROPOSALS_A_BREAK = 250  # proposals for each break that is tried, since one is so slow to play out
_FOLLOW_UP_PROPOSALS, _FOLLOW_UP_ROUNDS = 300, (Round(16, 10),)
_POTS_COMPARED = 3  # different pots among the strokes whose follow-ups are searched
_FOLLOW_UP_WEIGHT = (
    0.6  # in a follow-up's value, since it starts from just one of the likely places
)
_TIGHT_PAIRS = 7  # so many balls all but touching make shots twice as slow to play out
_MOSTLY_FOULS = 0.95
_MISS_COST = 1.5  # a missed pot loses its worth, and hands over half as much again


class Odds(NamedTuple):
    """Means over the player's errors, for each of some strokes."""

    worth: Floats
    scores: Floats
    fouls: Floats


class Plan(NamedTuple):
    stroke: Strokes  # just the one
    worth: float


def find_best_shot(rollout: Rollout[Any], rng: np.random.Generator) -> Plan:
    level = rollout.level.reduced(1.0 / (1.0 + _tight_pairs(rollout) / _TIGHT_PAIRS))
    context, rounds = ShotContext(rollout.game, rollout.state, level, rng), level.rounds
    if rollout.break_style == "smash" and context.hand:
        strokes = pool_breaks(context, 1 + rollout.level.proposals // _PROPOSALS_A_BREAK)
        rounds = (Round(len(strokes), _BREAK_SAMPLES),)
    else:
        strokes = proposals(rollout, context)
        result = rollout.evaluate(strokes)
        if result.foul.mean() > _MOSTLY_FOULS:
            strokes = Strokes.joined([strokes[~result.foul], last_resorts(context)])
            result = rollout.evaluate(strokes)
        strokes = strokes[_shortlist(strokes, result, rounds[0].strokes)]

    worth, weight, lookahead = np.zeros((3, len(strokes)))
    for keep, samples, variants in rounds:
        if variants and level.follow_ups and rollout.evaluator.order_matters:
            lookahead = _lookahead(rollout, strokes, worth, rng)
        best = np.argsort(-worth - lookahead, kind="stable")[:keep]
        if variants:
            best = best.repeat(1 + variants)
            strokes, weight = _varied(context, strokes[best], variants), np.zeros(len(strokes))
        else:
            strokes = strokes[best]
        # Survivors were partly lucky, so what they showed before counts for half.
        worth, weight, lookahead = worth[best], 0.5 * weight[best], lookahead[best]
        total = worth * weight + odds(rollout, strokes, samples, rng).worth * samples
        weight += samples
        worth = total / weight
    winner = int((worth + lookahead).argmax())
    return Plan(strokes[[winner]], float(worth[winner]))


def odds(
    rollout: Rollout[Any],
    strokes: Strokes,
    samples: int,
    rng: np.random.Generator,
    call: Call | None = None,
) -> Odds:
    """Every stroke meets the same errors, so that none wins by drawing kinder ones."""
    errors = np.tile(sample_errors(samples, rng), len(strokes))
    result = rollout.evaluate(
        rollout.level.noise.add_error(rollout.game, strokes.repeated(samples), errors), call
    )
    return Odds(*(each.reshape(-1, samples).mean(axis=1) for each in result[:3]))


def _tight_pairs(rollout: Rollout[Any]) -> int:
    table, (positions, present) = rollout.game.table, as_arrays(rollout.state.balls)
    return len(close_pairs(table, positions[None], present[None], 0.1 * table.ball_radius).T)


def _shortlist(strokes: Strokes, result: RolloutResult, count: int) -> Ints:
    """The most promising, and the best of each family too, so that flukes cannot fill the list."""
    expected = (
        result.worth - _MISS_COST * np.abs(result.worth) * (1.0 - strokes.prior) * result.scored
    )
    order = np.argsort(-expected, kind="stable")
    family = (2 * strokes.kind + result.cannoned)[order]
    rank = np.arange(order.size, dtype=float)
    for each in np.unique(family):
        (members,) = ((family == each) & ~result.foul[order]).nonzero()
        rank[members] = np.minimum(rank[members], 4.0 * np.arange(members.size) + 0.5)
    return order[np.argsort(rank, kind="stable")[:count]]


def _lookahead(
    rollout: Rollout[Any], strokes: Strokes, worth: Floats, rng: np.random.Generator
) -> Floats:
    """What to add to each worth, after searching the shot that follows the best few pots.

    `position_value` tells whether the next ball goes, but not whether it leads to another.
    """
    order = np.argsort(-worth, kind="stable")
    order = order[(strokes.pocket[order] != NONE) & (worth[order] > 0.6 * worth.max())]
    _, leaders = np.unique(strokes.targets[order], return_index=True)
    compared = list(dict.fromkeys([*order[np.sort(leaders)[:_POTS_COMPARED]], *order]))[
        : rollout.level.follow_ups
    ]
    brief = replace(rollout.level, proposals=_FOLLOW_UP_PROPOSALS, rounds=_FOLLOW_UP_ROUNDS)
    found = {}
    for row in compared:
        after, result = rollout.after(strokes[[row]])
        if result.stays and not result.over:
            follow_up = Rollout(rollout.game, after, brief)
            found[row] = _FOLLOW_UP_WEIGHT * (
                find_best_shot(follow_up, rng).worth - follow_up.standing()
            )
    # A stroke that was not looked into is taken to be no better than the worst that was.
    lookahead = np.full(len(strokes), min(found.values(), default=0.0))
    lookahead[list(found)] = list(found.values())
    return lookahead


def _varied(context: ShotContext, strokes: Strokes, variants: int) -> Strokes:
    """Small changes of aim, speed and height, which move a stroke to the middle of what works.

    The first of every `variants` + 1 is left as it is.
    """
    changed = np.arange(len(strokes)) % (variants + 1) > 0
    aim, speed, top = context.rng.standard_normal((3, len(strokes))) * changed
    highest = np.sqrt((context.level.spin**2 - strokes.side * strokes.side).clip(0.0))
    return replace(
        strokes,
        aim=turned(strokes.aim, 0.5 * np.degrees(context.spread) * aim),
        speed=np.minimum(strokes.speed * (1.0 + 0.04 * speed), context.game.speed(1.0)),
        top=(strokes.top + 0.025 * top).clip(-highest, highest),
    )


def best_option(
    game: CueGame[Any],
    state: CueState,
    options: tuple[Option, ...],
    level: Skill,
    rng: np.random.Generator,
) -> Option:
    """The option that leaves the chooser the best shot, or the opponent the worst."""
    if len(options) == 1:
        return options[0]
    brief = level.reduced(1.0 / len(options))

    def worth(option: Option) -> float:
        after = game.decide(state, option)
        plan = find_best_shot(Rollout(game, after, brief), rng)
        return plan.worth if after.player == state.player else -plan.worth

    return max(options, key=worth)
