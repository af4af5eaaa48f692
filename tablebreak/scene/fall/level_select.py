"""The campaign: one set of levels at a time, each with its picture, best time and medals."""

from functools import lru_cache, partial
from typing import NamedTuple

from tablebreak.games.fall.level import FIELD, GRADES, Level
from tablebreak.scene.actions import Action
from tablebreak.scene.cards import card_control, card_ground, card_picture
from tablebreak.scene.colors import CLEAR
from tablebreak.scene.fall.palettes import MEDALS, PALETTES
from tablebreak.scene.fall.words import TITLE
from tablebreak.scene.fall.world import level_picture
from tablebreak.scene.geometry import Rect
from tablebreak.scene.notices import notice_over_title
from tablebreak.scene.shapes import Baked, Drawable, Page, Ring, Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Align, Button, UiLayer
from tablebreak.storage.fall.campaign import SET_SIZE, SETS

_ASPECT = FIELD[0] / FIELD[1]
_BUTTONS = (
    Button("editor", "Editor"),
    Button("daily", "Daily level", primary=True),
    Button(Action.BACK, "Back"),
)


class Tile(NamedTuple):
    number: int  # from 0
    level: Level
    best: float | None
    open: bool


class LevelSelect(NamedTuple):
    tiles: tuple[Tile, ...]  # of every set
    page: int
    device_label: str

    @property
    def shown(self) -> tuple[Tile, ...]:
        return self.tiles[self.page * SET_SIZE :][:SET_SIZE]


class _Layout(NamedTuple):
    title: Rect
    tabs: Rect
    cards: tuple[Rect, ...]
    caption: float
    picker: Rect
    buttons: Rect
    align: Align  # of the tabs and the buttons


def level_select_scene(menu: LevelSelect, viewport: Viewport) -> Scene:
    ui = UiLayer(viewport, PALETTES[menu.shown[0].level.palette].theme)
    backdrop, layout = _backdrop(menu, viewport.neutral)
    for tile, rect in zip(menu.shown, layout.cards, strict=True):
        card_control(ui, f"level {tile.number}", rect)
    tabs = [Button(f"set {n}", name, chosen=n == menu.page) for n, name in enumerate(SETS)]
    ui.button_row(tabs, layout.tabs, layout.align)
    ui.picker("device", menu.device_label, layout.picker)
    ui.button_row(_BUTTONS, layout.buttons, layout.align)
    area = notice_over_title(ui, layout.title)
    return Scene(viewport.size, (backdrop, *ui.drawables), tuple(ui.controls), notice_area=area)


def _layout(ui: UiLayer) -> _Layout:
    gap, row, viewport = ui.gap, ui.row_height, ui.viewport
    spacing = (1.25 if ui.compact else 2.25) * gap
    page = viewport.rect.inset((1.5 if ui.compact else 4) * gap, spacing)
    stacked = page.width < (590 if ui.compact else 720) * ui.unit
    bars = (1 + stacked) * (row + spacing)
    caption = (3.6 if ui.compact and not viewport.upright else 6.5) * gap
    columns, rows = (2, 3) if viewport.upright else (3, 2)
    width = min(
        (page.width + spacing) / columns - spacing,
        _ASPECT * ((page.height - 2 * bars + spacing) / rows - spacing - caption),
        460 * ui.unit,
    )
    height = max(width, 1.0) / _ASPECT + caption
    width = max(width, min(190 * ui.unit, (page.width + spacing) / columns - spacing))
    grid = Rect.around(
        page.centre, columns * (width + spacing) - spacing, rows * (height + spacing) - spacing
    )
    across, down = width + spacing, height + spacing
    cards = tuple(
        Rect(grid.x + x * across, grid.y + y * down, width, height).snapped()
        for y, x in (divmod(number, columns) for number in range(SET_SIZE))
    )
    bar = Rect.around(page.centre, min(max(grid.width, 720 * ui.unit), page.width), row)
    picker = Rect(bar.x, grid.bottom + spacing, 24 * gap, row)
    return _Layout(
        bar._replace(y=grid.y - bars),
        bar._replace(y=grid.y - spacing - row),
        cards,
        caption,
        picker._replace(x=page.centre[0] - picker.width / 2) if stacked else picker,
        bar._replace(y=grid.bottom + bars - row),
        "centre" if stacked else "right",
    )


@lru_cache(maxsize=2)
def _backdrop(menu: LevelSelect, viewport: Viewport) -> tuple[Baked, _Layout]:
    ui = UiLayer(viewport, PALETTES[menu.shown[0].level.palette].theme)
    layout, gap, theme = _layout(ui), ui.gap, ui.theme
    x, y = layout.title.x, layout.title.centre[1]
    x += ui.text(TITLE, (x, y), "title") + 2.5 * gap
    grades = [tile.level.grade(tile.best) for tile in menu.tiles]
    for grade in reversed(GRADES):
        ui.details.append(Ring((x, y), 0.7 * gap, 0.0, CLEAR, MEDALS[grade]))
        x += ui.text(str(grades.count(grade)), (x + 1.3 * gap, y), "strong") + 3.2 * gap

    pictures: list[Drawable] = []
    for tile, rect in zip(menu.shown, layout.cards, strict=True):
        paint, opacity = partial(level_picture, tile.level), 1.0 if tile.open else 0.25
        pictures.append(card_picture(ui, rect, layout.caption, paint, opacity))
        _caption(ui, tile, card_ground(ui, rect, layout.caption))
    page = Page(viewport.rect, theme.page, theme.page_edge)
    return Baked(viewport.size, (page, *ui.drawables, *pictures)), layout


def _caption(ui: UiLayer, tile: Tile, rect: Rect) -> None:
    level, best, gap, theme = tile.level, tile.best, ui.gap, ui.theme
    two_lines = rect.height > 5 * gap
    y = rect.centre[1] - 1.3 * gap * two_lines
    name = f"{tile.number + 1}  {level.name}"
    ui.text(name, (rect.x, y), "strong", theme.text if tile.open else theme.muted)
    for place, (grade, medal) in enumerate(reversed(level.medals.items())):
        earned, color = best is not None and best <= medal.time, MEDALS[grade]
        at = rect.right - (0.6 + 1.7 * place) * gap, y + 2.5 * gap * (two_lines and ui.compact)
        rim, fill = (color, color) if earned else (theme.line, CLEAR)
        ui.details.append(Ring(at, 0.55 * gap, ui.unit, rim, fill))
    if two_lines:
        ui.text(_progress(tile, brief=ui.compact), (rect.x, y + 2.5 * gap), "small", theme.muted)


def _progress(tile: Tile, *, brief: bool) -> str:
    level, best = tile.level, tile.best
    if not tile.open:
        return "Locked"
    if best is None:
        return "No time yet"
    grade = None if brief else level.next_grade(best)
    gap = f" • {best - level.medals[grade].time:.2f} to {grade}" if grade else ""
    return f"Best {best:.2f}{gap}"
