"""The panels over the field. They let clicks through, and fade while the orb is under them."""

import string
from functools import lru_cache
from typing import NamedTuple, cast

from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.fall.level import Level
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
from tablebreak.scene.fall.title_band import title_band
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Box, Control, Drawable, Ring, Stroke, Text
from tablebreak.scene.theme import CLUB_ROOM, Style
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
    "small": string.digits + "Bronze Silver Gold." + words.HOLD_TO_PAUSE,
}


class Corners(NamedTuple):
    """What is in the two lower corners."""

    menu: Rect
    pause_sign: Rect  # it takes Menu's place in flight, when a button would swallow a steer
    arrow: Rect
    restart: Rect


def corner_rects(viewport: Viewport) -> Corners:
    ui = UiLayer(viewport, CLUB_ROOM)
    gap, page = ui.gap, viewport.rect.inset(2 * ui.gap)
    width, height = ui.button_width("Restart") + 3 * gap, ui.row_height + gap
    restart = Rect(page.right - width, page.bottom - height, width, height)
    menu = restart._replace(x=page.x, width=ui.button_width("Menu")).inset(0, gap / 2)
    sign = menu._replace(width=ui.font("small").width(words.HOLD_TO_PAUSE) + 3 * gap)
    return Corners(
        menu, sign, Rect(restart.x - 2 * gap - height, restart.y, height, height), restart
    )


class _Panel(NamedTuple):
    rect: Rect
    drawables: tuple[Drawable, ...]


