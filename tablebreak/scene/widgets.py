"""The one set of widgets. A sheet collects them into as few sprite batches as it can."""

from typing import Literal

from tablebreak.scene.colors import BLACK, CLEAR, WHITE, Color, faded, mix
from tablebreak.scene.fonts import CAP_HEIGHT, Font
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.marks import Box, Control, Mark, Text
from tablebreak.scene.stage import Stage
from tablebreak.scene.theme import TYPE_SCALE, Style, Theme

Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.4  # of the font's size
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Sheet:
    """One layer of interface: boxes, then details, then text."""

    def __init__(self, stage: Stage, theme: Theme, opacity: float = 1.0) -> None:
        self.stage, self.theme, self.opacity = stage, theme, opacity
        self.unit, self.compact = stage.unit, stage.compact
        self.gap = (6 if self.compact else 8) * self.unit  # the spacing grid
        self.row_height = (28 if self.compact else 36) * self.unit
        self.hairline = max(round(self.unit), 1)
        self.details: list[Mark] = []
        self.controls: list[Control] = []
        self._boxes: list[Box] = []
        self._texts: list[Text] = []

    @property
    def marks(self) -> tuple[Mark, ...]:
        details = sorted(self.details, key=lambda mark: type(mark).__name__)
        return (*self._boxes, *details, *self._texts)

    def font(self, style: Style) -> Font:
        font, compact_size = TYPE_SCALE[style]
        return font._replace(size=(compact_size if self.compact else font.size) * self.unit)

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
        lines: list[str],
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

    def button_width(self, label: str) -> float:
        return self.font("strong").width(label) + 4 * self.gap

    def button(
        self, name: str, label: str, rect: Rect, *, primary: bool = False, enabled: bool = True
    ) -> None:
        theme = self.theme
        fill, ink = (theme.accent, theme.on_accent) if primary else (theme.surface, theme.text)
        if not enabled:
            self.box(rect, rect.height / 2, CLEAR, faded(theme.line, 0.6))
            self.text(label, rect.centre, "strong", faded(theme.muted, 0.45), "centre")
            return
        hover = self.control(name, rect, rect.height / 2)
        pressed = self.stage.feel.pressed == name
        fill = (
            mix(fill, BLACK, 0.18)
            if pressed
            else mix(fill, WHITE, (0.22 if primary else 0.1) * hover)
        )
        self.pill(rect, fill, mix(theme.line, theme.accent, 0.7 * hover))
        x, y = rect.centre
        self.text(label, (x, y + pressed * self.hairline), "strong", ink, "centre")

    def control(self, name: str, rect: Rect, corner: float, *, adjustable: bool = False) -> float:
        """Make `rect` a control, ringed if it has the focus. Returns how hovered it is."""
        self.controls.append(Control(name, rect, adjustable))
        feel = self.stage.feel
        if feel.focus == name:
            clear, ring = 2 * self.hairline, faded(self.theme.text, self.opacity)
            outer = rect.snapped().inset(-2 * clear)
            self._boxes.append(Box(outer, corner + 2 * clear, CLEAR, CLEAR, ring, clear))
        return dict(feel.hover).get(name, 0.0)
