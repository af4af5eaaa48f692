"""What must hold for every shot on every table."""

import hashlib

import numpy as np
import pytest

from tablebreak.bench.random_shots import aimed_anywhere, scattered
from tablebreak.physics import TABLES, Trace, engine, simulate, trace
from tablebreak.physics.room import off_the_bed

SPEEDS = {"table-break": (40, 680), "billiards": (40, 2500)}


@pytest.fixture(params=SPEEDS)
def table(request):
    return TABLES[request.param]


def random_shots(table, shots, seed, balls=16):
    rng = np.random.default_rng(seed)
    return scattered(table, shots, balls, rng), aimed_anywhere(shots, *SPEEDS[table.name], rng)


def frozen_layouts(table):
    """Balls that exactly touch each other, the rails, or both."""
    r, cue = table.ball_radius, table.cue_ball_radius
    left, bottom = table.low
    x, y = left + 0.2 * table.length, (bottom + table.high[1]) / 2
    row = [x + cue + r + 2 * r * i for i in range(9)]
    rack = [
        (x + 8 * r + 3**0.5 * r * i, y + r * (2 * j - i)) for i in range(5) for j in range(i + 1)
    ]
    return {
        "line": [(x, y), *((each, y) for each in row)],
        "line on the rail": [(x - r, bottom + cue), *((each, bottom + r) for each in row)],
        "line into the rail": [(x, y), *((left + r + 2 * r * i, y) for i in range(6))],
        "tight rack": [(x, y), *rack],
    }


def assert_legal(table, positions, potted):
    """Shapes (N, B, 2) and (N, B)."""
    radii = table.radii(positions.shape[1])
    assert not (off_the_bed(table, positions.T, radii[:, None]).T & ~potted).any()
    live = np.where(potted[..., None], np.nan, positions)
    apart = np.linalg.norm(live[:, :, None] - live[:, None], axis=3)
    first, second = np.triu_indices(len(radii), 1)
    assert not (apart[:, first, second] < radii[first] + radii[second] - table.slop).any()


def test_every_shot_ends_with_the_balls_apart_and_on_the_bed(table):
    rest = simulate(table, *random_shots(table, 6000, seed=1, balls=22))
    assert not rest.capped.any()
    assert rest.potted.any()
    assert_legal(table, rest.positions, rest.potted)


@pytest.mark.parametrize("name", frozen_layouts(TABLES["billiards"]))
def test_touching_balls_neither_jam_nor_pass_through(table, name):
    slowest, fastest = SPEEDS[table.name]
    square_on = [(s * x, s * y) for s in (slowest, fastest) for x, y in ((1, 0), (-1, 0), (0, -1))]
    velocity = np.vstack(
        [square_on, aimed_anywhere(800, slowest, fastest, np.random.default_rng(2))]
    )
    layout = np.array(frozen_layouts(table)[name])
    rest = simulate(table, np.broadcast_to(layout, (len(velocity), *layout.shape)), velocity)
    assert not rest.capped.any()
    assert_legal(table, rest.positions, rest.potted)


def test_no_ball_overlaps_or_gains_energy_on_the_way(table):
    rack = frozen_layouts(table)["tight rack"]
    shots = [
        *zip(*random_shots(table, 12, seed=3), strict=True),
        (rack, (SPEEDS[table.name][1], 3)),
    ]
    for positions, velocity in shots:
        path = trace(table, positions, velocity)
        times = sorted([*np.linspace(0, path.duration, 150), *(e.time for e in path.events)])
        states = [path.at(time) for time in times]
        assert_legal(
            table, *(np.array([getattr(s, k) for s in states]) for k in ("positions", "potted"))
        )
        energy = np.array([(state.velocities**2).sum() for state in states])
        assert (np.diff(energy) <= 1e-8 * energy[0]).all()
        assert energy[-1] == 0


@pytest.mark.parametrize("axis", [0, 1])
def test_mirrored_shots_mirror(table, axis):
    def mirrored(points, about):
        flipped = points.copy()
        flipped[..., axis] = about - points[..., axis]
        return flipped

    positions, velocity = random_shots(table, 1000, seed=4)
    across = table.low[axis] + table.high[axis]
    rest = simulate(table, positions, velocity)
    twin = simulate(table, mirrored(positions, across), mirrored(velocity, 0))
    assert (twin.potted == rest.potted).all()
    # Mirroring rounds the input, and each collision multiplies that error by about ten.
    error = np.abs(mirrored(twin.positions, across) - rest.positions).max(axis=(1, 2))
    assert np.median(error) < 1e-12 * table.length
    assert error.max() < 1e-4 * table.length


def test_a_shot_gives_the_same_bits_alone_traced_or_in_a_batch(table):
    positions, velocity = random_shots(table, 13000, seed=5)  # more than one chunk
    batch = simulate(table, positions, velocity)
    for shot in range(0, 13000, 650):
        alone = simulate(table, positions[[shot]], velocity[[shot]])
        path = trace(table, positions[shot], velocity[shot])
        for name, values in vars(batch).items():
            assert np.array_equal(getattr(alone, name)[0], values[shot]), name
            assert np.array_equal(getattr(path.rest, name)[0], values[shot]), name
        assert np.array_equal(path.at(path.duration).positions, batch.positions[shot])


@pytest.mark.parametrize("frame_rate", [0.1, 1, 30, 60, 144])
def test_the_frame_rate_changes_nothing(table, frame_rate):
    layout, velocity = frozen_layouts(table)["tight rack"], (SPEEDS[table.name][1], 5)
    watched, frame = Trace(table, layout, velocity), 0
    while not watched.finished:
        frame += 1
        watched.at(frame / frame_rate)
    whole = trace(table, layout, velocity)
    assert watched.events == whole.events
    assert np.array_equal(watched.rest.positions, whole.rest.positions)


def test_absent_balls_change_nothing(table):
    positions, velocity = random_shots(table, 200, seed=6)
    present = np.arange(16) % 3 != 1
    masked = simulate(table, positions, velocity, on_table=np.tile(present, (200, 1)))
    removed = simulate(table, positions[:, present], velocity)
    assert np.array_equal(masked.positions[:, present], removed.positions)
    assert np.array_equal(masked.positions[:, ~present], positions[:, ~present])


def test_the_event_limit_ends_a_shot_in_a_legal_position(table, monkeypatch):
    monkeypatch.setattr(engine, "EVENTS_PER_BALL", 1)
    path = trace(table, frozen_layouts(table)["tight rack"], (SPEEDS[table.name][1], 5))
    assert path.rest.capped.all()
    assert not path.at(path.duration).velocities.any()
    assert_legal(table, path.rest.positions, path.rest.potted)


@pytest.mark.parametrize(
    ("name", "digest"), [("table-break", "7e361db0aa5d9288"), ("billiards", "52203c4812f33e81")]
)
def test_outcomes_are_the_same_on_every_machine(name, digest):
    table = TABLES[name]
    grid = [(100 + 47 * i, 80 + 71 * (i * i % 5)) for i in range(16)]
    velocity = [(600 - 23 * i, 17 * i - 400) for i in range(50)]
    rest = simulate(table, [grid] * 50, velocity)
    assert hashlib.sha256(rest.positions.astype("<f8").tobytes()).hexdigest()[:16] == digest
