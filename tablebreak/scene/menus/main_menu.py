"""The main menu: a card with a picture for each game."""

from functools import lru_cache, partial

from msgspec import Struct

from tablebreak.scene.cards import card_background, card_control, card_grid, card_picture
from tablebreak.scene.geometry import Rect
from tablebreak.scene.notices import notice_strip
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Baked, Drawable, Page, Scene
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer, row_width, wrapped_rows


class GameCard(Struct, frozen=True):
    game: str
    options: str = ""  # what its options button says; empty for none


def play_control(game: str) -> str:
    return f"play {game}"


def options_control(game: str) -> str:
    return f"options {game}"


@lru_cache(maxsize=2)
def menu_scene(
    cards: tuple[GameCard, ...], buttons: tuple[Button, ...], viewport: Viewport
) -> Scene:
    ui = UiLayer(viewport, CLUB_ROOM)
    gap = ui.gap
    page = viewport.rect.inset(1.5 * gap) if ui.compact else viewport.rect.inset(4 * gap, 3 * gap)
    widths = [ui.button_width(button.label) for button in buttons]
    button_rows = wrapped_rows(widths, page.width, gap)
    spacing = (1.5 if ui.compact else 2.5) * gap
    header = 1.1 * ui.font("display").size + spacing
    footer = len(button_rows) * (ui.row_height + gap) + spacing - gap
    room = Rect(page.x, page.y + header, page.width, page.height - header - footer)
    caption = (3.6 if ui.compact else 10) * gap
    rects = _short_row_first(card_grid(ui, len(cards), room, caption, spacing))

    for card, rect in zip(cards, rects, strict=True):
        card_control(ui, play_control(card.game), rect)
        if card.options:
            width = ui.font("small").width(card.options) + 4.5 * gap
            height = 0.8 * ui.row_height
            x, y = rect.right - width - gap, rect.bottom - caption - height - gap
            ui.chip(options_control(card.game), card.options, Rect(x, y, width, height))
    y, remaining = rects[-1].bottom + spacing, iter(buttons)
    for row in button_rows:
        x = page.centre[0] - row_width(row, gap) / 2
        for width in row:
            ui.button(next(remaining), Rect(x, y, width, ui.row_height))
            x += width + gap
        y += ui.row_height + gap

    games = tuple(card.game for card in cards)
    backdrop = _backdrop(games, rects, caption, header, viewport.neutral)
    primary = {button.name for button in buttons if button.primary}  # it gets the focus first
    controls = sorted(ui.controls, key=lambda control: control.name not in primary)
    area = notice_strip(ui, (page.centre[0], rects[0].y - header + 0.5 * ui.font("display").size))
    return Scene(viewport.size, (backdrop, *ui.drawables), tuple(controls), notice_area=area)


def _short_row_first(grid: tuple[Rect, ...]) -> tuple[Rect, ...]:
    """A row that is not full goes on top, centred, which suits the three games that lead."""
    columns = sum(rect.y == grid[0].y for rect in grid)
    if not (short := len(grid) % columns):
        return grid
    shift = round((grid[columns - 1].x - grid[short - 1].x) / 2)
    last_row = (rect._replace(y=grid[-1].y) for rect in grid[:columns])
    top = (rect._replace(x=rect.x + shift) for rect in grid[:short])
    return *top, *grid[columns:-short], *last_row


@lru_cache(maxsize=2)
def _backdrop(
    games: tuple[str, ...],
    rects: tuple[Rect, ...],
    caption: float,
    header: float,
    viewport: Viewport,
) -> Baked:
    ui = UiLayer(viewport, CLUB_ROOM)
    gap, theme = ui.gap, ui.theme
    title_y = rects[0].y - header + 0.5 * ui.font("display").size
    ui.text("TABLE BREAK", (viewport.rect.centre[0], title_y), "display", align="centre")
    pictures: list[Drawable] = []
    blurbs = {
        game: ui.font("small").wrapped(PRESENTERS[game].blurb, rects[0].width - 4 * gap)
        for game in games
    }
    for game, rect in zip(games, rects, strict=True):
        presenter = PRESENTERS[game]
        poster = partial(presenter.poster, settings=viewport.settings)
        pictures.append(card_picture(ui, rect, caption, poster))
        x, top, _, _ = card_background(ui, rect, caption).inset(gap / 2, 0)
        if ui.compact or max(map(len, blurbs.values())) > 2:
            style: Style = "strong" if ui.compact else "heading"
            ui.text(presenter.title, (x, top + caption / 2), style)
        else:
            ui.text(presenter.title, (x, top + 2.7 * gap), "heading")
            ui.lines(blurbs[game], (x, top + 4.5 * gap), "small", theme.muted)
    return Baked(
        viewport.size, (Page(viewport.rect, theme.page, theme.page_edge), *ui.drawables, *pictures)
    )
