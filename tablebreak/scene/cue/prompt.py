"""A question that is asked over or under the table, without hiding where the balls lie."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Stage
from tablebreak.scene.widgets import Button, Sheet, row_width, wrapped_rows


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
def _fit(prompt: Prompt, stage: Stage) -> _Fit:
    sheet = Sheet(stage, CLUB_ROOM)
    gap, font = sheet.gap, sheet.font("body")
    room = min(stage.size[0] - 7 * gap, 520 * sheet.unit)
    lines = font.paragraphs(prompt.lines, room)
    widths = [sheet.button_width(button.label) for button in prompt.buttons]
    rows = wrapped_rows(widths, room, gap)
    width = 5 * gap + max(
        sheet.font("heading").width(prompt.heading),
        *map(font.width, lines),
        *(row_width(each, gap) for each in rows),
    )
    text_height = sheet.line_height("heading") + len(lines) * sheet.line_height("body")
    return _Fit(width, text_height + len(rows) * (sheet.row_height + gap) + 4.5 * gap, lines, rows)


def prompt_size(prompt: Prompt, stage: Stage) -> Point:
    return _fit(prompt, stage)[:2]


@lru_cache(maxsize=4)
def prompt_scene(
    prompt: Prompt, over: Rect, balls: tuple[Circle, ...], opacity: float, stage: Stage
) -> Scene:
    """It lies on the part of `over` that is clearest of `balls`."""
    sheet, (width, height, lines, rows) = Sheet(stage, CLUB_ROOM, opacity), _fit(prompt, stage)
    gap, row = sheet.gap, sheet.row_height
    panel = clearest(_places(width, height, over, stage), balls)
    sheet.panel(panel)
    x, y = panel.centre[0], panel.y + 1.75 * gap
    y += sheet.lines([prompt.heading], (x, y), "heading", sheet.theme.accent, "centre")
    y += sheet.lines(lines, (x, y), "body", align="centre") + 1.5 * gap
    buttons = list(prompt.buttons)
    for each in rows:
        sheet.button_row([buttons.pop(0) for _ in each], Rect(panel.x, y, width, row), "centre")
        y += row + gap
    return Scene(stage.size, sheet.marks, tuple(sheet.controls))


def clearest(places: Iterable[Rect], balls: Sequence[Circle]) -> Rect:
    """The earliest of those that hide the fewest balls. The first ball outweighs all the rest."""

    def hidden(place: Rect) -> int:
        covered = [place.distance((x, y)) < radius for x, y, radius in balls]
        return sum(covered) + len(covered) * sum(covered[:1])

    return min(places, key=hidden)


def _places(width: float, height: float, table: Rect, stage: Stage) -> Iterator[Rect]:
    slack_x, slack_y = max(table.width - width, 0), max(table.height - height, 0)
    x, y, _, _ = Rect.around(table.centre, width, height)
    x = x if slack_x else (stage.size[0] - width) / 2
    for across in (0.0, -0.45, 0.45):
        for down in (0.0, 0.25, -0.25, 0.45, -0.45):
            yield Rect(x + across * slack_x, y + down * slack_y, width, height)
