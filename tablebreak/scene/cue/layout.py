"""Where the header, the pills, the table and the footer go, at any size."""

from functools import lru_cache

from msgspec import Struct

from tablebreak.scene.cue.dock import Dock, dock_width, lay_out_dock
from tablebreak.scene.cue.hud import Hud, Pill
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.marks import Circle
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.geometry import Rect, between
from tablebreak.scene.stage import Stage
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.widgets import Align, Sheet, row_width, wrapped_rows

# In interface units.
_WIDE = 900  # a footer this wide has room for the caption between its buttons
_SHORT = 480  # a screen this short can spare no lines for the caption
_DOCK_HEIGHT = 560  # enough for all of the dock at its full size


class Layout(Struct, frozen=True, cache_hash=True):
    header: Rect
    header_align: Align
    pills: tuple[Rect, ...]
    view: TableView
    frame: Rect  # the outside of the woodwork
    tray: Rect
    caption: Rect
    footer: Rect  # for the window's own buttons
    dock: Dock | None


def dot_width(sheet: Sheet) -> float:
    return 0.5 * sheet.row_height + 0.75 * sheet.gap


def meter_width(sheet: Sheet) -> float:
    return (34 if sheet.compact else 96) * sheet.unit + sheet.gap


def pill_padding(sheet: Sheet) -> float:
    return (1.3 if sheet.compact else 2) * sheet.gap


@lru_cache(maxsize=8)
def lay_out(look: TableLook, hud: Hud, stage: Stage) -> Layout:
    sheet = Sheet(stage, CLUB_ROOM)
    gap, row = sheet.gap, sheet.row_height
    page = stage.rect.inset((1.5 if sheet.compact else 3) * gap, (1 if sheet.compact else 2) * gap)
    widths = [_pill_width(sheet, pill) for pill in hud.pills]
    title_width = max(
        sheet.font("title").width(hud.title), sheet.font("overline").width(hud.subtitle)
    )
    header_height = 1.15 * sheet.font("title").size + sheet.line_height("overline")

    # Beside the header the pills may take two rows, since that is no taller than one under it.
    rows = wrapped_rows(widths, page.width - title_width - 2 * gap, gap)
    beside = len(rows) == 1 or (len(rows) == 2 and not stage.upright)
    rows = rows if beside else wrapped_rows(widths, page.width, gap)
    pills_height = len(rows) * (row + gap) - gap
    top_height = max(header_height, pills_height) if beside else header_height + gap + pills_height
    # "New rack" stands on the frame's upper edge.
    top_height += gap + (0.45 * row if hud.rack_button else 0.5 * gap)

    tray_height = min(row, page.width / max(hud.tray + 2, 17)) + gap if hud.tray else 0.0
    wide = _WIDE * sheet.unit
    caption_apart = page.width < wide and stage.size[1] > _SHORT * sheet.unit
    caption_height = 2 * sheet.line_height("small") if caption_apart else 0.0
    bottom_height = gap + tray_height + caption_height + row

    beside_table = dock_width(sheet) + 1.5 * gap if look.table.has_spin else 0.0
    height = page.height - top_height - bottom_height
    room = Rect(page.x, page.y + top_height, page.width - beside_table, height)
    view, frame = _fit(look, stage, room)
    # The dock may be taller than a table that is squeezed from the sides.
    middle = Rect(frame.x, frame.y, frame.width + beside_table, frame.height)
    dock = None
    if beside_table:
        dock_height = max(frame.height, min(height, _DOCK_HEIGHT * sheet.unit))
        middle = Rect.around(middle.centre, middle.width, dock_height)
        column = middle._replace(x=frame.right + 1.5 * gap, width=dock_width(sheet))
        dock = lay_out_dock(sheet, column)
    # The header and footer hug the table, and line up with its ends where they fit.
    needed = title_width + 2 * gap + max(row_width(each, gap) for each in rows)
    span = Rect.around(middle.centre, min(max(middle.width, needed, wide), page.width), 0)
    top = middle.y - top_height

    pills = []
    y = top + (max(header_height - pills_height, 0) / 2 if beside else header_height + gap)
    for each in rows:
        slack = span.width - row_width(each, gap)
        x = span.x + (slack if beside else slack / 2)
        for width in each:
            pills.append(Rect(x, y, width, row))
            x += width + gap
        y += row + gap

    below = middle.bottom + gap + tray_height
    above = frame if dock and not stage.upright else span
    tray = Rect(above.x, middle.bottom + gap, above.width, max(tray_height - gap, 0.0))
    footer = Rect(span.x, below + caption_height, span.width, row)
    caption = Rect(span.x, below - gap / 2, span.width, caption_height)
    header_top = top + (max(pills_height - header_height, 0) / 2 if beside else 0)
    return Layout(
        Rect(span.x, header_top, span.width, header_height),
        "left" if beside else "centre",
        tuple(pills),
        view,
        frame,
        tray,
        caption if caption_height else footer,
        footer,
        dock,
    )


def tray_slots(tray: Rect, count: int) -> list[Circle]:
    radius, (x, y) = min(0.41 * tray.height, tray.width / (2.3 * count + 0.3)), tray.centre
    return [(x + (place - (count - 1) / 2) * 2.3 * radius, y, radius) for place in range(count)]


def _pill_width(sheet: Sheet, pill: Pill) -> float:
    text = max(
        sheet.font("body").width(label)
        + (sheet.font("strong").width(value) + 0.75 * sheet.gap if value else 0)
        for label, value in pill.room_for or ((pill.label, pill.value),)
    )
    extras = dot_width(sheet) * bool(pill.dots) + meter_width(sheet) * pill.meter
    return text + extras + 2 * pill_padding(sheet)


def _fit(look: TableLook, stage: Stage, room: Rect) -> tuple[TableView, Rect]:
    low, high = look.table.low, look.table.high
    size = [high[axis] - low[axis] + 2 * look.surround for axis in (0, 1)]
    width, height = reversed(size) if stage.upright else size
    zoom = max(min(room.width / width, room.height / height), 1e-6)
    view = TableView(between(low, high, 0.5), room.centre, zoom, look.y_down, stage.upright)
    return view, Rect.around(room.centre, width * zoom, height * zoom)
