"""A cue game's HUD, as drawables."""

import math
from functools import lru_cache

from tablebreak.scene.actions import Action
from tablebreak.scene.colors import BLACK, CLEAR, Color, faded, mix, rgb
from tablebreak.scene.cue.hud.content import POWER, HudContent, Pill
from tablebreak.scene.cue.hud.layout import Layout, dot_width, meter_width, pill_padding, tray_slots
from tablebreak.scene.cue.hud.side_panel import draw_side_panel
from tablebreak.scene.cue.hud.toolbar import Toolbar
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.shapes import FACE_UP, Ball
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Drawable, Meter, Ring
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer

_HINT_PLATE = rgb("#04110a", 0.66)


def hud_layer(
    look: TableLook, hud: HudContent, buttons: Toolbar, layout: Layout, viewport: Viewport
) -> UiLayer:
    ui = UiLayer(viewport, CLUB_ROOM)
    header, align = layout.header, layout.header_align
    x = header.x if align == "left" else header.centre[0]
    ui.text(hud.title, (x, header.y + 0.55 * ui.font("title").size), "title", align=align)
    subtitle_y = header.bottom - ui.line_height("overline") / 2
    ui.text(hud.subtitle, (x, subtitle_y), "overline", ui.theme.accent, align)
    for pill, rect in zip(hud.pills, layout.pills, strict=True):
        _pill(ui, pill, rect)

    if hud.rack_button and buttons.left:  # a replay has no buttons
        _rack_button(ui, look, layout)
    if layout.side_panel:
        draw_side_panel(ui, layout.side_panel, buttons, CLOTHS[viewport.settings.cloth])
    if hud.tray:
        _tray(ui, layout.tray, hud.tray)
    ui.button_row(buttons.left, layout.footer, "left")
    ui.button_row(buttons.right, layout.footer, "right")
    return ui


def _rack_button(ui: UiLayer, look: TableLook, layout: Layout) -> None:
    """On the frame's upper edge, short of the corner pocket."""
    width, height = ui.button_width("New rack"), 0.9 * ui.row_height
    clear_of_pocket = (look.surround + 1.5 * look.table.pockets[0].radius) * layout.view.zoom
    overlap = min(look.frame_width * layout.view.zoom, 0.6 * height)
    corner = (
        layout.frame.right - clear_of_pocket - width,
        layout.frame.y + max(overlap, 0.5 * height) - height,
    )
    ui.button(Button(Action.RESTART, "New rack", primary=True), Rect(*corner, width, height))


def _tray(ui: UiLayer, rect: Rect, count: int) -> None:
    slots = tray_slots(rect, count)
    height = 2.5 * slots[0][2]
    trough = Rect.around(rect.centre, slots[-1][0] - slots[0][0] + height, height)
    ui.box(trough, height / 2, faded(BLACK, 0.4), faded(ui.theme.line, 0.7))
    dimple = faded(ui.theme.line, 0.45)
    ui.details += (Ring((x, y), 0.3 * radius, 0.0, CLEAR, dimple) for x, y, radius in slots)


def _pill(ui: UiLayer, pill: Pill, rect: Rect) -> None:
    theme = ui.theme
    fill = mix(theme.surface, theme.accent, 0.13 * pill.lit)
    ui.pill(rect, fill, mix(theme.line, theme.accent, 0.9 * pill.lit))
    inner, y = rect.inset(pill_padding(ui), 0), rect.centre[1]
    left, right = inner.x, inner.right
    if pill.dots:
        radius = 0.25 * rect.height
        ui.details += _dots(pill.dots, (left + radius - 0.25 * ui.gap, y), radius, fill)
        left += dot_width(ui)
    if not (pill.value or pill.meter):
        ui.text(pill.label, ((left + right) / 2, y), "body", align="centre")
        return
    left += ui.text(pill.label, (left, y), "body", mix(theme.muted, theme.text, pill.lit))
    if pill.joined:
        ui.text(pill.value, (left + 0.75 * ui.gap, y), "strong")
    else:
        ui.text(pill.value, (right, y), "strong", align="right")


