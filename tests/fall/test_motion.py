"""The physics against its formulas, and against a slow, plain reading of them."""

import math

import numpy as np
import pytest

from tablebreak.games.fall.courses import course_of
from tablebreak.games.fall.flight import Flight
from tablebreak.games.fall.level import Gate, Level, Mover, Wall, Well
from tablebreak.physics.fall import Orbs, fly
from tablebreak.physics.vectors import heading

FAR = ((30, 30),)  # a star that keeps the run going
BUSY = Level(
    stars=((500, 300), (760, 420), (640, 200), *FAR),
    walls=(Wall(300, 200, 18, 300), Wall(800, 150, 200, 18)),
    movers=(Mover(500, 520, 160, 18, (220, -60), 1.5, 0.2),),
    gates=(Gate(900, 300, 18, 300, star=1),),
    wells=(Well(480, 380, 200, 900), Well(760, 280, 150, -700)),
)


def thrown(level, velocities, ticks=1):
    course, count = course_of(level), len(velocities)
    orbs = Orbs.resting(course, level.start).pick(np.zeros(count, int))
    orbs = orbs._replace(velocity=np.array(velocities, float).T)
    return fly(course, orbs, np.zeros((2, count)), 0, ticks)


def test_each_tick_adds_gravity_then_drag_then_moves():
    flight, y, speed = Flight(Level(stars=FAR)), 360.0, 0.0
    flight.steer(90)
    flight.fly_to(100)
    for _ in range(100):
        speed = (speed + 820 / 120) * math.exp(-0.3 / 120)
        y += speed / 120
    assert flight.path[-1] == pytest.approx((640, y), abs=1e-9)


@pytest.mark.parametrize(
    ("degrees", "end"), [(0, (1265, 360)), (90, (640, 705)), (180, (15, 360)), (-90, (640, 15))]
)
def test_each_edge_kills_at_the_orbs_radius(degrees, end):
    flight = Flight(Level(stars=FAR)).follow([(0, degrees)])
    assert not flight.ending.won
    assert flight.at(99) == pytest.approx(end)


@pytest.mark.parametrize("speed", [200, 5e3, 1e5, 1e7])
def test_no_speed_skips_a_star_or_a_thin_wall(speed):
    level = Level(stars=((700, 385.9), (700, 333.9), (900, 360)), walls=(Wall(800, 300, 4, 120),))
    orbs, _ = thrown(level, [(speed, 0)], 200)
    assert np.isfinite(orbs.taken[0]).tolist() == [True, False, False]
    assert orbs.struck[0] == 3


def test_a_corner_is_round():
    def hits(clearance):
        offset = (15 + clearance) / 2**0.5
        wall = Wall(740 + offset, 260 + offset, 50, 50)
        return thrown(Level(stars=FAR, walls=(wall,)), [(2e4, -2e4)])[0].struck[0] == 1

    assert (hits(-0.01), hits(0.01)) == (True, False)


def test_contacts_match_a_fine_sampling_of_the_path():
    level = Level(stars=FAR, walls=BUSY.walls, movers=BUSY.movers)
    course, rng = course_of(level), np.random.default_rng(1)
    orbs, path = thrown(level, rng.normal(0, 900, (60, 2)), 60)
    ticks, bodies = np.linspace(0, 60, 3001), np.arange(1, len(course.reach))
    centres, half = course.centres(bodies, ticks), course.half[:, None, 1:]
    for orb, ended in enumerate(orbs.ended):
        fine = np.array([np.interp(ticks, np.arange(61), axis) for axis in path[:, :, orb]])
        gaps = np.hypot(*np.maximum(abs(fine[:, :, None] - centres) - half, 0)).min(axis=1)
        assert ended == pytest.approx(min(ticks[gaps <= 15], default=np.inf), abs=0.03)
    assert {1, 2, 3} <= set(orbs.struck)


def test_a_batch_gives_the_bits_of_one_orb_flown_tick_by_tick():
    course, angles = course_of(BUSY), np.arange(0.0, 360, 30)
    batch = Orbs.resting(course, BUSY.start).pick(np.zeros(len(angles), int))
    batch, paths = fly(course, batch, heading(angles), 0, 240)
    for orb, degrees in enumerate(angles):
        flight = Flight(BUSY)
        flight.steer(degrees)
        while not flight.ending:
            flight.fly_to(flight.tick + 1)
        assert flight.path[-1] == tuple(paths[:, flight.tick, orb])
        assert flight.ending.seconds == batch.ended[orb] / 120
        assert flight.orb.taken[0].tolist() == batch.taken[orb].tolist()


def test_a_gate_kills_until_its_star_is_taken_even_within_one_tick():
    def struck(key):
        level = Level(stars=(key, (1000, 360)), gates=(Gate(800, 300, 18, 120, star=0),))
        return thrown(level, [(6e4, 0)])[0].struck[0]

    assert (struck((700, 360)), struck((900, 360))) == (-1, 2)


def test_a_moving_wall_hits_an_orb_that_stands_still():
    level = Level(stars=FAR, movers=(Mover(307, 300, 18, 120, (600, 0), 4),))
    assert thrown(level, [(0, 0)], 200)[0].ended[0] == pytest.approx(120)


@pytest.mark.parametrize(("x", "pull", "gain"), [(740, 900, 450), (740, -900, -450), (841, 900, 0)])
def test_a_well_pulls_less_toward_its_rim(x, pull, gain):
    orbs, _ = thrown(Level(stars=FAR, wells=(Well(x, 360, 200, pull),)), [(0, 0)])
    assert orbs.velocity[:, 0] * 120 == pytest.approx((gain * math.exp(-0.3 / 120), 0))
