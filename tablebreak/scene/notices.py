"""A notice, on a plate that fills the scene's `notice_area` and hides any title there."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from tablebreak.scene.colors import WHITE, faded, mix
from tablebreak.scene.easing import clamp
from tablebreak.scene.fonts import Font
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.theme import Style, Theme
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Align, UiLayer

OPEN_FOLDER = "open-folder"  # the control's name
_LABEL = "Open folder"
_LEADING = 1.2  # of the font's size. It is tight, so that the lowest area holds two lines.
_LOWEST, _SMALLEST_SCALE = 36, 0.8  # units, and a share
_WIDEST, _NARROW = 560, 400  # units. In a narrow area, the button's label takes two lines.


class NoticeMoment(NamedTuple):
    text: str
    read: int = 0  # how many characters there has been time to read, which decides the page
    opacity: float = 1.0
    has_folder: bool = False


def notice_strip(ui: UiLayer, centre: Point) -> Rect:
    """An area of the usual size."""
    width = min(_WIDEST * ui.unit, ui.viewport.size[0] - 2 * ui.gap)
    return Rect.around(centre, width, (_LOWEST if ui.compact else 48) * ui.unit)


def notice_over_title(ui: UiLayer, header: Rect) -> Rect:
    """The area over a title at the left of `header`, which ends at its first control."""
    strip = notice_strip(ui, header.centre)
    beside = (each.rect.x for each in ui.controls if each.rect.y < header.bottom)
    left, right = header.x - ui.gap / 2, min(beside, default=header.right) - ui.gap
    return strip._replace(x=left, width=min(strip.width, right - left))


def notice_layer(notice: NoticeMoment, area: Rect, viewport: Viewport, theme: Theme) -> UiLayer:
    ui = UiLayer(_fitted(viewport, area), theme, notice.opacity)
    ui.box(area, 1.5 * ui.gap, theme.panel, faded(theme.accent, 0.7))
    room = area.inset(1.5 * ui.gap, 2 * ui.unit)
    if notice.has_folder:
        room = room._replace(width=_folder_button(ui, area).x - ui.gap - room.x)
    style: Style = "body"
    if len(_pages(notice.text, ui.font(style), room.width, room.height)) > 1:
        style = "small"
    pages = _pages(notice.text, ui.font(style), room.width, room.height)
    if len(pages) == 1:
        _lines(ui, pages[0], room.centre, style, "centre")
        return ui
    width = room.width - ui.font("small").width("00/0") - ui.gap / 2
    pages = _pages(notice.text, ui.font(style), width, room.height)
    ends = list(accumulate(len(" ".join(page)) for page in pages[:-1]))
    page, y = bisect_right(ends, notice.read), room.centre[1]
    _lines(ui, pages[page], (room.x, y), style, "left")
    ui.text(f"{page + 1}/{len(pages)}", (room.right, y), "small", theme.muted, "right")
    return ui


def _fitted(viewport: Viewport, area: Rect) -> Viewport:
    """Above a replay's bar the game is drawn smaller, and its notice shrinks part of the way."""
    scale = clamp(area.height / (_LOWEST * viewport.unit), _SMALLEST_SCALE)
    size = round(scale * viewport.size[0]), round(scale * viewport.size[1])
    return replace(viewport, size=size, pixel_ratio=scale * viewport.pixel_ratio)


def _folder_button(ui: UiLayer, area: Rect) -> Rect:
    theme, edge = ui.theme, 3 * ui.unit
    stacked = area.width < _NARROW * ui.unit and area.height > (_LOWEST - 2) * ui.unit
    label = tuple(_LABEL.split()) if stacked else (_LABEL,)
    width = max(map(ui.font("small").width, label)) + 2.5 * ui.gap
    height = min(area.height - 2 * edge, 38 * ui.unit)
    right = area.right - min((area.height - height) / 2, ui.gap)
    rect = Rect.around((right - width / 2, area.centre[1]), width, height)
    hover = ui.control(OPEN_FOLDER, rect, ui.gap)
    fill, border = mix(theme.surface, WHITE, 0.1 * hover), mix(theme.line, theme.accent, hover)
    ui.box(rect, ui.gap, fill, border)
    _lines(ui, label, rect.centre, "small", "centre", leading=1.05)
    return rect


def _lines(
    ui: UiLayer,
    lines: tuple[str, ...],
    middle: Point,
    style: Style,
    align: Align,
    leading: float = _LEADING,
) -> None:
    for number, line in enumerate(lines):
        y = middle[1] + (number - (len(lines) - 1) / 2) * leading * ui.font(style).size
        ui.text(line, (middle[0], y), style, align=align)


@lru_cache(maxsize=4)
def _pages(text: str, font: Font, width: float, height: float) -> list[tuple[str, ...]]:
    lines = tuple(font.lines(" ".join(text.split()), width))
    each = max(int(height / (_LEADING * font.size)), 1)
    return [lines[first : first + each] for first in range(0, len(lines), each)]
