"""The strokes worth trying from a position: more pots when one is on, more safeties when not."""

from typing import Any

import numpy as np

from tablebreak.ai.aiming import aim_to_leave, speed_to_roll
from tablebreak.ai.geometry import mirrored, turned, unit
from tablebreak.ai.pockets import survey
from tablebreak.ai.search.pots import banks, combinations, direct_pots
from tablebreak.ai.search.rollout import Judge
from tablebreak.ai.search.shot_context import Stance
from tablebreak.ai.strokes import Kind, Strokes
from tablebreak.games.pool.nine_ball import PUSH_OUT
from tablebreak.games.snooker.state import SnookerState
from tablebreak.physics.vectors import Floats, Ints, heading, left_of, length

_SURE, _DOUBTFUL = 0.9, 0.55  # chances of the easiest pot, between which other ideas come in
_FIRM = 0.8  # of full power
_LEAST_TO_ESCAPE = 300  # even a beginner looks hard for a way to hit something


def proposals(judge: Judge[Any], stance: Stance) -> Strokes:
    level, state = stance.level, judge.state
    if isinstance(state, SnookerState) and _is_racked(stance, state):
        return _break_offs(stance, level.proposals)
    pots = direct_pots(stance)
    easiest = float(pots.chance.max(initial=0.0))
    others = float(np.interp(easiest, (0.0, _DOUBTFUL, _SURE), (1.0, 0.6, 0.1)))
    if judge.stakes.snooker > judge.stakes.pot:
        others = max(others, 0.7)
    count = int(level.proposals * others)

    found = pots.strokes(level.proposals - count)
    if level.foresight:
        share = count // (8 if judge.stakes.plays_safe else 3)
        found += combinations(stance).strokes(share, scatter=0.7)
        found += banks(stance).strokes(share, scatter=2.5 if stance.table.has_spin else 1.0)
    contacts = _contacts(stance, max(level.proposals - sum(map(len, found)), 8))
    found.append(contacts)

    # Few ways to hit a ball directly mean a snooker, or nearly one.
    spare = level.proposals - sum(map(len, found))
    if not pots.chance.size and len(contacts) < spare:
        spare = max(spare, _LEAST_TO_ESCAPE)
        if level.spin > 0.3:
            found.append(_swerves(stance, spare // 5))
        if PUSH_OUT in judge.game.calls(state):
            found.append(_rolls(stance, "push-out", spare // 5))
    if spare > level.proposals // 10:
        found.append(_kicks(stance, spare))
    return Strokes.joined(found)


def last_resorts(stance: Stance) -> Strokes:
    """For when what looked clear is not: the cue ball is touching a ball, or behind a jaw."""
    return Strokes.joined(
        [_rolls(stance, "safety", _LEAST_TO_ESCAPE), _kicks(stance, _LEAST_TO_ESCAPE)]
    )


def pool_breaks(stance: Stance, count: int) -> Strokes:
    """Full on the head ball, from along the head string, with the cue ball left to stop."""
    assert stance.hand
    rng, head_ball = stance.rng, stance.balls[:, [stance.balls[0].argmin()]]
    aside = rng.choice([-1.0, 1.0], count) * rng.uniform(0.03, 0.3, count)
    origin = np.array([np.full(count, stance.hand.line - 0.001), head_ball[1] + aside])
    speed = stance.game.speed(stance.level.break_power)
    top = rng.uniform(-0.05, 0.15, count)
    return Strokes.of("break", origin, unit(head_ball - origin), speed, top, promise=1.0)


def _is_racked(stance: Stance, state: SnookerState) -> bool:
    reds = stance.places[:, stance.targets]
    compact = np.ptp(reds, axis=1).max() < 8.1 * stance.table.ball_radius
    return bool(state.in_hand and not state.free_ball and reds.shape[1] == state.reds and compact)


def _break_offs(stance: Stance, count: int) -> Strokes:
    """Thin off a back corner of the pack, with running side, and round the table to baulk."""
    assert stance.hand
    table, rng, reds = stance.table, stance.rng, stance.places[:, stance.targets]
    hand = rng.choice([-1.0, 1.0], count)  # +1 for the left of the table
    corner = np.where(hand > 0.0, reds[1].argmax(), reds[1].argmin())
    across = stance.hand.centre[1] + hand * rng.uniform(0.1, 0.22, count)
    origin = np.array([np.full(count, stance.hand.line - 0.001), across])
    offset = reds[:, corner] - origin
    aside = hand * rng.uniform(1.35, 1.8, count) * table.ball_radius
    top, side = np.zeros(count), -hand * stance.level.spin * rng.random(count)
    aim = aim_to_leave(table, unit(offset + left_of(unit(offset)) * aside), top, side)
    return Strokes.of(
        "break", origin, aim, rng.uniform(3.4, 4.4, count), top, side, ball=stance.targets[corner]
    )


def _contacts(stance: Stance, count: int) -> Strokes:
    """Up to `count` direct hits on a target, from the finest edge to full, at any pace."""
    table, rng, tries = stance.table, stance.rng, 4 * count
    origin, ball = stance.anywhere(tries), rng.choice(stance.targets, tries)
    offset = stance.places[:, ball] - origin
    aside = rng.uniform(-1.95, 1.95, tries) * table.ball_radius
    course, distance = unit(offset + left_of(unit(offset)) * aside), length(offset)
    visible = stance.clear(origin, course, distance - table.ball_radius, ball)
    seen = (visible & stance.may_hit(ball)).nonzero()[0][:count]

    top, side = stance.spins(seen.size)
    aim = aim_to_leave(table, course[:, seen], top, side)
    speed = stance.speeds(speed_to_roll(table, 1.2 * distance[seen]), _FIRM)
    return Strokes.of("safety", origin[:, seen], aim, speed, top, side, ball=ball[seen])


def _kicks(stance: Stance, count: int) -> Strokes:
    """At a target's image in one cushion or two, give or take what real cushions do."""
    table, rng = stance.table, stance.rng
    origin, ball = stance.anywhere(count), rng.choice(stance.targets, count)
    image = mirrored(table, stance.places[:, ball], rng.integers(4, size=count))
    twice = mirrored(table, image, rng.integers(4, size=count))
    image = np.where(rng.random(count) < 0.6, image, twice)
    scatter = np.where(rng.random(count) < 0.8, 4.0, 60.0)  # a few go anywhere at all
    aim = turned(unit(image - origin), rng.normal(0.0, scatter))
    speed = stance.speeds(speed_to_roll(table, 2.5 * length(image - origin)), _FIRM)
    pocket = _nearest_pockets(stance, ball)
    return Strokes.of("kick", origin, aim, speed, *stance.spins(count), ball=ball, pocket=pocket)


def _swerves(stance: Stance, count: int) -> Strokes:
    """Aimed past the ball in the way, with a raised cue and side to bend back."""
    rng = stance.rng
    origin, ball = stance.anywhere(count), rng.choice(stance.targets, count)
    hand = rng.choice([-1.0, 1.0], count)
    aim = turned(unit(stance.places[:, ball] - origin), hand * rng.uniform(1.0, 14.0, count))
    speed, elevation = rng.uniform(0.8, 2.8, count), rng.uniform(15.0, 50.0, count)
    side, pocket = hand * stance.level.spin, _nearest_pockets(stance, ball)
    return Strokes.of("swerve", origin, aim, speed, 0.0, side, elevation, ball=ball, pocket=pocket)


def _rolls(stance: Stance, kind: Kind, count: int) -> Strokes:
    """In any direction at all."""
    ball = stance.rng.choice(stance.targets, count)
    aim = heading(stance.rng.uniform(0.0, 360.0, count))
    roll = stance.table.length * stance.rng.uniform(0.05, 2.5, count)
    speed = speed_to_roll(stance.table, roll)
    return Strokes.of(kind, stance.anywhere(count), aim, speed, ball=ball)


def _nearest_pockets(stance: Stance, balls: Ints) -> Ints:
    offsets: Floats = survey(stance.table).mouth[..., None] - stance.places[:, None, balls]
    pockets: Ints = length(offsets).argmin(axis=0)
    return pockets
