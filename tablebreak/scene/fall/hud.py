"""The panels over the field. They let clicks through, and fade while the orb is under them."""

import math
import string
from functools import lru_cache
from typing import cast

from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.fall.rules import fall_options
from tablebreak.scene.actions import Action
from tablebreak.scene.colors import CLEAR, WHITE, faded
from tablebreak.scene.easing import clamp, smooth
from tablebreak.scene.fall import words
from tablebreak.scene.fall.camera import FieldCamera
from tablebreak.scene.fall.effects import gravity_direction
from tablebreak.scene.fall.moment import Moment
from tablebreak.scene.fall.palettes import Colors
from tablebreak.scene.fall.shapes import Burst, Halo, Shard, Streak, Veil
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Box, Control, Drawable, Ring, Stroke, Text
from tablebreak.scene.theme import Style
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer

_MIN_OPACITY, _OPACITY_STEPS = 0.2, 12
_SPLIT_SHOWN = 1.2  # seconds
_WIDEST_SCORE = "Stars: 00 / 00 • Best: 00"
_DOT = Rect(0, 0, 1, 1)
_WARM_UP_SHAPES = (
    Streak((0, 0), (1, 0), (1, 0, 1, 0), (1, 1), 1, CLEAR),
    Burst((0, 0), 4, 0.5, CLEAR, 0),
    Veil(_DOT, CLEAR),
    Halo(_DOT, CLEAR, 1),
    Shard((0, 0), 1, 0, CLEAR),
    Ring((0, 0), 1, 1, CLEAR),
)
_WARM_UP_LETTERS: dict[Style, str] = {
    "heading": string.digits,
    "strong": string.digits + string.ascii_lowercase + "+−.•ABGLNRSY",
    "banner": words.LOST + words.WON + string.digits + ".",
    "body": words.TRY_AGAIN,
    "small": string.digits + "Bronze Silver Gold.",
}


class HudLayer:
    """The title, caption and buttons, laid out and drawn once. Each frame only fades them."""

    def __init__(self, setup: Setup, prompt: str, viewport: Viewport, colors: Colors) -> None:
        self._viewport, self._colors, theme = viewport, colors, colors.theme
        ui = UiLayer(viewport, theme)
        gap, body, title = ui.gap, ui.font("body"), ui.font("title")
        page, backing = viewport.rect.inset(2 * gap), faded(theme.page_edge, 0.8)
        self.warm_up = _warm_up_shapes(ui)

        name, subtitle = words.titles(setup)
        lines = body.wrapped(subtitle, min(page.width - 4 * gap, 620 * ui.unit))
        width = min(max(title.width(name), *map(body.width, lines)) + 4 * gap, page.width)
        height = 1.2 * title.size + len(lines) * ui.line_height("body") + 2.6 * gap
        panel = Rect(page.x, page.y, width, height)
        x, y = panel.x + 2 * gap, panel.y + 1.5 * gap
        ui.box(panel, 1.75 * gap, backing, theme.line)
        ui.text(title.shortened(name, width - 4 * gap), (x, y + 0.55 * title.size), "title")
        ui.lines(lines, (x, y + 1.2 * title.size), "body", theme.muted)
        self._title_rect, self._title = panel, ui.drawables

        width = ui.font("heading").width(_WIDEST_SCORE)
        top = panel.bottom + gap if panel.right + 2 * gap > page.right - width else page.y
        self._score_rect = Rect(page.right - width, top, width, ui.row_height)

        ui = UiLayer(viewport, replace(theme, accent=colors.button, on_accent=WHITE))
        width, height = ui.button_width("Restart") + 3 * gap, ui.row_height + gap
        restart = self._restart_rect = Rect(page.right - width, page.bottom - height, width, height)
        self._arrow_rect = Rect(restart.x - 2 * gap - height, restart.y, height, height)
        ui.button(Button(Action.RESTART, "Restart", primary=True), restart)
        self._flight_buttons = ui.drawables, tuple(ui.controls)  # Menu would swallow a steer
        menu = restart._replace(x=panel.x, width=ui.button_width("Menu"))
        ui.button(Button(Action.PAUSE, "Menu"), menu.inset(0, gap / 2))
        self._all_buttons = ui.drawables, tuple(ui.controls)

        ui, caption = UiLayer(viewport, theme), prompt or words.caption(setup)
        line = Rect.around((page.centre[0], restart.centre[1]), body.width(caption), 3 * gap)
        if line.right + gap > self._arrow_rect.x:
            line = line._replace(y=restart.y - 4 * gap)
        if fall_options(setup).level:  # the caption may lie across a wall
            plate = line.inset(-1.5 * gap, -gap / 4)
            ui.box(plate, plate.height / 2, backing)
        ui.text(caption, line.centre, "body", theme.muted, "centre")
        self._caption_rect, self._caption = line, ui.drawables
        foot = Rect(0, restart.y, *viewport.size)
        self.places = panel, (self._score_rect, line.inset(-1.5 * gap, -gap / 4), foot)

    def shapes(
        self, moment: Moment, camera: FieldCamera
    ) -> tuple[list[Drawable], tuple[Control, ...]]:
        viewport, colors = self._viewport, self._colors
        timed, ending = moment.timed_level, moment.ending
        orb = camera.to_screen(moment.flight.at(moment.seconds))
        reach = (60 if moment.launched else 15) * camera.scale  # a waiting orb needs less room

        def opacity(rect: Rect, most: float = 1.0) -> float:
            clear = 1.0 if ending else smooth(rect.distance(orb) / reach - 0.3)
            return (
                round(most * (_MIN_OPACITY + (1 - _MIN_OPACITY) * clear) * _OPACITY_STEPS)
                / _OPACITY_STEPS
            )

        # A level needs its whole field, so its title and caption fade out during the flight.
        under_way, most = moment.launched and not moment.prompt, 1.0
        if timed and under_way:
            most = max(1.0 - smooth(moment.seconds / 0.3), smooth(moment.since_end / 0.2 - 1.0))
        panels = _with_opacity(self._title, opacity(self._title_rect, most))
        controls: tuple[Control, ...] = ()
        if not moment.in_replay:
            if not (timed and ending and ending.won):  # after a win the verdict has newer times
                panels += _with_opacity(self._caption, opacity(self._caption_rect, most))
            in_flight = under_way and not ending
            buttons, controls = self._flight_buttons if in_flight else self._all_buttons
            panels += _with_opacity(buttons, opacity(self._restart_rect))
        panels.sort(key=lambda drawable: type(drawable).__name__)

        # The hundredths change in every frame, so they get a text sheet of their own.
        text, ui = words.score(moment), UiLayer(viewport, colors.theme, opacity(self._score_rect))
        steady, running = (text[:-2], text[-2:]) if timed else (text, "")
        right, y = self._score_rect.right, self._score_rect.centre[1]
        digits = sum(ui.font("heading").advances("0" * len(running)))
        ui.text(steady, (right - digits, y), "heading", colors.neon, "right")
        ui.text(running, (right, y), "heading", colors.neon, "right")
        score, *hundredths = ui.drawables
        down = gravity_direction(moment.flight, moment.flown, camera)
        arrow = _arrow(self._arrow_rect, down, colors, ui.unit)
        drawables = [
            *panels,
            score,
            *arrow,
            *hundredths,
            *_split_times(moment, camera, viewport, colors),
        ]
        if moment.pausing:
            drawables += _pause_ring(*moment.pausing, ui.unit)
        return drawables, controls


