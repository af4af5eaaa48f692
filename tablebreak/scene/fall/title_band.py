"""The band above a level, which holds its name, idea and times, so that they cover no wall."""

from functools import lru_cache
from typing import NamedTuple

from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Align, UiLayer

_WIDEST_TIMES = "Best 000.00 • Bronze 000.00"
_STACKED_BELOW = 560  # units of width, below which the times get a line of their own


class TitleBand(NamedTuple):
    first_line: Rect  # the name at its left, and the score at its right
    idea: tuple[str, ...]  # its lines, which follow the first
    times: Point
    times_align: Align
    field: Rect  # the rest of the screen


@lru_cache(maxsize=4)
def title_band(idea: str, viewport: Viewport) -> TitleBand:
    ui = UiLayer(viewport, CLUB_ROOM)
    font, line, page = ui.font("body"), ui.line_height("body"), viewport.rect.inset(2 * ui.gap, 0)
    first = page._replace(y=ui.gap / 2, height=ui.line_height("heading"))
    stacked = page.width < _STACKED_BELOW * ui.unit
    lines = tuple(font.wrapped(idea, page.width - (0 if stacked else font.width(_WIDEST_TIMES))))
    bottom = first.bottom + (max(len(lines), 1) + stacked) * line
    times = (page.x, bottom - line / 2) if stacked else (page.right, first.bottom + line / 2)
    top = round(bottom + ui.gap / 2)
    field = Rect(0, top, viewport.size[0], viewport.size[1] - top)
    return TitleBand(first, lines, times, "left" if stacked else "right", field)
