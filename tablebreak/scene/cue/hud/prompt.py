"""A question that is asked over or under the table, without hiding where the balls lie."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer, row_width, wrapped_rows


class Prompt(Struct, frozen=True, cache_hash=True):
    heading: str
    lines: tuple[str, ...]
    buttons: tuple[Button, ...] = ()


class _Fit(NamedTuple):
    width: float
    height: float
    lines: list[str]
    rows: list[list[float]]  # the buttons' widths


@lru_cache(maxsize=4)
def _fit(prompt: Prompt, viewport: Viewport) -> _Fit:
    ui = UiLayer(viewport, CLUB_ROOM)
    gap, font = ui.gap, ui.font("body")
    room = min(viewport.size[0] - 7 * gap, 520 * ui.unit)
    lines = font.paragraphs(prompt.lines, room)
    widths = [ui.button_width(button.label) for button in prompt.buttons]
    rows = wrapped_rows(widths, room, gap)
    width = 5 * gap + max(
        ui.font("heading").width(prompt.heading),
        *map(font.width, lines),
        *(row_width(each, gap) for each in rows),
    )
    text_height = ui.line_height("heading") + len(lines) * ui.line_height("body")
    return _Fit(width, text_height + len(rows) * (ui.row_height + gap) + 4.5 * gap, lines, rows)


def prompt_size(prompt: Prompt, viewport: Viewport) -> Point:
    return _fit(prompt, viewport)[:2]


@lru_cache(maxsize=4)
def prompt_scene(
    prompt: Prompt, over: Rect, balls: tuple[Circle, ...], opacity: float, viewport: Viewport
) -> Scene:
    """It lies on the part of `over` that is clearest_place of `balls`."""
    ui, (width, height, lines, rows) = UiLayer(viewport, CLUB_ROOM, opacity), _fit(prompt, viewport)
    gap, row = ui.gap, ui.row_height
    panel = clearest_place(_places(width, height, over, viewport), balls)
    ui.panel(panel)
    x, y = panel.centre[0], panel.y + 1.75 * gap
    y += ui.lines([prompt.heading], (x, y), "heading", ui.theme.accent, "centre")
    y += ui.lines(lines, (x, y), "body", align="centre") + 1.5 * gap
    buttons = list(prompt.buttons)
    for each in rows:
        ui.button_row([buttons.pop(0) for _ in each], Rect(panel.x, y, width, row), "centre")
        y += row + gap
    return Scene(viewport.size, ui.drawables, tuple(ui.controls))


def clearest_place(places: Iterable[Rect], balls: Sequence[Circle]) -> Rect:
    """The earliest of those that hide the fewest balls. The first ball outweighs all the rest."""

    def hidden(place: Rect) -> int:
        covered = [place.distance((x, y)) < radius for x, y, radius in balls]
        return sum(covered) + len(covered) * sum(covered[:1])

    return min(places, key=hidden)


def _places(width: float, height: float, table: Rect, viewport: Viewport) -> Iterator[Rect]:
    slack_x, slack_y = max(table.width - width, 0), max(table.height - height, 0)
    x, y, _, _ = Rect.around(table.centre, width, height)
    x = x if slack_x else (viewport.size[0] - width) / 2
    for across in (0.0, -0.45, 0.45):
        for down in (0.0, 0.25, -0.25, 0.45, -0.45):
            yield Rect(x + across * slack_x, y + down * slack_y, width, height)
