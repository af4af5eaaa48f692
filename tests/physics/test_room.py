import math

import numpy as np
import pytest

from tablebreak.physics import TABLES, marks
from tablebreak.physics.room import nearest_free_point, off_the_bed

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


@pytest.mark.parametrize(
    ("name", "wanted", "region"),
    [
        ("pool", (-0.03, -0.02), None),
        ("pool", (1.32, -0.01), None),
        ("snooker", (0.06, 0.0), None),
        ("snooker", (1.78, -0.05), None),
        ("pool", (0.68, 0.01), marks.KITCHEN),
        ("snooker", (0.76, 0.57), marks.THE_D),
        ("snooker", (0.43, 0.9), marks.THE_D),
    ],
)
def test_no_legal_start_is_nearer_among_jaws_or_in_a_region(name, wanted, region):
    table = TABLES[name]
    r = table.ball_radius
    others = np.random.default_rng(1).normal(wanted, 0.09, (4, 2))

    def free(points, size):
        clear = (np.linalg.norm(points[:, None] - others, axis=2) > r + size).all(axis=1)
        clear &= ~off_the_bed(table, points.T, size)
        return clear & [not region or region.holds(point) for point in points]

    point = nearest_free_point(table, wanted, r, others, np.full(4, r), region)
    grid = np.mgrid[-0.15:0.15:0.003, -0.15:0.15:0.003].reshape(2, -1).T + wanted
    assert free(np.array([point]), r)[0]
    nearest = np.linalg.norm(grid[free(grid, 1.01 * r)] - wanted, axis=1).min()
    assert math.dist(point, wanted) <= nearest + 0.02 * r


def test_the_baulk_colors_are_spotted_in_the_d_with_yellow_on_the_right():
    yellow, green = (marks.SNOOKER_SPOTS[name] for name in ("yellow", "green"))
    assert (marks.THE_D.holds(yellow), marks.THE_D.holds(green)) == (True, True)
    assert green[1] - yellow[1] == pytest.approx(2 * marks.D_RADIUS)
