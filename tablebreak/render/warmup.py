"""A sample of each shape and common letter, for `Renderer.warm_up` to draw while idle."""

import string
from functools import lru_cache
from typing import Any

from tablebreak.render.programs import field_sizes
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Drawable, Shape
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import UiLayer

_PROSE = string.ascii_letters + string.digits + " .,:;()+−–—…’%°"
_LETTERS: dict[Style, str] = {
    "body": _PROSE,
    "strong": _PROSE,
    "small": _PROSE,
    "overline": string.ascii_uppercase + string.digits,
    "heading": _PROSE,
}


@lru_cache(maxsize=1)
def warm_up_shapes(viewport: Viewport) -> tuple[Drawable, ...]:
    ui = UiLayer(viewport, CLUB_ROOM)
    shapes = (_sample(kind) for kind in Shape.__subclasses__() if not kind.baked_only)
    return (*shapes, *ui.glyph_samples(_LETTERS, at_once=26))


def _sample(kind: type[Shape]) -> Shape:
    fields: list[Any] = [
        Rect(1, 1, 1, 1) if size == 4 else (1.0,) * size if size > 1 else 1.0
        for size in field_sizes(kind).values()
    ]
    return kind(*fields)
