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
from tablebreak.scene.fall.view import View
from tablebreak.scene.fall.wall_joins import joined, welds_between
from tablebreak.scene.geometry import Point, Rect, Size
from tablebreak.scene.shapes import Baked, Drawable, Ring, ShapeBatch, Stroke

GRID = 40.0
_GLOW = 60.0  # how far a wall's light reaches
_OPENING = 0.3  # seconds that a gate is seen to take. It lets the orb through at once.
_CROWDED = 100  # stars and walls. Past this the grid stands still, which pays for drawing them.
_NO_LIGHT = (0.0, 0.0, 0.0, 0.0)


def world_shapes(
    level: Level,
    view: View,
    size: Size,
    *,
    flown: float = 0.0,
    clock: float = 0.0,
    taken: Mapping[int, float] | None = None,
    lean: Point = (0.0, 0.0),
    light: tuple[float, float, float, float] = _NO_LIGHT,
    old_run: Flight | None = None,
    lifted: object = None,
) -> list[Drawable]:
    """`flown` is the run's time and `clock` that of mere decoration. `taken` has stars' ages.

    A `lifted` piece is being moved, so it is left out of what is baked.
    """
    rigid = light is _NO_LIGHT or len(level.stars) + len(level.walls) > _CROWDED
    colors, scale = PALETTES[level.palette], view.scale
    fixtures: tuple[Wall | Well, ...] = (*level.wells, *level.movers, *level.walls)
    loose = [each for each in fixtures if each is lifted]
    if loose:
        fixtures = tuple(each for each in fixtures if each is not lifted)
    ground, grid, slabs, welds = _still_life(fixtures, colors, view, size, old_run, rigid=rigid)
    drawables: list[Drawable] = [ground, ShapeBatch(grid, (round(lean[0]), round(lean[1])), light)]
    if loose:
        lights, faces, _ = _fixture_shapes(loose, colors, view)
        drawables += (*lights, *faces)
    if level.movers:
        rects = _mover_rects(level, view, flown)
        fill = mix(colors.night, colors.mover, 0.2)
        drawables += [Halo(rect, faded(colors.mover, 0.5), 0.3 * _GLOW * scale) for rect in rects]
        drawables += [Slab(rect, fill, colors.mover, scale, striped=1.0) for rect in rects]
    drawables += ShapeBatch(slabs), ShapeBatch(welds)
    return drawables + _pieces_layer(level, view).shapes(taken or {}, clock)


def level_picture(level: Level, size: Size) -> Baked:
    view = View.fitting(level.size, Rect(0, 0, *size), may_turn=False)
    radius, neon = 1.2 * ORB_RADIUS * view.scale, PALETTES[level.palette].neon
    orb = Orb(view.to_screen(level.start), radius, (0.0, 1.0), neon)
    return Baked(size, (*world_shapes(level, view, size), orb))


def _mover_rects(level: Level, view: View, seconds: float) -> list[Rect]:
    course = course_of(level)
    bodies = len(level.stars) + len(level.walls) + np.arange(len(level.movers))
    centres = course.centres(bodies, np.array([seconds * RATE]))[:, 0]
    shifts = (centres - course.centre[:, bodies]).T.tolist()
    return [view.box(mover, shift) for mover, shift in zip(level.movers, shifts, strict=True)]


class _PiecesLayer:
    """The gates, wells' cores and stars, which their shaders animate in place."""

    def __init__(self, level: Level, view: View) -> None:
        colors, scale = PALETTES[level.palette], view.scale
        radius = max(STAR_RADIUS * scale, min(2.5, 20 * scale))
        self._stars = [
            Star(view.to_screen(star), radius, _unit(2.4 * number), GOLD)
            for number, star in enumerate(level.stars)
        ]
        self._cores = tuple(
            Vortex(view.to_screen((well.x, well.y)), CORE_RADIUS * scale, *_well_look(well, colors))
            for well in level.wells
        )
        # A gate and the star that opens it share a color and a number of pips.
        key_stars = dict.fromkeys(gate.star for gate in level.gates)
        keys = {star: (KEYS[n % len(KEYS)], n % 5 + 1) for n, star in enumerate(key_stars)}
        self._gates = [
            (gate.star, Beam(view.box(gate), keys[gate.star][0], scale, keys[gate.star][1], 0.0))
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
            replace(beam, opened=clamp(taken[star] / _OPENING)) if star in taken else beam
            for star, beam in self._gates
        )
        return [
            ShapeBatch(beams, params=time),
            ShapeBatch(self._cores, params=time),
            ShapeBatch(tuple(ring for star, ring in self._badges if star not in taken)),
            ShapeBatch(tuple(stars), params=_unit(0.7 * clock) + _unit(3.0 * clock)),
        ]


