"""Published snooker figures, and the shots that repeat them. scripts/plot_physics.py draws these.

They are after Mathavan, Jackson and Parkin: the rebounds from Am. J. Phys. 77 (2009), read from a
figure by a model to about 0.02 m/s; the oblique rebounds from their model in Proc. IMechE C 224
(2010); the collisions from Sports Engineering 17 (2014).
"""

import math

import numpy as np

from tablebreak.physics import trace
from tablebreak.physics.vectors import heading

# A rolling ball square into a cushion: m/s in, and just after.
REBOUNDS = np.array(
    [
        (0.37, 0.32),
        (0.66, 0.59),
        (1.16, 1.07),
        (1.76, 1.65),
        (2.28, 2.03),
        (2.89, 2.38),
        (3.4, 2.74),
    ]
)
# Rolling at 1 m/s: degrees from the rail going in; degrees and m/s once rolling again.
OBLIQUE_REBOUNDS = np.array(
    [(20, 13.5, 0.855), (45, 39.9, 0.67), (75, 74.6, 0.586), (90, 90, 0.583)]
)
# A rolling cue ball: m/s and cut; then, once rolling again, both speeds and the cue ball's turn.
COLLISIONS = np.array([(1.032, 26.36, 0.52, 0.629, 33.2), (1.731, 46.5, 1.275, 0.787, 27.97)])

JUST_AFTER = 1e-9  # seconds


def degrees(vector):
    return math.degrees(math.atan2(vector[1], vector[0]))


def spin_of(table, velocity, top=1.0, side=0.0):
    """`top` and `side` are surface speeds as shares of the ball's own, so a top of 1 rolls."""
    x, y = velocity
    return np.array([-y * top, x * top, math.hypot(x, y) * side]) / table.ball_radius


def rolling_again(path, ball, after=0.0):
    """A ball's velocity when it next begins to roll."""
    roll = next(e for e in path.events if (e.kind, e.balls) == ("roll", (ball,)) and e.time > after)
    return path.at(roll.time).velocities[ball]


def rebound(table, speed, angle=90.0, **spin):
    """Play into the rail at y = 0, from touching it. Returns the shot."""
    velocity = speed * heading(-angle)
    return trace(table, [(0.5, table.ball_radius)], velocity, spin_of(table, velocity, **spin))


def square_rebound(table, speed):
    return rebound(table, speed).at(JUST_AFTER).velocities[0, 1]


def oblique_rebound(table, angle, speed=1.0, **spin):
    velocity = rolling_again(rebound(table, speed, angle, **spin), 0)
    return degrees(velocity), math.hypot(*velocity)


def cut(table, speed, angle, **spin):
    """Play along +x into a ball whose centre is `angle` degrees to the left. Returns the shot."""
    cue_ball = np.array([0.4, 0.5])
    positions = [cue_ball, cue_ball + 2 * table.ball_radius * heading(angle)]
    return trace(table, positions, (speed, 0), spin_of(table, (speed, 0), **spin))


def throw(table, speed, angle, **spin):
    """Degrees by which the object ball is dragged off the line of centres."""
    return angle - degrees(cut(table, speed, angle, **spin).at(JUST_AFTER).velocities[1])


def collision(table, speed, angle):
    """As a row of COLLISIONS ends. There the cut was read from the object ball's path."""
    path = cut(table, speed, angle + throw(table, speed, angle))
    cue_ball, object_ball = (rolling_again(path, ball) for ball in (0, 1))
    return math.hypot(*cue_ball), math.hypot(*object_ball), -degrees(cue_ball)
