import dataclasses

import numpy as np
import pytest

from tablebreak.physics import TABLES, simulate, trace
from tablebreak.physics.room import off_the_bed
from tablebreak.physics.vectors import dot, heading

TABLE = TABLES["table-break"]
GOOD = {"positions": [[(100, 100), (200, 100)]], "velocity": [(100, 0)]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"positions": [(100, 100)]}, r"positions must have shape \(N, B, 2\), not \(1, 2\)"),
        ({"positions": np.zeros((1, 0, 2))}, "1 to 1000 balls, not 0"),
        ({"positions": [[(100, 100), (200,)]]}, "positions must be a regular array"),
        ({"positions": [[(100, 100), (np.nan, 100)]]}, "positions .* NaN"),
        ({"positions": [[(100, 100), (120.9, 100)]]}, "shot 0: balls 0 and 1 overlap"),
        ({"positions": [[(100, 100), (200, 39)]]}, r"ball 1 at \(200, 39\) is off the table"),
        ({"velocity": (100, 0)}, r"velocity must have shape \(1, 2\), not \(2,\)"),
        ({"velocity": [(np.inf, 0)]}, "velocity must be finite"),
        ({"velocity": [(1e300, 1e300)]}, "velocity is over the limit of 16800"),
        ({"spin": [(0, 0)]}, r"spin must have shape \(1, 3\)"),
        ({"spin": [(0, 0, 1e9)]}, "spin is over the limit"),
        ({"on_table": [(False, True)]}, "the cue ball must be on the table"),
    ],
)
def test_a_refusal_names_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(TABLE, **(GOOD | change))


def test_trace_names_its_own_shapes():
    with pytest.raises(ValueError, match=r"shape \(B, 2\)"):
        trace(TABLE, **GOOD)


def test_no_shots_give_no_results():
    assert simulate(TABLE, np.zeros((0, 3, 2)), np.zeros((0, 2))).positions.shape == (0, 3, 2)


def test_a_shot_with_no_speed_is_over_at_once():
    path = trace(TABLE, [(100, 100)], (0, 0))
    assert (path.duration, path.events, path.at(1).positions.tolist()) == (0, [], [[100, 100]])


def test_the_callers_arrays_are_left_alone():
    positions, velocity = (np.array(GOOD[key], float) for key in ("positions", "velocity"))
    simulate(TABLE, positions, velocity)
    assert np.array_equal(positions, GOOD["positions"])
    assert np.array_equal(velocity, GOOD["velocity"])


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_float32_balls_that_touch_each_other_or_the_far_rails_are_played(table):
    (length, width), radius, count = table.high, table.ball_radius, 200
    rng = np.random.default_rng(1)
    cue = np.c_[
        np.full(count, length - table.cue_ball_radius), rng.uniform(0.3, 0.7, count) * width
    ]
    beside = cue - (radius + table.cue_ball_radius) * heading(rng.uniform(-60, 60, count)).T
    top = np.c_[rng.uniform(0.2, 0.3, count) * length, np.full(count, width - radius)]
    velocity = 0.5 * table.length * heading(rng.uniform(0, 360, count)).T
    rest = simulate(table, np.stack([cue, beside, top], axis=1).astype(np.float32), velocity)
    assert not rest.capped.any()
    into = dot((beside - cue).T, velocity.T) > 0.1 * radius * table.length
    assert into.any()
    assert (rest.first_hit[into] == 1).all()
    assert not (off_the_bed(table, rest.positions.T, 0.999 * radius) & ~rest.potted.T).any()


@pytest.mark.parametrize("value", [0.0, -1.0, float("nan")])
def test_a_cloth_that_could_never_stop_a_ball_is_refused(value):
    with pytest.raises(ValueError, match="rolling must be above 0"):
        dataclasses.replace(TABLES["pool"].cloth, rolling=value)
    with pytest.raises(ValueError, match="drag must be above 0"):
        dataclasses.replace(TABLES["billiards"].cloth, drag=value)
