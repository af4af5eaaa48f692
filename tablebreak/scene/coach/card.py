"""The coach's card: a shot in words, its spin, its chances and what can be done with it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tablebreak.physics import Table
from tablebreak.scene.coach.coaching import Card, Figure, ShotPath
from tablebreak.scene.colors import CLEAR, faded
from tablebreak.scene.cue.camera import Camera, bed_rect, pocket_pixels, project_circle
from tablebreak.scene.cue.hud.layout import Layout
from tablebreak.scene.cue.hud.prompt import clearest_place
from tablebreak.scene.cue.hud.side_panel import CHALK
from tablebreak.scene.cue.hud.status_bar import StatusBar
from tablebreak.scene.cue.look import SNOOKER_COLORS
from tablebreak.scene.cue.shapes import FACE_UP, Ball, Circle
from tablebreak.scene.geometry import Point, Rect, along, between
from tablebreak.scene.shapes import Ring, Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer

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


def card_on_table(
    card: Card,
    shot: ShotPath | None,
    table: Table,
    balls: Sequence[Circle],
    layout: Layout,
    viewport: Viewport,
) -> Scene:
    """The card, placed on the cloth where it hides the least of `balls` and of the shot's path."""
    fit, camera = _fit(card, layout.frame.width, viewport), layout.camera
    bed = bed_rect(camera, table).inset(pocket_pixels(camera, table))
    centred = Rect.around(bed.centre, fit.width, fit.height)
    slack_x, slack_y = max(bed.width - fit.width, 0) / 2, max(bed.height - fit.height, 0) / 2
    places = (
        centred._replace(x=centred.x + across * slack_x, y=centred.y + down * slack_y)
        for down in (1, -1, 0.6, -0.6, 0.3, -0.3, 0)
        for across in (0, -1, 1)
    )
    path = _circles_along(shot, table.ball_radius, camera) if shot else ()
    return _drawn(card, fit, clearest_place(places, (*balls, *path)), viewport)


def card_in_status_bar(card: Card, status_bar: StatusBar, viewport: Viewport) -> Scene | None:
    """The card under the table, or None if the buttons leave it too little room."""
    room = status_bar.room
    if room.width < _NARROWEST_CARD * viewport.unit:
        return None
    fit = _fit(card, room.width, viewport)
    x, bottom = status_bar.centre(fit.width) - fit.width / 2, room.bottom - viewport.unit
    return _drawn(card, fit, Rect(x, bottom - fit.height, fit.width, fit.height), viewport)


def card_above(card: Card, floor: float, viewport: Viewport) -> tuple[Scene, float]:
    """The card, centred just above the row `floor`, and the row of its top."""
    gap = UiLayer(viewport, CLUB_ROOM).gap
    fit = _fit(card, viewport.size[0] - 2 * gap, viewport)
    panel = Rect(
        (viewport.size[0] - fit.width) / 2, floor - gap - fit.height, fit.width, fit.height
    )
    return _drawn(card, fit, panel, viewport), panel.y


def _fit(card: Card, room: float, viewport: Viewport) -> _Fit:
    ui = UiLayer(viewport, CLUB_ROOM)
    gap, strong, small = ui.gap, ui.font("strong"), ui.font("small")
    icon = _icon_width(ui, card)
    tail = sum(_figure_width(ui, each) for each in card.figures)
    tail += sum(_button_width(ui, each) + 0.75 * gap for each in card.buttons)
    room -= 3 * gap + icon
    unwrapped = max([strong.width(card.heading), *map(small.width, card.lines)])
    beside = room - tail - 1.5 * gap >= min(unwrapped, _NARROWEST_TEXT * ui.unit)
    room = min(room - (tail + 1.5 * gap) * beside, _WIDEST_TEXT * ui.unit)
    heading = strong.wrapped(card.heading, room)
    lines = small.paragraphs(card.lines, room)
    text_width = icon + max([*map(strong.width, heading), *map(small.width, lines)])
    text_height = len(heading) * ui.line_height("strong")
    text_height += len(lines) * ui.line_height("small")
    tail_height = (1.2 if card.figures else 1.0) * ui.row_height * bool(tail)
    if beside:
        width, height = text_width + tail + 1.5 * gap * bool(tail), max(text_height, tail_height)
    else:
        width, height = max(text_width, tail), text_height + tail_height + 0.5 * gap * bool(tail)
    size = width + 3 * gap, height + 2.5 * gap
    return _Fit(*size, heading, lines, text_height, (tail, tail_height), beside)


