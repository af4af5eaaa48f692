"""The bar under a replay: its timeline, its clock and its buttons."""

import math
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tablebreak.scene.actions import Action
from tablebreak.scene.colors import BLACK, CLEAR, Color, faded, mix
from tablebreak.scene.cue.hud.toolbar import REVIEW
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import (
    Baked,
    Box,
    Control,
    Drawable,
    Picture,
    Ring,
    Scene,
    Stroke,
    Triangle,
)
from tablebreak.scene.theme import CLUB_ROOM, Theme
from tablebreak.scene.timeline import AnyTimeline
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer
from tablebreak.scene.wording import clock

# Each icon's parts from left to right: a triangle that points that way, or 0 for a bar.
_ICONS = {
    Action.PREVIOUS: (0, -1),
    Action.NEXT: (1, 0),
    "play": (1,),
    "pause": (0, 0),
}


class PlaybackBar(Struct, frozen=True):
    playing: bool
    speed: float
    trails: bool
    can_play_on: bool
    reviewing: bool | None = None  # None if there is no review to offer


class BarLayout(Struct, frozen=True):
    """`bar` is in screen coordinates. The others measure y from its top."""

    bar: Rect
    track: Rect
    readout: Rect  # the clock at its left, and the shot's number at its right
    keys: Rect  # the row that the playing buttons are centred in
    sides: Rect  # the row with the other buttons at its ends

    def x_of(self, share: float) -> float:
        """Where a time is, given as a share of the replay."""
        return self.track.x + share * self.track.width


def bar_layout(viewport: Viewport) -> BarLayout:
    ui = UiLayer(viewport, CLUB_ROOM)
    gap, row = ui.gap, ui.row_height
    page = Rect.around(
        (viewport.size[0] / 2, 0), min(viewport.size[0] - 4 * gap, 1500 * ui.unit), 0
    )
    narrow = page.width < (610 if ui.compact else 840) * ui.unit
    readout = Rect(page.x, 0.5 * gap, page.width, 3.5 * gap)
    before, after = (
        ui.font("strong").width(widest) + 2 * gap for widest in ("00:00.00", "Shot 000 / 000")
    )
    if narrow:
        track = Rect(page.x + gap, readout.bottom + 1.2 * gap, page.width - 2 * gap, 0.75 * gap)
    else:
        readout = readout._replace(y=gap)
        track = Rect(page.x + before, readout.centre[1], page.width - before - after, 0.75 * gap)
        track = track._replace(y=track.y - track.height / 2)
    track = track.snapped()
    keys = Rect(page.x, track.bottom + 2 * gap, page.width, row)
    sides = keys._replace(y=keys.bottom + gap) if narrow else keys
    height = max(math.ceil(sides.bottom + 1.25 * gap), 1)
    return BarLayout(
        Rect(0, viewport.size[1] - height, viewport.size[0], height), track, readout, keys, sides
    )


def playback_bar_scene(
    timeline: AnyTimeline, seconds: float, state: PlaybackBar, viewport: Viewport
) -> Scene:
    """The scene covers only the bar, and not the whole viewport."""
    buttons, controls, layout = _buttons(timeline, state, viewport)
    ui = UiLayer(viewport, theme := timeline.presenter.theme)
    shot = f"Shot {timeline.shot_at(seconds)} / {len(timeline.shots)}"
    if not timeline.replay.game.turn_based:
        shot = clock(timeline.duration)
    track, readout, unit = layout.track, layout.readout, ui.unit
    ui.text(clock(seconds, hundredths=not state.playing), (readout.x, readout.centre[1]), "strong")
    ui.text(shot, (readout.right, readout.centre[1]), "strong", theme.muted, "right")
    bar = Picture((0, round(layout.bar.y)), Baked(buttons.size, (buttons, *ui.drawables)))
    y = layout.bar.y + track.centre[1]
    knob = round(layout.x_of(seconds / timeline.duration), 1), y
    held = "timeline" in (viewport.control_state.pressed, viewport.control_state.focus)
    lift = 1.0 if held else dict(viewport.control_state.hover).get("timeline", 0.0)
    moving = (
        Stroke((track.x, y), knob, track.height, theme.accent),
        Ring(knob, (7.5 + 1.5 * lift) * unit, 2 * unit, theme.page_edge, theme.text),
    )
    return Scene(viewport.size, (bar, *moving), controls)


