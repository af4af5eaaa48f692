"""A panel of rows and buttons over another scene: pause, settings, prompts and cards."""

import math
from itertools import chain, pairwise

from msgspec import Struct

from tablebreak.scene.colors import BLACK, CLEAR, WHITE, Color, faded, mix
from tablebreak.scene.geometry import Rect
from tablebreak.scene.notices import notice_strip
from tablebreak.scene.shapes import Baked, Box, Ring, Scene
from tablebreak.scene.theme import Theme
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer, row_width, wrapped_rows


class Row(Struct, frozen=True):
    name: str
    label: str


class Picker(Row, frozen=True):
    """One of a list. The arrow keys, or a click, step through it."""

    value: str


class Switch(Row, frozen=True):
    on: bool


class Slider(Row, frozen=True):
    share: float


class ButtonRow(Row, frozen=True):
    """A value on a button, which opens a way to change it."""

    value: str


class Fact(Row, frozen=True):
    value: str


class Gauge(Fact, frozen=True):
    """A fact with a bar under it."""

    share: float


class Form(Struct, frozen=True):
    title: str
    text: str = ""
    rows: tuple[Row, ...] = ()
    buttons: tuple[Button, ...] = ()
    stacked: bool = False  # the buttons are a list, not a row
    width: float = 440  # units, for each column of rows


def form_scene(form: Form, beneath: Scene, viewport: Viewport, theme: Theme) -> Scene:
    ui = UiLayer(viewport, theme)
    gap, padding = ui.gap, (2 if ui.compact else 3.5) * ui.gap
    page = viewport.rect.inset(gap)
    tall = ui.row_height + (0 if ui.compact else gap / 2)
    stack = (len(_lines(form.buttons)) if form.stacked else 1) * (tall + gap)
    fixed = 2 * padding + ui.line_height("heading") + 2 * gap
    least = fixed + stack + len(form.rows) * tall + ui.line_height("body") * bool(form.text)
    columns = 1 if least <= page.height or viewport.upright else 2
    width = min(form.width * ui.unit * columns, page.width) - 2 * padding

    lines = ui.font("body").paragraphs(form.text.splitlines(), width)
    text_height = len(lines) * ui.line_height("body") + gap * bool(lines)
    depth = math.ceil(len(form.rows) / columns)
    button_rows = _button_rows(form, ui, width, columns)
    buttons_height = len(button_rows) * (tall + gap) - gap
    height = fixed + text_height + depth * tall + buttons_height
    if form.rows:
        height += gap
    elif not lines:
        height -= gap
    panel = Rect.around(viewport.rect.centre, width + 2 * padding, height)

    inner = panel.inset(padding)
    y = inner.y
    y += ui.lines([form.title], (inner.centre[0], y), "heading", align="centre") + gap
    ui.lines(lines, (inner.centre[0], y), "body", theme.muted, "centre")
    y += text_height
    column_width = (width - 3 * gap * (columns - 1)) / columns
    for number, row in enumerate(form.rows):
        column, place = divmod(number, depth)
        x = inner.x + column * (column_width + 3 * gap)
        _row(ui, row, Rect(x, y + place * tall, column_width, tall))
    y = inner.bottom - buttons_height
    for buttons in button_rows:
        x = inner.centre[0] - row_width([each for _, each in buttons], gap) / 2
        for button, each in buttons:
            ui.button(button, Rect(x, y, each, tall))
            x += each + gap
        y += tall + gap

    return modal_scene(ui, panel, beneath, faded(mix(theme.page_edge, BLACK, 0.4), 0.68))


def modal_scene(ui: UiLayer, panel: Rect, beneath: Scene, shade: Color) -> Scene:
    """`ui` on a panel, over another scene that is dimmed and baked."""
    viewport, ground = ui.viewport, UiLayer(ui.viewport, ui.theme)
    ground.panel(panel)
    veil = Box(viewport.rect.inset(-2), 0.0, shade, shade)
    backdrop = Baked(viewport.size, (*beneath.drawables, veil, *ground.drawables))
    area = _notice_area(ui, panel)
    return Scene(viewport.size, (backdrop, *ui.drawables), tuple(ui.controls), notice_area=area)


def _notice_area(ui: UiLayer, panel: Rect) -> Rect:
    """Above the panel or, where the window has no room there, over its title."""
    strip = notice_strip(ui, panel.centre)
    if (y := panel.y - ui.gap - strip.height) >= ui.gap / 2:
        return strip._replace(y=y)
    edge = (0.5 if ui.compact else 1.5) * ui.gap
    return panel.inset(edge)._replace(height=strip.height)


def _button_rows(
    form: Form, ui: UiLayer, width: float, columns: int
) -> list[list[tuple[Button, float]]]:
    """The buttons with their widths."""
    if form.stacked:
        lines, share = _lines(form.buttons), (width + ui.gap) / columns
        cells = [[(each, share / len(line) - ui.gap) for each in line] for line in lines]
        return [list(chain(*cells[at : at + columns])) for at in range(0, len(cells), columns)]
    widths = [max(ui.button_width(each.label), 12 * ui.gap) for each in form.buttons]
    sized = iter(zip(form.buttons, widths, strict=True))
    return [[next(sized) for _ in row] for row in wrapped_rows(widths, width, ui.gap)]


def _lines(buttons: tuple[Button, ...]) -> list[tuple[Button, ...]]:
    starts = [at for at, button in enumerate(buttons) if not button.joined]
    return [buttons[start:stop] for start, stop in pairwise([*starts, len(buttons)])]


def _row(ui: UiLayer, row: Row, rect: Rect) -> None:
    theme, gap, y = ui.theme, ui.gap, rect.centre[1]
    if isinstance(row, Gauge):
        bar = Rect(rect.x, rect.bottom - 0.6 * gap, rect.width, 0.4 * gap)
        ui.box(bar, bar.height / 2, theme.surface)
        if row.share:
            filled = bar._replace(width=min(row.share, 1.0) * bar.width)
            ui.box(filled, bar.height / 2, theme.accent)
    if isinstance(row, Fact):
        taken = ui.text(row.label, (rect.x, y), "body", theme.muted)
        value = ui.font("strong").shortened(row.value, rect.width - taken - gap)
        ui.text(value, (rect.right, y), "strong", align="right")
        return
    ui.text(row.label, (rect.x, y), "body")
    width = min(0.46 * rect.width, 24 * gap)
    field = Rect(rect.right - width, rect.y, width, rect.height).inset(0, 0.4 * gap)
    if isinstance(row, Picker):
        ui.picker(row.name, row.value, field)
    elif isinstance(row, ButtonRow):
        ui.button(Button(row.name, f" {row.value} "), field)  # a lone letter would be set large
    elif isinstance(row, Switch):
        _switch(ui, row, field, rect)
    elif isinstance(row, Slider):
        ui.slider(row.name, field, row.share)


def _switch(ui: UiLayer, switch: Switch, field: Rect, reach: Rect) -> None:
    theme, width = ui.theme, 1.8 * field.height
    track = Rect(field.right - width, field.y, width, field.height).inset(0, 0.3 * ui.gap)
    corner = track.height / 2
    hover = ui.control(switch.name, track, corner, reach=reach)
    fill, ink = (theme.accent, theme.on_accent) if switch.on else (theme.surface, theme.muted)
    ui.box(track, corner, mix(fill, WHITE, 0.1 * hover), theme.line)
    x = track.right - corner if switch.on else track.x + corner
    ui.details.append(Ring((x, reach.centre[1]), 0.72 * corner, 0.0, CLEAR, ink))
