"""The real cloth, contacts and cue against results that can be worked out by hand."""

import math
from dataclasses import replace

import numpy as np
import pytest

from tablebreak.physics import TABLES, friction, strike, trace
from tablebreak.physics.vectors import heading
from tests.physics.measurements import JUST_AFTER, cut, degrees, rolling_again, spin_of, throw

POOL = TABLES["pool"]
R = POOL.ball_radius
START = (0.3, 0.6)


@pytest.fixture
def pool_with(monkeypatch):
    def build(restitution, ball_friction):
        monkeypatch.setattr(friction, "ball_friction", lambda slip: ball_friction)
        return replace(POOL, contacts=replace(POOL.contacts, ball_restitution=restitution))

    return build


@pytest.mark.parametrize("top", [-1.25, 0, 0.5, 1.25])
def test_a_ball_slides_until_it_rolls_at_5v_plus_2w_over_7(top):
    path = trace(POOL, [START], (2, 0), spin_of(POOL, (2, 0), top))
    roll, speed = path.events[0], (5 * 2 + 2 * 2 * top) / 7
    assert (roll.kind, roll.time) == (
        "roll",
        pytest.approx(2 * abs(2 - 2 * top) / (7 * 0.2 * 9.81)),
    )
    assert path.at(roll.time).velocities[0] == pytest.approx((speed, 0))
    assert path.at(roll.time).spins[0] == pytest.approx((0, speed / R, 0))


def test_a_stunned_ball_slides_half_a_metre_from_2_m_s():
    path = trace(POOL, [START], (2, 0))
    assert path.events[0].time == pytest.approx(0.29125, abs=1e-5)
    assert path.at(path.events[0].time).positions[0, 0] - START[0] == pytest.approx(
        0.49928, abs=1e-5
    )


def test_a_full_hit_with_draw_comes_back_at_2w_over_7(pool_with):
    assert rolling_again(cut(pool_with(1, 0), 2, 0, top=-1), 0) == pytest.approx(
        (-0.57143, 0), abs=1e-5
    )


def test_the_90_degree_rule_with_losses(pool_with):
    cue_ball, object_ball = cut(pool_with(0.94, 0.06), 2, 30, top=0).at(JUST_AFTER).velocities
    assert degrees(object_ball) - degrees(cue_ball) == pytest.approx(83.259, abs=1e-3)
    assert 30 - degrees(object_ball) == pytest.approx(3.434, abs=1e-3)


@pytest.mark.parametrize("angle", [14.5, 30, 48.6])
def test_the_30_degree_rule(pool_with, angle):
    cos, sin = heading(angle)
    turn = -degrees(rolling_again(cut(pool_with(1, 0), 1, angle), 0))
    assert math.tan(math.radians(turn)) == pytest.approx(sin * cos / (sin * sin + 0.4))


def test_gearing_outside_spin_cancels_throw():
    assert throw(POOL, 1, 30, top=0, side=0.5) == pytest.approx(0, abs=1e-6)


def test_side_spin_throws_the_object_ball_and_passes_to_it_reversed():
    after = cut(POOL, 0.5, 0, top=0, side=0.2).at(JUST_AFTER)
    assert after.velocities[1, 1] == pytest.approx(0.1 / 7)
    assert after.spins[:, 2] * R == pytest.approx((0.1 * 9 / 14, -0.1 * 5 / 14))


def test_the_friction_table_follows_its_law():
    slip = np.linspace(0, 30, 1001)
    assert friction.ball_friction(slip) == pytest.approx(
        0.009951 + 0.108 * np.exp(-1.088 * slip), 2e-3
    )


def test_heading_agrees_with_the_library_and_is_exact_on_the_axes():
    angles = np.linspace(-800, 800, 2001)
    assert heading(angles) == pytest.approx(
        np.array([np.cos(np.radians(angles)), np.sin(np.radians(angles))]), abs=1e-14
    )
    assert heading([0, 90, 180, -90]).T.tolist() == [[1, 0], [0, 1], [-1, 0], [0, -1]]


@pytest.mark.parametrize("top", [-0.5, 0.1, 0.4])
def test_the_tip_gives_spin_of_two_and_a_half_times_its_offset(top):
    velocity, spin = strike(POOL, (0, 1), 2, top)
    assert (*velocity, *spin * R) == pytest.approx((0, 2, -5 * top, 0, 0))


def test_two_fifths_above_centre_rolls_at_once():
    path = trace(POOL, [START], *strike(POOL, (1, 0), 0.3, 0.4))
    assert [event.kind for event in path.events] == ["stop"]


def test_right_side_spins_anticlockwise_and_squirts_left_by_the_measured_angle():
    velocity, spin = strike(POOL, (1, 0), 2, side=0.45)
    assert (degrees(velocity), math.hypot(*velocity)) == (
        pytest.approx(1.8, abs=0.01),
        pytest.approx(2),
    )
    assert spin * R == pytest.approx((0, 0, 2.5 * 0.45 * 2))


@pytest.mark.parametrize(("top", "elevation"), [(0, 0), (0, 10), (-0.2, 45), (-0.4, 75)])
def test_a_raised_cue_sends_the_ball_where_coriolis_said(top, elevation):
    """It ends up heading from where it lay to where the cue's line meets the cloth."""
    velocity, spin = strike(POOL, (1, 0), 0.4, top, 0.3, elevation)
    turn = degrees(velocity) - degrees(rolling_again(trace(POOL, [(1.2, 0.9)], velocity, spin), 0))
    cos, sin = heading(elevation)
    assert turn == pytest.approx(degrees((cos + top, 0.3 * sin)))


def test_an_upright_cue_gives_spin_and_no_speed():
    velocity, spin = strike(POOL, (1, 0), 1, top=-0.4, elevation=90)
    assert (*velocity, *spin * R) == pytest.approx((0, 0, 0, -12, 0))


def test_strokes_broadcast_and_arcade_tables_take_only_the_speed():
    aim = [(0.6, 0.8), (0, -1)]
    velocity, spin = strike(TABLES["billiards"], aim, [100, 200], 0.5, -0.5, 30)
    assert (velocity.tolist(), spin.tolist()) == ([[60, 80], [0, -200]], [[0, 0, 0]] * 2)
    together, alone = (
        strike(POOL, aim, [1, 2], 0.1, [0.2, 0.3], 9),
        strike(POOL, aim[1], 2, 0.1, 0.3, 9),
    )
    assert [each[1].tolist() for each in together] == [each.tolist() for each in alone]


@pytest.mark.parametrize(
    "fault",
    [
        {"direction": (2, 0)},
        {"direction": (1, 0, 0)},
        {"speed": -1},
        {"speed": math.nan},
        {"top": 0.6},
        {"side": -0.6},
        {"elevation": 91},
    ],
)
def test_an_impossible_stroke_is_refused_by_name(fault):
    with pytest.raises(ValueError, match=next(iter(fault))):
        strike(POOL, **{"direction": (1, 0), "speed": 1} | fault)


def test_a_strike_is_worked_in_doubles_whatever_its_numbers_came_as():
    singles = np.float32([2.3, 0.1, 0.3, 7.0])
    for got, exact in zip(
        *(strike(POOL, (1, 0), *v) for v in (singles, singles.tolist())), strict=True
    ):
        assert got.tobytes() == exact.tobytes()
