"""The level itself: sky, grid, walls, gates, wells and stars."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from tablebreak.games.fall.courses import course_of
from tablebreak.games.fall.flight import Flight
from tablebreak.games.fall.level import (
    CORE_RADIUS,
    ORB_RADIUS,
    STAR_RADIUS,
    Level,
    Mover,
    Wall,
    Well,
)
from tablebreak.physics.fall import RATE
from tablebreak.scene.colors import CLEAR, Color, faded, mix
from tablebreak.scene.easing import clamp
from tablebreak.scene.fall.camera import FieldCamera
from tablebreak.scene.fall.palettes import DANGER, GOLD, KEYS, PALETTES, PUSHING, Colors
from tablebreak.scene.fall.shapes import (
    Beam,
    Funnel,
    GridLine,
    Halo,
    Orb,
    Sky,
    Slab,
    Star,
    Vortex,
    Weld,
)
from tablebreak.scene.fall.wall_joins import joined, welds_between
from tablebreak.scene.geometry import Point, Rect, Size
from tablebreak.scene.shapes import Baked, Drawable, Ring, ShapeBatch, Stroke

GRID = 40.0
_GLOW = 60.0  # how far a wall's light reaches
_GATE_OPENING = 0.3  # seconds of animation. The orb can pass at once.
_CROWDED = 100  # stars and walls. With more, the grid is baked still, to save frame time.
_NO_LIGHT = (0.0, 0.0, 0.0, 0.0)


def world_shapes(
    level: Level,
    camera: FieldCamera,
    size: Size,
    *,
    flown: float = 0.0,
    clock: float = 0.0,
    taken: Mapping[int, float] | None = None,
    lean: Point = (0.0, 0.0),
    light: tuple[float, float, float, float] = _NO_LIGHT,
    old_run: Flight | None = None,
    dragged: object = None,
) -> list[Drawable]:
    """`flown` times the movers and `clock` the decoration. `taken` is seconds since each star.

    `old_run` is drawn as dots. A `dragged` piece is left out of the baked backdrop.
    """
    bake_all = light is _NO_LIGHT or len(level.stars) + len(level.walls) > _CROWDED
    colors, scale = PALETTES[level.palette], camera.scale
    fixtures: tuple[Wall | Well, ...] = (*level.wells, *level.movers, *level.walls)
    loose = [each for each in fixtures if each is dragged]
    if loose:
        fixtures = tuple(each for each in fixtures if each is not dragged)
    ground, grid, slabs, welds = _backdrop(
        fixtures, colors, camera, size, old_run, bake_all=bake_all
    )
    drawables: list[Drawable] = [ground, ShapeBatch(grid, (round(lean[0]), round(lean[1])), light)]
    if loose:
        lights, faces, _ = _fixture_shapes(loose, colors, camera)
        drawables += (*lights, *faces)
    if level.movers:
        rects = _mover_rects(level, camera, flown)
        fill = mix(colors.night, colors.mover, 0.2)
        drawables += [Halo(rect, faded(colors.mover, 0.5), 0.3 * _GLOW * scale) for rect in rects]
        drawables += [Slab(rect, fill, colors.mover, scale, striped=1.0) for rect in rects]
    drawables += ShapeBatch(slabs), ShapeBatch(welds)
    return drawables + _pieces_layer(level, camera).shapes(taken or {}, clock)


def level_picture(level: Level, size: Size) -> Baked:
    camera = FieldCamera.fitting(level.size, Rect(0, 0, *size), may_turn=False)
    radius, neon = 1.2 * ORB_RADIUS * camera.scale, PALETTES[level.palette].neon
    orb = Orb(camera.to_screen(level.start), radius, (0.0, 1.0), neon)
    return Baked(size, (*world_shapes(level, camera, size), orb))


def _mover_rects(level: Level, camera: FieldCamera, seconds: float) -> list[Rect]:
    course = course_of(level)
    bodies = len(level.stars) + len(level.walls) + np.arange(len(level.movers))
    centres = course.centres(bodies, np.array([seconds * RATE]))[:, 0]
    shifts = (centres - course.centre[:, bodies]).T.tolist()
    return [camera.box(mover, shift) for mover, shift in zip(level.movers, shifts, strict=True)]


class _PiecesLayer:
    """The gates, wells' cores and stars, which their shaders animate in place."""

    def __init__(self, level: Level, camera: FieldCamera) -> None:
        colors, scale = PALETTES[level.palette], camera.scale
        radius = max(STAR_RADIUS * scale, min(2.5, 20 * scale))
        self._stars = [
            Star(camera.to_screen(star), radius, _unit_vector(2.4 * number), GOLD)
            for number, star in enumerate(level.stars)
        ]
        self._cores = tuple(
            Vortex(
                camera.to_screen((well.x, well.y)), CORE_RADIUS * scale, *_well_style(well, colors)
            )
            for well in level.wells
        )
        # A gate and the star that opens it share a color and a number of pips.
        key_stars = dict.fromkeys(gate.star for gate in level.gates)
        keys = {star: (KEYS[n % len(KEYS)], n % 5 + 1) for n, star in enumerate(key_stars)}
        self._gates = [
            (gate.star, Beam(camera.box(gate), keys[gate.star][0], scale, keys[gate.star][1], 0.0))
            for gate in level.gates
        ]
        self._badges: list[tuple[int, Ring]] = []
        for star, (color, pips) in keys.items():
            x, y = self._stars[star].centre
            self._badges.append((star, Ring((x, y), 18 * scale, 2 * scale, color)))
            for pip in range(pips):
                at = x + 9 * scale * (pip - pips / 2 + 0.5), y + 27 * scale
                self._badges.append((star, Ring(at, 2.8 * scale, 0.0, CLEAR, color)))

    def shapes(self, taken: Mapping[int, float], clock: float) -> list[Drawable]:
        stars, time = self._stars.copy(), (clock, 0.0, 0.0, 0.0)
        for star in taken:  # it keeps its slot, so that the others are not sent to the GPU again
            stars[star] = replace(stars[star], radius=0.0, color=CLEAR)
        beams = tuple(
            replace(beam, opened=clamp(taken[star] / _GATE_OPENING)) if star in taken else beam
            for star, beam in self._gates
        )
        return [
            ShapeBatch(beams, params=time),
            ShapeBatch(self._cores, params=time),
            ShapeBatch(tuple(ring for star, ring in self._badges if star not in taken)),
            ShapeBatch(tuple(stars), params=_unit_vector(0.7 * clock) + _unit_vector(3.0 * clock)),
        ]


