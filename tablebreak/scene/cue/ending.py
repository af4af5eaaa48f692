"""The panel that ends a cue game: the result, each player's figures, and the ways on."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from tablebreak.scene.colors import BLACK, WHITE, faded, mix
from tablebreak.scene.easing import ease_out, smooth
from tablebreak.scene.form import modal_scene
from tablebreak.scene.geometry import Rect, along
from tablebreak.scene.shapes import Baked, Glow, Scene, Stroke
from tablebreak.scene.theme import CLUB_ROOM, Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer, wrapped_rows

_WIDTH = 560  # units
_SPARKS, _SPARK_LIFE, _LAST_SPARK = 110, 1.3, 1.0  # how many; seconds; when the last one leaves


class Ending(NamedTuple):
    heading: str
    text: str
    names: tuple[str, ...]
    winner: int | None
    figures: tuple[tuple[str, ...], ...]  # each row is a label, and a value for each seat
    buttons: tuple[Button, ...]
    footnote: str
    celebrated: bool  # a person at this machine has won


def ending_scene(ending: Ending, seconds: float, beneath: Scene, viewport: Viewport) -> Scene:
    """`seconds` is the time since the panel appeared."""
    ui, theme = UiLayer(viewport, CLUB_ROOM), CLUB_ROOM
    gap, padding = ui.gap, (2 if ui.compact else 3.5) * ui.gap
    width = min(_WIDTH * ui.unit, viewport.size[0] - 2 * gap) - 2 * padding
    roomy = not ui.compact and ui.font("banner").width(ending.heading) <= width
    style: Style = "banner" if roomy else "heading"
    heading = ui.font(style).wrapped(ending.heading, width)
    text = ui.font("body").wrapped(ending.text, width) if ending.text else []
    footnote = [ending.footnote] if ending.footnote else []
    rows = wrapped_rows([ui.button_width(each.label) for each in ending.buttons], width, gap)
    line = ui.line_height("body") + (0.5 if ui.compact else 1.5) * gap
    table_height = (len(ending.figures) + (len(ending.names) > 1)) * line
    height = (
        len(heading) * ui.line_height(style)
        + len(text) * ui.line_height("body")
        + table_height
        + len(rows) * (ui.row_height + gap)
        + len(footnote) * ui.line_height("small")
        + 3 * gap
    )
    panel = Rect.around(viewport.rect.centre, width + 2 * padding, height + 2 * padding)

    inner = panel.inset(padding)
    x, y = inner.centre[0], inner.y
    y += ui.lines(heading, (x, y), style, theme.accent if ending.celebrated else None, "centre")
    y += ui.lines(text, (x, y), "body", align="centre") + gap
    _figures(ui, ending, Rect(inner.x, y, width, line))
    y += table_height + 2 * gap
    buttons = iter(ending.buttons)
    for row in rows:
        left, spare = inner.x, (width + gap - sum(row)) / len(row)
        for least in row:
            ui.button(next(buttons), Rect(left, y, least + spare - gap, ui.row_height))
            left += least + spare
        y += ui.row_height + gap
    ui.lines(footnote, (x, y), "small", theme.muted, "centre")

    scene = modal_scene(ui, panel, beneath, faded(mix(theme.page_edge, BLACK, 0.4), 0.55))
    if not ending.celebrated:
        return scene
    backdrop, *front = scene.drawables
    assert isinstance(backdrop, Baked)
    *behind, plate = backdrop.drawables
    halo = Glow(panel.centre, 1.15 * max(panel.width, panel.height), faded(theme.accent, 0.7))
    lit = replace(backdrop, drawables=(*behind, halo, plate))
    still = viewport.settings.reduced_motion or seconds > _LAST_SPARK + _SPARK_LIFE
    return replace(scene, drawables=(lit, *(() if still else _sparks(ui, panel, seconds)), *front))


def _figures(ui: UiLayer, ending: Ending, row: Rect) -> None:
    """`row` is the place of the first line."""
    theme, seats = ui.theme, len(ending.names)
    column = 0.3 * row.width
    places = [row.right - (seats - seat - 0.5) * column for seat in range(seats)]
    inks = [theme.accent if seat == ending.winner else theme.text for seat in range(seats)]
    header = [("", *ending.names)] if seats > 1 else []
    for number, (label, *values) in enumerate([*header, *ending.figures]):
        line = row._replace(y=row.y + number * row.height)
        if (number + len(header)) % 2 == 0:
            ui.box(line, ui.gap / 2, faded(theme.surface, 0.5))
        ui.text(label, (line.x + ui.gap, line.centre[1]), "body", theme.muted)
        for value, x, ink in zip(values, places, inks, strict=True):
            fitted = ui.font("strong").shortened(value, column - ui.gap)
            ui.text(fitted, (x, line.centre[1]), "strong", ink, "centre")


def _sparks(ui: UiLayer, panel: Rect, seconds: float) -> Iterator[Stroke]:
    """They fly straight out from the panel's edge, so none crosses its words."""
    rng = Random(0)
    for _ in range(_SPARKS):
        angle, delay, reach, heat = (rng.random() for _ in range(4))
        progress = (seconds - _LAST_SPARK * delay**2) / _SPARK_LIFE
        if not 0.0 < progress < 1.0:
            continue
        way = math.cos(math.tau * angle), math.sin(math.tau * angle)
        edge = 0.5 / max(abs(way[0]) / panel.width, abs(way[1]) / panel.height) + ui.gap / 2
        flight = (70 + 260 * reach) * ui.unit
        head, tail = (edge + flight * ease_out(progress - lag) for lag in (0.0, 0.06))
        color = faded(mix(ui.theme.accent, WHITE, 0.7 * heat), 1.0 - smooth(2 * progress - 1))
        start, end = (along(panel.centre, way, distance) for distance in (head, tail))
        yield Stroke(start, end, (2 + 2 * heat) * ui.unit, color, end_opacity=0.1, softness=ui.unit)
