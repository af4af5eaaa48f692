"""The one set of widgets. A layer collects them into as few draw calls as it can."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from tablebreak.scene.colors import BLACK, CLEAR, WHITE, Color, faded, mix
from tablebreak.scene.fonts import CAP_HEIGHT, Font
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Box, Control, Drawable, Ring, Stroke, Text
from tablebreak.scene.theme import TYPE_SCALE, Style, Theme
from tablebreak.scene.viewport import Viewport

Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.4  # of the font's size
_LOW_SIGNS = tuple("‹›−+")  # they are centred on the small letters, not the capitals
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Button(Struct, frozen=True):
    name: str
    label: str
    primary: bool = False
    enabled: bool = True
    chosen: bool = False  # it switches something that is now on
    joined: bool = False  # in a list, it shares a line with the button before it


class UiLayer:
    """One layer of interface: boxes, then details, then text."""

    def __init__(
        self, viewport: Viewport, theme: Theme, opacity: float = 1.0, *, compact: bool = False
    ) -> None:
        self.viewport, self.theme, self.opacity = viewport, theme, opacity
        self.unit, self.compact = viewport.unit, compact or viewport.compact
        self.gap = (6 if self.compact else 8) * self.unit  # the spacing grid
        self.row_height = (28 if self.compact else 36) * self.unit
        self.hairline = max(round(self.unit), 1)
        self.details: list[Drawable] = []
        self.controls: list[Control] = []
        self._boxes: list[Box] = []
        self._texts: list[Text] = []

    @property
    def drawables(self) -> tuple[Drawable, ...]:
        details = sorted(self.details, key=lambda drawable: type(drawable).__name__)
        return (*self._boxes, *details, *self._texts)

    def font(self, style: Style) -> Font:
        (size, weight, tracking), compact_size = TYPE_SCALE[style]
        return Font((compact_size if self.compact else size) * self.unit, weight, tracking)

    def text(
        self, text: str, at: Point, style: Style, color: Color | None = None, align: Align = "left"
    ) -> float:
        """One line, with the middle of its capitals level with `at`. Returns its width."""
        font = self.font(style)
        width = font.width(text)
        origin = round(at[0] - width * _ALIGNMENT[align]), round(at[1] + font.size * CAP_HEIGHT / 2)
        if text:
            ink = faded(color or self.theme.text, self.opacity)
            self._texts.append(Text(text, origin, font, ink))
        return width

    def lines(
        self,
        lines: Sequence[str],
        top: Point,
        style: Style,
        color: Color | None = None,
        align: Align = "left",
    ) -> float:
        """Lines from `top` down. Returns their height."""
        step = self.line_height(style)
        for number, line in enumerate(lines):
            self.text(line, (top[0], top[1] + (number + 0.5) * step), style, color, align)
        return step * len(lines)

    def glyph_samples(self, letters: Mapping[Style, str], at_once: int) -> Iterator[Text]:
        """Invisible texts that warm up the glyph cache, with `at_once` letters in each."""
        for style, text in letters.items():
            once = "".join(dict.fromkeys(text))
            for first in range(0, len(once), at_once):
                yield Text(once[first : first + at_once], (0, 0), self.font(style), CLEAR)

    def line_height(self, style: Style) -> float:
        return self.font(style).size * LINE_HEIGHT

    def box(
        self,
        rect: Rect,
        corner: float,
        fill: Color,
        border: Color = CLEAR,
        *,
        sheen: float = 0.0,
        shadow: float = 0.0,
        blur: float = 0.0,
    ) -> None:
        """`sheen` lightens the top and darkens the bottom."""
        top, bottom = (
            faded(mix(fill, faded(toward, fill[3]), share), self.opacity)
            for toward, share in ((WHITE, 0.35 * sheen), (BLACK, sheen))
        )
        edge = faded(border, self.opacity)
        shadow *= self.opacity
        self._boxes.append(
            Box(rect.snapped(), corner, top, bottom, edge, self.hairline, shadow, blur)
        )

    def pill(self, rect: Rect, fill: Color | None = None, border: Color | None = None) -> None:
        fill, border = fill or self.theme.surface, border or self.theme.line
        self.box(rect, rect.height / 2, fill, border, sheen=0.16, shadow=0.45, blur=6 * self.unit)

    def panel(self, rect: Rect) -> None:
        theme = self.theme
        self.box(
            rect, 2 * self.gap, theme.panel, theme.line, sheen=0.06, shadow=0.6, blur=3 * self.gap
        )

    def button_width(self, label: str) -> float:
        """A single sign gets a round button."""
        padding = (3 if self.compact else 4) * self.gap
        return self.font("strong").width(label) + padding if len(label) > 1 else self.row_height

    def button(self, button: Button, rect: Rect) -> None:
        theme, corner = self.theme, rect.height / 2
        style: Style = "strong" if len(button.label) > 1 else "heading"
        if not button.enabled:
            self.box(rect, corner, CLEAR, faded(theme.line, 0.6))
            self.text(button.label, rect.centre, style, faded(theme.muted, 0.45), "centre")
            return
        if button.primary:
            fill, ink, glint = theme.accent, theme.on_accent, 0.22
        else:
            fill, ink, glint = theme.surface, theme.text, 0.1
        hover = self.control(button.name, rect, corner)
        pressed = self.viewport.control_state.pressed == button.name
        fill = mix(fill, BLACK, 0.18) if pressed else mix(fill, WHITE, glint * hover)
        self.pill(rect, fill, mix(theme.line, theme.accent, max(0.7 * hover, button.chosen)))
        x, y = rect.centre
        y += pressed * self.hairline - (2 * self.unit if button.label in _LOW_SIGNS else 0)
        self.text(button.label, (x, y), style, theme.accent if button.chosen else ink, "centre")

    def buttons_width(self, buttons: Sequence[Button]) -> float:
        return row_width([self.button_width(button.label) for button in buttons], 0.75 * self.gap)

    def button_row(self, buttons: Sequence[Button], room: Rect, align: Align) -> float:
        """Returns the width taken."""
        total = self.buttons_width(buttons)
        x = room.x + (room.width - total) * _ALIGNMENT[align]
        for button in buttons:
            width = self.button_width(button.label)
            self.button(button, Rect(x, room.y, width, room.height))
            x += width + 0.75 * self.gap
        return total

    def chip(self, name: str, label: str, rect: Rect) -> None:
        """A small button that opens further choices."""
        theme, (_, y) = self.theme, rect.centre
        hover = self.control(name, rect, rect.height / 2)
        edge, ink = (mix(color, theme.accent, hover) for color in (theme.line, theme.muted))
        self.box(rect, rect.height / 2, faded(theme.page_edge, 0.85), edge)
        self.text(label, (rect.x + 1.5 * self.gap, y), "small")
        self.chevron((rect.right - 1.7 * self.gap, y), (0, 1), ink)

    def picker(self, name: str, value: str, rect: Rect) -> None:
        """One of a list, with an arrow at each end."""
        theme, corner, y = self.theme, rect.height / 2, rect.centre[1]
        hover = self.control(name, rect, corner, adjustable=True)
        self.box(rect, corner, mix(theme.surface, WHITE, 0.08 * hover), theme.line)
        self.text(value, rect.centre, "strong", align="centre")
        for x, way in ((rect.x + corner, (-1, 0)), (rect.right - corner, (1, 0))):
            self.chevron((x, y), way, mix(theme.muted, theme.accent, hover))

    def chevron(self, centre: Point, way: Point, color: Color) -> None:
        (x, y), size = centre, 0.25 * self.gap
        tip = x + way[0] * size, y + way[1] * size
        for side in (-2 * size, 2 * size):
            end = x - way[0] * size + way[1] * side, y - way[1] * size + way[0] * side
            self.details.append(Stroke(tip, end, 1.8 * self.unit, faded(color, self.opacity)))

    def slider(self, name: str, rect: Rect, share: float) -> None:
        """Its track stops half of its height short of each end: see `Control.share_at`."""
        theme, (_, y) = self.theme, rect.centre
        hover = self.control(name, rect, rect.height / 2, adjustable=True)
        track = Rect.around(rect.centre, rect.width - rect.height, 0.6 * self.gap)
        self.box(track, track.height / 2, theme.surface, theme.line)
        self.box(track._replace(width=share * track.width), track.height / 2, theme.accent)
        knob = track.x + share * track.width, y
        self.details.append(Ring(knob, (1.0 + 0.15 * hover) * self.gap, 0.0, CLEAR, theme.text))

    def control(
        self,
        name: str,
        rect: Rect,
        corner: float,
        *,
        adjustable: bool = False,
        reach: Rect | None = None,
    ) -> float:
        """Make `rect` a control, ringed if it has the focus. Returns how hovered it is."""
        self.controls.append(Control(name, reach or rect, adjustable))
        control_state = self.viewport.control_state
        if control_state.focus == name:
            clear, ring = 2 * self.hairline, faded(self.theme.text, self.opacity)
            outer = rect.snapped().inset(-2 * clear)
            self._boxes.append(Box(outer, corner + 2 * clear, CLEAR, CLEAR, ring, clear))
        return dict(control_state.hover).get(name, 0.0)


def row_width(widths: Sequence[float], gap: float) -> float:
    return sum(widths) + gap * (len(widths) - 1)


def wrapped_rows(widths: list[float], room: float, gap: float) -> list[list[float]]:
    """The fewest rows, with the widths shared between them as evenly as they fit."""
    rows: list[list[float]] = []
    for count in range(1, len(widths) + 1):
        each = math.ceil(len(widths) / count)
        rows = [widths[first : first + each] for first in range(0, len(widths), each)]
        if all(row_width(row, gap) <= room for row in rows):
            break
    return rows