class HudLayer:
    """The title, caption and buttons, laid out and drawn once. Each frame only fades them."""

    def __init__(self, setup: Setup, prompt: str, viewport: Viewport, colors: Colors) -> None:
        self._viewport, self._colors, theme = viewport, colors, colors.theme
        corners = self._corners = corner_rects(viewport)
        self.warm_up = _warm_up_shapes(self._layer())
        self._times: tuple[Drawable, ...] = ()
        if level := fall_options(setup).level:
            self._title, self._score_rect = self._level_title(level, words.time_to_beat(setup))
        else:
            self._title, self._score_rect = self._open_title()
        self._caption = self._caption_panel(prompt or ("" if level else words.CAPTION), bool(level))

        ui = UiLayer(viewport, replace(theme, accent=colors.button, on_accent=WHITE))
        ui.button(Button(Action.RESTART, "Restart", primary=True), corners.restart)
        self._restart, self._flight_controls = ui.drawables, tuple(ui.controls)
        ui = self._layer()
        ui.button(Button(Action.PAUSE, "Menu"), corners.menu)
        self._menu, self._all_controls = ui.drawables, (*self._flight_controls, *ui.controls)
        ui = self._layer()
        ui.box(corners.pause_sign, corners.pause_sign.height / 2, faded(theme.page_edge, 0.7))
        ui.text(words.HOLD_TO_PAUSE, corners.pause_sign.centre, "small", theme.muted, "centre")
        self._pause_sign = ui.drawables
        foot = Rect(0, corners.restart.y, *viewport.size)
        caption = self._caption.rect.inset(-1.5 * ui.gap, -ui.gap / 4)
        self.places: tuple[Rect, tuple[Rect, ...]]  # the title's, and those that notices avoid
        if level:  # a notice takes the whole band, and so hides none of the field
            band = viewport.rect._replace(height=title_band(level.idea, viewport).field.y)
            self.places = band.inset(ui.gap, ui.unit), (caption, foot)
        else:
            self.places = self._title.rect, (self._score_rect, caption, foot)

    def _layer(self) -> UiLayer:
        return UiLayer(self._viewport, self._colors.theme)

    def _open_title(self) -> tuple[_Panel, Rect]:
        """Returns the title's panel, and the score's place."""
        ui = self._layer()
        gap, body, title, theme = ui.gap, ui.font("body"), ui.font("title"), ui.theme
        page = ui.viewport.rect.inset(2 * gap)
        width = max(title.width(words.TITLE), body.width(words.INSTRUCTION)) + 4 * gap
        panel = Rect(page.x, page.y, width, 1.2 * title.size + ui.line_height("body") + 2.6 * gap)
        x, y = panel.x + 2 * gap, panel.y + 1.5 * gap
        ui.box(panel, 1.75 * gap, faded(theme.page_edge, 0.8), theme.line)
        ui.text(words.TITLE, (x, y + 0.55 * title.size), "title")
        ui.lines([words.INSTRUCTION], (x, y + 1.2 * title.size), "body", theme.muted)
        width = ui.font("heading").width(_WIDEST_SCORE)
        top = panel.bottom + gap if panel.right + 2 * gap > page.right - width else page.y
        return _Panel(panel, ui.drawables), Rect(page.right - width, top, width, ui.row_height)

    def _level_title(self, level: Level, best: float | None) -> tuple[_Panel, Rect]:
        """Returns the name and the idea, and the score's place."""
        ui, band = self._layer(), title_band(level.idea, self._viewport)
        ui.text(words.times(level, best), band.times, "body", align=band.times_align)
        self._times, ui, line = ui.drawables, self._layer(), band.first_line
        stars = "0" * len(str(len(level.stars)))
        room = line.width - ui.font("heading").width(f"Stars: {stars} / {stars} • 00.00") - ui.gap
        name = level.name.upper()
        style: Style = "heading" if ui.font("heading").width(name) <= room else "strong"
        ui.text(ui.font(style).shortened(name, room), (line.x, line.centre[1]), style)
        idea = band.idea if level.idea else [words.INSTRUCTION]
        ui.lines(idea, (line.x, line.bottom), "body", ui.theme.muted)
        return _Panel(line, ui.drawables), line

    def _caption_panel(self, caption: str, backed: bool) -> _Panel:
        ui, corners = self._layer(), self._corners
        gap, centre = ui.gap, (ui.viewport.rect.centre[0], corners.restart.centre[1])
        line = Rect.around(centre, ui.font("body").width(caption), 3 * gap)
        if line.right + gap > corners.arrow.x:
            line = line._replace(y=corners.restart.y - 4 * gap)
        if caption and backed:  # it may lie across a wall
            plate = line.inset(-1.5 * gap, -gap / 4)
            ui.box(plate, plate.height / 2, faded(ui.theme.page_edge, 0.8))
        ui.text(caption, line.centre, "body", ui.theme.muted, "centre")
        return _Panel(line, ui.drawables)

    def shapes(
        self, moment: Moment, camera: FieldCamera, verdict: Rect | None
    ) -> tuple[list[Drawable], tuple[Control, ...]]:
        """Whatever the `verdict` panel would overlap is left out."""
        viewport, colors, corners = self._viewport, self._colors, self._corners
        timed, ending = moment.timed_level, moment.ending
        orb = camera.to_screen(moment.flight.at(moment.seconds))
        reach = (60 if moment.launched else 15) * camera.scale  # a waiting orb needs less room

        def opacity(rect: Rect, most: float = 1.0, *, over_field: bool = True) -> float:
            if verdict and verdict.overlaps(rect):
                return 0.0
            hides = over_field and not (ending and ending.won)
            clear = smooth(rect.distance(orb) / reach - 0.3) if hides else 1.0
            return (
                round(most * (_MIN_OPACITY + (1 - _MIN_OPACITY) * clear) * _OPACITY_STEPS)
                / _OPACITY_STEPS
            )

        # Against the clock, only the score stays above the field during the flight.
        under_way, most = moment.launched and not moment.prompt, 1.0
        if timed and under_way:
            most = max(1.0 - smooth(moment.seconds / 0.3), smooth(moment.since_end / 0.2 - 1.0))
        title = opacity(self._title.rect, most, over_field=not timed)
        panels = _with_opacity(self._title.drawables, title)
        controls: tuple[Control, ...] = ()
        if not moment.in_replay:
            if not (ending and ending.won):  # after a win the verdict has newer times
                panels += _with_opacity(self._times, title)
            panels += _with_opacity(self._caption.drawables, opacity(self._caption.rect))
            panels += _with_opacity(self._restart, opacity(corners.restart))
            controls = self._flight_controls
            if moment.buttons or not under_way:
                panels += _with_opacity(self._menu, opacity(corners.menu))
                controls = self._all_controls
            elif not ending:
                panels += _with_opacity(self._pause_sign, opacity(corners.pause_sign))
        panels.sort(key=lambda drawable: type(drawable).__name__)

        # The hundredths change in every frame, so they get a text sheet of their own.
        text = words.score(moment)
        ui = UiLayer(viewport, colors.theme, opacity(self._score_rect, over_field=not timed))
        steady, running = (text[:-2], text[-2:]) if timed else (text, "")
        right, y = self._score_rect.right, self._score_rect.centre[1]
        digits = sum(ui.font("heading").advances("0" * len(running)))
        ui.text(steady, (right - digits, y), "heading", colors.neon, "right")
        ui.text(running, (right, y), "heading", colors.neon, "right")
        score, *hundredths = ui.drawables
        down = gravity_direction(moment.flight, moment.flown, camera)
        arrow = _arrow(corners.arrow, down, colors, ui.unit)
        drawables = [
            *panels,
            score,
            *arrow,
            *hundredths,
            *_split_times(moment, camera, viewport, colors),
        ]
        if moment.pausing:
            drawables += _pause_progress(corners.pause_sign, moment.pausing, colors, ui.unit)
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
    room = camera.rect.inset(9 * ui.gap, step)
    x = clamp(x, room.x, room.right)
    y = max(y - 22 * camera.scale - step * len(ghosts), room.y)
    for row, ghost in enumerate(ghosts):
        text = f"{ghost.label} {words.signed(when - ghost.flight.taken[len(taken) - 1][0])}"
        ui.text(text, (x, y + row * step), "strong", ghost.color, "centre")
    return ui.drawables


def _pause_progress(sign: Rect, share: float, colors: Colors, unit: float) -> list[Drawable]:
    """A line grows along the top of the sign, clear of the finger that holds it."""
    end = sign.x + clamp(share) * sign.width
    return [Stroke((sign.x, sign.y), (end, sign.y), 3 * unit, colors.neon)]


def _warm_up_shapes(ui: UiLayer) -> tuple[Drawable, ...]:
    return (*_WARM_UP_SHAPES, *ui.glyph_samples(_WARM_UP_LETTERS, at_once=5))
