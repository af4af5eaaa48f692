"""The aim guide's preview tells what the shot itself will do."""

from itertools import product

import numpy as np
import pytest

from scripts.soak_physics import LAYOUTS, awkward_shots, open_table, racks
from tablebreak.physics import TABLES, trace
from tablebreak.physics.preview import ShotPreview


@pytest.mark.parametrize(
    ("name", "layout"), [("billiards", open_table), *product(("pool", "snooker"), LAYOUTS)]
)
def test_it_agrees_with_the_shot_until_the_second_contact(name, layout):
    table = TABLES[name]
    shots = awkward_shots(table, layout, 12, np.random.default_rng(3))
    for shot in zip(*shots, strict=True):
        places = (tuple(at) if up else None for at, up in zip(shot[0], shot[3], strict=True))
        seen = ShotPreview(table, tuple(places), *shot[1:3])
        path = trace(table, *shot[:3], on_table=shot[3])
        first, second, *_ = *(e for e in path.events if e.kind not in ("roll", "stop")), None, None
        assert seen.time == (first.time if first else path.duration)
        assert seen.meets_anything == bool(first)
        if first:
            assert (seen.balls, seen.drops) == (first.balls, first.kind == "pocket")
            speeds = path.at(first.time).velocities[list(first.balls)]
            speed = seen.part()
            if not second or second.time > first.time + 1e-9:
                assert speed == pytest.approx(np.linalg.norm(speeds), rel=1e-3, abs=1e-6)
        for ball in seen.balls:
            end = second.time if second else path.duration
            for seconds in np.linspace(seen.time if ball else 0.0, end, 9):
                assert seen.place(ball, seconds) == pytest.approx(path.place(ball, seconds))


def test_a_preview_leaves_the_layout_as_it_was_for_the_next():
    table = TABLES["pool"]
    places = tuple(map(tuple, racks(table, 1, np.random.default_rng(1))[0]))
    velocity = 4.0 * np.subtract(places[1], places[0])
    first = ShotPreview(table, places, velocity, np.zeros(3))
    speed = first.part()
    second = ShotPreview(table, places, velocity, np.zeros(3))
    assert second.breaks_a_pack
    assert (second.time, second.struck, second.part()) == (first.time, first.struck, speed)


def test_a_ball_that_starts_in_a_pocket_is_not_taken_for_the_first_contact():
    table = TABLES["billiards"]
    x, y = np.add(table.low, table.high) / 2
    in_pocket = tuple(np.add(table.low, table.ball_radius))
    assert trace(table, [(x, y), in_pocket], (0, 0)).rest.potted[0, 1]
    places = (x, y), in_pocket, (x + 100, y)
    seen = ShotPreview(table, places, np.array([500.0, 0.0]), np.zeros(3))
    seen.part()
    assert seen.balls == (0, 2)
    assert seen.place(2, seen.time + 0.1)[0] > x + 110
