"""The result panel that appears over the field when a run ends."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.fall.flight import RunEnd
from tablebreak.games.fall.level import Level
from tablebreak.games.fall.rules import fall_options
from tablebreak.scene.colors import CLEAR, faded
from tablebreak.scene.easing import clamp
from tablebreak.scene.fall import words
from tablebreak.scene.fall.palettes import GOLD, MEDALS, Colors
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Control, Drawable, Ring, Text
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer

_STAGGER = 0.07  # of the fade


@lru_cache(maxsize=2)
def verdict_shapes(
    setup: Setup,
    ending: RunEnd,
    crash: Rect | None,
    advice: str,
    buttons: tuple[Button, ...] | None,
    opacity: float,
    viewport: Viewport,
    colors: Colors,
) -> tuple[Rect, tuple[Drawable, ...], tuple[Control, ...]]:
    """Returns the panel's place, its shapes and its controls. It keeps off `crash`.

    An empty `buttons` keeps room for buttons that will appear later. None keeps no room.
    """
    ui = UiLayer(viewport, colors.theme, opacity)
    gap, theme, (x, y) = ui.gap, ui.theme, viewport.rect.centre
    level, time = fall_options(setup).level, ending.time
    big, line, row = ui.line_height("banner"), ui.line_height("body"), ui.row_height
    timed = 0.0 if time is None else big - gap
    if level and time:
        timed += line + 1.5 * gap + (row + 2 * gap) * bool(level.medals)
    height = big + timed + line + (row + 2 * gap) * (buttons is not None)
    width = min(ui.font("banner").width(words.LOST) + 9 * gap, viewport.size[0] - gap)
    plate = Rect.around((x, y), width, height + 5 * gap)
    if crash:
        plate = _clear_of(crash, plate, viewport.rect)
    ui.box(plate, 2.5 * gap, faded(theme.page_edge, 0.88), faded(theme.line, 0.6))
    y = plate.y + 2 * gap

    lost = words.UNFINISHED if ending.cut_short else words.LOST
    headline, ink = (words.WON, GOLD) if ending.won else (lost, theme.text)
    y += ui.lines([headline], (x, y), "banner", ink, "centre")
    if time is not None:
        y += ui.lines([f"{time:.2f} s"], (x, y - gap), "banner", align="centre") - gap
    if level and time:
        standing = words.standing(level, time, words.time_to_beat(setup))
        y += ui.lines([standing], (x, y), "strong", theme.accent, "centre") + 1.5 * gap
        if level.medals:
            _medal_row(ui, level, time, Rect(0, y, viewport.size[0], row))
            y += row + 2 * gap
    y += ui.lines([advice], (x, y), "body", theme.muted, "centre")
    ui.button_row(buttons or (), Rect(0, y + 2 * gap, viewport.size[0], row), "centre")
    return plate, tuple(_staggered(ui.drawables, opacity)), tuple(ui.controls)


def _clear_of(crash: Rect, plate: Rect, screen: Rect) -> Rect:
    """`plate`, moved up or down by the least that uncovers `crash` and keeps it on the screen."""
    if not plate.overlaps(crash):
        return plate
    below = crash.centre[1] <= plate.centre[1]
    y = crash.bottom if below else crash.y - plate.height
    return plate._replace(y=clamp(y, screen.y, screen.bottom - plate.height))


def _staggered(drawables: tuple[Drawable, ...], shown: float) -> Iterator[Drawable]:
    """The lines fade in one after another, so that no frame has to rasterise them all."""
    delay = 0.0
    for drawable in drawables:
        if not isinstance(drawable, Text):
            yield drawable
        elif shown > (delay := min(delay + _STAGGER, 0.9)):
            yield replace(drawable, color=faded(drawable.color, (shown - delay) / (1 - delay)))


def _medal_row(ui: UiLayer, level: Level, time: float, room: Rect) -> None:
    """Each medal and its time, lit if `time` earns it."""
    gap, theme, count = ui.gap, ui.theme, len(level.medals)
    width = ui.font("small").width("Bronze 00.00") + 4.6 * gap
    x, y = room.centre[0] - (count * (width + gap) - gap) / 2, room.centre[1]
    for grade, medal in level.medals.items():
        earned, color = time <= medal.time, MEDALS[grade]
        rect, ink = Rect(x, room.y, width, room.height), faded(color, ui.opacity)
        ui.box(rect, room.height / 2, theme.panel, color if earned else theme.line)
        ui.details.append(
            Ring((x + 1.9 * gap, y), 0.65 * gap, 1.5 * ui.unit, ink, ink if earned else CLEAR)
        )
        label = f"{grade.title()} {medal.time:.2f}"
        ui.text(label, (x + 3.3 * gap, y), "small", color if earned else theme.muted)
        x += width + gap
