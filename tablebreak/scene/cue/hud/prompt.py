"""Panels over or under the table: a question, and the verdict on a finished game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Drawable, Scene
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer, row_width, wrapped_rows


class Prompt(Struct, frozen=True):
    heading: str
    lines: tuple[str, ...]
    buttons: tuple[Button, ...] = ()


class _Fit(NamedTuple):
    width: float
    height: float
    heading: list[str]
    lines: list[str]
    rows: list[list[float]]  # the buttons' widths


def _fit(prompt: Prompt, viewport: Viewport) -> _Fit:
    ui = UiLayer(viewport, CLUB_ROOM)
    gap, font = ui.gap, ui.font("body")
    room = min(viewport.size[0] - 7 * gap, 520 * ui.unit)
    heading = ui.font("heading").wrapped(prompt.heading, viewport.size[0] - 5 * gap)
    lines = font.paragraphs(prompt.lines, room)
    widths = [ui.button_width(button.label) for button in prompt.buttons]
    rows = wrapped_rows(widths, room, gap)
    width = 5 * gap + max(
        *map(ui.font("heading").width, heading),
        *map(font.width, lines),
        *(row_width(each, gap) for each in rows),
    )
    text_height = len(heading) * ui.line_height("heading") + len(lines) * ui.line_height("body")
    height = text_height + len(rows) * (ui.row_height + gap) + 4.5 * gap
    return _Fit(width, height, heading, lines, rows)


def prompt_size(prompt: Prompt, viewport: Viewport) -> Point:
    return _fit(prompt, viewport)[:2]


def prompt_scene(
    prompt: Prompt, over: Rect, balls: Sequence[Circle], opacity: float, viewport: Viewport
) -> Scene:
    """The panel lies on the part of `over` that is clearest of `balls`."""
    ui = UiLayer(viewport, CLUB_ROOM, opacity)
    width, height, heading, lines, rows = _fit(prompt, viewport)
    gap, row = ui.gap, ui.row_height
    panel = clearest_place(_places(width, height, over, viewport), balls)
    ui.panel(panel)
    x, y = panel.centre[0], panel.y + 1.75 * gap
    y += ui.lines(heading, (x, y), "heading", ui.theme.accent, "centre")
    y += ui.lines(lines, (x, y), "body", align="centre") + 1.5 * gap
    buttons = list(prompt.buttons)
    for each in rows:
        ui.button_row([buttons.pop(0) for _ in each], Rect(panel.x, y, width, row), "centre")
        y += row + gap
    return Scene(viewport.size, ui.drawables, tuple(ui.controls))


def clearest_place(places: Iterable[Rect], balls: Sequence[Circle]) -> Rect:
    """The first of `places` that hides the fewest balls. The first ball outweighs all the rest."""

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


def verdict_shapes(
    verdict: tuple[str, ...], frame: Rect, opacity: float, viewport: Viewport
) -> tuple[Drawable, ...]:
    if not verdict:
        return ()
    ui = UiLayer(viewport, CLUB_ROOM, opacity)
    heading, *sentences = verdict
    gap, font = ui.gap, ui.font("body")
    lines = font.paragraphs(sentences, viewport.size[0] - 10 * gap)
    roomy = ui.font("banner").width(heading) < frame.width - 10 * gap
    style: Style = "banner" if roomy else "heading"
    title = ui.font(style).wrapped(heading, viewport.size[0] - 8 * gap)
    width = max([*map(ui.font(style).width, title), *map(font.width, lines)]) + 8 * gap
    height = len(title) * ui.line_height(style) + len(lines) * ui.line_height("body")
    height += (6 + bool(lines)) * gap
    over = frame if width <= frame.width else viewport.rect
    panel = Rect.around((over.centre[0], frame.centre[1]), width, height)
    ui.panel(panel)
    x, y = panel.centre[0], panel.y + 3 * gap
    y += ui.lines(title, (x, y), style, ui.theme.accent, "centre") + gap
    ui.lines(lines, (x, y), "body", align="centre")
    return ui.drawables
