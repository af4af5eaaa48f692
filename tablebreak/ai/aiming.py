"""Where to point the cue, and how hard, allowing for squirt and throw."""

import numpy as np
from numpy.typing import ArrayLike

from tablebreak import physics
from tablebreak.ai.geometry import unit
from tablebreak.physics import Table
from tablebreak.physics.cloth import CoriolisCloth, DragCloth
from tablebreak.physics.vectors import Floats, cross, dot, left_of, length

_CORRECTIONS = 2  # throw changes little with the cut, so each leaves a tenth of the error


def ghost_ball(table: Table, ball: Floats, way: Floats) -> Floats:
    """Where the cue ball must be, as it hits, to send `ball` along `way` without throw."""
    return ball - way * (table.ball_radius + table.cue_ball_radius)


def aim_to_send(
    table: Table, origin: Floats, ball: Floats, way: Floats, cue: tuple[Floats, Floats, Floats]
) -> Floats:
    """The aim that sends `ball` along `way`, for a level `cue` of this speed, top and side."""
    centres = way
    if isinstance(table.cloth, CoriolisCloth):
        for _ in range(_CORRECTIONS):
            approach = ghost_ball(table, ball, centres) - origin
            sent = _sent(table, _arrival(table.cloth, approach, *cue), centres)
            centres = unit(centres + left_of(centres) * cross(sent, way))
    return aim_to_leave(table, unit(ghost_ball(table, ball, centres) - origin), *cue[1:])


def aim_to_leave(table: Table, course: Floats, top: Floats, side: Floats) -> Floats:
    """The aim from which the cue ball squirts onto `course`."""
    squirted = physics.strike(table, course.T, 1.0, top, side)[0].T
    return 2.0 * dot(course, squirted) * course - squirted


def speed_to_roll(table: Table, distance: ArrayLike) -> Floats:
    """The speed at which a ball that rolls from the start goes this far."""
    cloth = table.cloth
    if isinstance(cloth, DragCloth):
        return np.multiply(distance, cloth.drag, dtype=float) + cloth.stop_speed
    assert isinstance(cloth, CoriolisCloth)
    return np.sqrt(np.multiply(distance, 2.0 * cloth.rolling, dtype=float))


def speed_to_pot(table: Table, to_ball: Floats, to_pocket: Floats, cut_cosine: Floats) -> Floats:
    """About the least speed that pots the ball."""
    share = cut_cosine.clip(0.1)
    if table.has_spin:  # a struck ball slides off 2/7 of its speed, and so half of its range
        share = 0.5 * share * share
    return speed_to_roll(table, to_ball + 1.15 * to_pocket / share)


def _arrival(
    cloth: CoriolisCloth, approach: Floats, speed: Floats, top: Floats, side: Floats
) -> Floats:
    """The cue ball's motion (5, N) after a straight run, with spins as speeds at its surface."""
    distance, slip = length(approach), speed * (1.0 - 2.5 * top)
    rolls_at = speed - slip / 3.5
    slide = np.abs(speed * speed - rolls_at * rolls_at) / (2.0 * cloth.sliding)
    lost = np.sign(slip) * cloth.sliding * np.minimum(distance, slide)
    lost += cloth.rolling * (distance - slide).clip(0.0)
    forward = np.sqrt((speed * speed - 2.0 * lost).clip(1e-4))
    roll = np.where(distance < slide, 2.5 * (top * speed + speed - forward), forward)
    faded = cloth.spinning * 2.0 * distance / (speed + forward)
    english = np.sign(side) * (2.5 * np.abs(side) * speed - faded).clip(0.0)
    course = unit(approach)
    return np.vstack([course * forward, left_of(course) * roll, english])


def _sent(table: Table, motion: Floats, centres: Floats) -> Floats:
    """The way that a ball rolls off when it is hit along the line of `centres`."""
    ball = np.zeros(motion.shape)
    closing = dot(motion[:2], centres).clip(1e-3)
    with np.errstate(all="ignore"):  # a dead stun has no slip to divide by
        table.contacts.collide(motion, ball, centres, closing, np.zeros(closing.shape))
    return unit(5.0 * ball[:2] - 2.0 * left_of(ball[2:4]))
