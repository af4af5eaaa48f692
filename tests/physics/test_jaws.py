"""The regulation pockets: their figures, their drawing data and how they play."""

import math

import numpy as np
import pytest

from tablebreak.physics import TABLES, simulate, strike, trace
from tablebreak.physics.room import off_the_bed
from tablebreak.physics.vectors import cross, heading
from tests.physics.measurements import degrees

POOL = TABLES["pool"]


@pytest.fixture(params=["pool", "snooker"])
def table(request):
    return TABLES[request.param]


def span(cushion):
    return np.subtract(cushion.end, cushion.start)


def tip(nose, facing):
    """Where two cushions' lines cross."""
    share = cross(np.subtract(facing.start, nose.start), span(facing)) / cross(
        span(nose), span(facing)
    )
    return nose.start + span(nose) * share


@pytest.mark.parametrize("pocket", range(6))
def test_pool_pockets_meet_the_specification(pocket):
    before, after, hole = POOL.rails[pocket - 1], POOL.rails[pocket], POOL.pockets[pocket]
    tips = tip(before.nose, before.trail), tip(after.nose, after.lead)
    shelf = math.dist(np.mean(tips, axis=0), hole.centre) - hole.radius
    facing = 180 - (degrees(span(after.lead)) - degrees(span(after.nose))) % 360
    least, most, angle, shelves = (
        (0.127, 0.1302, 104, (0, 0.0095))
        if pocket % 3 == 1
        else (0.1143, 0.1175, 142, (0.025, 0.057))
    )
    assert least <= math.dist(*tips) <= most
    assert shelves[0] <= shelf <= shelves[1]
    assert facing == pytest.approx(angle)


def test_each_rail_is_one_smooth_convex_piece_that_ends_over_the_holes(table):
    for number, rail in enumerate(table.rails):
        assert (rail.nose, rail.lead, rail.trail) == (
            table.cushions[number],
            *table.cushions[6 + 2 * number :][:2],
        )
        outline = rail.outline()
        edges = np.roll(outline, -1, axis=0) - outline
        assert (cross(edges.T, np.roll(edges, -1, axis=0).T) < 0).all()
        for jaw, pair in zip(
            rail.jaws, ((rail.lead, rail.nose), (rail.nose, rail.trail)), strict=True
        ):
            for cushion, end in zip(pair, (pair[0].end, pair[1].start), strict=True):
                assert math.dist(end, jaw.centre) == pytest.approx(jaw.radius)
                assert np.subtract(end, jaw.centre) @ span(cushion) == pytest.approx(0)
        for end, pocket in ((rail.lead.start, number), (rail.trail.end, number - 5)):
            assert math.dist(end, table.pockets[pocket].centre) < table.pockets[pocket].radius


def test_no_hole_reaches_a_ball_that_is_inside_the_line_of_the_noses(table):
    """The engine relies on this to leave the pockets out of most forecasts."""
    for pocket in table.pockets:
        nearest = np.clip(
            pocket.centre, table.ball_radius, np.subtract(table.high, table.ball_radius)
        )
        assert math.dist(nearest, pocket.centre) > pocket.reach


@pytest.mark.parametrize("pocket", range(6))
def test_a_ball_drops_as_its_centre_passes_the_edge_of_the_hole(table, pocket):
    hole = table.pockets[pocket]
    inward = np.sign(np.round(np.divide(table.high, 2) - hole.centre, 6))
    path = trace(table, [hole.centre + 0.4 * inward], -2 * inward)
    assert (path.events[-1].kind, path.events[-1].pocket) == ("pocket", pocket)
    assert math.dist(path.rest.positions[0, 0], hole.centre) == pytest.approx(hole.radius)


@pytest.mark.parametrize("gap", [0, 0.001])
def test_a_ball_runs_along_the_rail_past_the_middle_pocket_and_into_the_corner(table, gap):
    rest = trace(table, [(0.5, table.ball_radius + gap)], *strike(table, (1, 0), 1.2, 0.4)).rest
    assert rest.pockets.tolist() == [[2]]


def test_a_ball_can_hang_in_the_mouth_and_be_potted_from_there(table):
    hole = table.pockets[0]
    inward = heading(45)
    lip = hole.centre + inward * (hole.radius + 0.001)
    speed = math.sqrt(2 * table.cloth.rolling * 0.3)
    rest = trace(table, [lip + 0.3 * inward], *strike(table, -inward, speed, 0.4)).rest
    assert rest.positions[0, 0] == pytest.approx(lip)
    second = trace(table, [(0.3, 0.3), lip], *strike(table, -inward, 1, -0.4))
    assert second.rest.potted.tolist() == [[False, True]]


def test_a_ball_that_catches_the_jaws_can_rattle_and_stay_out(table):
    starts = np.column_stack([np.full(200, 0.5), np.linspace(0.04, 0.2, 200)])
    aims = np.column_stack([-starts[:, 0], 0.02 - starts[:, 1]])
    aims[:, 1] += np.random.default_rng(0).uniform(-0.04, 0.04, 200)
    velocity, spin = strike(table, aims / np.linalg.norm(aims, axis=1, keepdims=True), 3, 0.4)
    potted = simulate(table, starts[:, None], velocity, spin).potted[:, 0]

    def bounces_in_the_mouth(shot):
        path = trace(table, starts[[shot]], velocity[shot], spin[shot])
        places = [path.at(e.time).positions[0] for e in path.events if e.kind == "cushion"]
        return sum(math.hypot(*place) < 0.1 for place in places)

    assert 0.1 < potted.mean() < 0.9
    assert any(bounces_in_the_mouth(shot) >= 3 for shot in np.flatnonzero(~potted))


def test_the_bed_takes_in_the_mouths_but_not_the_holes_or_what_lies_behind(table):
    r, middle = table.ball_radius, table.length / 2
    fine = [(r, 0.5), (r - 0.005, r - 0.005), (middle, -0.002)]
    astray = [
        (r - 0.001, 0.5),
        (middle, -0.04),
        (middle, -0.3),
        (0.6, -0.04),
        (-0.2, -0.2),
        (middle + 0.045, 0.005),
    ]
    assert not off_the_bed(table, np.array(fine).T, r).any()
    assert off_the_bed(table, np.array(astray).T, r).all()


@pytest.mark.parametrize("speed", [0.24, 1])
def test_two_balls_jammed_in_a_corner_settle_soon(speed):
    """Side by side they fit the mouth but not the throat. A third rolls up and drives them in."""
    inward, across, r = heading(45), heading(-45), POOL.ball_radius
    pair = [0.052 * inward + side * r * across for side in (-1, 1)]
    path = trace(POOL, [0.34 * inward, *pair], *strike(POOL, -inward, speed, 0.4))
    assert path.rest.cushioned[0, 1:].all()
    assert path.duration < 6
