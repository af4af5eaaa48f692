"""Cards with a picture over a caption, as in the menu and the lists of levels, drills and replays.

A card is baked with its page. Only its control is drawn afresh.
"""

import math
from collections.abc import Callable

from tablebreak.scene.colors import CLEAR, faded
from tablebreak.scene.geometry import Rect, Size
from tablebreak.scene.shapes import Baked, Picture
from tablebreak.scene.widgets import UiLayer

_PICTURE_ASPECT = 1.9  # width to height, at the tallest
_LARGEST_PICTURE = 460, 300  # units


def card_grid(
    ui: UiLayer, count: int, room: Rect, caption: float, spacing: float
) -> tuple[Rect, ...]:
    """Lay out cards in the columns that give the largest pictures. `caption` is a height."""

    def picture(columns: int) -> tuple[float, float]:
        rows = math.ceil(count / columns)
        width = (room.width + spacing) / columns - spacing
        height = max((room.height + spacing) / rows - spacing - caption, 1.0)
        widest, tallest = (side * ui.unit for side in _LARGEST_PICTURE)
        return min(width, 2.6 * height, widest), min(height, width / 1.25, tallest)

    columns = max(
        range(1, count + 1),
        key=lambda each: min(picture(each)[0], _PICTURE_ASPECT * picture(each)[1]),
    )
    width, height = picture(columns)
    across, down = width + spacing, height + caption + spacing  # from one card to the next
    rows = math.ceil(count / columns)
    grid = Rect.around(room.centre, columns * across - spacing, rows * down - spacing)
    return tuple(
        Rect(grid.x + column * across, grid.y + row * down, width, height + caption).snapped()
        for row, column in (divmod(number, columns) for number in range(count))
    )


def card_control(ui: UiLayer, name: str, rect: Rect) -> None:
    if hover := ui.control(name, rect, 1.5 * ui.gap):
        ui.box(rect, 1.5 * ui.gap, CLEAR, faded(ui.theme.accent, hover))


def card_background(ui: UiLayer, rect: Rect, caption: float) -> Rect:
    """Draw the card's background. Returns the caption's rectangle."""
    theme, gap = ui.theme, ui.gap
    ui.box(rect, 1.5 * gap, theme.panel, theme.line, shadow=0.6, blur=1.5 * gap)
    return Rect(rect.x, rect.bottom - caption, rect.width, caption).inset(1.5 * gap, 0)


def card_picture(
    ui: UiLayer, rect: Rect, caption: float, paint: Callable[[Size], Baked], opacity: float = 1.0
) -> Picture:
    edge = round(ui.gap / 2)
    size = max(round(rect.width) - 2 * edge, 1), max(round(rect.height - caption) - edge, 1)
    return Picture((round(rect.x) + edge, round(rect.y) + edge), paint(size), ui.gap, opacity)
