"""The text under a table: the last shot's result and, beside a side panel, the hint."""

from msgspec import Struct

from tablebreak.scene.cue.hud.content import HudContent
from tablebreak.scene.cue.hud.layout import Layout
from tablebreak.scene.cue.hud.toolbar import Toolbar
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Drawable
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import UiLayer


class StatusBar(Struct, frozen=True):
    room: Rect  # clear of the buttons
    middle: float  # lines are centred here, as nearly as the room allows
    caption: tuple[str, ...]  # wrapped into lines
    caption_top: float
    foul: bool

    def centre(self, width: float) -> float:
        return clamp(self.middle, self.room.x + width / 2, self.room.right - width / 2)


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


def aim_place(status_bar: StatusBar, viewport: Viewport) -> Point:
    """Where the aim's angle is shown, in place of the caption."""
    ui = UiLayer(viewport, CLUB_ROOM)
    x = status_bar.centre(ui.font("strong").width("Aim 000.00°"))
    return x, status_bar.caption_top + ui.line_height("small") / 2
