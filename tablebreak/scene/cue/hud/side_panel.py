"""The column beside a regulation table: a magnifier, the aim, spin, elevation, power, buttons."""

import math
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from tablebreak.physics.cue import MAX_OFFSET
from tablebreak.scene.actions import Action
from tablebreak.scene.colors import BLACK, CLEAR, Color, faded, mix, rgb
from tablebreak.scene.cue.hud.toolbar import (
    ELEVATION,
    POWER_SLIDER,
    TIP,
    PlayerControls,
    small_widgets,
)
from tablebreak.scene.cue.look import CHALK, SNOOKER_COLORS, power_color
from tablebreak.scene.cue.moment import Spin
from tablebreak.scene.cue.shapes import FACE_UP, Ball, Cue
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Drawable, Ring, Stroke
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer
from tablebreak.scene.wording import spins

MAX_ELEVATION = 85  # degrees; any higher, and the ball hardly leaves its place
_BUTTONS = 6  # Shoot, and the most that a game adds
_SCALE = rgb("#3c3a30", 0.3)


class SidePanel(Struct, frozen=True):
    magnifier: Rect
    angle: Rect  # with a button at each end that nudges the aim
    tip: Rect
    elevation: Rect
    power: Rect
    buttons: Rect  # the first button's place; the rest follow downward
    button_pitch: float

    @property
    def pivot(self) -> Point:
        """The centre of the ball that the raised cue points at."""
        x, y, side, _ = self.elevation
        return x + 0.8 * side, y + 0.8 * side

    def tip_at(self, point: Point) -> Point:
        """The side and the top, in radii, that a pointer asks for."""
        (x, y), radius = self.tip.centre, self.tip.width / 2
        return (point[0] - x) / radius, (y - point[1]) / radius

    def elevation_at(self, point: Point) -> float:
        x, y = self.pivot
        return clamp(
            math.degrees(math.atan2(y - point[1], max(x - point[0], 0.0))), 0, MAX_ELEVATION
        )

    def knob(self, power: float) -> Point:
        """The slider is pulled down, as a cue is pulled back."""
        x, y, width, height = self.power
        return x + width / 2, y + width / 2 + power * (height - width)

    def power_at(self, point: Point) -> float:
        top, bottom = self.knob(0.0)[1], self.knob(1.0)[1]
        return clamp((point[1] - top) / max(bottom - top, 1.0))


def side_panel_width(ui: UiLayer) -> float:
    return _column(ui) + (0.8 * _column(ui) + ui.gap if _two_columns(ui) else 0.0)


def lay_out_side_panel(ui: UiLayer, room: Rect) -> SidePanel:
    """The magnifier and the dials shrink to fit. On a short screen the buttons go beside them."""
    small, column = small_widgets(ui.viewport), _column(ui)
    gap, row, label = small.gap, small.row_height, small.line_height("small")
    pitch = min(row + 0.8 * gap, room.height / (_BUTTONS * (1 if _two_columns(ui) else 2.5)))
    under = 0.0 if _two_columns(ui) else _BUTTONS * pitch
    slider = 0.2 * column
    dials = column - slider - 2 * gap
    free = room.height - under - row - 2 * label - 6 * gap
    scale = clamp(free / (column + 1.75 * dials), 0.05)
    magnifier = Rect.around(
        (room.x + column / 2, room.y + scale * column / 2), *[scale * column] * 2
    )
    angle = Rect(room.x, magnifier.bottom + gap, column, row)
    side, x = scale * dials, room.x + dials / 2
    tip = Rect(x - side / 2, angle.bottom + 2 * gap, side, side)
    elevation = Rect(x - 0.375 * side, tip.bottom + label + 1.5 * gap, 0.75 * side, 0.75 * side)
    power = Rect(angle.right - slider - 0.5 * gap, tip.y, slider, elevation.bottom - tip.y)
    height = min(row, 0.88 * pitch)
    if _two_columns(ui):
        buttons = Rect(room.right - 0.8 * column, room.y, 0.8 * column, height)
    else:
        buttons = Rect(room.x, elevation.bottom + label + 1.5 * gap, column, height)
    return SidePanel(magnifier, angle, tip, elevation, power, buttons, pitch)


def _column(ui: UiLayer) -> float:
    return (108 if ui.compact else 136) * ui.unit


def _two_columns(ui: UiLayer) -> bool:
    return ui.viewport.size[1] < 580 * ui.unit


def draw_side_buttons(ui: UiLayer, panel: SidePanel, buttons: Iterable[Button | None]) -> None:
    """None leaves a place empty, so that each button keeps its own."""
    for place, button in enumerate(buttons):
        if button:
            ui.button(
                button, panel.buttons._replace(y=panel.buttons.y + place * panel.button_pitch)
            )


