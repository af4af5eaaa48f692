"""The front menu: a card with a picture for each game."""

from functools import lru_cache, partial

from msgspec import Struct

from tablebreak.scene.cards import card_control, card_grid, card_ground, card_picture
from tablebreak.scene.geometry import Rect
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Baked, Mark, Page, Scene
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Stage
from tablebreak.scene.widgets import Button, Sheet, row_width, wrapped_rows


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
    gap = sheet.gap
    page = stage.rect.inset(1.5 * gap) if sheet.compact else stage.rect.inset(4 * gap, 3 * gap)
    widths = [sheet.button_width(button.label) for button in buttons]
    button_rows = wrapped_rows(widths, page.width, gap)
    spacing = (1.5 if sheet.compact else 2.5) * gap
    header = 1.1 * sheet.font("display").size + spacing
    footer = len(button_rows) * (sheet.row_height + gap) + spacing - gap
    room = Rect(page.x, page.y + header, page.width, page.height - header - footer)
    caption = (3.6 if sheet.compact else 8) * gap
    rects = card_grid(sheet, len(cards), room, caption, spacing)

    for card, rect in zip(cards, rects, strict=True):
        card_control(sheet, play_control(card.game), rect)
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
        presenter = PRESENTERS[game]
        poster = partial(presenter.poster, settings=stage.settings)
        pictures.append(card_picture(sheet, rect, caption, poster))
        x, top, _, _ = card_ground(sheet, rect, caption).inset(gap / 2, 0)
        if sheet.compact or widest_blurb > rect.width - 4 * gap:
            style: Style = "strong" if sheet.compact else "heading"
            sheet.text(presenter.title, (x, top + caption / 2), style)
        else:
            sheet.text(presenter.title, (x, top + 2.7 * gap), "heading")
            sheet.text(presenter.blurb, (x, top + 5.6 * gap), "small", theme.muted)
    return Baked(
        stage.size, (Page(stage.rect, theme.page, theme.page_edge), *sheet.marks, *pictures)
    )