_pieces_layer = lru_cache(maxsize=2)(_PiecesLayer)


@lru_cache(maxsize=8)  # a page of level thumbnails
def _backdrop(
    fixtures: tuple[Wall | Well, ...],
    colors: Colors,
    camera: FieldCamera,
    size: Size,
    old_run: Flight | None,
    *,
    bake_all: bool,
) -> tuple[Baked, tuple[GridLine, ...], tuple[Slab, ...], tuple[Weld, ...]]:
    """Returns the baked picture, then the grid, walls and welds (empty with `bake_all`)."""
    sky = Sky(Rect(0, 0, *size), camera.rect, colors.night, colors.dusk, colors.neon, camera.scale)
    grid = tuple(_grid(camera, colors.neon, size))
    beneath = _old_trail(old_run, camera) if old_run else []
    lights, slabs, welds = _fixture_shapes(fixtures, colors, camera)
    if bake_all:
        ground = Baked(size, (sky, ShapeBatch(grid)))
        return Baked(size, (ground, *lights, *beneath, *slabs, *welds)), (), (), ()
    return Baked(size, (Baked(size, (sky,)), *lights, *beneath)), grid, slabs, welds


def _fixture_shapes(
    fixtures: Sequence[Wall | Well], colors: Colors, camera: FieldCamera
) -> tuple[tuple[Drawable, ...], tuple[Slab, ...], tuple[Weld, ...]]:
    """What lies flat on the field, the walls' faces, and the welds between those."""
    scale = camera.scale
    rects = [camera.box(wall) for wall in joined([w for w in fixtures if type(w) is Wall])]
    rects = [rect.snapped() for rect in rects] if scale > 0.6 else rects
    funnels = (
        Funnel(camera.to_screen((w.x, w.y)), w.radius * scale, *_well_style(w, colors), scale)
        for w in fixtures
        if isinstance(w, Well)
    )
    tracks = (line for m in fixtures if isinstance(m, Mover) for line in _track(m, colors, camera))
    halos = (Halo(rect, faded(colors.neon, 0.6), _GLOW * scale) for rect in rects)
    slabs = tuple(Slab(rect, colors.wall, colors.neon, scale) for rect in rects)
    return (*funnels, *tracks, *halos), slabs, welds_between(rects, colors, scale)


def _old_trail(flight: Flight, camera: FieldCamera) -> list[Stroke]:
    """A finished attempt, as dots that spread out where it was fast."""
    color, scale = faded(PALETTES[flight.level.palette].neon, 0.42), camera.scale
    dots = map(camera.to_screen, flight.path[:: max(7, len(flight.path) // 240)])
    drawables = [Stroke(dot, dot, 2.6 * scale, color) for dot in dots]
    if flight.ending and not flight.ending.won:
        (x, y), arm = camera.to_screen(flight.path[-1]), 5 * scale
        for rise in (-arm, arm):
            drawables.append(
                Stroke((x - arm, y - rise), (x + arm, y + rise), 2 * scale, faded(DANGER, 0.8))
            )
    return drawables


def _unit_vector(radians: float) -> Point:
    return math.cos(radians), math.sin(radians)


def _well_style(well: Well, colors: Colors) -> tuple[Color, float]:
    return (colors.well, 1.0) if well.pull >= 0 else (PUSHING, -1.0)


def _track(mover: Mover, colors: Colors, camera: FieldCamera) -> Iterator[Stroke]:
    color, scale = faded(colors.mover, 0.4), camera.scale
    ends = camera.box(mover).centre, camera.box(mover, mover.travel).centre
    yield Stroke(*ends, 2 * scale, color, dash=10 * scale)
    yield from (Stroke(end, end, 7 * scale, color) for end in ends)


def _grid(camera: FieldCamera, neon: Color, screen: Size) -> Iterator[GridLine]:
    """The grid shifts, so its lines stop short of the rim, or run past the screen's edge."""
    field, pitch, width = camera.rect, GRID * camera.scale, max(round(camera.scale), 1)
    fills = field.width > screen[0] - 2, field.height > screen[1] - 2
    room = field.inset(*(pitch * (-0.4 if each else 0.2) for each in fills)).snapped()
    color = faded(neon, 0.075 * min(camera.scale + 0.2, 1.0))
    for line in range(1, int(field.width / pitch + 0.6)):
        yield GridLine(room._replace(x=round(field.x + line * pitch), width=width), color)
    for line in range(1, int(field.height / pitch + 0.6)):
        yield GridLine(room._replace(y=round(field.y + line * pitch), height=width), color)
