"""Where the header, the pills, the table and the footer go, at any size."""

from collections.abc import Callable

from msgspec import Struct

from tablebreak.scene.cue.camera import Camera
from tablebreak.scene.cue.hud.content import HudContent, Pill
from tablebreak.scene.cue.hud.prompt import prompt_size
from tablebreak.scene.cue.hud.side_panel import SidePanel, lay_out_side_panel, side_panel_width
from tablebreak.scene.cue.hud.toolbar import PlayerControls, toolbar
from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.geometry import Rect
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Align, UiLayer, row_width, wrapped_rows

# In interface units.
_WIDE = 900  # a footer this wide has room for the status bar between its buttons
_SHORT = 480  # a screen this short can spare no lines for the status bar
_SMALL = 600  # with a shorter side than this, a question on the cloth would hide too much of it
_SIDE_PANEL_HEIGHT = 560  # enough for all of the side panel at its full size

# A view's way to fit the table into a room: its camera, and the outside of the woodwork.
FitTable = Callable[[Rect], tuple[Camera, Rect]]


class Layout(Struct, frozen=True):
    header: Rect
    header_align: Align
    pills: tuple[Rect, ...]
    camera: Camera
    frame: Rect  # the outside of the woodwork
    tray: Rect
    status_bar: Rect  # for words; it may share the footer's place, between the buttons
    footer: Rect  # for the window's own buttons
    side_panel: SidePanel | None
    prompt_below: bool  # a prompt covers the status bar, and not the table


def dot_width(ui: UiLayer) -> float:
    return 0.5 * ui.row_height + 0.75 * ui.gap


def meter_width(ui: UiLayer) -> float:
    return (34 if ui.compact else 96) * ui.unit + ui.gap


def pill_padding(ui: UiLayer) -> float:
    return (1.3 if ui.compact else 2) * ui.gap


def lay_out(hud: HudContent, fit: FitTable, viewport: Viewport) -> Layout:
    """The header and footer take the height that they need, and the table gets the rest."""
    ui = UiLayer(viewport, CLUB_ROOM)
    gap = ui.gap
    page = viewport.rect.inset((1.5 if ui.compact else 3) * gap, (1 if ui.compact else 2) * gap)
    head, foot = _Header(ui, hud, page.width), _Footer(ui, hud, page.width)
    room = page._replace(y=page.y + head.height, height=page.height - head.height - foot.height)
    if hud.side_panel:
        camera, frame, side_panel, middle = _table_and_side_panel(ui, fit, room, asks=foot.asks)
    else:
        camera, frame = fit(room)
        side_panel, middle = None, frame
    width = min(max(middle.width, head.width, _WIDE * ui.unit), page.width)
    span = Rect.around(middle.centre, width, middle.height)
    under = frame if side_panel and not viewport.upright else span
    tray = Rect(under.x, span.bottom + gap, under.width, max(foot.tray_height - gap, 0.0))
    return Layout(*head.above(span), camera, frame, tray, *foot.below(span), side_panel, foot.asks)


class _Header:
    """The title and the pills."""

    def __init__(self, ui: UiLayer, hud: HudContent, room: float) -> None:
        self._ui, gap, row = ui, ui.gap, ui.row_height
        widths = [_pill_width(ui, pill) for pill in hud.pills]
        title = max(ui.font("title").width(hud.title), ui.font("overline").width(hud.subtitle))
        # Beside the title the pills may take two rows, since that is no taller than one under it.
        rows = wrapped_rows(widths, room - title - 2 * gap, gap)
        self._beside = len(rows) == 1 or (len(rows) == 2 and not ui.viewport.upright)
        self._rows = rows if self._beside else wrapped_rows(widths, room, gap)
        if len(self._rows) > 2 and not ui.viewport.upright:  # long names get a row of their own
            self._rows = [widths[:2], *wrapped_rows(widths[2:], room, gap)]
        self._title_height = 1.15 * ui.font("title").size + ui.line_height("overline")
        self._pills_height = len(self._rows) * (row + gap) - gap
        heights = self._title_height, self._pills_height
        clear = 0.45 * row if hud.rack_button else 0.5 * gap  # "New rack" stands on the frame
        self.height = (max(heights) if self._beside else sum(heights) + gap) + gap + clear
        self.width = title + 2 * gap + max(row_width(each, gap) for each in self._rows)

    def above(self, span: Rect) -> tuple[Rect, Align, tuple[Rect, ...]]:
        """The title's place and alignment, and the pills."""
        gap, row, top = self._ui.gap, self._ui.row_height, span.y - self.height
        taller = (self._pills_height - self._title_height) / 2 if self._beside else 0.0
        title = Rect(span.x, top + max(taller, 0), span.width, self._title_height)
        y = top + max(-taller, 0) if self._beside else title.bottom + gap
        pills = []
        for widths in self._rows:
            x = span.x + (span.width - row_width(widths, gap)) * (1.0 if self._beside else 0.5)
            for width in widths:
                pills.append(Rect(x, y, width, row))
                x += width + gap
            y += row + gap
        return title, "left" if self._beside else "centre", tuple(pills)


