"""Working out the shot of a shot, and chalking it on the cloth."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, CueState
from tablebreak.scene.coach.coaching import ShotPath
from tablebreak.scene.colors import CLEAR, WHITE, Color, faded, mix
from tablebreak.scene.cue.guide import GuideBuilder
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.geometry import between
from tablebreak.scene.shapes import Drawable, Ring, Stroke
from tablebreak.scene.theme import CLUB_ROOM


def shot_path(game: CueGame[Any], state: CueState, strike: Strike, ball: int | None) -> ShotPath:
    """That of the cue ball, the first that it hits, and `ball`. It is too slow for a frame."""
    builder = GuideBuilder(game, state, strike, "full", ())
    while builder.grow():
        pass
    rest = game.trace(state, strike).rest
    guide, struck = builder.guide, rest.first_hit[0]
    paths = (piece for piece in guide.paths if piece[0] in (CUE_BALL, struck, ball))
    x, y = rest.contact[0].tolist()
    return ShotPath(((CUE_BALL, guide.line), *paths), (x, y) if struck > 0 else None, guide.rest)


@lru_cache(maxsize=2)
def shot_path_shapes(
    advised: ShotPath | None,
    played: ShotPath | None,
    look: TableLook,
    view: TopCamera,
    least: float = 1.75,
) -> tuple[Drawable, ...]:
    """The advice is solid gold. What was played instead is dashed, so color need not tell.

    Lines are at least `least` pixels wide.
    """
    width = max(0.2 * look.table.ball_radius * view.zoom, least)
    drawables: list[Drawable] = []
    if played:
        drawables += _lines(
            played, view, 0.7 * width, faded(CLUB_ROOM.warning, 0.85), dash=5 * width
        )
    if advised:
        drawables += _lines(advised, view, width, CLUB_ROOM.accent)
        drawables += _rings(advised, look, view, width)
    return tuple(drawables)


def _circles_along(shot: ShotPath, look: TableLook, view: TopCamera) -> Iterator[Circle]:
    """Beads along it, on the screen, which a card should not cover."""
    radius = look.table.ball_radius
    for _, path in shot.paths:
        for start, end in pairwise(path):
            beads = 1 + int(math.dist(start, end) / (4 * radius))
            for bead in range(1, beads + 1):
                yield (*view.project(between(start, end, bead / beads)), 2 * radius * view.zoom)


def _lines(
    shot: ShotPath, view: TopCamera, width: float, color: Color, dash: float = 0.0
) -> Iterator[Stroke]:
    """The cue ball's way is lighter and finer, to tell it from those of the balls that it sends."""
    pale, done = faded(mix(color, WHITE, 0.35), 0.8), 0.0
    for ball, path in shot.paths:
        thickness, ink = (0.7 * width, pale) if ball == CUE_BALL else (width, color)
        for start, end in pairwise(map(view.project, path)):
            if start != end:
                yield Stroke(start, end, thickness, ink, 1.0, dash, done)
                done += math.dist(start, end)


def _rings(shot: ShotPath, look: TableLook, view: TopCamera, width: float) -> Iterator[Ring]:
    gold, radius = CLUB_ROOM.accent, look.table.cue_ball_radius * view.zoom
    for point, fill in ((shot.place, faded(WHITE, 0.45)), (shot.ghost, CLEAR)):
        if point:
            yield Ring(view.project(point), radius, 0.7 * width, gold, fill)
    if shot.rest:
        yield Ring(view.project(shot.rest), radius, 0.0, CLEAR, faded(gold, 0.4))
    if shot.pocket is not None:
        pocket = look.table.pockets[shot.pocket]
        yield Ring(view.project(pocket.centre), pocket.radius * view.zoom, width, gold)
