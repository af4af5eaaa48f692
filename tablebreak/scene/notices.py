"""Short messages that float over any screen."""

from collections.abc import Iterable

from tablebreak.scene.colors import faded
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Drawable
from tablebreak.scene.theme import Theme
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import UiLayer


def notice_shapes(
    notices: Iterable[tuple[str, float]],
    viewport: Viewport,
    theme: Theme,
    floor: float | None = None,
) -> list[Drawable]:
    """A notice is a text and its opacity. They stack up from `floor`, or the screen's bottom."""
    drawables: list[Drawable] = []
    bottom = floor or viewport.size[1] - 64 * viewport.unit
    for text, opacity in notices:
        ui = UiLayer(viewport, theme, opacity)
        font, gap = ui.font("body"), ui.gap
        lines = font.wrapped(text, min(viewport.size[0] - 8 * gap, 720 * ui.unit))
        width = max(map(font.width, lines)) + 4 * gap
        height = len(lines) * ui.line_height("body") + 2 * gap
        plate = Rect((viewport.size[0] - width) / 2, bottom - height, width, height)
        ui.box(plate, 1.5 * gap, theme.panel, faded(theme.accent, 0.7), shadow=0.5, blur=gap)
        ui.lines(lines, (plate.centre[0], plate.y + gap), "body", align="centre")
        drawables += ui.drawables
        bottom -= height + gap
    return drawables
