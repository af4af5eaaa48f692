"""The column beside a regulation table: a magnifier, the spin and elevation dials, and buttons."""

import math
from collections.abc import Iterable

from msgspec import Struct

from tablebreak.physics.cue import MAX_OFFSET
from tablebreak.scene.colors import BLACK, CLEAR, Color, faded, mix, rgb
from tablebreak.scene.cue.hud.toolbar import ELEVATION, TIP, PlayerControls
from tablebreak.scene.cue.look import SNOOKER_COLORS
from tablebreak.scene.cue.moment import Spin
from tablebreak.scene.cue.shapes import FACE_UP, Ball, Cue
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Drawable, Ring, Stroke
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer
from tablebreak.scene.wording import spins

MAX_ELEVATION = 85  # degrees; any higher, and the ball hardly leaves its place
_MAX_BUTTONS = 5
CHALK, _SCALE = rgb("#2468d8"), rgb("#3c3a30", 0.3)


class SidePanel(Struct, frozen=True):
    magnifier: Rect
    tip: Rect
    elevation: Rect
    buttons: Rect  # the first button's place; the rest follow downward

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


def side_panel_width(ui: UiLayer) -> float:
    return _column(ui) + (_column(ui) + ui.gap if _two_columns(ui) else 0.0)


def lay_out_side_panel(ui: UiLayer, room: Rect, *, buttons: bool) -> SidePanel:
    gap, label, column = ui.gap, ui.line_height("small"), _column(ui)
    button = 0.85 * ui.row_height
    under = 0.0 if _two_columns(ui) or not buttons else _MAX_BUTTONS * (button + 0.75 * gap)
    side = clamp((room.height - under - 2 * label - 3.5 * gap) / 3, 1.0, column)
    x, y = room.x + (column - side) / 2, room.y
    magnifier = Rect(x, y, side, side)
    tip = Rect(x, magnifier.bottom + 1.5 * gap, side, side)
    elevation = Rect(x, tip.bottom + label + gap, side, side)
    top = elevation.bottom + label + gap if under else room.y
    return SidePanel(magnifier, tip, elevation, Rect(room.right - column, top, column, button))


def _column(ui: UiLayer) -> float:
    return (84 if ui.compact else 116) * ui.unit


def _two_columns(ui: UiLayer) -> bool:
    return ui.viewport.size[1] < 580 * ui.unit


def draw_side_panel(
    ui: UiLayer,
    side_panel: SidePanel,
    buttons: Iterable[Button],
    controls: PlayerControls | None,
    cloth: Color,
) -> None:
    """Everything but the spin itself and the magnifier's picture."""
    theme, gap = ui.theme, ui.gap
    for place, button in enumerate(buttons):
        top = side_panel.buttons.y + place * (side_panel.buttons.height + 0.75 * gap)
        ui.button(button, side_panel.buttons._replace(y=top))

    radius = side_panel.magnifier.width / 2
    brass = mix(theme.accent, BLACK, 0.3)
    ui.box(side_panel.magnifier, radius, cloth, sheen=0.18, shadow=0.6, blur=gap)
    ui.details.append(Ring(side_panel.magnifier.centre, radius, 2.5 * ui.unit, brass))

    for name, rect, corner in (
        (TIP, side_panel.tip, radius),
        (ELEVATION, side_panel.elevation, 1.5 * gap),
    ):
        hover = (
            ui.control(name, rect, corner, adjustable=True) if controls and controls.aiming else 0.0
        )
        lit = max(0.7 * hover, controls is not None and controls.adjusting == name)
        rim = 0.35 * gap if name == TIP else 0.0
        edge = mix(theme.line, theme.accent, lit)
        ui.box(rect.inset(-rim), corner + rim, theme.panel, edge, shadow=0.5, blur=gap)

    white, centre, hair = SNOOKER_COLORS["cue"], side_panel.tip.centre, ui.hairline
    ui.details += [
        Ball(centre, radius, white, cloth, FACE_UP),
        Ring(centre, MAX_OFFSET * radius, hair, _SCALE),
        *(
            Stroke(
                along(centre, way, -0.8 * radius), along(centre, way, 0.8 * radius), hair, _SCALE
            )
            for way in ((1, 0), (0, 1))
        ),
        Ball(side_panel.pivot, 0.2 * radius, white, cloth, FACE_UP),
    ]
    for degrees in range(0, 91, 15):
        start, end = (
            along(side_panel.pivot, _cue_direction(degrees), reach * radius)
            for reach in (1.28, 1.42)
        )
        ui.details.append(Stroke(start, end, hair, faded(theme.muted, 0.7)))


def spin_shapes(side_panel: SidePanel, spin: Spin, viewport: Viewport) -> tuple[Drawable, ...]:
    """The chalk mark and the raised cue, with their words."""
    ui, radius = UiLayer(viewport, CLUB_ROOM), side_panel.tip.width / 2
    spot = along(side_panel.tip.centre, (spin.side, -spin.top), radius)
    tip, butt = (
        along(side_panel.pivot, _cue_direction(spin.elevation), r * radius) for r in (0.27, 1.2)
    )
    ui.details += [
        Ring(spot, 0.16 * radius, 0.0, CLEAR, CHALK),
        Cue(tip, butt, 0.035 * radius + 0.5, 0.06 * radius + 0.5),
    ]
    rise = f"Raised {spin.elevation:.0f}°" if spin.elevation else "Level cue"
    for words, rect in ((_spin_words(spin), side_panel.tip), (rise, side_panel.elevation)):
        at = rect.centre[0], rect.bottom + 0.5 * (ui.gap + ui.line_height("small"))
        ui.text(words, at, "small", ui.theme.muted, "centre")
    return ui.drawables


def _cue_direction(degrees: float) -> Point:
    return -math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))


def _spin_words(spin: Spin) -> str:
    parts = spins(spin.top, spin.side)
    if len(parts) == 1:
        return "{} {}%".format(*parts[0]).capitalize()
    return " ".join(way for way, _ in parts).capitalize() or "No spin"
