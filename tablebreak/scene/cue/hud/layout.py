"""Where the header, the table, the side panel and the footer go, at any size.

Nothing lies on the table: it gets the room that the rest leaves.
"""

from collections.abc import Callable

from msgspec import Struct

from tablebreak.scene.cue.camera import Camera
from tablebreak.scene.cue.hud.card import card_height
from tablebreak.scene.cue.hud.content import HudContent
from tablebreak.scene.cue.hud.scoreboard import board_width, pill_width, title_width, tray_width
from tablebreak.scene.cue.hud.side_panel import SidePanel, lay_out_side_panel, side_panel_width
from tablebreak.scene.cue.hud.toolbar import small_widgets
from tablebreak.scene.geometry import Rect
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import UiLayer, row_width, wrapped_rows

# In interface units.
_TITLE = 260, 38  # the least room for the title, which notices cover
_WIDEST_FOOTER = 1260
_TIGHT = 400  # with less room than this between the buttons, the status bar goes above them
_NARROW = 540  # a status bar needs another line in a footer that is narrower than this
_SHORT = 480  # a screen this short cannot spare the buttons a row of their own
_SIDE_PANEL_HEIGHT = 600  # enough for all of the side panel at its full size

# A view's way to fit the table into a room: its camera, and the outside of the woodwork.
FitTable = Callable[[Rect], tuple[Camera, Rect]]


class Layout(Struct, frozen=True):
    header: Rect  # the title
    board: Rect
    pills: tuple[Rect, ...]
    tray: Rect
    camera: Camera
    frame: Rect  # the outside of the woodwork
    side_panel: SidePanel | None
    text_centre: float  # what is in the status bar is centred here, as nearly as it can be
    cue_row: Rect  # under an arcade table, for its power bar and Fine aim's buttons
    status_bar: Rect  # for words, or a card
    footer: Rect  # for the toolbar


def lay_out(hud: HudContent, fit: FitTable, viewport: Viewport) -> Layout:
    ui = UiLayer(viewport, CLUB_ROOM)
    page = viewport.rect.inset(1.25 * ui.gap, 4 * ui.unit)
    head, foot = _Header(ui, hud, page.width), _Footer(ui, hud, page.width)
    room = page._replace(y=page.y + head.height, height=page.height - head.height - foot.height)
    if hud.side_panel:
        camera, frame, side_panel, middle = _table_and_side_panel(ui, fit, room)
    else:
        camera, frame = fit(room)
        side_panel, middle = None, frame
    over, under = (
        Rect.around(middle.centre, min(max(middle.width, width), page.width), middle.height)
        for width in (head.width, foot.width)
    )
    title, (board, *pills, tray) = head.above(over)
    centre, _ = (under if viewport.upright else frame).centre
    table = camera, frame, side_panel
    return Layout(title, board, tuple(pills), tray, *table, centre, *foot.below(under))


