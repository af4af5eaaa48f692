"""The front menu: a card with a picture for each game."""

import math
from functools import lru_cache

from msgspec import Struct

from tablebreak.scene.colors import CLEAR, faded
from tablebreak.scene.geometry import Rect
from tablebreak.scene.marks import Baked, Mark, Page, Picture, Scene
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.stage import Stage
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.widgets import Button, Sheet, row_width, wrapped_rows

_PICTURE_SHAPE = 1.9  # width to height, at the tallest
_LARGEST_PICTURE = 460, 300  # units


class GameCard(Struct, frozen=True):
    game: str
    options: str = ""  # what its options button says; empty for none


def play_control(game: str) -> str:
    return f"play {game}"


def options_control(game: str) -> str:
    return f"options {game}"


@lru_cache(maxsize=2)
def menu_scene(cards: tuple[GameCard, ...], buttons: tuple[Button, ...], stage: Stage) -> Scene:
    sheet = Sheet(stage, CLUB_ROOM)
    gap, theme = sheet.gap, sheet.theme
    page = stage.rect.inset(1.5 * gap) if sheet.compact else stage.rect.inset(4 * gap, 3 * gap)
    widths = [sheet.button_width(button.label) for button in buttons]
    button_rows = wrapped_rows(widths, page.width, gap)
    spacing = (1.5 if sheet.compact else 2.5) * gap
    header = 1.1 * sheet.font("display").size + spacing
    footer = len(button_rows) * (sheet.row_height + gap) + spacing - gap
    room = Rect(page.x, page.y + header, page.width, page.height - header - footer)
    rects, caption = _grid(len(cards), room, sheet, spacing)

    for card, rect in zip(cards, rects, strict=True):
        hover = sheet.control(play_control(card.game), rect, 1.5 * gap)
        if hover:
            sheet.box(rect, 1.5 * gap, CLEAR, faded(theme.accent, hover))
        if card.options:
            width = sheet.font("small").width(card.options) + 4.5 * gap
            height = 0.8 * sheet.row_height
            x, y = rect.right - width - gap, rect.bottom - caption - height - gap
            sheet.chip(options_control(card.game), card.options, Rect(x, y, width, height))
    y, remaining = rects[-1].bottom + spacing, iter(buttons)
    for row in button_rows:
        x = page.centre[0] - row_width(row, gap) / 2
        for width in row:
            sheet.button(next(remaining), Rect(x, y, width, sheet.row_height))
            x += width + gap
        y += sheet.row_height + gap

    games = tuple(card.game for card in cards)
    backdrop = _backdrop(games, rects, caption, header, stage.untouched)
    primary = {button.name for button in buttons if button.primary}  # it gets the focus first
    controls = sorted(sheet.controls, key=lambda control: control.name not in primary)
    return Scene(stage.size, (backdrop, *sheet.marks), tuple(controls))


def _grid(count: int, room: Rect, sheet: Sheet, spacing: float) -> tuple[tuple[Rect, ...], float]:
    """The cards, in the columns that give the largest pictures, and a caption's height."""
    caption = (3.6 if sheet.compact else 8) * sheet.gap

    def picture(columns: int) -> tuple[float, float]:
        rows = math.ceil(count / columns)
        width = (room.width + spacing) / columns - spacing
        height = max((room.height + spacing) / rows - spacing - caption, 1.0)
        widest, tallest = (side * sheet.unit for side in _LARGEST_PICTURE)
        return min(width, 2.6 * height, widest), min(height, width / 1.25, tallest)

    columns = max(
        range(1, count + 1),
        key=lambda each: min(picture(each)[0], _PICTURE_SHAPE * picture(each)[1]),
    )
    width, height = picture(columns)
    rows = math.ceil(count / columns)
    across, down = width + spacing, height + caption + spacing  # from one card to the next
    grid = Rect.around(room.centre, columns * across - spacing, rows * down - spacing)
    places = (divmod(number, columns) for number in range(count))
    rects = (
        Rect(grid.x + column * across, grid.y + row * down, width, height + caption)
        for row, column in places
    )
    return tuple(rect.snapped() for rect in rects), caption


@lru_cache(maxsize=2)
def _backdrop(
    games: tuple[str, ...], rects: tuple[Rect, ...], caption: float, header: float, stage: Stage
) -> Baked:
    sheet = Sheet(stage, CLUB_ROOM)
    gap, theme = sheet.gap, sheet.theme
    title_y = rects[0].y - header + 0.5 * sheet.font("display").size
    sheet.text("TABLE BREAK", (stage.rect.centre[0], title_y), "display", align="centre")
    pictures: list[Mark] = []
    widest_blurb = max(sheet.font("small").width(PRESENTERS[game].blurb) for game in games)
    for game, rect in zip(games, rects, strict=True):
        presenter, edge = PRESENTERS[game], round(0.5 * gap)
        sheet.box(rect, 1.5 * gap, theme.panel, theme.line, shadow=0.6, blur=1.5 * gap)
        size = max(round(rect.width) - 2 * edge, 1), max(round(rect.height - caption) - edge, 1)
        origin = round(rect.x) + edge, round(rect.y) + edge
        pictures.append(Picture(origin, presenter.poster(size, stage.settings), gap))
        x, top = rect.x + 2 * gap, rect.bottom - caption
        if sheet.compact or widest_blurb > rect.width - 4 * gap:
            style: Style = "strong" if sheet.compact else "heading"
            sheet.text(presenter.title, (x, top + caption / 2), style)
        else:
            sheet.text(presenter.title, (x, top + 2.7 * gap), "heading")
            sheet.text(presenter.blurb, (x, top + 5.6 * gap), "small", theme.muted)
    return Baked(
        stage.size, (Page(stage.rect, theme.page, theme.page_edge), *sheet.marks, *pictures)
    )
