"""The arcade tables against closed forms."""

import math

import numpy as np
import pytest

from tablebreak.physics import TABLES, trace

TABLE_BREAK, BILLIARDS = TABLES["table-break"], TABLES["billiards"]


def around(path, event):
    return path.at(event.time - 1e-9), path.at(event.time + 1e-9)


@pytest.mark.parametrize(("table", "kept"), [(TABLE_BREAK, 0.994**60), (BILLIARDS, math.exp(-1.2))])
def test_a_ball_slows_exponentially_and_stops_at_8(table, kept):
    path = trace(table, [(100, 200)], (200, 0))
    drag = -math.log(kept)
    assert path.at(1).velocities[0] == pytest.approx((200 * kept, 0))
    assert path.duration == pytest.approx(math.log(200 / 8) / drag)
    assert path.at(math.inf).positions[0] == pytest.approx((100 + 192 / drag, 200))
    assert [event.kind for event in path.events] == ["stop"]


@pytest.mark.parametrize(("table", "restitution"), [(TABLE_BREAK, 0.82), (BILLIARDS, 0.85)])
def test_a_rail_scales_only_the_square_part_of_the_velocity(table, restitution):
    path = trace(table, [(200, 100)], (100, -400))
    before, after = around(path, path.events[0])
    assert path.events[0].kind == "cushion"
    assert before.positions[0, 1] == pytest.approx(table.low[1] + table.cue_ball_radius)
    assert after.velocities[0] == pytest.approx(before.velocities[0] * (1, -restitution))


@pytest.mark.parametrize(("table", "restitution"), [(TABLE_BREAK, 1.0), (BILLIARDS, 0.92)])
def test_a_half_ball_hit_sends_the_object_ball_off_at_30_degrees(table, restitution):
    reach = table.ball_radius + table.cue_ball_radius
    path = trace(table, [(200, 200), (400, 200 + reach / 2)], (680, 0))
    hit = path.events[0]
    before, after = around(path, hit)
    closing = before.velocities[0, 0] * math.cos(math.radians(30))
    assert (hit.kind, hit.balls, hit.speed) == ("ball", (0, 1), pytest.approx(closing))
    assert math.degrees(math.atan2(*after.velocities[1, ::-1])) == pytest.approx(30)
    assert np.hypot(*after.velocities[1]) == pytest.approx(closing * (1 + restitution) / 2)
    assert after.velocities.sum(axis=0) == pytest.approx(before.velocities.sum(axis=0), abs=1e-5)


@pytest.mark.parametrize(("clearance", "first_hit"), [(1e-4, -1), (-1e-4, 1)])
def test_the_thinnest_cut_is_found(clearance, first_hit):
    path = trace(TABLE_BREAK, [(100, 200), (300, 221 + clearance)], (150, 0))
    assert path.rest.first_hit[0] == first_hit


@pytest.mark.parametrize("table", [TABLE_BREAK, BILLIARDS], ids=lambda table: table.name)
@pytest.mark.parametrize("pocket", range(6))
def test_a_ball_drops_at_the_reach_of_each_pocket(table, pocket):
    centre = np.array(table.pockets[pocket].centre)
    start = centre + 100 * np.sign(np.add(table.low, table.high) / 2 - centre)
    path = trace(table, [start], (centre - start) * 3)
    assert [(event.kind, event.pocket) for event in path.events] == [("pocket", pocket)]
    assert math.dist(path.rest.positions[0, 0], centre) == pytest.approx(
        table.pockets[pocket].reach
    )
    assert [path.at(path.duration + late).potted[0] for late in (-1e-6, 0)] == [False, True]


def test_a_middle_pocket_takes_a_ball_running_along_the_rail():
    assert trace(TABLE_BREAK, [(200, 41)], (300, 0)).rest.pockets.tolist() == [[4]]


def test_a_ball_left_over_a_pocket_drops_at_once():
    path = trace(TABLE_BREAK, [(200, 200), (450, 41)], (50, 0))
    assert (path.events[0].time, path.events[0].balls) == (0, (1,))


def test_the_summary_tells_the_story_of_a_shot():
    # The cue ball knocks ball 2 into the middle pocket; ball 1 is never touched.
    rest = trace(TABLE_BREAK, [(450, 300), (100, 100), (450, 200)], (0, -400)).rest
    assert rest.first_hit.tolist() == [2]
    assert rest.pockets.tolist() == [[-1, -1, 4]]
    assert rest.pot_order.tolist() == [[-1, -1, 0]]
    assert not rest.cushioned.any()


def test_only_cushions_after_the_first_hit_count():
    rest = trace(TABLE_BREAK, [(800, 200), (700, 200)], (500, 0)).rest
    assert rest.cushioned.tolist() == [[False, True]]
