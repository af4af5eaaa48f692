"""What `Rest` tells a referee."""

import numpy as np
import pytest

from tablebreak.physics import TABLES, strike, trace
from tablebreak.physics.vectors import heading

POOL = TABLES["pool"]
R = POOL.ball_radius


def play(positions, angle, speed, **stroke):
    return trace(POOL, positions, *strike(POOL, heading(angle), speed, **stroke))


@pytest.mark.parametrize(("nearer", "heat"), [(0, True), (5e-5, True), (1e-3, False)])
def test_balls_met_within_a_hair_of_each_other_are_a_dead_heat(nearer, heat):
    rest = play([(0.5, 0.6), (1, 0.56), (1 - nearer, 0.64), (2, 0.1)], 0, 0.5).rest
    assert rest.first_hits.tolist() == [[False, heat, True, False]]
    assert rest.moved.tolist() == [[True, True, True, False]]


def test_a_miss_has_no_first_hits_and_its_contact_is_where_it_ended():
    rest = play([(0.5, 0.6), (2, 0.1)], 0, 0.3).rest
    assert not rest.first_hits.any()
    assert rest.contact.tolist() == rest.positions[:, 0].tolist()


@pytest.mark.parametrize(("angle", "pushed"), [(180, False), (90.1, False), (89, True), (0, True)])
def test_a_touching_ball_moves_only_if_it_is_played_into(angle, pushed):
    rest = play([(1, 0.6), (1 + 2 * R, 0.6)], angle, 0.3).rest
    assert rest.moved[0, 1] == rest.first_hits[0, 1] == pushed


def test_a_touching_ball_left_behind_is_no_part_of_a_dead_heat():
    rest = play([(1, 0.6), (1 + 2 * R, 0.6), (1 - 2 * R, 0.6)], 0, 1, top=-0.5).rest
    assert (rest.first_hits.tolist(), rest.moved[0, 2]) == ([[False, True, False]], True)


@pytest.mark.parametrize(("gap", "counts"), [(0, False), (5e-5, False), (1e-3, True)])
def test_pressing_a_frozen_ball_into_its_rail_is_no_cushion(gap, counts):
    path = play([(0.6, 0.25), (0.7, R + gap)], -70, 0.4, top=0.4)
    assert ("cushion", (1,)) in [(event.kind, event.balls) for event in path.events]
    assert path.rest.cushioned[0, 1] == counts


def test_a_frozen_ball_that_comes_away_and_goes_back_has_met_a_cushion():
    path = trace(POOL, [(0.7, 0.1), (0.7, R)], (0, -1), (3 / R, 0, 0))  # topspin brings it back
    assert R + 0.001 < max(path.at(t).positions[1, 1] for t in np.linspace(0, path.duration)) < 0.3
    assert path.rest.cushioned[0, 1]


def test_a_frozen_ball_may_meet_another_cushion():
    assert play([(0.3, R), (0.6, R)], 1, 3).rest.cushioned[0, 1]


def test_the_run_up_ends_at_the_first_hit():
    rest = play([(0.3, 0.6), (0.5, 0.6)], 0, 2, top=0.5).rest
    assert rest.furthest_x == pytest.approx([0.5 - 2 * R])
    assert rest.contact[0] == pytest.approx((0.5 - 2 * R, 0.6))


def test_the_run_up_includes_a_kick_off_the_far_rail():
    rest = play([(0.5, 0.6), (0.3, 0.6)], 0, 3).rest
    assert (rest.first_hit[0], rest.furthest_x[0]) == (1, pytest.approx(POOL.length - R))


def test_the_run_up_includes_the_turn_of_a_masse():
    rest = trace(POOL, [(0.5, 0.6), (0.3, 0.6)], (1, 0), (0, -5 / R, 0)).rest
    assert (rest.first_hit[0], rest.furthest_x[0]) == (1, pytest.approx(0.5 + 0.5 / 1.962))
