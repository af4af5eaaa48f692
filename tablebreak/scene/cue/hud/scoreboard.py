"""What stands above the table: the title, the scoreboard, pills, the tray and New rack."""

import math

from tablebreak.scene.actions import Action
from tablebreak.scene.colors import BLACK, CLEAR, Color, faded, mix
from tablebreak.scene.cue.camera import Camera
from tablebreak.scene.cue.hud.content import POWER, HudContent, Pill, Score, Scoreboard
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.shapes import FACE_UP, Ball, Circle
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Meter, Ring
from tablebreak.scene.widgets import Align, Button, UiLayer

_NAME_WIDTH = 64  # interface units: the least room for a player's name


def title_width(ui: UiLayer, hud: HudContent) -> float:
    return (
        max(ui.font("title").width(hud.title), ui.font("overline").width(hud.subtitle)) + 2 * ui.gap
    )


def draw_title(ui: UiLayer, hud: HudContent, rect: Rect, *, centred: bool) -> None:
    x = rect.centre[0] if centred else rect.x + ui.gap
    align: Align = "centre" if centred else "left"
    ui.text(hud.title, (x, rect.y + 0.3 * rect.height), "title", align=align)
    ui.text(hud.subtitle, (x, rect.y + 0.82 * rect.height), "overline", ui.theme.accent, align)


def board_width(ui: UiLayer, board: Scoreboard, room: float) -> float:
    """Both sides are as wide as the wider needs, so that nothing moves during a game."""
    names = max(ui.font("strong").width(each.name) for each in board.players)
    text = max(names, ui.font("small").width(board.widest_note), _NAME_WIDTH * ui.unit)
    side = text + 3.5 * ui.gap + _score_width(ui, board.players[0])
    return min(len(board.players) * side + _middle_width(ui, board), room)


def draw_board(ui: UiLayer, board: Scoreboard, rect: Rect) -> list[Rect]:
    """Names at the ends and scores in the middle, as on television. Returns each one's part."""
    theme, middle = ui.theme, _middle_width(ui, board)
    ui.box(rect, ui.gap, theme.panel, theme.line, sheen=0.1, shadow=0.45, blur=6 * ui.unit)
    ui.text(board.middle, rect.centre, "strong", theme.muted, "centre")
    width = (rect.width - middle) / len(board.players)
    sides = [rect._replace(x=x, width=width) for x in (rect.x, rect.right - width)]
    for seat, (player, side) in enumerate(zip(board.players, sides, strict=False)):
        _player(ui, player, side.inset(0.0 if ui.compact else 2 * ui.unit), mirrored=seat == 1)
    return sides


def _player(ui: UiLayer, player: Score, rect: Rect, *, mirrored: bool) -> None:
    theme, gap, y, score = ui.theme, ui.gap, rect.centre[1], _score_width(ui, player)
    fill = mix(theme.surface, theme.accent, 0.16 * player.lit)
    ui.box(rect, 0.75 * gap, fill, mix(CLEAR, theme.accent, player.lit), sheen=0.16)
    if score:
        plate = rect._replace(x=rect.x if mirrored else rect.right - score, width=score)
        ui.box(plate, 0.75 * gap, mix(theme.text, theme.accent, player.lit), sheen=0.12)
        ui.text(player.score, plate.centre, "heading", theme.on_accent, "centre")
    x = rect.right - 1.25 * gap if mirrored else rect.x + 1.25 * gap
    align: Align = "right" if mirrored else "left"
    room, rise = rect.width - score - 2 * gap, 0.22 * rect.height * bool(player.note)
    ui.text(ui.font("strong").shortened(player.name, room), (x, y - rise), "strong", align=align)
    note = ui.font("small").shortened(player.note, room)
    ui.text(note, (x, y + 1.05 * rise), "small", mix(theme.muted, theme.text, player.lit), align)


def _score_width(ui: UiLayer, player: Score) -> float:
    digits = "0" * max(len(player.score), 2) if player.note else "000"
    return ui.font("heading").width(digits) + 1.25 * ui.gap if player.score else 0.0


