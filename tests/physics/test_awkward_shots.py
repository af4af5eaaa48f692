"""The shots that break other cue games, each tried in full and not left to chance."""

from itertools import product

import numpy as np
import pytest

from tablebreak.games import GAMES
from tablebreak.physics import TABLES, simulate, strike, trace
from tablebreak.physics.room import off_the_bed
from tablebreak.physics.vectors import heading
from tests.physics.test_properties import assert_legal

every_table = pytest.mark.parametrize("name", ["table-break", "billiards", "snooker", "9-ball"])
with_spin = pytest.mark.parametrize("name", ["snooker", "9-ball"])


def assert_all_end_well(game, starts, aims):
    """Each lone ball (N, 2) is struck at every speed, with draw, follow and side."""
    table, speeds = game.table, [game.speed(power) for power in np.linspace(0.0, 1.0, 9)]
    tips = ((0.0, 0.0), (0.35, 0.35), (-0.35, -0.35)) if table.has_spin else ((0.0, 0.0),)
    for top, side in tips:
        motion = strike(table, aims.repeat(9, axis=0), np.tile(speeds, len(aims)), top, side)
        rest = simulate(table, starts.repeat(9, axis=0)[:, None], *motion)
        assert not rest.capped.any()
        assert_legal(table, rest.positions, rest.potted)


@every_table
def test_no_jaw_or_corner_lets_a_ball_out_at_any_speed(name):
    table = GAMES[name].table
    ends = [end for cushion in table.cushions for end in (cushion.start, cushion.end)]
    marks = np.array([*ends, *(each.centre for each in (*table.jaws, *table.pockets))])
    ways = heading(np.arange(0, 360, 15)).T
    starts = (marks[:, None] - 6 * table.ball_radius * ways).reshape(-1, 2)
    fits = ~off_the_bed(table, starts.T, table.cue_ball_radius)
    assert fits.reshape(len(marks), -1).any(axis=1).all(), "each is shot at"
    assert_all_end_well(GAMES[name], starts[fits], np.tile(ways, (len(marks), 1))[fits])


@every_table
def test_a_ball_frozen_to_a_rail_can_be_shot_into_it(name):
    table, starts, aims = GAMES[name].table, [], []
    for cushion, degrees in product(table.cushions[:6], (0.01, 5, 45, 90, 175)):
        along = np.subtract(cushion.end, cushion.start)
        quarter, along = cushion.start + along / 4, along / np.linalg.norm(along)
        out = np.array([-along[1], along[0]])
        starts.append(quarter + out * table.cue_ball_radius)
        aims.append(heading(degrees) @ (along, -out))
    assert_all_end_well(GAMES[name], np.array(starts), np.array(aims))


@with_spin
@pytest.mark.parametrize("gap", [0.0, 1e-6, 1e-4, 0.002, 0.02])
def test_topspin_into_a_near_ball_ends_soon(name, gap):
    """Also when that ball is on a rail, so that the cue ball keeps coming back for more."""
    table, radius = GAMES[name].table, GAMES[name].table.ball_radius
    for y, speed in product((0.5, radius), (0.1, 1.0, 8.0)):
        balls = (0.8, y + 2 * radius + gap), (0.8, y)
        path = trace(table, balls, *strike(table, (0, -1), speed, top=0.5))
        assert not path.rest.capped.any()
        assert path.duration < 12
        assert_legal(table, path.rest.positions, path.rest.potted)


@with_spin
@pytest.mark.parametrize("speed", [0.1, 0.3])
def test_a_soft_shot_with_full_side_ends_as_the_ball_stops(name, speed):
    table = GAMES[name].table
    path = trace(table, [(1.0, 0.6)], *strike(table, (1, 0), speed, 0.0, 0.5))
    assert path.duration < 6
    assert path.at(path.duration - 0.01).velocities.any()


@with_spin
def test_spin_on_the_spot_does_not_hold_up_the_turn(name):
    table = GAMES[name].table
    path = trace(table, [(1.0, 0.6)], (0.05, 0.0), (0.0, 0.0, 300.0))
    assert path.duration < 1


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("y", [0.1, 0.25, 0.3, 0.4, 0.5])
def test_a_ball_that_swerves_in_from_an_exact_graze_hits_nothing_from_afar(y, side):
    table = TABLES["pool"]
    reach = 2 * table.ball_radius
    path = trace(table, [(0.5, y), (0.8, y + side * reach)], (2, 0), (-30 * side, 0, 0))
    hit = path.events[0]
    assert hit.kind == "ball"
    assert np.linalg.norm(np.subtract(*path.at(hit.time).positions)) == pytest.approx(reach)
