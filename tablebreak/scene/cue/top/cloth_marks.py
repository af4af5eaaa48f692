"""Marks on the cloth from above: where a ball in hand may go, a drill's zone, the coach's paths."""

import math
from collections.abc import Iterator
from itertools import pairwise

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.coach.coaching import ShotPath
from tablebreak.scene.colors import CLEAR, WHITE, Color, faded, mix
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import ClothMarks
from tablebreak.scene.cue.top.aim import marker_width
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.shapes import Box, Drawable, Glow, Ring, Stroke
from tablebreak.scene.theme import CLUB_ROOM

_GOLD, _WASH = CLUB_ROOM.accent, faded(WHITE, 0.07)


def mark_shapes(
    marks: ClothMarks, look: TableLook, camera: TopCamera, least: float = 1.75
) -> Iterator[Drawable]:
    """The lines of a shot's path are at least `least` pixels wide."""
    table, region, zone = look.table, marks.region, marks.zone
    if region and region.radius < table.length:
        centre, radius = camera.project(region.centre), region.radius * camera.zoom
        yield Ring(centre, radius, 0.0, CLEAR, _WASH, facing=camera.direction((-1, 0)))
    elif region and region.line < table.length:
        yield Box(camera.rect(table.low, (region.line, table.high[1])), 0.0, _WASH, _WASH)
    if zone:
        centre, radius = camera.project(zone[:2]), zone[2] * camera.zoom
        yield Ring(
            centre, radius, marker_width(table, camera), faded(_GOLD, 0.8), faded(_GOLD, 0.16)
        )
    for ball in marks.lit:
        yield Glow(camera.project(ball), 3.6 * table.ball_radius * camera.zoom, faded(WHITE, 0.75))
    width = max(0.2 * table.ball_radius * camera.zoom, least)
    if marks.played:  # dashed, so that color alone need not tell it from the advice
        yield from _lines(
            marks.played, camera, 0.7 * width, faded(CLUB_ROOM.warning, 0.85), 5 * width
        )
    if marks.advised:
        yield from _lines(marks.advised, camera, width, _GOLD)
        yield from _rings(marks.advised, look, camera, width)


def _lines(
    shot: ShotPath, camera: TopCamera, width: float, color: Color, dash: float = 0.0
) -> Iterator[Stroke]:
    """The cue ball's path is lighter and finer than those of the balls that it sends."""
    pale, done = faded(mix(color, WHITE, 0.35), 0.8), 0.0
    for ball, path in shot.paths:
        thickness, ink = (0.7 * width, pale) if ball == CUE_BALL else (width, color)
        for start, end in pairwise(map(camera.project, path)):
            if start != end:
                yield Stroke(start, end, thickness, ink, 1.0, dash, done)
                done += math.dist(start, end)


def _rings(shot: ShotPath, look: TableLook, camera: TopCamera, width: float) -> Iterator[Ring]:
    gold, radius = CLUB_ROOM.accent, look.table.cue_ball_radius * camera.zoom
    for point, fill in ((shot.place, faded(WHITE, 0.45)), (shot.ghost, CLEAR)):
        if point:
            yield Ring(camera.project(point), radius, 0.7 * width, gold, fill)
    if shot.rest:
        yield Ring(camera.project(shot.rest), radius, 0.0, CLEAR, faded(gold, 0.4))
    if shot.pocket is not None:
        pocket = look.table.pockets[shot.pocket]
        yield Ring(camera.project(pocket.centre), pocket.radius * camera.zoom, width, gold)