class _Header:
    """The title, and after it the scoreboard, the pills and the tray, in rows."""

    def __init__(self, ui: UiLayer, hud: HudContent, room: float) -> None:
        self._ui, gap = ui, ui.gap
        self._title = max(title_width(ui, hud), _TITLE[0] * ui.unit), _TITLE[1] * ui.unit
        board = board_width(ui, hud.board, room) if hud.board else 0.0
        tray = min(tray_width(ui, hud.tray), room)
        self._widths = [board, *(pill_width(ui, pill) for pill in hud.pills), tray]
        rest = [width for width in self._widths if width]
        beside: list[float] = []
        free = 0.0 if ui.viewport.upright else room - self._title[0] - gap
        while rest and row_width([*beside, rest[0]], gap) <= free:
            beside.append(rest.pop(0))
        self._rows = [beside]
        if rest and row_width(rest, gap) <= room:
            self._rows.append(rest)
        elif rest:  # the scoreboard and the tray are wide, so they may need rows of their own
            last = [[rest.pop()]] if tray else []
            first = [[rest.pop(0)]] if board and not beside and row_width(rest, gap) > room else []
            self._rows += [*first, *wrapped_rows(rest, room, gap), *last]
        clear = 0.55 * ui.row_height if hud.rack_button else 0.0  # "New rack" stands on the frame
        below = (len(self._rows) - 1) * (ui.row_height + 0.5 * gap)
        self.height = self._title[1] + below + clear + 3 * ui.unit
        self.width = max(
            self._title[0] + gap + row_width(beside, gap),
            *(row_width(row, gap) for row in self._rows),
        )

    def above(self, span: Rect) -> tuple[Rect, list[Rect]]:
        """The title's place, and those of the rest. What is absent has an empty rectangle."""
        ui, top = self._ui, span.y - self.height
        title = Rect(span.x, top, self._title[0] if self._rows[0] else span.width, self._title[1])
        places, y = [], title.centre[1] - ui.row_height / 2
        for number, widths in enumerate(self._rows):
            x = span.x + (span.width - row_width(widths, ui.gap)) * (1.0 if self._rows[0] else 0.5)
            for width in widths:
                places.append(Rect(x, y, width, ui.row_height))
                x += width + ui.gap
            y = (y + ui.row_height if number else title.bottom) + 0.5 * ui.gap
        return title, [places.pop(0) if width else Rect(0, 0, 0, 0) for width in self._widths]


class _Footer:
    """The cue row, the status bar and the toolbar. Only a large card makes it any taller."""

    def __init__(self, ui: UiLayer, hud: HudContent, room: float) -> None:
        self._ui, small = ui, small_widgets(ui.viewport)
        self._button, self._gap = small.row_height, 3 * ui.unit
        self.width = min(room, _WIDEST_FOOTER * ui.unit)
        self._cue_row = (ui.row_height + ui.gap) * bool(hud.power_below or hud.toolbar.fine)
        self._ends = hud.toolbar.widths(small)
        tight = self.width - sum(self._ends) < _TIGHT * ui.unit
        short = ui.viewport.size[1] <= _SHORT * ui.unit
        self._apart = any(self._ends) and tight and (bool(hud.card) or not short)
        if self._apart:
            self._ends = 0.0, 0.0
        lines = 2 + (self.width < _NARROW * ui.unit) + (tight and short)
        self._bar = ui.line_height("body") + lines * ui.line_height("small") + 2.5 * ui.unit
        if hud.card:
            width = self.width - sum(self._ends)
            self._bar = max(self._bar, card_height(hud.card, width, ui.viewport))
        self.height = self._gap + self._cue_row + self._bar
        self.height += self._apart * (self._gap + self._button)

    def below(self, span: Rect) -> tuple[Rect, Rect, Rect]:
        ui, (left, right) = self._ui, self._ends
        cue_row = Rect(span.x, span.bottom + ui.gap, span.width, ui.row_height)
        top = span.bottom + self._gap + self._cue_row
        bar = Rect(span.x + left, top, span.width - left - right, self._bar)
        y = bar.bottom + self._gap if self._apart else bar.centre[1] - self._button / 2
        return cue_row, bar, Rect(span.x, y, span.width, self._button)


def _table_and_side_panel(
    ui: UiLayer, fit: FitTable, room: Rect
) -> tuple[Camera, Rect, SidePanel, Rect]:
    """The camera, the table's frame, the side panel, and the rectangle round both."""
    column = side_panel_width(ui)
    beside = column + 1.25 * ui.gap
    camera, frame = fit(room._replace(width=room.width - beside))
    # The side panel may be taller than a table that is squeezed from the sides.
    height = max(frame.height, min(room.height, _SIDE_PANEL_HEIGHT * ui.unit))
    both = Rect.around(room.centre, frame.width + beside, height)
    side_panel = lay_out_side_panel(ui, both._replace(x=both.right - column, width=column))
    return camera, frame, side_panel, both