hud_layer = lru_cache(maxsize=2)(HudLayer)


def _with_opacity(drawables: tuple[Drawable, ...], opacity: float) -> list[Drawable]:
    def fade(each: Drawable) -> Drawable:
        if not isinstance(each, Box):
            return replace(each, color=faded(cast(Text, each).color, opacity))
        top, bottom, border = (faded(c, opacity) for c in (each.top, each.bottom, each.border))
        return replace(each, top=top, bottom=bottom, border=border, shadow=each.shadow * opacity)

    return [each if opacity == 1 else fade(each) for each in drawables if opacity]


def _arrow(rect: Rect, way: Point, colors: Colors, unit: float) -> tuple[Stroke, ...]:
    half, (x, y) = 0.38 * rect.height, way
    tip = along(rect.centre, way, half)
    barbs = (along(tip, (-x - side * y, -y + side * x), 0.5 * half) for side in (-0.75, 0.75))
    ends = along(rect.centre, way, -half), *barbs
    return tuple(Stroke(end, tip, 2.6 * unit, colors.neon) for end in ends)


def _split_times(
    moment: Moment, camera: FieldCamera, viewport: Viewport, colors: Colors
) -> tuple[Drawable, ...]:
    """Beside the latest star, the player's lead or lag on each ghost."""
    taken = moment.taken
    if not (taken and moment.ghosts) or moment.ending:
        return ()
    when, star = taken[-1]
    if (left := _SPLIT_SHOWN - (moment.seconds - when)) <= 0:
        return ()
    ui = UiLayer(viewport, colors.theme, clamp(left / 0.3))
    step, (x, y) = ui.line_height("strong"), camera.to_screen(moment.flight.level.stars[star])
    ghosts = [ghost for ghost in moment.ghosts if len(ghost.flight.taken) >= len(taken)]
    room = viewport.rect.inset(9 * ui.gap, step)
    x = clamp(x, room.x, room.right)
    y = max(y - 22 * camera.scale - step * len(ghosts), room.y)
    for row, ghost in enumerate(ghosts):
        text = f"{ghost.label} {words.signed(when - ghost.flight.taken[len(taken) - 1][0])}"
        ui.text(text, (x, y + row * step), "strong", ghost.color, "centre")
    return ui.drawables


def _pause_ring(point: Point, share: float, unit: float) -> list[Drawable]:
    """A ring closes on a pause sign."""
    ink, (x, y) = faded(WHITE, share), point
    bars = (
        Stroke((x + side, y - 5 * unit), (x + side, y + 5 * unit), 3 * unit, ink)
        for side in (-3.5 * unit, 3.5 * unit)
    )
    return [*bars, Ring(point, (14 + 22 * math.sqrt(1 - share)) * unit, 2 * unit, ink, CLEAR)]


def _warm_up_shapes(ui: UiLayer) -> tuple[Drawable, ...]:
    return (*_WARM_UP_SHAPES, *ui.glyph_samples(_WARM_UP_LETTERS, at_once=5))