def _middle_width(ui: UiLayer, board: Scoreboard) -> float:
    return ui.font("strong").width(board.middle) + 2 * ui.gap if board.middle else 0.0


def draw_rack_button(ui: UiLayer, look: TableLook, frame: Rect, camera: Camera) -> None:
    """The button stands on the frame's upper edge, short of the corner pocket."""
    width, height = ui.button_width("New rack"), 0.9 * ui.row_height
    scale = camera.scale_at(look.table.high)
    clear_of_pocket = (look.surround + 1.5 * look.table.pockets[0].radius) * scale
    overlap = min(look.frame_width * scale, 0.6 * height)
    corner = (
        frame.right - clear_of_pocket - width,
        frame.y + max(overlap, 0.5 * height) - height,
    )
    ui.button(Button(Action.RESTART, "New rack", primary=True), Rect(*corner, width, height))


def tray_width(ui: UiLayer, count: int) -> float:
    return 0.27 * ui.row_height * (2.3 * count + 0.6) if count else 0.0


def tray_slots(tray: Rect, count: int) -> list[Circle]:
    radius, (x, y) = tray.width / (2.3 * count + 0.6), tray.centre
    return [(x + (place - (count - 1) / 2) * 2.3 * radius, y, radius) for place in range(count)]


def draw_tray(ui: UiLayer, rect: Rect, count: int) -> list[Circle]:
    """Returns the balls' places."""
    slots = tray_slots(rect, count)
    trough = Rect.around(rect.centre, rect.width, 2.9 * slots[0][2])
    ui.box(trough, trough.height / 2, faded(BLACK, 0.4), faded(ui.theme.line, 0.7))
    dimple = faded(ui.theme.line, 0.45)
    ui.details += (Ring((x, y), 0.3 * radius, 0.0, CLEAR, dimple) for x, y, radius in slots)
    return slots


def pill_width(ui: UiLayer, pill: Pill) -> float:
    text = max(
        ui.font("body").width(label)
        + (ui.font("strong").width(value) + 0.75 * ui.gap if value else 0)
        for label, value in pill.room_for or ((pill.label, pill.value),)
    )
    extras = _dot_width(ui) * bool(pill.dots) + _meter_width(ui) * pill.meter
    return text + extras + 2 * _padding(ui)


def dot_circle(ui: UiLayer, pill: Rect) -> Circle:
    radius = 0.25 * pill.height
    return pill.x + _padding(ui) + radius - 0.25 * ui.gap, pill.centre[1], radius


def power_shapes(ui: UiLayer, pill: Rect, power: float) -> None:
    """The changing part of the POWER pill."""
    inner, gap, y = pill.inset(_padding(ui), 0), ui.gap, pill.centre[1]
    left = inner.x + ui.font("body").width(POWER.label) + gap
    ui.details.append(Meter(Rect(left, y - gap / 2, _meter_width(ui) - gap, gap).snapped(), power))
    ui.text(f"{power:.0%}", (inner.right, y), "strong", align="right")


def _dot_width(ui: UiLayer) -> float:
    return 0.5 * ui.row_height + 0.75 * ui.gap


def _meter_width(ui: UiLayer) -> float:
    return (34 if ui.compact else 96) * ui.unit + ui.gap


def _padding(ui: UiLayer) -> float:
    return (1.3 if ui.compact else 2) * ui.gap


def draw_pill(ui: UiLayer, pill: Pill, rect: Rect) -> None:
    theme = ui.theme
    fill = mix(theme.surface, theme.accent, 0.13 * pill.lit)
    ui.pill(rect, fill, mix(theme.line, theme.accent, 0.9 * pill.lit))
    inner, y = rect.inset(_padding(ui), 0), rect.centre[1]
    left, right = inner.x, inner.right
    if pill.dots:
        x, _, radius = dot_circle(ui, rect)
        ui.details += _dots(pill.dots, (x, y), radius, fill)
        left += _dot_width(ui)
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
