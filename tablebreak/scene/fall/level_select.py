"""One set of levels at a time, each with its picture, best time and medals."""

from functools import lru_cache, partial
from typing import NamedTuple

from tablebreak.games.fall.level import FIELD, GRADES, Grade, Level
from tablebreak.scene.actions import Action
from tablebreak.scene.cards import card_background, card_control, card_picture
from tablebreak.scene.colors import CLEAR
from tablebreak.scene.fall.palettes import MEDALS, PALETTES
from tablebreak.scene.fall.words import TITLE
from tablebreak.scene.fall.world import level_picture
from tablebreak.scene.geometry import Rect
from tablebreak.scene.notices import notice_over_title
from tablebreak.scene.shapes import Baked, Drawable, Page, Ring, Scene
from tablebreak.scene.theme import Theme
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Align, Button, UiLayer
from tablebreak.storage.fall.campaign import SET_SIZE, SETS

_ASPECT = FIELD[0] / FIELD[1]
_BAR_WIDTH, _PAGES_WIDTH = 800, 15  # in units, and in gaps
_EMPTY = "Levels that you save in the editor appear here."


class Tile(NamedTuple):
    control: str
    label: str
    level: Level
    obstacle: str = ""  # why it cannot be played
    best: float | None = None


class LevelSelect(NamedTuple):
    tiles: tuple[Tile, ...]  # of this page
    page: int  # the player's own levels come after the sets
    own_pages: int
    grades: tuple[Grade | None, ...]  # of the whole campaign
    device_label: str
    newcomer: bool
    daily_won: bool
    streak: int  # days in a row. Yesterday's stands until today is over.

    @property
    def theme(self) -> Theme:
        return PALETTES[self.tiles[0].level.palette if self.page < len(SETS) else "midnight"].theme


class _Layout(NamedTuple):
    title: Rect
    tabs: Rect
    grid: Rect
    cards: tuple[Rect, ...]
    caption: float
    picker: Rect
    buttons: Rect
    align: Align  # of the tabs and the buttons


def level_select_scene(menu: LevelSelect, viewport: Viewport) -> Scene:
    ui, tab = UiLayer(viewport, menu.theme), min(menu.page, len(SETS))
    backdrop, layout = _backdrop(menu, viewport.neutral)
    for tile, rect in zip(menu.tiles, layout.cards, strict=False):
        card_control(ui, tile.control, rect)
    tabs = [Button(f"set {n}", name, chosen=n == tab) for n, name in enumerate((*SETS, "Yours"))]
    ui.button_row(tabs, layout.tabs, layout.align)
    picker = layout.picker
    if tab == len(SETS) and menu.own_pages > 1:
        pages = picker._replace(width=_PAGES_WIDTH * ui.gap)
        if layout.align == "centre":
            picker = picker._replace(x=picker.x - (pages.width + ui.gap) / 2)
        label = f"{menu.page - tab + 1} of {menu.own_pages}"
        ui.picker("page", label, pages._replace(x=picker.right + ui.gap))
    ui.picker("device", menu.device_label, picker)
    buttons = Button("editor", "Editor"), _daily_button(menu), Button(Action.BACK, "Back")
    ui.button_row(buttons, layout.buttons, layout.align)
    area = notice_over_title(ui, layout.title)
    return Scene(viewport.size, (backdrop, *ui.drawables), tuple(ui.controls), notice_area=area)


def _daily_button(menu: LevelSelect) -> Button:
    state = "won" if menu.daily_won else "to play"
    label = f"Daily: {state} • {menu.streak}-day streak" if menu.streak else f"Daily level: {state}"
    return Button("daily", label, primary=not (menu.daily_won or menu.newcomer))


