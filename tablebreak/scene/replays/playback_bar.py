"""The bar under a replay: its timeline, its clock and its buttons."""

import math
from functools import lru_cache

from msgspec import Struct

from tablebreak.scene.actions import Action
from tablebreak.scene.colors import BLACK, CLEAR, Color, faded, mix
from tablebreak.scene.cue.toolbar import REVIEW
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Baked, Box, Mark, Picture, Ring, Scene, Stroke, Triangle
from tablebreak.scene.theme import CLUB_ROOM, Theme
from tablebreak.scene.timeline import AnyTimeline
from tablebreak.scene.viewport import Stage
from tablebreak.scene.widgets import Button, Sheet
from tablebreak.scene.wording import clock

# Each icon's parts from left to right: a triangle that points that way, or 0 for a bar.
_ICONS = {
    Action.PREVIOUS: (0, -1),
    Action.NEXT: (1, 0),
    "play": (1,),
    "pause": (0, 0),
}


class Transport(Struct, frozen=True):
    playing: bool
    speed: float
    trails: bool
    can_play_on: bool
    reviewing: bool | None = None  # None if there is no review to offer


class BarLayout(Struct, frozen=True):
    """`bar` is on the screen. The rest are within it, and share its x."""

    bar: Rect
    track: Rect
    readout: Rect  # the clock at its left, and the shot's number at its right
    keys: Rect  # the row that the playing buttons are centred in
    sides: Rect  # the row with the other buttons at its ends

    def x_of(self, share: float) -> float:
        """Where a time is, given as a share of the replay."""
        return self.track.x + share * self.track.width


@lru_cache(maxsize=4)
def bar_layout(stage: Stage) -> BarLayout:
    sheet = Sheet(stage, CLUB_ROOM)
    gap, row = sheet.gap, sheet.row_height
    page = Rect.around((stage.size[0] / 2, 0), min(stage.size[0] - 4 * gap, 1500 * sheet.unit), 0)
    narrow = page.width < (610 if sheet.compact else 840) * sheet.unit
    readout = Rect(page.x, 0.5 * gap, page.width, 3.5 * gap)
    before, after = (
        sheet.font("strong").width(widest) + 2 * gap for widest in ("00:00.00", "Shot 000 / 000")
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
        Rect(0, stage.size[1] - height, stage.size[0], height), track, readout, keys, sides
    )


def transport_scene(
    timeline: AnyTimeline, seconds: float, transport: Transport, stage: Stage
) -> Scene:
    """It covers only the bar."""
    layout, theme = bar_layout(stage), timeline.presenter.theme
    shot = f"Shot {timeline.shot_at(seconds)} / {len(timeline.shots)}"
    if not timeline.replay.game.turn_based:
        shot = clock(timeline.duration)
    time = clock(seconds, hundredths=not transport.playing)
    baked = _bar(timeline, transport, (time, shot), stage)
    track, unit = layout.track, stage.unit
    y = layout.bar.y + track.centre[1]
    knob = round(layout.x_of(seconds / timeline.duration), 1), y
    held = "timeline" in (stage.feel.pressed, stage.feel.focus)
    lift = 1.0 if held else dict(stage.feel.hover).get("timeline", 0.0)
    moving = (
        Stroke((track.x, y), knob, track.height, theme.accent),
        Ring(knob, (7.5 + 1.5 * lift) * unit, 2 * unit, theme.page_edge, theme.text),
    )
    return Scene(stage.size, baked.marks + moving, baked.controls)


@lru_cache(maxsize=2)
def _bar(
    timeline: AnyTimeline, transport: Transport, words: tuple[str, str], stage: Stage
) -> Scene:
    layout, sheet = bar_layout(stage), Sheet(stage, timeline.presenter.theme)
    buttons, readout = _buttons(timeline, transport, stage), layout.readout
    sheet.text(words[0], (readout.x, readout.centre[1]), "strong")
    sheet.text(words[1], (readout.right, readout.centre[1]), "strong", sheet.theme.muted, "right")
    bar = Baked(buttons.size, (*buttons.marks, *sheet.marks))
    return Scene(stage.size, (Picture((0, round(layout.bar.y)), bar),), buttons.controls)


