"""The panels over the field. They let clicks through, and fade while the orb is under them."""

import math
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.fall.rules import fall_options
from tablebreak.scene.actions import Action
from tablebreak.scene.colors import CLEAR, WHITE, faded
from tablebreak.scene.easing import clamp, smooth
from tablebreak.scene.fall import words
from tablebreak.scene.fall.effects import pointing
from tablebreak.scene.fall.moment import Moment
from tablebreak.scene.fall.palettes import Colors
from tablebreak.scene.fall.view import View
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Control, Drawable, Ring, Stroke
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer

_FAINTEST, _SHADES = 0.2, 12
_GAP_SHOWN = 1.2  # seconds
_WIDEST_SCORE = "Stars: 00 / 00 • Best: 00"


class _Places(NamedTuple):
    panel: Rect
    lines: tuple[str, ...]  # in the panel, under its title
    score: Rect
    caption: Rect
    restart: Rect
    arrow: Rect


def hud_shapes(
    moment: Moment, view: View, viewport: Viewport, colors: Colors
) -> tuple[list[Drawable], tuple[Control, ...]]:
    setup, caption = moment.setup, moment.prompt or words.caption(moment.setup)
    places = _places(words.titles(setup), caption, viewport, colors)
    orb = view.to_screen(moment.flight.at(moment.seconds))
    reach = (60 if moment.launched else 15) * view.scale  # a waiting orb is not about to go under

    def shade(rect: Rect, most: float = 1.0) -> float:
        clear = 1.0 if moment.ending else smooth(rect.distance(orb) / reach - 0.3)
        return round(most * (_FAINTEST + (1 - _FAINTEST) * clear) * _SHADES) / _SHADES

    # A level needs its whole field, so its title and caption leave for the flight.
    flying = moment.launched and not moment.ending and not moment.prompt
    aside = 1.0
    if fall_options(setup).level and moment.launched and not moment.prompt:
        aside = max(1.0 - smooth(moment.seconds / 0.3), smooth(moment.aftermath / 0.2 - 1.0))
    shades = shade(places.panel, aside), shade(places.caption, aside), shade(places.restart)
    if (
        fall_options(setup).level and moment.ending and moment.ending.won
    ):  # the verdict has newer times
        shades = shades[0], 0.0, shades[2]
    if moment.watched:
        shades = shades[0], 0.0, 0.0
    still, controls = _still(setup, caption, shades, viewport, colors, flying=flying)

    # A clock's hundredths change in every frame, so they are lettered apart from the rest.
    text, look = words.score(moment), (places.score, shade(places.score), viewport, colors)
    steady, running = (text[:-2], text[-2:]) if fall_options(setup).level else (text, "")
    score, hundredths = _score(steady, len(running), *look), _score(running, 0, *look)
    arrow = _arrow(places.arrow, pointing(moment.flight, moment.flown, view), colors, viewport.unit)
    drawables = [*still, *score, *arrow, *hundredths, *_gaps(moment, view, viewport, colors)]
    if moment.pausing:
        drawables += _pausing(*moment.pausing, viewport.unit)
    return drawables, controls


@lru_cache(maxsize=4)
def _places(titles: tuple[str, str], caption: str, viewport: Viewport, colors: Colors) -> _Places:
    ui = UiLayer(viewport, colors.theme)
    gap, body, title = ui.gap, ui.font("body"), ui.font("title")
    page = viewport.rect.inset(2 * gap)
    lines = body.wrapped(titles[1], min(page.width - 4 * gap, 620 * ui.unit))
    width = min(max(title.width(titles[0]), *map(body.width, lines)) + 4 * gap, page.width)
    height = 1.2 * title.size + len(lines) * ui.line_height("body") + 2.6 * gap
    panel = Rect(page.x, page.y, width, height)

    width = ui.font("heading").width(_WIDEST_SCORE)
    crowded = panel.right + 2 * gap > page.right - width
    top = panel.bottom + gap if crowded else page.y
    score = Rect(page.right - width, top, width, ui.row_height)

    width, height = ui.button_width("Restart") + 3 * gap, ui.row_height + gap
    restart = Rect(page.right - width, page.bottom - height, width, height)
    arrow = Rect(restart.x - 2 * gap - height, restart.y, height, height)
    line = Rect.around((page.centre[0], restart.centre[1]), body.width(caption), 3 * gap)
    if line.right + gap > arrow.x:
        line = line._replace(y=restart.y - 4 * gap)
    return _Places(panel, tuple(lines), score, line, restart, arrow)


