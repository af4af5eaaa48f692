"""Everything that a ball can run into, numbered and laid out as arrays.

Numbers run through the balls, the jaws, the pockets and then the cushions. The first three are
all circles, so one solver serves them: a jaw or a pocket is a ball that never moves.
"""

from functools import lru_cache

import numpy as np

from tablebreak.physics.cushion_geometry import cushions_of
from tablebreak.physics.table import Table
from tablebreak.physics.vectors import Bools, Floats, Ints, length

NOTHING = -1  # the partner of a ball whose next event is just the end of its segment


class Obstacles:
    def __init__(self, table: Table, balls: int) -> None:
        self.balls = balls
        self.first_pocket = balls + len(table.jaws)
        self.circles = self.first_pocket + len(table.pockets)
        self.cushions = cushions_of(table)

        centres = [jaw.centre for jaw in table.jaws] + [pocket.centre for pocket in table.pockets]
        self.fixed_centres: Floats = np.array(centres, dtype=float).T  # (2, circles - balls)
        self.radius: Floats = np.concatenate(
            [
                table.radii(balls),
                [jaw.radius for jaw in table.jaws],
                [pocket.reach for pocket in table.pockets],
            ]
        )
        # (balls, circles): how far apart two centres are at contact. A pocket ignores ball size.
        solid = np.arange(self.circles) < self.first_pocket
        self.reach: Floats = self.radius + self.radius[:balls, None] * solid

        # The kind of each obstacle. The spare entry at the end is the one that NOTHING indexes.
        kinds = np.repeat(
            ["ball", "cushion", "pocket", "cushion", ""],
            [balls, len(table.jaws), len(table.pockets), len(table.cushions), 1],
        )
        self.is_ball: Bools = kinds == "ball"
        self.is_cushion: Bools = kinds == "cushion"
        self.is_pocket: Bools = kinds == "pocket"

    def normals(self, numbers: Ints, positions: Floats) -> Floats:
        """(2, M): from balls at `positions` toward the cushions or jaws that they touch."""
        cushions = numbers - self.circles
        normal = -self.cushions.normal[..., 0].take(cushions, axis=1, mode="clip")
        (at_jaws,) = (cushions < 0).nonzero()
        if at_jaws.size:
            offset = self.fixed_centres[:, numbers[at_jaws] - self.balls] - positions[:, at_jaws]
            normal[:, at_jaws] = offset / length(offset)
        return normal


@lru_cache(maxsize=64)
def obstacles_of(table: Table, balls: int) -> Obstacles:
    return Obstacles(table, balls)
