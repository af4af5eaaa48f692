"""The list of replays: a page of cards, each with a picture of its game."""

from functools import lru_cache, partial
from typing import Any

from msgspec import Struct

from tablebreak.games.contract import Setup
from tablebreak.scene.actions import Action
from tablebreak.scene.cards import card_background, card_control, card_picture
from tablebreak.scene.colors import faded, mix
from tablebreak.scene.fonts import Font
from tablebreak.scene.geometry import Rect
from tablebreak.scene.notices import notice_over_title
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Baked, Drawable, Page, Scene, Stroke
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer
from tablebreak.scene.wording import seat_names
from tablebreak.storage.replay import AnyReplay, Checkpoint, now

_PICTURE_ASPECT = 1.85  # width to height


class Entry(Struct, frozen=True, cache_hash=True):
    """What a card shows. A file that cannot be read has no picture."""

    title: str
    result: str
    details: tuple[str, ...]  # the last is left out where there is no room
    day: str = ""
    hour: str = ""  # only for a game of this year; an older one gives its year
    unfinished: bool = False
    setup: Setup | None = None
    pictured: Checkpoint[Any] | None = None


class ReplayList(Struct, frozen=True):
    entries: tuple[Entry | None, ...]  # of this page; None until it has been read
    page: int  # from 0
    pages: int
    total: int
    game_filter: str  # which games are listed
    continues: bool = False  # they are the unfinished ones, and a press continues one


class ListLayout(Struct, frozen=True):
    header: Rect
    cards: tuple[Rect, ...]
    caption: float  # the height of the words under a card's picture
    footer: Rect


