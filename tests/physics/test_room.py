import math

import numpy as np
import pytest

from tablebreak.physics import TABLES
from tablebreak.physics.room import nearest_free_point

TABLE = TABLES["table-break"]


def place(wanted, others):
    others = np.reshape(others, (-1, 2))
    return nearest_free_point(TABLE, wanted, 10.0, others, np.full(len(others), 10.0))


def test_a_free_point_is_kept_exactly():
    assert place((180.0, 235.0), [(300, 235)]) == (180, 235)


def test_a_ball_dead_on_the_spot_pushes_toward_the_head_of_the_table():
    assert place((180.0, 235.0), [(180, 235)]) == pytest.approx((159.9, 235))


@pytest.mark.parametrize("wanted", [(300.0, 200.0), (300.0, 35.0), (450.0, 45.0), (0.0, 0.0)])
def test_no_point_on_a_fine_grid_is_free_and_nearer(wanted):
    others = np.random.default_rng(0).normal(wanted, 22, (12, 2))
    blocked = np.vstack([others, [pocket.centre for pocket in TABLE.pockets]])
    reach = np.array([20.1] * 12 + [30.1] * 6)

    def free(points):
        clear = (np.linalg.norm(points[:, None] - blocked, axis=2) > reach - 1e-6).all(axis=1)
        return clear & (points > 40.1 - 1e-6).all(axis=1)

    point = place(wanted, others)
    grid = np.mgrid[-90:90:0.7, -90:90:0.7].reshape(2, -1).T + wanted
    assert free(np.array([point]))[0]
    assert math.dist(point, wanted) <= np.linalg.norm(grid[free(grid)] - wanted, axis=1).min()
