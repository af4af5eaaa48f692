"""A question that holds up play, and the verdict on a finished game."""

from msgspec import Struct

from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Drawable
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer


class Prompt(Struct, frozen=True):
    heading: str
    lines: tuple[str, ...]
    buttons: tuple[Button, ...] = ()


def verdict_shapes(
    verdict: tuple[str, ...], frame: Rect, opacity: float, viewport: Viewport
) -> tuple[Drawable, ...]:
    if not verdict:
        return ()
    ui = UiLayer(viewport, CLUB_ROOM, opacity)
    heading, *sentences = verdict
    gap, font = ui.gap, ui.font("body")
    lines = font.paragraphs(sentences, viewport.size[0] - 10 * gap)
    roomy = ui.font("banner").width(heading) < frame.width - 10 * gap
    style: Style = "banner" if roomy else "heading"
    title = ui.font(style).wrapped(heading, viewport.size[0] - 8 * gap)
    width = max([*map(ui.font(style).width, title), *map(font.width, lines)]) + 8 * gap
    height = len(title) * ui.line_height(style) + len(lines) * ui.line_height("body")
    height += (6 + bool(lines)) * gap
    over = frame if width <= frame.width else viewport.rect
    panel = Rect.around((over.centre[0], frame.centre[1]), width, height)
    ui.panel(panel)
    x, y = panel.centre[0], panel.y + 3 * gap
    y += ui.lines(title, (x, y), style, ui.theme.accent, "centre") + gap
    ui.lines(lines, (x, y), "body", align="centre")
    return ui.drawables
