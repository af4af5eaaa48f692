"""The regulation tables against what has been measured on real ones."""

import math

import numpy as np
import pytest

from scripts.soak_physics import triangles
from tablebreak.physics import TABLES, marks, simulate, strike, trace
from tests.physics import measurements as measured
from tests.physics.measurements import spin_of

POOL, SNOOKER = TABLES["pool"], TABLES["snooker"]


@pytest.mark.parametrize(
    ("table", "rolling", "sliding", "spinning"),
    [(SNOOKER, (0.124, 0.126), (1.75, 2.4), 22), (POOL, (0.098, 0.0982), (1.96, 1.97), 10)],
)
def test_the_cloth_slows_a_ball_as_measured(table, rolling, sliding, spinning):
    for top, (least, most) in ((1, rolling), (0, sliding)):
        path = trace(table, [(0.3, 0.6)], (1, 0), spin_of(table, (1, 0), top, side=1))
        start, later = path.at(0), path.at(0.1)
        assert least <= (start.velocities - later.velocities)[0, 0] / 0.1 <= most
        assert (start.spins - later.spins)[0, 2] / 0.1 == pytest.approx(spinning)


def test_spin_on_the_spot_does_not_hold_up_the_shot():
    plain, spun = (trace(POOL, [(1, 0.6)], (0.1, 0), (0, 0, side)) for side in (0, 100))
    assert spun.duration == plain.duration < 1
    assert spun.at(5).spins[0] == pytest.approx((0, 0, 50))
    assert not spun.at(math.inf).spins.any()


def test_the_snooker_cushion_is_within_3_percent_rms():
    errors = [measured.square_rebound(SNOOKER, into) / out - 1 for into, out in measured.REBOUNDS]
    assert np.sqrt(np.mean(np.square(errors))) < 0.03


@pytest.mark.parametrize(("into", "angle", "speed"), measured.OBLIQUE_REBOUNDS)
def test_oblique_snooker_rebounds_agree_with_the_fuller_model(into, angle, speed):
    assert measured.oblique_rebound(SNOOKER, into) == (
        pytest.approx(angle, abs=3),
        pytest.approx(speed, rel=0.04),
    )


@pytest.mark.parametrize("row", measured.COLLISIONS)
def test_snooker_collisions_are_within_5_percent_and_2_degrees(row):
    *speeds, turn = measured.collision(SNOOKER, *row[:2])
    assert speeds == pytest.approx(row[2:4], rel=0.05)
    assert turn == pytest.approx(row[4], abs=2)


@pytest.mark.parametrize(("speed", "angle"), [(0.45, 4.7), (1.34, 3.6), (3.13, 1.7)])
def test_a_stunned_half_ball_cut_is_thrown_less_the_harder_it_is_hit(speed, angle):
    assert measured.throw(POOL, speed, 30, top=0) == pytest.approx(angle, abs=0.15)


def test_a_pool_cushion_returns_about_seven_tenths_and_then_a_half():
    assert measured.square_rebound(POOL, 1) == pytest.approx(0.7, abs=0.05)
    assert measured.oblique_rebound(POOL, 90)[1] == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("table", [POOL, SNOOKER], ids=lambda table: table.name)
def test_running_side_widens_a_rebound_and_check_side_narrows_it(table):
    running, plain, check = (measured.oblique_rebound(table, 60, side=s)[0] for s in (-1, 0, 1))
    assert running + 5 < plain < check - 5


def test_a_hard_hit_runs_four_lengths_of_a_pool_table():
    path = trace(POOL, [marks.HEAD_SPOT], *strike(POOL, (1, 0), 10, top=0.2))
    turns = [path.at(time).positions[0, 0] for time in (0, *(e.time for e in path.events))]
    assert 4 <= np.abs(np.diff(turns)).sum() / POOL.length <= 4.5


@pytest.mark.parametrize("gap", [0, 1e-5, 1e-4])
def test_a_professional_break_spreads_the_rack_and_usually_drops_a_ball(gap):
    rng = np.random.default_rng(0)
    cue_ball = rng.uniform((0.55, 0.2), (0.63, 1.07), (400, 2))
    aim = marks.FOOT_SPOT - cue_ball + rng.normal(0, 0.003, cue_ball.shape)
    stroke = strike(POOL, aim / np.linalg.norm(aim, axis=1, keepdims=True), 10.7, top=0.1)
    rest = simulate(
        POOL, np.hstack([cue_ball[:, None], triangles(POOL, np.full(400, gap), rng)]), *stroke
    )
    assert rest.potted[:, 1:].any(axis=1).mean() > 0.5
    assert rest.cushioned[:, 1:].sum(axis=1).mean() > 9
    assert (rest.positions[:, 1:, 0] < POOL.length / 2).sum(axis=1).mean() > 3


def test_a_square_blow_to_a_perfect_rack_is_shared_evenly_and_loses_a_little():
    rack = triangles(POOL, np.zeros(1), np.random.default_rng(0))[0]
    path = trace(POOL, [marks.HEAD_SPOT, *rack], (10.7, 0))
    before, after = (path.at(path.events[0].time + d).velocities for d in (-1e-9, 0))
    assert after.sum(axis=0) == pytest.approx(before.sum(axis=0))
    assert 0.75 < (after**2).sum() / (before**2).sum() < 0.95
    assert after[11] == pytest.approx(after[15] * (1, -1))
    assert after[0, 0] < 0  # the cue ball bounces back, as off something heavier
