"""Play a million awkward shots on the regulation tables: python -m scripts.soak_physics [SHOTS]

Fails if a ball escapes or overlaps another, or if a shot reaches the event limit.
"""

import sys
from collections.abc import Callable
from itertools import cycle, product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from rich.progress import track

from tablebreak.bench.random_shots import scattered
from tablebreak.physics import TABLES, Table, strike
from tablebreak.physics.engine import Engine
from tablebreak.physics.room import off_the_bed
from tablebreak.physics.shots import Shots, checked_shots, close_pairs
from tablebreak.physics.vectors import Floats, heading

BALLS = 16
BATCH = 4000


def directions(rng: Generator, *shape: int) -> Floats:
    """(*shape, 2). A third are exact multiples of 15 degrees, where rounding is at its worst."""
    degrees = rng.uniform(0.0, 360.0, shape)
    degrees = np.where(rng.random(shape) < 1 / 3, degrees // 15 * 15, degrees)
    return np.moveaxis(heading(degrees), 0, -1)


def open_table(table: Table, shots: int, rng: Generator) -> Floats:
    return scattered(table, shots, BALLS, rng)


def frozen_to_rails(table: Table, shots: int, rng: Generator) -> Floats:
    """Each ball exactly touches a nose or a facing, often at its very end."""
    ends = np.array([(cushion.start, cushion.end) for cushion in table.cushions])
    start, end = np.moveaxis(ends[rng.integers(len(ends), size=(shots, BALLS))], 2, 0)
    along = (end - start) / np.linalg.norm(end - start, axis=2, keepdims=True)
    share = rng.uniform(-0.1, 1.1, (shots, BALLS, 1)).clip(0.0, 1.0)
    return start + (end - start) * share + along[..., ::-1] * (-1, 1) * table.ball_radius


def lines(table: Table, shots: int, rng: Generator) -> Floats:
    """Touching lines. Half begin on a rail, so that some lie along it and some square to it."""
    first = np.where(
        rng.random((shots, 1, 1)) < 0.5,
        frozen_to_rails(table, shots, rng)[:, :1],
        scattered(table, shots, 1, rng),
    )
    line = first + directions(rng, shots, 1) * (2.0 * table.ball_radius * np.c_[:BALLS])
    return rng.permuted(line.view(complex), axis=1).view(float)


def triangles(table: Table, gaps: Floats, rng: Generator) -> Floats:
    """(N, 15, 2) racks, whose balls are on average `gaps` (N,) apart."""
    rows = [(3**0.5 * row, 2 * place - row) for row in range(5) for place in range(row + 1)]
    gaps = gaps[:, None, None]
    astray = rng.uniform(-0.35, 0.35, (len(gaps), 15, 2)) * gaps
    return np.multiply(table.high, (0.75, 0.5)) + rows * (table.ball_radius + gaps / 2) + astray


def racks(table: Table, shots: int, rng: Generator) -> Floats:
    """Half are perfect, and the rest have gaps of about 0.1 mm."""
    rack = triangles(table, rng.choice([0.0, 1e-4], shots), rng)
    cue_ball = scattered(table, shots, 1, rng) * (0.6, 1.0)
    return np.hstack([cue_ball, rack])


def huddles(table: Table, shots: int, rng: Generator) -> Floats:
    """Each ball touches an earlier one, and the first touches a jaw."""
    jaws = np.array([(*jaw.centre, jaw.radius + table.ball_radius) for jaw in table.jaws])
    jaw = jaws[rng.integers(len(jaws), size=(shots, 64))]
    around = jaw[..., :2] + directions(rng, shots, 64) * jaw[..., 2:]
    fits = ~off_the_bed(table, around.T, table.ball_radius).T
    rows, positions = np.arange(shots), np.zeros((shots, BALLS, 2))
    positions[:, 0] = around[rows, fits.argmax(axis=1)]
    for ball in range(1, BALLS):
        parent = positions[rows, rng.integers(ball, size=shots)]
        positions[:, ball] = parent + directions(rng, shots) * (2.0 * table.ball_radius)
    return positions[:, ::-1].copy()


def mouths(table: Table, shots: int, rng: Generator) -> Floats:
    """A crowd in and around one pocket."""
    centres = np.array([pocket.centre for pocket in table.pockets])
    centre = centres[rng.integers(6, size=(shots, 1))].clip(0.0, table.high)
    return centre + rng.normal(0.0, 2.5 * table.ball_radius, (shots, BALLS, 2))


Arrange = Callable[[Table, int, Generator], Floats]
LAYOUTS: tuple[Arrange, ...] = (open_table, frozen_to_rails, lines, racks, huddles, mouths)


def awkward_shots(table: Table, layout: Arrange, shots: int, rng: Generator) -> Shots:
    """Balls that do not fit are left off. Any speed, any stroke, and a third with wild spin."""
    positions = layout(table, shots, rng)
    present = ~off_the_bed(table, positions.T, table.ball_radius).T
    positions[~present[:, 0], 0] = scattered(table, shots, 1, rng)[~present[:, 0], 0]
    present[:, 0] = True
    tables, _, later = close_pairs(table, positions, present, -table.slop)
    present[tables, later] = False

    target = positions[np.arange(shots), rng.integers(1, BALLS, shots)] - positions[:, 0]
    with np.errstate(invalid="ignore"):
        at_a_ball = target / np.linalg.norm(target, axis=1, keepdims=True)
    aimed = (rng.random((shots, 1)) < 0.6) & np.isfinite(at_a_ball)
    aim = np.where(aimed, at_a_ball, directions(rng, shots))
    speed = 12.0 * rng.random(shots) ** 2
    top, side = rng.uniform(-0.5, 0.5, (2, shots)) * (rng.random((2, shots)) < 0.7)
    velocity, spin = strike(table, aim, speed, top, side, rng.uniform(-90, 90, shots).clip(0))
    spin = np.where(rng.random((shots, 1)) < 1 / 3, rng.normal(0.0, 150.0, (shots, 3)), spin)
    return checked_shots(table, positions, velocity, spin, present, batch=True)


class Report(NamedTuple):
    escaped: int
    overlapping: int
    capped: int
    most_events: int
    longest: float  # seconds


def play(table: Table, shots: Shots) -> Report:
    engine, passes, longest = Engine(table, shots), 0, 0.0
    while events := engine.step():
        passes, longest = passes + 1, max(longest, events.clock.max())
    rest = engine.finish()
    left = shots.on_table & ~rest.potted
    escaped = off_the_bed(table, rest.positions.T, table.ball_radius).T & shots.on_table
    overlapping = close_pairs(table, rest.positions, left, -table.slop)[0]
    return Report(escaped.sum(), overlapping.size, rest.capped.sum(), passes, longest)


def main(shots: int) -> int:
    kinds = cycle(product(("pool", "snooker"), LAYOUTS))
    reports: dict[str, list[Report]] = {}
    for seed in track(range(-(-shots // BATCH)), "Playing"):
        name, layout = next(kinds)
        batch = awkward_shots(TABLES[name], layout, BATCH, np.random.default_rng(seed))
        reports.setdefault(f"{name} {layout.__name__}", []).append(play(TABLES[name], batch))

    faults = 0
    print(f"{'':24}{'shots':>12}" + "".join(f"{field:>12}" for field in Report._fields))
    for kind, rows in reports.items():
        counts, worst = np.sum(rows, axis=0)[:3], np.max(rows, axis=0)[3:]
        faults += counts.sum()
        print(f"{kind:24}" + "".join(f"{n:12.0f}" for n in (len(rows) * BATCH, *counts, *worst)))
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000))
