"""Short messages that float over any screen."""

from collections.abc import Iterable

from tablebreak.scene.colors import faded
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Mark
from tablebreak.scene.theme import Theme
from tablebreak.scene.viewport import Stage
from tablebreak.scene.widgets import Sheet


def notice_marks(
    notices: Iterable[tuple[str, float]], stage: Stage, theme: Theme, floor: float | None = None
) -> list[Mark]:
    """Each is a text and its opacity. They stack upward from `floor`, or the foot of the screen."""
    marks: list[Mark] = []
    bottom = floor or stage.size[1] - 64 * stage.unit
    for text, opacity in notices:
        sheet = Sheet(stage, theme, opacity)
        font, gap = sheet.font("body"), sheet.gap
        lines = font.wrapped(text, min(stage.size[0] - 8 * gap, 720 * sheet.unit))
        width = max(map(font.width, lines)) + 4 * gap
        height = len(lines) * sheet.line_height("body") + 2 * gap
        plate = Rect((stage.size[0] - width) / 2, bottom - height, width, height)
        sheet.box(plate, 1.5 * gap, theme.panel, faded(theme.accent, 0.7), shadow=0.5, blur=gap)
        sheet.lines(lines, (plate.centre[0], plate.y + gap), "body", align="centre")
        marks += sheet.marks
        bottom -= height + gap
    return marks
