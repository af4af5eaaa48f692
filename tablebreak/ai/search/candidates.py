"""The strokes worth trying from a position: more pots when one is on, more safeties when not."""

from typing import Any

import numpy as np

from tablebreak.ai.aiming import aim_to_leave, speed_to_roll
from tablebreak.ai.geometry import mirrored, turned, unit
from tablebreak.ai.pockets import pocket_map
from tablebreak.ai.search.pots import banks, combinations, direct_pots
from tablebreak.ai.search.rollout import Rollout
from tablebreak.ai.search.shot_context import ShotContext
from tablebreak.ai.strokes import Kind, Strokes
from tablebreak.games.cue.commands import PUSH_OUT
from tablebreak.physics.vectors import Floats, Ints, heading, left_of, length

_SURE, _DOUBTFUL = 0.9, 0.55  # chances of the easiest pot, between which other ideas come in
_FIRM = 0.8  # of full power
_MIN_TO_ESCAPE = 300  # even a beginner looks hard for a way to hit something


def proposals(rollout: Rollout[Any], context: ShotContext) -> Strokes:
    level, state = context.level, rollout.state
    if rollout.break_style == "safety":
        return _break_offs(context, level.proposals)
    pots = direct_pots(context)
    easiest = float(pots.chance.max(initial=0.0))
    others = float(np.interp(easiest, (0.0, _DOUBTFUL, _SURE), (1.0, 0.6, 0.1)))
    if rollout.evaluator.plays_for_snookers:
        others = max(others, 0.7)
    count = int(level.proposals * others)

    found = pots.strokes(level.proposals - count)
    if level.position_weight:
        share = count // (8 if rollout.game.has_safety_play else 3)
        found += combinations(context).strokes(share, scatter=0.7)
        found += banks(context).strokes(share, scatter=2.5 if context.table.has_spin else 1.0)
    contacts = _contacts(context, max(level.proposals - sum(map(len, found)), 8))
    found.append(contacts)

    # Few ways to hit a ball directly mean a snooker, or nearly one.
    spare = level.proposals - sum(map(len, found))
    if not pots.chance.size and len(contacts) < spare:
        spare = max(spare, _MIN_TO_ESCAPE)
        if level.spin > 0.3:
            found.append(_swerves(context, spare // 5))
        if PUSH_OUT in rollout.game.calls(state):
            found.append(_rolls(context, "push-out", spare // 5))
    if spare > level.proposals // 10:
        found.append(_kicks(context, spare))
    return Strokes.joined(found)


def last_resorts(context: ShotContext) -> Strokes:
    """Strokes for when the usual ones all foul, as against a touching ball or behind a jaw."""
    return Strokes.joined(
        [_rolls(context, "safety", _MIN_TO_ESCAPE), _kicks(context, _MIN_TO_ESCAPE)]
    )


def pool_breaks(context: ShotContext, count: int) -> Strokes:
    """Breaks that hit the head ball full from the head string, and stop the cue ball."""
    assert context.hand
    rng, head_ball = context.rng, context.balls[:, [context.balls[0].argmin()]]
    aside = rng.choice([-1.0, 1.0], count) * rng.uniform(0.03, 0.3, count)
    origin = np.array([np.full(count, context.hand.line - 0.001), head_ball[1] + aside])
    speed = context.game.speed(context.level.break_power)
    top = rng.uniform(-0.05, 0.15, count)
    return Strokes.of("break", origin, unit(head_ball - origin), speed, top, prior=1.0)


def _break_offs(context: ShotContext, count: int) -> Strokes:
    """Snooker breaks: thin off a back corner of the pack, and round the table to baulk."""
    assert context.hand
    table, rng, reds = context.table, context.rng, context.places[:, context.targets]
    hand = rng.choice([-1.0, 1.0], count)  # +1 for the left of the table
    corner = np.where(hand > 0.0, reds[1].argmax(), reds[1].argmin())
    across = context.hand.centre[1] + hand * rng.uniform(0.1, 0.22, count)
    origin = np.array([np.full(count, context.hand.line - 0.001), across])
    offset = reds[:, corner] - origin
    aside = hand * rng.uniform(1.35, 1.8, count) * table.ball_radius
    top, side = np.zeros(count), -hand * context.level.spin * rng.random(count)
    aim = aim_to_leave(table, unit(offset + left_of(unit(offset)) * aside), top, side)
    return Strokes.of(
        "break", origin, aim, rng.uniform(3.4, 4.4, count), top, side, ball=context.targets[corner]
    )


def _contacts(context: ShotContext, count: int) -> Strokes:
    """Up to `count` direct hits on a target, from the finest edge to full, at any pace."""
    table, rng, tries = context.table, context.rng, 4 * count
    origin, ball = context.anywhere(tries), rng.choice(context.targets, tries)
    offset = context.places[:, ball] - origin
    aside = rng.uniform(-1.95, 1.95, tries) * table.ball_radius
    course, distance = unit(offset + left_of(unit(offset)) * aside), length(offset)
    visible = context.clear(origin, course, distance - table.ball_radius, ball)
    seen = (visible & context.may_hit(ball)).nonzero()[0][:count]

    top, side = context.spins(seen.size)
    aim = aim_to_leave(table, course[:, seen], top, side)
    speed = context.speeds(speed_to_roll(table, 1.2 * distance[seen]), _FIRM)
    return Strokes.of("safety", origin[:, seen], aim, speed, top, side, ball=ball[seen])


def _kicks(context: ShotContext, count: int) -> Strokes:
    """Strokes at a target's mirror image in one or two cushions, with some scatter."""
    table, rng = context.table, context.rng
    origin, ball = context.anywhere(count), rng.choice(context.targets, count)
    image = mirrored(table, context.places[:, ball], rng.integers(4, size=count))
    twice = mirrored(table, image, rng.integers(4, size=count))
    image = np.where(rng.random(count) < 0.6, image, twice)
    scatter = np.where(rng.random(count) < 0.8, 4.0, 60.0)  # a few go anywhere at all
    aim = turned(unit(image - origin), rng.normal(0.0, scatter))
    speed = context.speeds(speed_to_roll(table, 2.5 * length(image - origin)), _FIRM)
    pocket = _nearest_pockets(context, ball)
    return Strokes.of("kick", origin, aim, speed, *context.spins(count), ball=ball, pocket=pocket)


def _swerves(context: ShotContext, count: int) -> Strokes:
    """Strokes aimed past the ball in the way, with a raised cue and side to bend back."""
    rng = context.rng
    origin, ball = context.anywhere(count), rng.choice(context.targets, count)
    hand = rng.choice([-1.0, 1.0], count)
    aim = turned(unit(context.places[:, ball] - origin), hand * rng.uniform(1.0, 14.0, count))
    speed, elevation = rng.uniform(0.8, 2.8, count), rng.uniform(15.0, 50.0, count)
    side, pocket = hand * context.level.spin, _nearest_pockets(context, ball)
    return Strokes.of("swerve", origin, aim, speed, 0.0, side, elevation, ball=ball, pocket=pocket)


def _rolls(context: ShotContext, kind: Kind, count: int) -> Strokes:
    """Gentle strokes in random directions."""
    ball = context.rng.choice(context.targets, count)
    aim = heading(context.rng.uniform(0.0, 360.0, count))
    roll = context.table.length * context.rng.uniform(0.05, 2.5, count)
    speed = speed_to_roll(context.table, roll)
    return Strokes.of(kind, context.anywhere(count), aim, speed, ball=ball)


def _nearest_pockets(context: ShotContext, balls: Ints) -> Ints:
    offsets: Floats = pocket_map(context.table).mouth[..., None] - context.places[:, None, balls]
    pockets: Ints = length(offsets).argmin(axis=0)
    return pockets
