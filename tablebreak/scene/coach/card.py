"""The coach's card: a shot in words, its spin, its chances and what can be done with it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tablebreak.scene.coach.coaching import Card, Figure, Route
from tablebreak.scene.coach.shot_paths import route_circles
from tablebreak.scene.colors import CLEAR, faded
from tablebreak.scene.cue.dock import CHALK
from tablebreak.scene.cue.layout import Layout
from tablebreak.scene.cue.look import SNOOKER_COLORS, TableLook
from tablebreak.scene.cue.prompt import clearest
from tablebreak.scene.cue.shapes import FACE_UP, Ball, Circle
from tablebreak.scene.cue.strip import Strip
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Ring, Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Stage
from tablebreak.scene.widgets import Button, Sheet

_WIDEST_TEXT, _NARROWEST_TEXT = 400, 190  # units; with less room, the figures go underneath
_NARROWEST_CARD = 300


class _Fit(NamedTuple):
    width: float
    height: float
    heading: list[str]
    lines: list[str]
    text_height: float
    tail: Point  # the size of the figures and buttons together
    beside: bool  # they are beside the text, not under it


@lru_cache(maxsize=2)
def card_on_table(
    card: Card,
    route: Route | None,
    look: TableLook,
    balls: tuple[Circle, ...],
    layout: Layout,
    stage: Stage,
) -> Scene:
    """Where it hides the least of the balls and the route."""
    fit = _fit(card, layout.frame.width, stage)
    return _drawn(card, fit, _place(fit.width, fit.height, route, look, balls, layout), stage)


@lru_cache(maxsize=2)
def card_in_strip(card: Card, strip: Strip, stage: Stage) -> Scene | None:
    """Under the table, unless the buttons leave it too little room."""
    room = strip.room
    if room.width < _NARROWEST_CARD * stage.unit:
        return None
    fit = _fit(card, room.width, stage)
    x, bottom = strip.centre(fit.width) - fit.width / 2, room.bottom - stage.unit
    return _drawn(card, fit, Rect(x, bottom - fit.height, fit.width, fit.height), stage)


@lru_cache(maxsize=2)
def card_above(card: Card, floor: float, stage: Stage) -> tuple[Scene, float]:
    """Centred, and just above `floor`. Returns its top too."""
    gap = Sheet(stage, CLUB_ROOM).gap
    fit = _fit(card, stage.size[0] - 2 * gap, stage)
    panel = Rect((stage.size[0] - fit.width) / 2, floor - gap - fit.height, fit.width, fit.height)
    return _drawn(card, fit, panel, stage), panel.y


def _fit(card: Card, room: float, stage: Stage) -> _Fit:
    sheet = Sheet(stage, CLUB_ROOM)
    gap, strong, small = sheet.gap, sheet.font("strong"), sheet.font("small")
    icon = _icon_width(sheet, card)
    tail = sum(_figure_width(sheet, each) for each in card.figures)
    tail += sum(_button_width(sheet, each) + 0.75 * gap for each in card.buttons)
    room -= 3 * gap + icon
    unwrapped = max([strong.width(card.heading), *map(small.width, card.lines)])
    beside = room - tail - 1.5 * gap >= min(unwrapped, _NARROWEST_TEXT * sheet.unit)
    room = min(room - (tail + 1.5 * gap) * beside, _WIDEST_TEXT * sheet.unit)
    heading = strong.wrapped(card.heading, room)
    lines = small.paragraphs(card.lines, room)
    text_width = icon + max([*map(strong.width, heading), *map(small.width, lines)])
    text_height = len(heading) * sheet.line_height("strong")
    text_height += len(lines) * sheet.line_height("small")
    tail_height = (1.2 if card.figures else 1.0) * sheet.row_height * bool(tail)
    if beside:
        width, height = text_width + tail + 1.5 * gap * bool(tail), max(text_height, tail_height)
    else:
        width, height = max(text_width, tail), text_height + tail_height + 0.5 * gap * bool(tail)
    size = width + 3 * gap, height + 2.5 * gap
    return _Fit(*size, heading, lines, text_height, (tail, tail_height), beside)


def _drawn(card: Card, fit: _Fit, panel: Rect, stage: Stage) -> Scene:
    sheet = Sheet(stage, CLUB_ROOM)
    gap, theme = sheet.gap, sheet.theme
    edge = faded(theme.accent, 0.45)
    sheet.box(panel, 1.75 * gap, faded(theme.panel, 0.94), edge, sheen=0.06, shadow=0.5, blur=gap)
    inner = panel.inset(1.5 * gap, 1.25 * gap)
    x = inner.x + _icon_width(sheet, card)
    y = inner.y + fit.beside * (inner.height - fit.text_height) / 2
    if card.tip:
        _tip(sheet, card.tip, (inner.x + sheet.row_height / 2, y + fit.text_height / 2))
    y += sheet.lines(fit.heading, (x, y), "strong", theme.accent)
    sheet.lines(fit.lines, (x, y), "small")
    middle = inner.centre[1] if fit.beside else inner.bottom - fit.tail[1] / 2
    x = inner.right - fit.tail[0] if fit.beside else inner.x
    for figure in card.figures:
        _figure(sheet, figure, (x, middle))
        x += _figure_width(sheet, figure)
    _buttons(sheet, card.buttons, (inner.right, middle))
    return Scene(stage.size, sheet.marks, tuple(sheet.controls))


def _icon_width(sheet: Sheet, card: Card) -> float:
    return sheet.row_height + 1.5 * sheet.gap if card.tip else 0.0


@lru_cache(maxsize=2)
def _place(
    width: float,
    height: float,
    route: Route | None,
    look: TableLook,
    balls: tuple[Circle, ...],
    layout: Layout,
) -> Rect:
    table, view = look.table, layout.view
    bed = view.rect(table.low, table.high).inset(table.pockets[0].radius * view.zoom)
    centred = Rect.around(bed.centre, width, height)
    slack_x, slack_y = max(bed.width - width, 0) / 2, max(bed.height - height, 0) / 2
    places = (
        centred._replace(x=centred.x + across * slack_x, y=centred.y + down * slack_y)
        for down in (1, -1, 0.6, -0.6, 0.3, -0.3, 0)
        for across in (0, -1, 1)
    )
    return clearest(places, (*balls, *(route_circles(route, look, view) if route else ())))


def _tip(sheet: Sheet, tip: Point, centre: Point) -> None:
    radius = sheet.row_height / 2
    sheet.details += [
        Ball(centre, radius, SNOOKER_COLORS["cue"], sheet.theme.panel, FACE_UP),
        Ring(along(centre, (tip[0], -tip[1]), radius), 0.22 * radius, 0.0, CLEAR, CHALK),
    ]


def _figure_width(sheet: Sheet, figure: Figure) -> float:
    label = sheet.font("overline").width(figure.label.upper())
    return max(label, sheet.font("heading").width("100%")) + 1.25 * sheet.gap


def _figure(sheet: Sheet, figure: Figure, left: Point) -> None:
    x, y = left[0] + (_figure_width(sheet, figure) - 1.25 * sheet.gap) / 2, left[1]
    value = "–" if figure.chance is None else f"{figure.chance:.0%}"
    ink, row = getattr(sheet.theme, figure.tone), sheet.row_height
    sheet.text(value, (x, y - 0.2 * row), "heading", ink, "centre")
    sheet.text(figure.label.upper(), (x, y + 0.38 * row), "overline", sheet.theme.muted, "centre")


def _button_width(sheet: Sheet, button: Button) -> float:
    """Words all get one width, so that the card keeps still as its button changes."""
    return sheet.button_width("Set cue" if len(button.label) > 1 else button.label)


def _buttons(sheet: Sheet, buttons: Sequence[Button], right: Point) -> None:
    x, row = right[0], sheet.row_height
    for button in reversed(buttons):
        width = _button_width(sheet, button)
        sheet.button(button, Rect(x - width, right[1] - row / 2, width, row))
        x -= width + 0.75 * sheet.gap
