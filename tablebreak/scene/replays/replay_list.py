"""The list of replays: a page of cards, each with a picture of its game."""

from functools import lru_cache, partial
from typing import Any

from msgspec import Struct

from tablebreak.games.contract import HUMAN, Setup
from tablebreak.scene.actions import Action
from tablebreak.scene.cards import card_control, card_ground, card_picture
from tablebreak.scene.colors import faded, mix
from tablebreak.scene.fonts import Font
from tablebreak.scene.geometry import Rect
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Baked, Mark, Page, Scene, Stroke
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Stage
from tablebreak.scene.widgets import Button, Sheet
from tablebreak.storage.replay import AnyReplay, Checkpoint, now

_PICTURE_SHAPE = 1.85  # width to height


class Entry(Struct, frozen=True, cache_hash=True):
    """What a card shows. A file that cannot be read has only words."""

    title: str
    result: str
    details: tuple[str, ...]  # the last is left out where there is no room
    day: str = ""
    hour: str = ""  # only for a game of this year; an older one gives its year
    unfinished: bool = False
    setup: Setup | None = None
    pictured: Checkpoint[Any] | None = None


class Gallery(Struct, frozen=True):
    entries: tuple[Entry | None, ...]  # of this page; None until it has been read
    page: int  # from 0
    pages: int
    total: int
    kind: str  # which games are listed


class Grid(Struct, frozen=True):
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
        tuple(filter(None, (_company(setup), *presenter.details(replay)))),
        f"{started.day} {started:%b}",
        f"{started:%H:%M}" if started.year == now().astimezone().year else str(started.year),
        not status.over,
        setup,
        pictured,
    )


def _company(setup: Setup) -> str:
    if len(setup.players) == 1:
        return ""
    levels = [player.title() for player in setup.players if player != HUMAN]
    if len(levels) == 1:
        return f"You vs {levels[0]}"
    return " vs ".join(levels) or "Two players"