def _drawn(card: Card, fit: _Fit, panel: Rect, viewport: Viewport) -> Scene:
    ui = UiLayer(viewport, CLUB_ROOM)
    gap, theme = ui.gap, ui.theme
    edge = faded(theme.accent, 0.45)
    ui.box(panel, 1.75 * gap, faded(theme.panel, 0.94), edge, sheen=0.06, shadow=0.5, blur=gap)
    inner = panel.inset(1.5 * gap, 1.25 * gap)
    x = inner.x + _icon_width(ui, card)
    y = inner.y + fit.beside * (inner.height - fit.text_height) / 2
    if card.tip:
        _tip(ui, card.tip, (inner.x + ui.row_height / 2, y + fit.text_height / 2))
    y += ui.lines(fit.heading, (x, y), "strong", theme.accent)
    ui.lines(fit.lines, (x, y), "small")
    middle = inner.centre[1] if fit.beside else inner.bottom - fit.tail[1] / 2
    x = inner.right - fit.tail[0] if fit.beside else inner.x
    for figure in card.figures:
        _figure(ui, figure, (x, middle))
        x += _figure_width(ui, figure)
    _buttons(ui, card.buttons, (inner.right, middle))
    return Scene(viewport.size, ui.drawables, tuple(ui.controls))


def _icon_width(ui: UiLayer, card: Card) -> float:
    return ui.row_height + 1.5 * ui.gap if card.tip else 0.0


def _circles_along(shot: ShotPath, radius: float, camera: Camera) -> Iterator[Circle]:
    """A row of circles on the screen that covers the paths of a ball of `radius`."""
    for _, path in shot.paths:
        for start, end in pairwise(path):
            count = 1 + int(math.dist(start, end) / (4 * radius))
            for step in range(1, count + 1):
                yield project_circle(camera, between(start, end, step / count), 2 * radius)


def _tip(ui: UiLayer, tip: Point, centre: Point) -> None:
    radius = ui.row_height / 2
    ui.details += [
        Ball(centre, radius, SNOOKER_COLORS["cue"], ui.theme.panel, FACE_UP),
        Ring(along(centre, (tip[0], -tip[1]), radius), 0.22 * radius, 0.0, CLEAR, CHALK),
    ]


def _figure_width(ui: UiLayer, figure: Figure) -> float:
    label = ui.font("overline").width(figure.label.upper())
    return max(label, ui.font("heading").width("100%")) + 1.25 * ui.gap


def _figure(ui: UiLayer, figure: Figure, left: Point) -> None:
    x, y = left[0] + (_figure_width(ui, figure) - 1.25 * ui.gap) / 2, left[1]
    value = "–" if figure.chance is None else f"{figure.chance:.0%}"
    ink, row = getattr(ui.theme, figure.tone), ui.row_height
    ui.text(value, (x, y - 0.2 * row), "heading", ink, "centre")
    ui.text(figure.label.upper(), (x, y + 0.38 * row), "overline", ui.theme.muted, "centre")


def _button_width(ui: UiLayer, button: Button) -> float:
    """Labels share one width, so that the card keeps still as its button changes."""
    return ui.button_width("Set cue" if len(button.label) > 1 else button.label)


def _buttons(ui: UiLayer, buttons: Sequence[Button], right: Point) -> None:
    x, row = right[0], ui.row_height
    for button in reversed(buttons):
        width = _button_width(ui, button)
        ui.button(button, Rect(x - width, right[1] - row / 2, width, row))
        x -= width + 0.75 * ui.gap