class _Footer:
    """The tray, the status bar and the buttons."""

    def __init__(self, ui: UiLayer, hud: HudContent, room: float) -> None:
        self._ui, gap, row, viewport = ui, ui.gap, ui.row_height, ui.viewport
        self.tray_height = min(row, room / max(hud.tray + 2, 17)) + gap if hud.tray else 0.0
        small = min(viewport.size) <= _SMALL * ui.unit
        question = hud.prompt if small and hud.prompt and hud.prompt.buttons else None
        self.asks, line = question is not None, ui.line_height("small")
        apart = room < _WIDE * ui.unit and viewport.size[1] > _SHORT * ui.unit
        if question:
            width, height = prompt_size(question, viewport)
            self._status_bar, apart = height + gap / 2, room - width < _buttons_beside(ui)
        elif hud.side_panel:
            self._status_bar = ui.line_height("body") + (2 + apart) * line
        else:
            self._status_bar = 2 * line if apart else row
        # Between the buttons, its last line may hang into the page's margin.
        self._text_height = (
            self._status_bar + row if apart else max(self._status_bar - 1.5 * gap, row)
        )
        self.height = gap + self.tray_height + self._text_height

    def below(self, span: Rect) -> tuple[Rect, Rect]:
        """The status bar and the footer."""
        gap, row = self._ui.gap, self._ui.row_height
        top = span.bottom + gap + self.tray_height
        footer = Rect(span.x, top + self._text_height - row, span.width, row)
        return Rect(
            span.x, top - gap / 2 * (self._text_height > row), span.width, self._status_bar
        ), footer


def _buttons_beside(ui: UiLayer) -> float:
    """The width that the footer takes while a question is asked."""
    return ui.buttons_width(toolbar(PlayerControls(aiming=False), ui.viewport).left) + 4 * ui.gap


def _table_and_side_panel(
    ui: UiLayer, fit: FitTable, room: Rect, *, asks: bool
) -> tuple[Camera, Rect, SidePanel, Rect]:
    """The camera, the table's frame, the side panel, and the rectangle round both."""
    column = side_panel_width(ui)
    beside = column + 1.5 * ui.gap
    camera, frame = fit(room._replace(width=room.width - beside))
    # The side panel may be taller than a table that is squeezed from the sides.
    height = max(frame.height, min(room.height, _SIDE_PANEL_HEIGHT * ui.unit))
    both = Rect.around(room.centre, frame.width + beside, height)
    side_panel = lay_out_side_panel(
        ui, both._replace(x=both.right - column, width=column), buttons=not asks
    )
    return camera, frame, side_panel, both


def tray_slots(tray: Rect, count: int) -> list[Circle]:
    radius, (x, y) = min(0.41 * tray.height, tray.width / (2.3 * count + 0.3)), tray.centre
    return [(x + (place - (count - 1) / 2) * 2.3 * radius, y, radius) for place in range(count)]


def _pill_width(ui: UiLayer, pill: Pill) -> float:
    text = max(
        ui.font("body").width(label)
        + (ui.font("strong").width(value) + 0.75 * ui.gap if value else 0)
        for label, value in pill.room_for or ((pill.label, pill.value),)
    )
    extras = dot_width(ui) * bool(pill.dots) + meter_width(ui) * pill.meter
    return text + extras + 2 * pill_padding(ui)