@lru_cache(maxsize=4)
def grid(stage: Stage) -> Grid:
    sheet = Sheet(stage, CLUB_ROOM)
    gap, row, unit = sheet.gap, sheet.row_height, sheet.unit
    spacing = (1.5 if sheet.compact else 2) * gap
    page = stage.rect.inset(1.5 * gap) if sheet.compact else stage.rect.inset(4 * gap, 2.5 * gap)
    page = Rect.around(page.centre, min(page.width, 1800 * unit), page.height)
    room = page.inset(0, row + spacing)
    small_lines, narrowest = (2, 160 * unit) if sheet.compact else (1, 280 * unit)
    caption = sheet.line_height("strong") + small_lines * sheet.line_height("small") + 2 * gap
    columns = max(int((room.width + spacing) // (narrowest + spacing)), 1)
    width = (room.width + spacing) / columns - spacing
    rows = max(round((room.height + spacing) / (width / _PICTURE_SHAPE + caption + spacing)), 1)
    height = min((room.height + spacing) / rows - spacing, width / 1.6 + caption)
    cards = (
        Rect(room.x + column * (width + spacing), room.y + line * (height + spacing), width, height)
        for line in range(rows)
        for column in range(columns)
    )
    header, footer = page._replace(height=row), Rect(page.x, page.bottom - row, page.width, row)
    return Grid(header, tuple(card.snapped() for card in cards), caption, footer)


@lru_cache(maxsize=2)
def gallery_scene(gallery: Gallery, stage: Stage) -> Scene:
    sheet, places = Sheet(stage, CLUB_ROOM), grid(stage)
    gap, header = sheet.gap, places.header
    for number, rect in enumerate(places.cards[: len(gallery.entries)]):
        card_control(sheet, f"open {number}", rect)
    for number, rect in enumerate(places.cards[: len(gallery.entries)]):
        size = 0.7 * sheet.row_height
        _cross(sheet, f"delete {number}", Rect(rect.right - size - gap, rect.y + gap, size, size))
    sheet.button_row([Button(Action.BACK, "Back")], places.footer, "left")
    width = 4.6 * sheet.row_height
    sheet.picker("kind", gallery.kind, Rect(header.right - width, header.y, width, header.height))
    if gallery.pages > 1:
        _pager(sheet, gallery, places.footer)
    backdrop = _backdrop(gallery.entries, gallery.total, stage.untouched)
    return Scene(stage.size, (backdrop, *sheet.marks), tuple(sheet.controls))


def _cross(sheet: Sheet, name: str, rect: Rect) -> None:
    theme, (x, y), arm = sheet.theme, rect.centre, 0.15 * rect.height
    hover = sheet.control(name, rect, rect.height / 2)
    ink = mix(theme.muted, theme.warning, hover)
    sheet.box(rect, rect.height / 2, faded(theme.page_edge, 0.85), mix(theme.line, ink, hover))
    sheet.details += (
        Stroke((x - arm, y - way), (x + arm, y + way), 1.5 * sheet.unit, ink) for way in (arm, -arm)
    )


def _pager(sheet: Sheet, gallery: Gallery, footer: Rect) -> None:
    page, pages, gap, size = gallery.page, gallery.pages, sheet.gap, footer.height
    width = sheet.font("body").width(f"{pages} / {pages}") + 2 * (size + gap)
    after_back = footer.x + sheet.button_width("Back") + 2 * gap
    x = after_back if sheet.stage.upright else footer.centre[0] - width / 2
    turner = Rect(x, footer.y, width, size)
    sheet.button_row([Button(Action.PREVIOUS, "‹")], turner, "left")
    sheet.button_row([Button(Action.NEXT, "›")], turner, "right")
    sheet.text(f"{page + 1} / {pages}", turner.centre, "body", sheet.theme.muted, "centre")
    width = min(footer.right - turner.right - gap, 36 * gap)
    sheet.slider("page", Rect(footer.right - width, footer.y, width, size), page / (pages - 1))


@lru_cache(maxsize=2)
def _backdrop(entries: tuple[Entry | None, ...], total: int, stage: Stage) -> Baked:
    sheet, places = Sheet(stage, CLUB_ROOM), grid(stage)
    gap, theme, (x, y) = sheet.gap, sheet.theme, (places.header.x, places.header.centre[1])
    x += sheet.text("REPLAYS", (x, y), "title") + 1.5 * gap
    if total:
        sheet.text(f"{total:,}", (x, y), "strong", theme.accent)
    else:
        middle_x, middle_y = stage.rect.centre
        sheet.text("No replays yet", (middle_x, middle_y - 2 * gap), "heading", align="centre")
        hint = "Every game that you play is kept here."
        sheet.text(hint, (middle_x, middle_y + 2 * gap), "body", theme.muted, "centre")
    pictures: list[Mark] = []
    for entry, rect in zip(entries, places.cards, strict=False):
        words = card_ground(sheet, rect, places.caption)
        if entry:
            _caption(sheet, entry, words)
        if entry and entry.setup and entry.pictured:
            thumbnail = PRESENTERS[entry.setup.game].thumbnail
            paint = partial(thumbnail, entry.setup, entry.pictured, settings=stage.settings)
            pictures.append(card_picture(sheet, rect, places.caption, paint))
    page = Baked(stage.size, (Page(stage.rect, theme.page, theme.page_edge),))
    return Baked(stage.size, (page, *sheet.marks, *pictures))


def _caption(sheet: Sheet, entry: Entry, rect: Rect) -> None:
    theme, inner = sheet.theme, rect.inset(0, sheet.gap)
    small, step = sheet.font("small"), sheet.line_height("small")
    y = inner.y + sheet.line_height("strong") / 2
    taken = sheet.text(entry.title, (inner.x, y), "strong") + sheet.gap
    below = inner.y + sheet.line_height("strong") + step / 2
    ink = theme.accent if entry.unfinished else theme.text
    if sheet.compact:
        sheet.text(entry.day, (inner.right, y), "small", theme.muted, "right")
        sheet.text(small.shortened(entry.result, inner.width), (inner.x, below), "small", ink)
        details = _fitted(entry.details, small, inner.width)
        sheet.text(details, (inner.x, below + step), "small", theme.muted)
        return
    result, when = small.shortened(entry.result, inner.width - taken), f"{entry.day} {entry.hour}"
    sheet.text(result, (inner.right, y), "small", ink, "right")
    taken = sheet.text(when, (inner.right, below), "small", theme.muted, "right") + sheet.gap
    details = _fitted(entry.details, small, inner.width - taken)
    sheet.text(details, (inner.x, below), "small", theme.muted)


def _fitted(details: tuple[str, ...], font: Font, width: float) -> str:
    whole = " · ".join(details)
    return whole if font.width(whole) <= width else font.shortened(details[0], width)
