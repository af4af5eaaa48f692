"""The hint, which says what to do next: in the status bar, or on a plate over the cloth."""

import re
from collections.abc import Iterable, Sequence

from tablebreak.scene.colors import faded, rgb
from tablebreak.scene.cue.camera import bed_rect, pocket_pixels
from tablebreak.scene.cue.hud.layer import HudLayer
from tablebreak.scene.cue.hud.status_bar import StatusBar
from tablebreak.scene.cue.moment import AimMoment
from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.easing import smooth
from tablebreak.scene.fonts import Font
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Drawable
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import UiLayer

_BETWEEN = "  •  "
_PLATE = rgb("#04110a", 0.66)


class HintLayer:
    """The hint, fitted once to its place. `keys` are the sentences about keys, which come last."""

    def __init__(
        self, hud: HudLayer, hint: tuple[str, ...], keys: tuple[str, ...], *, angle_shown: bool
    ) -> None:
        self._hud, viewport = hud, hud.viewport
        self._plate: Rect | None = None
        self._shapes: tuple[Drawable, ...] = ()
        hint += keys
        if hint and not hud.layout.side_panel:
            # On a small table, both together would hide the balls.
            self._plate, self._lines = _fit_plate(hud, keys if keys and viewport.compact else hint)
            self._shapes = self._plate_shapes(self._plate, 0.0)
        elif hint and hud.status_bar:
            self._shapes = _in_status_bar(
                hud.status_bar, hint, hud.moment.fade, viewport, angle_shown=angle_shown
            )

    def shapes(self, balls: Iterable[Circle], aim: AimMoment) -> tuple[Drawable, ...]:
        """A plate fades where it nears the aim's line or one of `balls`, which are in pixels."""
        if (plate := self._plate) is None:
            return self._shapes
        # Gaps are in radii, and only those under 2 matter.
        gaps = [plate.distance((x, y)) / r for x, y, r in balls if y + 2 * r > plate.y]
        if aim.guide and aim.cue:
            camera, ends = self._hud.layout.camera, (aim.cue.ball, aim.guide.contact)
            radius = self._hud.table.ball_radius * camera.scale_at(aim.cue.ball)
            gaps.append(plate.clearance(*map(camera.project, ends)) / radius)
        overlap = round(smooth(2.0 - min(gaps, default=2.0)), 2)
        return self._plate_shapes(plate, overlap) if overlap else self._shapes

    def _plate_shapes(self, plate: Rect, overlap: float) -> tuple[Drawable, ...]:
        """At an `overlap` of 1 the plate all but vanishes, and the words stay."""
        ui = UiLayer(self._hud.viewport, CLUB_ROOM, self._hud.moment.fade * (1.0 - 0.3 * overlap))
        corner, solid = min(plate.height / 2, 2.2 * ui.gap), 1.0 - 0.7 * overlap
        ui.box(plate, corner, faded(_PLATE, solid), faded(ui.theme.line, 0.6 * solid))
        ui.lines(self._lines, (plate.centre[0], plate.y + 0.75 * ui.gap), "body", align="centre")
        return ui.drawables


def _fit_plate(hud: HudLayer, hint: tuple[str, ...]) -> tuple[Rect, list[str]]:
    """The plate's place, low on the cloth but clear of the pockets, and its lines."""
    ui, camera = UiLayer(hud.viewport, CLUB_ROOM), hud.layout.camera
    font, bed = ui.font("body"), bed_rect(camera, hud.table)
    room = (hud.layout.footer.width if hud.viewport.upright else bed.width) - 6 * ui.gap
    lines = font.paragraphs(hint, room)
    width = max(map(font.width, lines)) + 4 * ui.gap
    height = len(lines) * ui.line_height("body") + 1.5 * ui.gap
    bottom = bed.bottom - 1.25 * pocket_pixels(camera, hud.table)
    return Rect(bed.centre[0] - width / 2, bottom - height, width, height), lines


def _in_status_bar(
    bar: StatusBar, hint: tuple[str, ...], opacity: float, viewport: Viewport, *, angle_shown: bool
) -> tuple[Drawable, ...]:
    """The first of `hint` goes over the caption, and as many of the rest as fit go under it.

    A first sentence that is too wide is broken between its clauses.
    """
    ui, room, (headline, *rest) = UiLayer(viewport, CLUB_ROOM, opacity), bar.room, hint
    font, step = ui.font("small"), ui.line_height("small")
    top = bar.caption_top + step * (len(bar.caption) + angle_shown)
    free_lines = round((room.bottom - top) / step)
    style: Style = "body" if ui.font("body").width(headline) <= room.width else "small"
    if free_lines > 0 and font.width(headline) > room.width + 0.5:  # as with a long name
        first, *later = re.split(r"(?<=[,:]) ", headline)
        while later and font.width(f"{first} {later[0]}") <= room.width:
            first += f" {later.pop(0)}"
        headline, rest = first, [" ".join(later), *rest] if later else rest
    headline = ui.font(style).shortened(headline, room.width)
    at = bar.centre(ui.font(style).width(headline)), (room.y + bar.caption_top) / 2
    ui.text(headline, at, style, align="centre")
    if lines := _packed(rest, font, room.width)[:free_lines]:
        x = bar.centre(max(map(font.width, lines)))
        ui.lines(lines, (x, top), "small", ui.theme.accent, "centre")
    return ui.drawables


def _packed(sentences: Sequence[str], font: Font, width: float) -> list[str]:
    """Short sentences share a line."""
    lines: list[str] = []
    for sentence in sentences:
        if lines and font.width(joined := lines[-1] + _BETWEEN + sentence) <= width:
            lines[-1] = joined
        else:
            lines += font.wrapped(sentence, width)
    return lines
