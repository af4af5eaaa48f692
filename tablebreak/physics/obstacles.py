"""Everything that a ball can run into, numbered and laid out as arrays.

Numbers run through the balls, the jaws, the pockets and then the cushions. The first three are
all circles, so one solver serves them: a jaw or a pocket is a ball that never moves.
"""

from functools import lru_cache

import numpy as np

from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Floats, dot, length

NOTHING = -1  # the partner of a ball whose next event is just the end of its leg


class Obstacles:
    def __init__(self, table: Table, balls: int) -> None:
        self.balls = balls
        self.first_pocket = balls + len(table.jaws)
        self.circles = self.first_pocket + len(table.pockets)

        centres = [jaw.centre for jaw in table.jaws] + [pocket.centre for pocket in table.pockets]
        self.fixed_centres: Floats = np.array(centres, dtype=float).T  # (2, circles - balls)
        self.radius: Floats = np.concatenate(
            [
                table.radii(balls),
                [jaw.radius for jaw in table.jaws],
                [pocket.reach for pocket in table.pockets],
            ]
        )
        # (balls, circles): how far apart two centres are at contact. Pockets take a ball's centre.
        solid = np.arange(self.circles) < self.first_pocket
        self.reach: Floats = self.radius + self.radius[:balls, None] * solid

        # A cushion's vectors are (2, cushions, 1), to broadcast against rows of balls.
        start = np.array([cushion.start for cushion in table.cushions]).T[..., None]
        span = np.array([cushion.end for cushion in table.cushions]).T[..., None] - start
        self.cushion_length = length(span)
        self.cushion_along = span / self.cushion_length
        self.cushion_normal = np.array([-self.cushion_along[1], self.cushion_along[0]])
        self.cushion_level = dot(self.cushion_normal, start)
        self.cushion_begins = dot(self.cushion_along, start)


@lru_cache(maxsize=32)
def obstacles_of(table: Table, balls: int) -> Obstacles:
    return Obstacles(table, balls)
