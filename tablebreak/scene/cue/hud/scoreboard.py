"""The title, the scoreboard's pills, the tray and the New rack button."""

import math

from tablebreak.scene.actions import Action
from tablebreak.scene.colors import BLACK, CLEAR, Color, faded, mix
from tablebreak.scene.cue.hud.content import HudContent, Pill
from tablebreak.scene.cue.hud.layout import Layout, dot_width, pill_padding, tray_slots
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.shapes import FACE_UP, Ball
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Ring
from tablebreak.scene.widgets import Button, UiLayer


def draw_scoreboard(ui: UiLayer, look: TableLook, hud: HudContent, layout: Layout) -> None:
    header, align = layout.header, layout.header_align
    x = header.x if align == "left" else header.centre[0]
    ui.text(hud.title, (x, header.y + 0.55 * ui.font("title").size), "title", align=align)
    subtitle_y = header.bottom - ui.line_height("overline") / 2
    ui.text(hud.subtitle, (x, subtitle_y), "overline", ui.theme.accent, align)
    for pill, rect in zip(hud.pills, layout.pills, strict=True):
        _pill(ui, pill, rect)
    if hud.tray:
        _tray(ui, layout.tray, hud.tray)


def draw_rack_button(ui: UiLayer, look: TableLook, layout: Layout) -> None:
    """The button stands on the frame's upper edge, short of the corner pocket."""
    width, height = ui.button_width("New rack"), 0.9 * ui.row_height
    scale = layout.camera.scale_at(look.table.high)
    clear_of_pocket = (look.surround + 1.5 * look.table.pockets[0].radius) * scale
    overlap = min(look.frame_width * scale, 0.6 * height)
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


def _dots(colors: tuple[Color, ...], centre: Point, radius: float, bounce: Color) -> list[Ball]:
    if len(colors) == 1:
        return [Ball(centre, radius, colors[0], bounce, FACE_UP)]
    angles = (math.tau * place / len(colors) for place in range(len(colors)))
    places = (along(centre, (math.sin(angle), -math.cos(angle)), 0.76 * radius) for angle in angles)
    return [
        Ball(place, 0.4 * radius, color, bounce, FACE_UP)
        for color, place in zip(colors, places, strict=True)
    ]