_pieces_layer = lru_cache(maxsize=2)(_PiecesLayer)


@lru_cache(maxsize=8)  # a page of level thumbnails
def _still_life(
    fixtures: tuple[Wall | Well, ...],
    colors: Colors,
    view: View,
    size: Size,
    old_run: Flight | None,
    *,
    rigid: bool,
) -> tuple[Baked, tuple[GridLine, ...], tuple[Slab, ...], tuple[Weld, ...]]:
    """What is baked; then the grid and the walls' faces over it, unless they are baked too."""
    sky = Sky(Rect(0, 0, *size), view.rect, colors.night, colors.dusk, colors.neon, view.scale)
    grid = tuple(_grid(view, colors.neon, size))
    beneath = _old_trail(old_run, view) if old_run else []
    lights, slabs, welds = _fixture_shapes(fixtures, colors, view)
    if rigid:
        ground = Baked(size, (sky, ShapeBatch(grid)))
        return Baked(size, (ground, *lights, *beneath, *slabs, *welds)), (), (), ()
    return Baked(size, (Baked(size, (sky,)), *lights, *beneath)), grid, slabs, welds


def _fixture_shapes(
    fixtures: Sequence[Wall | Well], colors: Colors, view: View
) -> tuple[tuple[Drawable, ...], tuple[Slab, ...], tuple[Weld, ...]]:
    """What lies flat on the field, the walls' faces, and the welds between those."""
    scale = view.scale
    rects = [view.box(wall) for wall in joined([w for w in fixtures if type(w) is Wall])]
    rects = [rect.snapped() for rect in rects] if scale > 0.6 else rects
    funnels = (
        Funnel(view.to_screen((w.x, w.y)), w.radius * scale, *_well_look(w, colors), scale)
        for w in fixtures
        if isinstance(w, Well)
    )
    tracks = (line for m in fixtures if isinstance(m, Mover) for line in _track(m, colors, view))
    halos = (Halo(rect, faded(colors.neon, 0.6), _GLOW * scale) for rect in rects)
    slabs = tuple(Slab(rect, colors.wall, colors.neon, scale) for rect in rects)
    return (*funnels, *tracks, *halos), slabs, welds_between(rects, colors, scale)


def _old_trail(flight: Flight, view: View) -> list[Stroke]:
    """A finished attempt, as dots that spread out where it was fast."""
    color, scale = faded(PALETTES[flight.level.palette].neon, 0.42), view.scale
    dots = map(view.to_screen, flight.path[:: max(7, len(flight.path) // 240)])
    drawables = [Stroke(dot, dot, 2.6 * scale, color) for dot in dots]
    if flight.ending and not flight.ending.won:
        (x, y), arm = view.to_screen(flight.path[-1]), 5 * scale
        for rise in (-arm, arm):
            drawables.append(
                Stroke((x - arm, y - rise), (x + arm, y + rise), 2 * scale, faded(DANGER, 0.8))
            )
    return drawables


def _unit(radians: float) -> Point:
    return math.cos(radians), math.sin(radians)


def _well_look(well: Well, colors: Colors) -> tuple[Color, float]:
    return (colors.well, 1.0) if well.pull >= 0 else (PUSHING, -1.0)


def _track(mover: Mover, colors: Colors, view: View) -> Iterator[Stroke]:
    color, scale = faded(colors.mover, 0.4), view.scale
    ends = view.box(mover).centre, view.box(mover, mover.travel).centre
    yield Stroke(*ends, 2 * scale, color, dash=10 * scale)
    yield from (Stroke(end, end, 7 * scale, color) for end in ends)


def _grid(view: View, neon: Color, screen: Size) -> Iterator[GridLine]:
    """It leans as one, so each line stops short of the rim or, at the screen's edge, runs past."""
    field, pitch, width = view.rect, GRID * view.scale, max(round(view.scale), 1)
    fills = field.width > screen[0] - 2, field.height > screen[1] - 2
    room = field.inset(*(pitch * (-0.4 if each else 0.2) for each in fills)).snapped()
    color = faded(neon, 0.075 * min(view.scale + 0.2, 1.0))
    for line in range(1, int(field.width / pitch + 0.6)):
        yield GridLine(room._replace(x=round(field.x + line * pitch), width=width), color)
    for line in range(1, int(field.height / pitch + 0.6)):
        yield GridLine(room._replace(y=round(field.y + line * pitch), height=width), color)
