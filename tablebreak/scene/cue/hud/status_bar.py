"""The words under a table: what the last shot came to and, in snooker and pool, what to do next.

Those games have too much to say for a plate on the cloth, where the arcade games put their hint.
"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from tablebreak.scene.cue.hud.content import HudContent
from tablebreak.scene.cue.hud.layout import Layout
from tablebreak.scene.cue.hud.toolbar import Toolbar
from tablebreak.scene.easing import clamp
from tablebreak.scene.fonts import Font
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Drawable
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import UiLayer

_BETWEEN = "  •  "


class StatusBar(Struct, frozen=True, cache_hash=True):
    room: Rect  # clear of the buttons
    middle: float  # lines are centred here, as nearly as the room allows
    caption: tuple[str, ...]  # its lines
    caption_top: float
    foul: bool

    def centre(self, width: float) -> float:
        return clamp(self.middle, self.room.x + width / 2, self.room.right - width / 2)


@lru_cache(maxsize=2)
def place_status_bar(
    layout: Layout, hud: HudContent, buttons: Toolbar, viewport: Viewport
) -> StatusBar:
    ui, room = UiLayer(viewport, CLUB_ROOM), layout.status_bar
    if room.bottom > layout.footer.centre[1]:
        ends = buttons.left, buttons.right
        left, right = (ui.buttons_width(each) + 1.5 * ui.gap for each in ends)
        room = Rect(room.x + left, room.y, room.width - left - right, room.height)
    lines = ui.font("small").wrapped(hud.caption, room.width, max_lines=2)
    if layout.side_panel:
        top = room.y + ui.line_height("body")
    else:
        top = room.centre[1] - len(lines) * ui.line_height("small") / 2
    under_the_table = layout.side_panel and not viewport.upright
    middle = (layout.frame if under_the_table else layout.status_bar).centre[0]
    return StatusBar(room, middle, tuple(filter(None, lines)), top, hud.foul)


def caption_shapes(status_bar: StatusBar, viewport: Viewport) -> tuple[Drawable, ...]:
    ui = UiLayer(viewport, CLUB_ROOM)
    x = status_bar.centre(max(map(ui.font("small").width, status_bar.caption), default=0.0))
    ink = ui.theme.warning if status_bar.foul else ui.theme.muted
    ui.lines(status_bar.caption, (x, status_bar.caption_top), "small", ink, "centre")
    return ui.drawables


@lru_cache(maxsize=2)
def aim_place(status_bar: StatusBar, viewport: Viewport) -> Point:
    """The aim's angle stands in for the caption."""
    ui = UiLayer(viewport, CLUB_ROOM)
    x = status_bar.centre(ui.font("strong").width("Aim 000.00°"))
    return x, status_bar.caption_top + ui.line_height("small") / 2


@lru_cache(maxsize=4)
def hint_lines(
    status_bar: StatusBar,
    hint: tuple[str, ...],
    opacity: float,
    viewport: Viewport,
    *,
    aim_shown: bool,
) -> tuple[Drawable, ...]:
    """The first of `hint` goes over the caption, and as many of the rest as fit go under it."""
    if not hint:
        return ()
    ui, room = UiLayer(viewport, CLUB_ROOM, opacity), status_bar.room
    style: Style = "body" if ui.font("body").width(hint[0]) <= room.width else "small"
    headline = ui.font(style).shortened(hint[0], room.width)
    at = status_bar.centre(ui.font(style).width(headline)), (room.y + status_bar.caption_top) / 2
    ui.text(headline, at, style, align="centre")

    font, step = ui.font("small"), ui.line_height("small")
    top = status_bar.caption_top + step * (len(status_bar.caption) + aim_shown)
    if lines := _packed(hint[1:], font, room.width)[: round((room.bottom - top) / step)]:
        x = status_bar.centre(max(map(font.width, lines)))
        ui.lines(lines, (x, top), "small", ui.theme.accent, "centre")
    return ui.drawables


def _packed(sentences: Sequence[str], font: Font, width: float) -> list[str]:
    """Short ones share a line."""
    lines: list[str] = []
    for sentence in sentences:
        if lines and font.width(joined := lines[-1] + _BETWEEN + sentence) <= width:
            lines[-1] = joined
        else:
            lines += font.wrapped(sentence, width)
    return lines