@lru_cache(maxsize=4)
def _still(
    setup: Setup,
    caption: str,
    shades: tuple[float, float, float],
    viewport: Viewport,
    colors: Colors,
    *,
    flying: bool,
) -> tuple[tuple[Drawable, ...], tuple[Control, ...]]:
    titles, theme = words.titles(setup), colors.theme
    places = _places(titles, caption, viewport, colors)
    head, foot = (UiLayer(viewport, theme, shade) for shade in shades[:2])
    gap, panel, title = head.gap, places.panel, head.font("title")
    if head.opacity:
        head.box(panel, 1.75 * gap, faded(theme.page_edge, 0.8), theme.line)
        x, y = panel.x + 2 * gap, panel.y + 1.5 * gap
        name = title.shortened(titles[0], panel.width - 4 * gap)
        head.text(name, (x, y + 0.55 * title.size), "title")
        head.lines(places.lines, (x, y + 1.2 * title.size), "body", theme.muted)
    if foot.opacity:
        if fall_options(setup).level:  # it may lie across a wall
            plate = places.caption.inset(-1.5 * gap, -gap / 4)
            foot.box(plate, plate.height / 2, faded(theme.page_edge, 0.8))
        foot.text(caption, places.caption.centre, "body", theme.muted, "centre")

    tools = UiLayer(viewport, replace(theme, accent=colors.button, on_accent=WHITE), shades[2])
    if tools.opacity:
        tools.button(Button(Action.RESTART, "Restart", primary=True), places.restart)
    if tools.opacity and not flying:  # in flight it would swallow a steer
        menu = places.restart._replace(x=panel.x, width=tools.button_width("Menu"))
        tools.button(Button(Action.PAUSE, "Menu"), menu.inset(0, gap / 2))
    drawables = sorted(
        (*head.drawables, *foot.drawables, *tools.drawables),
        key=lambda drawable: type(drawable).__name__,
    )
    return tuple(drawables), tuple(tools.controls)


@lru_cache(maxsize=2)
def _score(
    text: str, digits: int, rect: Rect, shade: float, viewport: Viewport, colors: Colors
) -> tuple[Drawable, ...]:
    """It leaves room at its right for so many `digits`."""
    ui = UiLayer(viewport, colors.theme, shade)
    right = rect.right - sum(ui.font("heading").advances("0" * digits))
    ui.text(text, (right, rect.centre[1]), "heading", colors.neon, "right")
    return ui.drawables


@lru_cache(maxsize=1)
def _arrow(rect: Rect, way: Point, colors: Colors, unit: float) -> tuple[Stroke, ...]:
    half, (x, y) = 0.38 * rect.height, way
    tip = along(rect.centre, way, half)
    barbs = (along(tip, (-x - side * y, -y + side * x), 0.5 * half) for side in (-0.75, 0.75))
    ends = along(rect.centre, way, -half), *barbs
    return tuple(Stroke(end, tip, 2.6 * unit, colors.neon) for end in ends)


def _gaps(moment: Moment, view: View, viewport: Viewport, colors: Colors) -> tuple[Drawable, ...]:
    """By the latest star, how far behind each ghost was its taking of as many stars."""
    taken = moment.taken
    if not (taken and moment.ghosts) or moment.ending:
        return ()
    when, star = taken[-1]
    if (left := _GAP_SHOWN - (moment.seconds - when)) <= 0:
        return ()
    ui = UiLayer(viewport, colors.theme, clamp(left / 0.3))
    step, (x, y) = ui.line_height("strong"), view.to_screen(moment.flight.level.stars[star])
    ghosts = [ghost for ghost in moment.ghosts if len(ghost.flight.taken) >= len(taken)]
    room = viewport.rect.inset(9 * ui.gap, step)
    x = clamp(x, room.x, room.right)
    y = max(y - 22 * view.scale - step * len(ghosts), room.y)
    for row, ghost in enumerate(ghosts):
        text = f"{ghost.label} {words.signed(when - ghost.flight.taken[len(taken) - 1][0])}"
        ui.text(text, (x, y + row * step), "strong", ghost.color, "centre")
    return ui.drawables


def _pausing(point: Point, share: float, unit: float) -> list[Drawable]:
    """A ring closes on a pause sign."""
    ink, (x, y) = faded(WHITE, share), point
    bars = (
        Stroke((x + side, y - 5 * unit), (x + side, y + 5 * unit), 3 * unit, ink)
        for side in (-3.5 * unit, 3.5 * unit)
    )
    return [*bars, Ring(point, (14 + 22 * math.sqrt(1 - share)) * unit, 2 * unit, ink, CLEAR)]