@lru_cache(maxsize=2)
def _buttons(timeline: AnyTimeline, transport: Transport, stage: Stage) -> Scene:
    layout, sheet = bar_layout(stage), Sheet(stage, timeline.presenter.theme)
    gap, row = sheet.gap, sheet.row_height
    sheet.button_row([Button(Action.BACK, "Back")], layout.sides, "left")
    _playing_buttons(sheet, transport.playing, layout.keys)
    others = (
        Button(Action.TRAILS, "Trails", chosen=transport.trails),
        Button("play-on", "Play on from here", enabled=transport.can_play_on),
    )
    speed = Rect(
        layout.sides.x + sheet.button_width("Back") + 0.75 * gap, layout.sides.y, 3 * row, row
    )
    sheet.picker("speed", f"{transport.speed:g}×", speed)
    if transport.reviewing is not None:
        review, keys = [Button(REVIEW, "Review", chosen=transport.reviewing)], layout.keys
        if keys == layout.sides:
            sheet.button_row(review, keys._replace(x=speed.right + 0.75 * gap), "left")
        else:
            sheet.button_row(review, keys, "right")
    sheet.button_row(others, layout.sides, "right")
    reach = layout.track.inset(-1.5 * gap, layout.track.height / 2 - 1.5 * gap)
    sheet.control("timeline", reach, 1.5 * gap, adjustable=True)

    ground = _ground(timeline, stage.untouched)
    controls = (each.lowered(layout.bar.y) for each in sheet.controls)
    return Scene(ground.size, (Baked(ground.size, (ground, *sheet.marks)),), tuple(controls))


def with_race_button(picture: Scene, stage: Stage, theme: Theme) -> Scene:
    """In the lower left corner of what is shown above the bar."""
    sheet = Sheet(stage, theme)
    room = Rect(0, 0, *picture.size).inset(2 * sheet.gap)
    room = room._replace(y=room.bottom - sheet.row_height, height=sheet.row_height)
    sheet.button_row([Button("race", "Race this run", primary=True)], room, "left")
    return Scene(picture.size, picture.marks + sheet.marks, tuple(sheet.controls))


def _playing_buttons(sheet: Sheet, playing: bool, room: Rect) -> None:
    theme, size = sheet.theme, room.height
    names = Action.PREVIOUS, Action.LEFT, "toggle", Action.RIGHT, Action.NEXT
    for place, name in enumerate(names, -2):
        offset = place * (size + 0.75 * sheet.gap) + 0.2 * size * _sign(place)
        centre, width = (room.centre[0] + offset, room.centre[1]), size if place else 1.4 * size
        sheet.button(Button(name, "", primary=not place), Rect.around(centre, width, size))
        if abs(place) == 1:
            sheet.chevron(centre, (place, 0), theme.text)
        else:
            icon = _ICONS[name if place else "pause" if playing else "play"]
            sheet.details += _icon(icon, centre, size, theme.text if place else theme.on_accent)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _icon(parts: tuple[int, ...], centre: Point, size: float, color: Color) -> list[Mark]:
    marks: list[Mark] = []
    for place, way in enumerate(parts):
        x, y = centre[0] + (place - (len(parts) - 1) / 2) * 0.24 * size, centre[1]
        if way:
            radius = (0.2 if len(parts) > 1 else 0.26) * size
            marks.append(Triangle((x, y), radius, way, color))
        else:
            width = (0.07 if any(parts) else 0.11) * size
            marks.append(Stroke((x, y - 0.14 * size), (x, y + 0.14 * size), width, color))
    return marks


@lru_cache(maxsize=2)
def _ground(timeline: AnyTimeline, stage: Stage) -> Baked:
    """A tick under the track for each shot, and a dot over it for each pot."""
    layout, sheet = bar_layout(stage), Sheet(stage, timeline.presenter.theme)
    theme, track, unit = sheet.theme, layout.track, sheet.unit
    width, height = round(layout.bar.width), round(layout.bar.height)
    top = mix(theme.panel, theme.page_edge, 0.35)
    floor = Box(Rect(-2, -2, width + 4, height + 4), 0.0, top, mix(theme.page_edge, BLACK, 0.15))
    sheet.box(Rect(-2, 0, width + 4, sheet.hairline), 0.0, theme.line)
    sheet.box(
        track.inset(-track.height / 2, 0), track.height / 2, mix(theme.surface, theme.muted, 0.12)
    )

    def places(times: tuple[float, ...], apart: float) -> list[float]:
        """Marks that would run together are drawn once."""
        kept: list[float] = []
        for x in (round(layout.x_of(time / timeline.duration)) for time in times):
            if not kept or x - kept[-1] >= apart:
                kept.append(x)
        return kept

    for x in places(timeline.shots, 2 * sheet.hairline):
        tick = Rect(x, track.bottom + 3 * unit, sheet.hairline, 5 * unit)
        sheet.box(tick, 0.0, faded(theme.muted, 0.7))
    for x in places(timeline.pots, 2 * unit):
        dot = x, track.y - 5.5 * unit
        sheet.details.append(Ring(dot, 2.4 * unit, 0.0, CLEAR, theme.accent))
    return Baked((width, height), (floor, *sheet.marks))
