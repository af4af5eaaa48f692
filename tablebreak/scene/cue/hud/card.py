"""A card in the status bar: a question with its answers, or the coach's shot with its chances."""

from collections.abc import Sequence
from typing import NamedTuple

from tablebreak.scene.coach.coaching import Card, Figure
from tablebreak.scene.colors import CLEAR, faded
from tablebreak.scene.cue.look import CHALK, SNOOKER_COLORS
from tablebreak.scene.cue.shapes import FACE_UP, Ball
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Ring, Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer, row_width, wrapped_rows

_NARROWEST_TEXT = 240  # units; with less room, the figures and buttons go underneath


class _Fit(NamedTuple):
    width: float
    height: float
    heading: list[str]
    lines: list[str]
    text_height: float
    rows: list[list[float]]  # the widths of the figures and the buttons
    beside: bool  # they are beside the text, not under it


def card_height(card: Card, room: float, viewport: Viewport) -> float:
    return _fit(UiLayer(viewport, CLUB_ROOM), card, room).height


def _fit(ui: UiLayer, card: Card, room: float) -> _Fit:
    gap, strong, small = ui.gap, ui.font("strong"), ui.font("small")
    room, icon = room - 3 * gap, _icon_width(ui, card)
    widths = [_figure_width(ui, each) for each in card.figures]
    widths += [_button_width(ui, each) for each in card.buttons]
    tail = row_width(widths, 0.75 * gap) + 1.5 * gap if widths else 0.0
    unwrapped = max([strong.width(card.heading), *map(small.width, card.lines)])
    beside = room - icon - tail >= min(unwrapped, _NARROWEST_TEXT * ui.unit)
    column = room - icon - tail * beside
    heading, lines = strong.wrapped(card.heading, column), small.paragraphs(card.lines, column)
    if len(lines) > 2 or not widths:
        lines = small.packed(card.lines, column)
    text_width = icon + max([*map(strong.width, heading), *map(small.width, lines)])
    text_height = len(heading) * ui.line_height("strong") + len(lines) * ui.line_height("small")
    rows = [widths] if beside else wrapped_rows(widths, room, 0.75 * gap)
    if beside:
        width, height = text_width + tail, max(text_height, _row_pitch(ui)) + 2 * ui.unit
    else:
        width = max([text_width, *(row_width(row, 0.75 * gap) for row in rows)])
        height = text_height + len(rows) * _row_pitch(ui) + 1.5 * gap
    return _Fit(width + 3 * gap, height, heading, lines, text_height, rows, beside)


def card_scene(card: Card, bar: Rect, middle: float, opacity: float, viewport: Viewport) -> Scene:
    ui = UiLayer(viewport, CLUB_ROOM, opacity)
    gap, theme, fit = ui.gap, ui.theme, _fit(ui, card, bar.width)
    x = clamp(middle, bar.x + fit.width / 2, bar.right - fit.width / 2)
    panel = Rect.around((x, bar.centre[1]), fit.width, bar.height)
    edge = faded(theme.accent, 0.6)
    ui.box(panel, 1.75 * gap, theme.panel, edge, sheen=0.06)
    inner = panel.inset(1.5 * gap, 0.0)
    under = 0.0 if fit.beside else len(fit.rows) * _row_pitch(ui)
    x, y = inner.x + _icon_width(ui, card), inner.centre[1] - (fit.text_height + under) / 2
    if card.tip:
        _tip(ui, card.tip, (inner.x + ui.row_height / 2, y + fit.text_height / 2))
    y += ui.lines(fit.heading, (x, y), "strong", theme.accent)
    y += ui.lines(fit.lines, (x, y), "small")
    y = inner.centre[1] if fit.beside else y + _row_pitch(ui) / 2
    items: Sequence[Figure | Button] = (*card.figures, *card.buttons)
    waiting = iter(items)
    for row in fit.rows:
        x = inner.right - row_width(row, 0.75 * gap)
        for width, item in zip(row, waiting, strict=False):
            if isinstance(item, Figure):
                _figure(ui, item, (x + width / 2, y))
            else:
                ui.button(item, Rect(x, y - ui.row_height / 2, width, ui.row_height))
            x += width + 0.75 * gap
        y += _row_pitch(ui)
    return Scene(viewport.size, ui.drawables, tuple(ui.controls))


def _row_pitch(ui: UiLayer) -> float:
    return ui.row_height + 1.25 * ui.gap


def _icon_width(ui: UiLayer, card: Card) -> float:
    return ui.row_height + 1.5 * ui.gap if card.tip else 0.0


def _tip(ui: UiLayer, tip: Point, centre: Point) -> None:
    radius = ui.row_height / 2
    ui.details += [
        Ball(centre, radius, SNOOKER_COLORS["cue"], ui.theme.panel, FACE_UP),
        Ring(along(centre, (tip[0], -tip[1]), radius), 0.22 * radius, 0.0, CLEAR, CHALK),
    ]


def _figure_width(ui: UiLayer, figure: Figure) -> float:
    label = ui.font("overline").width(figure.label.upper())
    return max(label, ui.font("heading").width("100%")) + 0.5 * ui.gap


def _figure(ui: UiLayer, figure: Figure, centre: Point) -> None:
    value = "–" if figure.chance is None else f"{figure.chance:.0%}"
    (x, y), ink, row = centre, getattr(ui.theme, figure.tone), ui.row_height
    ui.text(value, (x, y - 0.2 * row), "heading", ink, "centre")
    ui.text(figure.label.upper(), (x, y + 0.38 * row), "overline", ui.theme.muted, "centre")


def _button_width(ui: UiLayer, button: Button) -> float:
    """Short labels share one width, so that the coach's card keeps still as its button changes."""
    return max(ui.button_width(button.label), ui.button_width("Set cue") * (len(button.label) > 1))
