"""The guide, as drawables."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from tablebreak.scene.colors import CLEAR, WHITE, Color, faded, mix, rgb
from tablebreak.scene.cue.guide import Guide, Path
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.geometry import along
from tablebreak.scene.shapes import Drawable, Ring, Stroke

_CHALK, _WARNING = rgb("#fffbea", 0.9), rgb("#ff7a66")


def guide_shapes(guide: Guide, look: TableLook, view: TableView) -> Iterator[Drawable]:
    """All but the full paths."""
    width, radius = _width(look, view), look.table.cue_ball_radius * view.zoom
    color = _WARNING if guide.wrong else _CHALK
    if guide.rest:
        yield Ring(view.to_screen(guide.rest), radius - width / 2, width, faded(_CHALK, 0.6), CLEAR)
    if guide.ghost:
        centre, radius = view.to_screen(guide.contact), radius - width / 2
        yield Ring(centre, radius, width, color, faded(color, 0.14))
        if guide.wrong:  # a cross as well, for those who cannot tell the colors apart
            for arm in ((0.42, 0.42), (0.42, -0.42)):
                yield Stroke(along(centre, arm, -radius), along(centre, arm, radius), width, color)
    dash = max(1.1 * look.table.ball_radius * view.zoom, 8.0)
    yield from _strokes(guide.line, view, width, color, float(guide.ghost), dash)
    for ball, path in guide.stubs:
        yield from _strokes(path, view, width, _tint(look, ball), 0.2, 0.0)


@lru_cache(maxsize=1024)
def path_shapes(piece: tuple[int, Path], look: TableLook, view: TableView) -> tuple[Stroke, ...]:
    """A break has hundreds of pieces, and each frame adds only one or two."""
    ball, path = piece
    return tuple(_strokes(path, view, _width(look, view), faded(_tint(look, ball), 0.7), 1.0, 0.0))


def _width(look: TableLook, view: TableView) -> float:
    return max(0.14 * look.table.ball_radius * view.zoom, 1.25)


def _tint(look: TableLook, ball: int) -> Color:
    return mix(look.balls[ball].color, WHITE, 0.6) if ball else faded(_CHALK, 0.7)


def _strokes(
    path: Path, view: TableView, width: float, color: Color, last_opacity: float, dash: float
) -> Iterator[Stroke]:
    """A path that fades along its length."""
    legs = list(pairwise(map(view.to_screen, path)))
    total, done = sum(math.dist(*leg) for leg in legs), 0.0
    for start, end in legs:
        if length := math.dist(start, end):
            near, far = (1.0 - (1.0 - last_opacity) * at / total for at in (done, done + length))
            yield Stroke(start, end, width, faded(color, near), far / max(near, 1e-6), dash, done)
            done += length