def entry_of(replay: AnyReplay) -> Entry:
    """A finished game is pictured part-way through, since its table ends bare."""
    setup, status, presenter = replay.setup, replay.status, PRESENTERS[replay.setup.game]
    pictured = replay.checkpoint((len(replay.steps) + 1) // 2) if status.over else replay.last
    started = replay.started.astimezone()
    return Entry(
        presenter.title,
        presenter.outcome(replay),
        tuple(filter(None, (_players(setup), *presenter.details(replay)))),
        f"{started.day} {started:%b}",
        f"{started:%H:%M}" if started.year == now().astimezone().year else str(started.year),
        not status.over,
        setup,
        pictured,
    )


def _players(setup: Setup) -> str:
    if len(setup.seats) == 1:
        return ""
    if not any(seat.is_ai or seat.name for seat in setup.seats):
        return "Two players"
    seats = sorted(zip(setup.seats, seat_names(setup), strict=True), key=lambda each: each[0].is_ai)
    return " vs ".join(seat.name or (seat.level or "").title() or name.text for seat, name in seats)


def list_layout(viewport: Viewport) -> ListLayout:
    ui = UiLayer(viewport, CLUB_ROOM)
    gap, row, unit = ui.gap, ui.row_height, ui.unit
    spacing = (1.5 if ui.compact else 2) * gap
    page = viewport.rect.inset(1.5 * gap) if ui.compact else viewport.rect.inset(4 * gap, 2.5 * gap)
    page = Rect.around(page.centre, min(page.width, 1800 * unit), page.height)
    room = page.inset(0, row + spacing)
    small_lines, narrowest = (2, 160 * unit) if ui.compact else (1, 280 * unit)
    caption = ui.line_height("strong") + small_lines * ui.line_height("small") + 2 * gap
    columns = max(int((room.width + spacing) // (narrowest + spacing)), 1)
    width = (room.width + spacing) / columns - spacing
    rows = max(round((room.height + spacing) / (width / _PICTURE_ASPECT + caption + spacing)), 1)
    height = min((room.height + spacing) / rows - spacing, width / 1.6 + caption)
    cards = (
        Rect(room.x + column * (width + spacing), room.y + line * (height + spacing), width, height)
        for line in range(rows)
        for column in range(columns)
    )
    header, footer = page._replace(height=row), Rect(page.x, page.bottom - row, page.width, row)
    return ListLayout(header, tuple(card.snapped() for card in cards), caption, footer)


def replay_list_scene(listing: ReplayList, viewport: Viewport) -> Scene:
    ui = UiLayer(viewport, CLUB_ROOM)
    backdrop, layout = _backdrop(
        listing.entries, listing.total, listing.continues, viewport.neutral
    )
    gap, header = ui.gap, layout.header
    for number, rect in enumerate(layout.cards[: len(listing.entries)]):
        card_control(ui, f"open {number}", rect)
    for number, rect in enumerate(layout.cards[: len(listing.entries)]):
        size = 0.7 * ui.row_height
        _delete_button(
            ui, f"delete {number}", Rect(rect.right - size - gap, rect.y + gap, size, size)
        )
    ui.button_row([Button(Action.BACK, "Back")], layout.footer, "left")
    width = 4.6 * ui.row_height
    ui.picker(
        "kind", listing.game_filter, Rect(header.right - width, header.y, width, header.height)
    )
    if listing.pages > 1:
        _pager(ui, listing, layout.footer)
    area = notice_over_title(ui, header)
    return Scene(viewport.size, (backdrop, *ui.drawables), tuple(ui.controls), notice_area=area)


def _delete_button(ui: UiLayer, name: str, rect: Rect) -> None:
    theme, (x, y), arm = ui.theme, rect.centre, 0.15 * rect.height
    hover = ui.control(name, rect, rect.height / 2)
    ink = mix(theme.muted, theme.warning, hover)
    ui.box(rect, rect.height / 2, faded(theme.page_edge, 0.85), mix(theme.line, ink, hover))
    ui.details += (
        Stroke((x - arm, y - way), (x + arm, y + way), 1.5 * ui.unit, ink) for way in (arm, -arm)
    )


def _pager(ui: UiLayer, listing: ReplayList, footer: Rect) -> None:
    page, pages, gap, size = listing.page, listing.pages, ui.gap, footer.height
    width = ui.font("body").width(f"{pages} / {pages}") + 2 * (size + gap)
    after_back = footer.x + ui.button_width("Back") + 2 * gap
    x = after_back if ui.viewport.upright else footer.centre[0] - width / 2
    pager = Rect(x, footer.y, width, size)
    ui.button_row([Button(Action.PREVIOUS, "‹")], pager, "left")
    ui.button_row([Button(Action.NEXT, "›")], pager, "right")
    ui.text(f"{page + 1} / {pages}", pager.centre, "body", ui.theme.muted, "centre")
    width = min(footer.right - pager.right - gap, 36 * gap)
    ui.slider("page", Rect(footer.right - width, footer.y, width, size), page / (pages - 1))


@lru_cache(maxsize=2)
def _backdrop(
    entries: tuple[Entry | None, ...], total: int, continues: bool, viewport: Viewport
) -> tuple[Baked, ListLayout]:
    ui, layout = UiLayer(viewport, CLUB_ROOM), list_layout(viewport)
    gap, theme, (x, y) = ui.gap, ui.theme, (layout.header.x, layout.header.centre[1])
    x += ui.text("CONTINUE" if continues else "REPLAYS", (x, y), "title") + 1.5 * gap
    if total:
        ui.text(f"{total:,}", (x, y), "strong", theme.accent)
    else:
        middle_x, middle_y = viewport.rect.centre
        heading = "No unfinished games" if continues else "No replays yet"
        ui.text(heading, (middle_x, middle_y - 2 * gap), "heading", align="centre")
        hint = "Every game that you play is kept here."
        ui.text(hint, (middle_x, middle_y + 2 * gap), "body", theme.muted, "centre")
    pictures: list[Drawable] = []
    for entry, rect in zip(entries, layout.cards, strict=False):
        words = card_background(ui, rect, layout.caption)
        if entry:
            _caption(ui, entry, words)
        if entry and entry.setup and entry.pictured:
            thumbnail = PRESENTERS[entry.setup.game].thumbnail
            paint = partial(thumbnail, entry.setup, entry.pictured, settings=viewport.settings)
            pictures.append(card_picture(ui, rect, layout.caption, paint))
    page = Baked(viewport.size, (Page(viewport.rect, theme.page, theme.page_edge),))
    return Baked(viewport.size, (page, *ui.drawables, *pictures)), layout


def _caption(ui: UiLayer, entry: Entry, rect: Rect) -> None:
    theme, inner = ui.theme, rect.inset(0, ui.gap)
    small, step = ui.font("small"), ui.line_height("small")
    y = inner.y + ui.line_height("strong") / 2
    taken = ui.text(entry.title, (inner.x, y), "strong") + ui.gap
    below = inner.y + ui.line_height("strong") + step / 2
    ink = theme.accent if entry.unfinished else theme.text
    if ui.compact:
        ui.text(entry.day, (inner.right, y), "small", theme.muted, "right")
        ui.text(small.shortened(entry.result, inner.width), (inner.x, below), "small", ink)
        details = _fitted(entry.details, small, inner.width)
        ui.text(details, (inner.x, below + step), "small", theme.muted)
        return
    result, when = small.shortened(entry.result, inner.width - taken), f"{entry.day} {entry.hour}"
    ui.text(result, (inner.right, y), "small", ink, "right")
    taken = ui.text(when, (inner.right, below), "small", theme.muted, "right") + ui.gap
    details = _fitted(entry.details, small, inner.width - taken)
    ui.text(details, (inner.x, below), "small", theme.muted)


def _fitted(details: tuple[str, ...], font: Font, width: float) -> str:
    whole = " · ".join(details)
    return whole if font.width(whole) <= width else font.shortened(details[0], width)