def draw_dials(ui: UiLayer, panel: SidePanel, controls: PlayerControls, cloth: Color) -> None:
    """Everything but the readings and the magnifier's picture."""
    theme, gap = ui.theme, ui.gap
    radius = panel.magnifier.width / 2
    ui.box(panel.magnifier, radius, cloth, sheen=0.18, shadow=0.6, blur=gap)
    brass = mix(theme.accent, BLACK, 0.3)
    ui.details.append(Ring(panel.magnifier.centre, radius - ui.unit, 2.5 * ui.unit, brass))
    if controls.aiming:
        ui.button_row([Button(Action.LEFT, "‹")], panel.angle, "left")
        ui.button_row([Button(Action.RIGHT, "›")], panel.angle, "right")

    radius = panel.tip.width / 2
    for name, rect, corner in (
        (TIP, panel.tip, radius),
        (ELEVATION, panel.elevation, 1.5 * gap),
        (POWER_SLIDER, panel.power, panel.power.width / 2),
    ):
        hover = ui.control(name, rect, corner, adjustable=True) if controls.aiming else 0.0
        lit = max(0.7 * hover, controls.adjusting == name)
        rim = 0.45 * gap if name == TIP else 0.0
        edge = mix(theme.line, theme.accent, lit)
        ui.box(rect.inset(-rim), corner + rim, theme.panel, edge, shadow=0.5, blur=gap)

    white, centre, hair = SNOOKER_COLORS["cue"], panel.tip.centre, ui.hairline
    size, marks = panel.elevation.width / 2, faded(theme.muted, 0.7)
    ui.details += [
        Ball(centre, radius, white, cloth, FACE_UP),
        Ring(centre, MAX_OFFSET * radius, hair, _SCALE),
        Ball(panel.pivot, 0.2 * size, white, cloth, FACE_UP),
    ]
    for way in ((1, 0), (0, 1)):
        start, end = (along(centre, way, reach * radius) for reach in (-0.8, 0.8))
        ui.details.append(Stroke(start, end, hair, _SCALE))
    for degrees in range(0, 91, 15):
        start, end = (along(panel.pivot, _cue_direction(degrees), r * size) for r in (1.28, 1.42))
        ui.details.append(Stroke(start, end, hair, marks))
    for quarter in range(1, 5):
        start, end = (along(panel.knob(quarter / 4), (1, 0), side * gap) for side in (-0.7, 0.7))
        ui.details.append(Stroke(start, end, hair, marks))


def spin_shapes(panel: SidePanel, spin: Spin, viewport: Viewport) -> tuple[Drawable, ...]:
    """The chalk mark and the raised cue, with their words."""
    ui, radius, size = small_widgets(viewport), panel.tip.width / 2, panel.elevation.width / 2
    spot = along(panel.tip.centre, (spin.side, -spin.top), radius)
    tip, butt = (along(panel.pivot, _cue_direction(spin.elevation), r * size) for r in (0.27, 1.2))
    ui.details += [
        Ring(spot, 0.16 * radius, 0.0, CLEAR, CHALK),
        Cue(tip, butt, 0.035 * size + 0.5, 0.06 * size + 0.5),
    ]
    rise = f"Raised {spin.elevation:.0f}°" if spin.elevation else "Level cue"
    _label(ui, _spin_words(spin), panel.tip.inset(-0.3 * ui.gap))
    _label(ui, rise, panel.elevation)
    return ui.drawables


@lru_cache(maxsize=1)
def aim_shapes(
    panel: SidePanel, power: float, angle: float | None, viewport: Viewport
) -> tuple[Drawable, ...]:
    """The angle, and the slider's knob."""
    ui, width = small_widgets(viewport), panel.power.width
    knob, color = panel.knob(power), power_color(power)
    if power:
        ui.details.append(Stroke(panel.knob(0.0), knob, 0.45 * width, color))
    ui.details.append(Ring(knob, 0.42 * width, 0.0, CLEAR, color if power else ui.theme.accent))
    ui.chevron(knob, (0, 1), ui.theme.on_accent)
    _label(ui, f"{power:.0%}" if power else "Power", panel.power)
    if angle is not None:
        ui.text(f"{angle:.2f}°", panel.angle.centre, "small", align="centre")
    return ui.drawables


def _label(ui: UiLayer, words: str, above: Rect) -> None:
    at = above.centre[0], above.bottom + 0.5 * (ui.gap + ui.line_height("small"))
    ui.text(words, at, "small", ui.theme.muted, "centre")


def _cue_direction(degrees: float) -> Point:
    return -math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))


def _spin_words(spin: Spin) -> str:
    parts = spins(spin.top, spin.side)
    if len(parts) == 1:
        return "{} {}%".format(*parts[0]).capitalize()
    return " ".join(way for way, _ in parts).capitalize() or "No spin"
