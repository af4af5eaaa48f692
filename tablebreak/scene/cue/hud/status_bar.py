"""The text under a table: what to do next, and what the last shot came to."""

import re

from tablebreak.scene.colors import faded
from tablebreak.scene.cue.hud.content import HudContent
from tablebreak.scene.cue.hud.layout import Layout
from tablebreak.scene.easing import clamp
from tablebreak.scene.fonts import Font
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Drawable
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import UiLayer


def status_shapes(
    hud: HudContent, hint: tuple[str, ...], layout: Layout, fade: float, viewport: Viewport
) -> tuple[Drawable, ...]:
    """The first of `hint` goes over the caption, and as many of the rest as fit go under it."""
    ui, still = UiLayer(viewport, CLUB_ROOM, fade), UiLayer(viewport, CLUB_ROOM)
    room, small, step = layout.status_bar, ui.font("small"), ui.line_height("small")
    top = room.y + ui.line_height("body") + 2 * ui.unit

    def centre(width: float) -> float:
        return clamp(layout.text_centre, room.x + width / 2, room.right - width / 2)

    free_lines = round((room.bottom - top) / step)
    headline, *rest = hint or ("",)
    style: Style = "body" if ui.font("body").width(headline) <= room.width else "small"
    headline, rest = _broken(headline, rest, small, room.width)
    caption = small.wrapped(hud.caption, room.width, max_lines=2) if hud.caption else []
    lines = small.packed(rest, room.width)[: max(free_lines - len(caption), 0)]

    headline = ui.font(style).shortened(headline, room.width)
    width = ui.font(style).width(headline)
    at = centre(width), (room.y + top) / 2
    if headline and hud.rack_button:  # the arcade games' hint has a plate
        plate = Rect.around(at, min(width + 3 * ui.gap, room.width), top - room.y)
        ui.box(plate, plate.height / 2, faded(ui.theme.surface, 0.6), faded(ui.theme.line, 0.6))
    ui.text(headline, at, style, align="centre")
    ink = ui.theme.warning if hud.foul else ui.theme.muted
    for layer, text, color in ((still, caption, ink), (ui, lines, ui.theme.accent)):
        x = centre(max(map(small.width, text), default=0.0))
        top += layer.lines(text, (x, top), "small", color, "centre")
    return ui.drawables + still.drawables


def _broken(headline: str, rest: list[str], font: Font, width: float) -> tuple[str, list[str]]:
    """A headline that is too wide, as with a long name, is broken between its clauses."""
    first, *later = re.split(r"(?<=[,:.—]) ", headline)
    while later and font.width(f"{first} {later[0]}") <= width + 0.5:
        first += f" {later.pop(0)}"
    return first, [" ".join(later), *rest] if later else rest
