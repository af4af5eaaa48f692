"""A slice of scripts/soak_physics.py, and what must hold all the way through a real shot."""

import hashlib

import numpy as np
import pytest

from scripts.soak_physics import LAYOUTS, awkward_shots, open_table, play, racks
from tablebreak.physics import TABLES, simulate, strike, trace
from tablebreak.physics.shots import checked_shots
from tablebreak.physics.vectors import heading


@pytest.fixture(params=["pool", "snooker"])
def table(request):
    return TABLES[request.param]


def shots_of(table, layout, count, seed):
    return awkward_shots(table, layout, count, np.random.default_rng(seed))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_ball_escapes_or_overlaps_and_no_shot_runs_away(table, layout):
    report = play(table, shots_of(table, layout, 300, seed=1))
    assert (report.escaped, report.overlapping, report.capped) == (0, 0, 0)
    assert report.longest < 20


@pytest.mark.parametrize("layout", LAYOUTS)
def test_all_the_way_the_balls_are_a_legal_start_and_gain_no_energy(table, layout):
    for positions, velocity, spin, present in zip(*shots_of(table, layout, 3, 2), strict=True):
        path = trace(table, positions, velocity, spin, on_table=present)
        times = sorted([*np.linspace(0, path.duration, 100), *(e.time for e in path.events)])
        states = {key: np.array([vars(path.at(t))[key] for t in times]) for key in vars(path.at(0))}
        up = ~states["potted"][:, 0]
        in_play = (present & ~states["potted"])[up]
        checked_shots(
            table, states["positions"][up], np.zeros((up.sum(), 2)), None, in_play, batch=True
        )
        turning = 0.4 * (states["spins"] * table.ball_radius) ** 2
        energy = (states["velocities"] ** 2).sum(axis=(1, 2)) + turning.sum(axis=(1, 2))
        # The least rebound can lend a ball that little.
        assert (np.diff(energy) <= (2 * table.contacts.min_rebound_speed) ** 2).all()


@pytest.mark.parametrize("layout", [open_table, racks])
def test_a_shot_gives_the_same_bits_alone_or_in_a_batch(table, layout):
    *shots, present = shots_of(table, layout, 200, seed=3)
    batch = simulate(table, *shots, on_table=present)
    for shot in range(6):
        alone = trace(table, *(each[shot] for each in shots), on_table=present[shot]).rest
        for name, values in vars(batch).items():
            assert np.array_equal(getattr(alone, name)[0], values[shot]), name


@pytest.mark.parametrize("axis", [0, 1])
def test_mirrored_shots_mirror(table, axis):
    positions, velocity, spin, _ = shots_of(table, open_table, 500, seed=4)
    flip = np.where(np.arange(3) == axis, -1, 1)
    shift = (flip[:2] < 0) * table.high
    rest = simulate(table, positions, velocity, spin)
    twin = simulate(table, shift + positions * flip[:2], velocity * flip[:2], -spin * flip)
    assert (twin.potted == rest.potted).all()
    error = np.abs(shift + twin.positions * flip[:2] - rest.positions).max(axis=(1, 2))
    assert np.median(error) < 1e-12
    assert error.max() < 1e-4


@pytest.mark.parametrize(
    ("name", "digest"), [("pool", "c457effb05472ef6"), ("snooker", "712d72cf743e6708")]
)
def test_outcomes_are_the_same_on_every_machine(name, digest):
    table, n = TABLES[name], np.arange(60)
    size = table.ball_radius + 1e-5
    rack = [
        (1.9 + np.sqrt(3) * size * i, 0.6 + size * (2 * j - i))
        for i in range(5)
        for j in range(i + 1)
    ]
    stroke = strike(
        table, heading(n / 3 - 10).T, 1 + n / 6, (n % 5 - 2) / 5, (n % 7 - 3) / 7, n % 4 * 5
    )
    rest = simulate(table, [[(0.5, 0.6), *rack]] * 60, *stroke)
    assert hashlib.sha256(rest.positions.astype("<f8").tobytes()).hexdigest()[:16] == digest