@lru_cache(maxsize=2)
def gauge_shapes(
    power: float, angle: float | None, aim_at: Point, layout: Layout, viewport: Viewport
) -> tuple[Drawable, ...]:
    """The figures that change as a shot is aimed."""
    ui = UiLayer(viewport, CLUB_ROOM)
    inner, gap = layout.pills[-1].inset(pill_padding(ui), 0), ui.gap
    left, y = inner.x + ui.font("body").width(POWER.label) + gap, inner.centre[1]
    ui.details.append(Meter(Rect(left, y - gap / 2, meter_width(ui) - gap, gap).snapped(), power))
    ui.text(f"{power:.0%}", (inner.right, y), "strong", align="right")
    if angle is not None:
        ui.text(f"Aim {angle:.2f}°", aim_at, "strong", align="centre")
    return ui.drawables


def _dots(colors: tuple[Color, ...], centre: Point, radius: float, bounce: Color) -> list[Ball]:
    if len(colors) == 1:
        return [Ball(centre, radius, colors[0], bounce, FACE_UP)]
    angles = (math.tau * place / len(colors) for place in range(len(colors)))
    places = (along(centre, (math.sin(angle), -math.cos(angle)), 0.76 * radius) for angle in angles)
    return [
        Ball(place, 0.4 * radius, color, bounce, FACE_UP)
        for color, place in zip(colors, places, strict=True)
    ]


@lru_cache(maxsize=8)
def hint_plate(
    look: TableLook, hint: tuple[str, ...], layout: Layout, viewport: Viewport
) -> tuple[Rect, list[str]]:
    """Where the hint lies, low on the cloth but clear of the pockets, and its lines."""
    ui = UiLayer(viewport, CLUB_ROOM)
    font, zoom = ui.font("body"), layout.view.zoom
    bed = layout.view.rect(look.table.low, look.table.high)
    room = (layout.footer.width if viewport.upright else bed.width) - 6 * ui.gap
    lines = font.paragraphs(hint, room)
    width = max(map(font.width, lines), default=0.0) + 4 * ui.gap
    height = len(lines) * ui.line_height("body") + 1.5 * ui.gap
    bottom = bed.bottom - 1.25 * look.table.pockets[0].radius * zoom
    return Rect(bed.centre[0] - width / 2, bottom - height, width, height), lines


@lru_cache(maxsize=4)
def hint_shapes(
    plate: Rect, lines: tuple[str, ...], opacity: float, overlap: float, viewport: Viewport
) -> tuple[Drawable, ...]:
    """`overlap` reaches 1 over a ball or the aim. The plate all but goes, and the words stay."""
    ui = UiLayer(viewport, CLUB_ROOM, opacity * (1.0 - 0.3 * overlap))
    if lines:
        corner = min(plate.height / 2, 2.2 * ui.gap)
        solid = 1.0 - 0.7 * overlap
        ui.box(plate, corner, faded(_HINT_PLATE, solid), faded(ui.theme.line, 0.6 * solid))
        ui.lines(lines, (plate.centre[0], plate.y + 0.75 * ui.gap), "body", align="centre")
    return ui.drawables


def verdict_shapes(
    verdict: tuple[str, ...], layout: Layout, opacity: float, viewport: Viewport
) -> tuple[Drawable, ...]:
    if not verdict:
        return ()
    ui = UiLayer(viewport, CLUB_ROOM, opacity)
    heading, *sentences = verdict
    gap, font = ui.gap, ui.font("body")
    lines = font.paragraphs(sentences, viewport.size[0] - 10 * gap)
    roomy = ui.font("banner").width(heading) < layout.frame.width - 10 * gap
    style: Style = "banner" if roomy else "heading"
    width = max([ui.font(style).width(heading), *map(font.width, lines)]) + 8 * gap
    height = ui.line_height(style) + len(lines) * ui.line_height("body") + (6 + bool(lines)) * gap
    over = layout.frame if width <= layout.frame.width else viewport.rect
    panel = Rect.around((over.centre[0], layout.frame.centre[1]), width, height)
    ui.panel(panel)
    x, y = panel.centre[0], panel.y + 3 * gap
    y += ui.lines([heading], (x, y), style, ui.theme.accent, "centre") + gap
    ui.lines(lines, (x, y), "body", align="centre")
    return ui.drawables