def _layout(ui: UiLayer, count: int) -> _Layout:
    """Only the cards depend on `count`, so the tabs and the buttons stay where they are."""
    gap, row, viewport = ui.gap, ui.row_height, ui.viewport
    spacing = (1.25 if ui.compact else 2.25) * gap
    page = viewport.rect.inset((1.5 if ui.compact else 4) * gap, spacing)
    stacked = page.width < (600 if ui.compact else _BAR_WIDTH) * ui.unit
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
    lines = [columns] * rows  # how many cards are in each row
    if count > SET_SIZE:  # the warm-up comes before its set
        lines = [1, *lines] if viewport.upright else [columns + 1, columns]
    across, down = (grid.width + spacing) / max(lines), (grid.height + spacing) / len(lines)
    down = min(down, (across - spacing) / _ASPECT + caption + spacing)
    cards = tuple(
        Rect.around(
            (
                grid.centre[0] + (x - (many - 1) / 2) * across,
                grid.centre[1] + (y - (len(lines) - 1) / 2) * down,
            ),
            across - spacing,
            down - spacing,
        ).snapped()
        for y, many in enumerate(lines)
        for x in range(many)
    )
    bar = Rect.around(page.centre, min(max(grid.width, _BAR_WIDTH * ui.unit), page.width), row)
    picker = Rect(bar.x, grid.bottom + spacing, 24 * gap, row)
    return _Layout(
        bar._replace(y=grid.y - bars),
        bar._replace(y=grid.y - spacing - row),
        grid,
        cards,
        caption,
        picker._replace(x=page.centre[0] - picker.width / 2) if stacked else picker,
        bar._replace(y=grid.bottom + bars - row),
        "centre" if stacked else "right",
    )


@lru_cache(maxsize=2)
def _backdrop(menu: LevelSelect, viewport: Viewport) -> tuple[Baked, _Layout]:
    ui = UiLayer(viewport, menu.theme)
    layout, gap, theme = _layout(ui, len(menu.tiles)), ui.gap, ui.theme
    x, y = layout.title.x, layout.title.centre[1]
    x += ui.text(TITLE, (x, y), "title") + 2.5 * gap
    for grade in reversed(GRADES):
        ui.details.append(Ring((x, y), 0.7 * gap, 0.0, CLEAR, MEDALS[grade]))
        x += ui.text(str(menu.grades.count(grade)), (x + 1.3 * gap, y), "strong") + 3.2 * gap

    pictures: list[Drawable] = []
    for tile, rect in zip(menu.tiles, layout.cards, strict=False):
        paint, opacity = partial(level_picture, tile.level), 0.25 if tile.obstacle else 1.0
        pictures.append(card_picture(ui, rect, layout.caption, paint, opacity))
        first = menu.newcomer and tile.control == "level 0"
        _caption(ui, tile, card_background(ui, rect, layout.caption), start_here=first)
        if first:
            ui.box(rect, 1.5 * gap, CLEAR, theme.accent)
    if not menu.tiles:
        ui.text(_EMPTY, layout.grid.centre, "body", theme.muted, "centre")
    page = Page(viewport.rect, theme.page, theme.page_edge)
    return Baked(viewport.size, (page, *ui.drawables, *pictures)), layout


def _caption(ui: UiLayer, tile: Tile, rect: Rect, *, start_here: bool) -> None:
    level, best, gap, theme = tile.level, tile.best, ui.gap, ui.theme
    two_lines, narrow = rect.height > 5 * gap, ui.compact or rect.width < 25 * gap
    y = rect.centre[1] - 1.3 * gap * two_lines
    medals_beside = 0 if two_lines and narrow else len(level.medals)
    name = ui.font("strong").shortened(tile.label, rect.width - 1.7 * gap * medals_beside)
    ui.text(name, (rect.x, y), "strong", theme.muted if tile.obstacle else theme.text)
    for place, (grade, medal) in enumerate(reversed(level.medals.items())):
        earned, color = best is not None and best <= medal.time, MEDALS[grade]
        at = rect.right - (0.6 + 1.7 * place) * gap, y + 2.5 * gap * (two_lines and narrow)
        rim, fill = (color, color) if earned else (theme.line, CLEAR)
        ui.details.append(Ring(at, 0.55 * gap, ui.unit, rim, fill))
    if two_lines:
        progress = "Start here" if start_here else _progress(tile, brief=narrow)
        ui.text(
            progress, (rect.x, y + 2.5 * gap), "small", theme.accent if start_here else theme.muted
        )


def _progress(tile: Tile, *, brief: bool) -> str:
    level, best = tile.level, tile.best
    if tile.obstacle:
        return tile.obstacle
    if best is None:
        return "No time yet"
    grade = None if brief else level.next_grade(best)
    gap = f" • {best - level.medals[grade].time:.2f} to {grade}" if grade else ""
    return f"Best {best:.2f}{gap}"