@lru_cache(maxsize=2)
def _buttons(
    timeline: AnyTimeline, state: PlaybackBar, viewport: Viewport
) -> tuple[Baked, tuple[Control, ...], BarLayout]:
    layout, ui = bar_layout(viewport), UiLayer(viewport, timeline.presenter.theme)
    gap, row = ui.gap, ui.row_height
    ui.button_row([Button(Action.BACK, "Back")], layout.sides, "left")
    _transport_buttons(ui, state.playing, layout.keys)
    clip = Button(Action.CLIP, "Save clip", enabled=bool(timeline.shots))
    trails = Button(Action.TRAILS, "Trails", chosen=state.trails)
    others = [trails, Button("play-on", "Play on from here", enabled=state.can_play_on)]
    if layout.keys != layout.sides:
        ui.button_row([clip], layout.keys, "left")
    else:
        others.insert(0, clip)
        if ui.buttons_width(others) > layout.keys.right - ui.controls[-1].rect.right - gap:
            others[-1] = replace(others[-1], label="Play on")  # it would reach the playing buttons
    speed = Rect(
        layout.sides.x + ui.button_width("Back") + 0.75 * gap, layout.sides.y, 3 * row, row
    )
    ui.picker("speed", f"{state.speed:g}×", speed)
    if state.reviewing is not None:
        review, keys = [Button(REVIEW, "Review", chosen=state.reviewing)], layout.keys
        if keys == layout.sides:
            ui.button_row(review, keys._replace(x=speed.right + 0.75 * gap), "left")
        else:
            ui.button_row(review, keys, "right")
    ui.button_row(others, layout.sides, "right")
    reach = layout.track.inset(-1.5 * gap, layout.track.height / 2 - 1.5 * gap)
    ui.control("timeline", reach, 1.5 * gap, adjustable=True)

    background = _background(timeline, viewport.neutral)
    controls = (each.lowered(layout.bar.y) for each in ui.controls)
    return Baked(background.size, (background, *ui.drawables)), tuple(controls), layout


def with_race_button(picture: Scene, viewport: Viewport, theme: Theme) -> Scene:
    """Add a Race button to the lower left corner of the picture above the bar."""
    ui = UiLayer(viewport, theme)
    room = Rect(0, 0, *picture.size).inset(2 * ui.gap)
    room = room._replace(y=room.bottom - ui.row_height, height=ui.row_height)
    ui.button_row([Button("race", "Race this run", primary=True)], room, "left")
    return replace(picture, drawables=picture.drawables + ui.drawables, controls=tuple(ui.controls))


def _transport_buttons(ui: UiLayer, playing: bool, room: Rect) -> None:
    theme, size = ui.theme, room.height
    names = Action.PREVIOUS, Action.LEFT, "toggle", Action.RIGHT, Action.NEXT
    for place, name in enumerate(names, -2):
        offset = place * (size + 0.75 * ui.gap) + 0.2 * size * ((place > 0) - (place < 0))
        centre, width = (room.centre[0] + offset, room.centre[1]), size if place else 1.4 * size
        ui.button(Button(name, "", primary=not place), Rect.around(centre, width, size))
        if abs(place) == 1:
            ui.chevron(centre, (place, 0), theme.text)
        else:
            icon = _ICONS[name if place else "pause" if playing else "play"]
            ui.details += _icon(icon, centre, size, theme.text if place else theme.on_accent)


def _icon(parts: tuple[int, ...], centre: Point, size: float, color: Color) -> list[Drawable]:
    drawables: list[Drawable] = []
    for place, way in enumerate(parts):
        x, y = centre[0] + (place - (len(parts) - 1) / 2) * 0.24 * size, centre[1]
        if way:
            radius = (0.2 if len(parts) > 1 else 0.26) * size
            drawables.append(Triangle((x, y), radius, way, color))
        else:
            width = (0.07 if any(parts) else 0.11) * size
            drawables.append(Stroke((x, y - 0.14 * size), (x, y + 0.14 * size), width, color))
    return drawables


@lru_cache(maxsize=2)
def _background(timeline: AnyTimeline, viewport: Viewport) -> Baked:
    """A tick under the track for each shot, and a dot over it for each pot."""
    layout, ui = bar_layout(viewport), UiLayer(viewport, timeline.presenter.theme)
    theme, track, unit = ui.theme, layout.track, ui.unit
    width, height = round(layout.bar.width), round(layout.bar.height)
    top = mix(theme.panel, theme.page_edge, 0.35)
    floor = Box(Rect(-2, -2, width + 4, height + 4), 0.0, top, mix(theme.page_edge, BLACK, 0.15))
    ui.box(Rect(-2, 0, width + 4, ui.hairline), 0.0, theme.line)
    ui.box(
        track.inset(-track.height / 2, 0), track.height / 2, mix(theme.surface, theme.muted, 0.12)
    )

    def places(times: tuple[float, ...], apart: float) -> list[float]:
        """Marks that would run together are drawn once."""
        kept: list[float] = []
        for x in (round(layout.x_of(time / timeline.duration)) for time in times):
            if not kept or x - kept[-1] >= apart:
                kept.append(x)
        return kept

    for x in places(timeline.shots, 2 * ui.hairline):
        tick = Rect(x, track.bottom + 3 * unit, ui.hairline, 5 * unit)
        ui.box(tick, 0.0, faded(theme.muted, 0.7))
    for x in places(timeline.pots, 2 * unit):
        dot = x, track.y - 5.5 * unit
        ui.details.append(Ring(dot, 2.4 * unit, 0.0, CLEAR, theme.accent))
    return Baked((width, height), (floor, *ui.drawables))
