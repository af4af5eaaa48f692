"""The chart of a review. It stands on the viewer's bar, and shares the timeline's scale."""

from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from tablebreak.scene.colors import BLACK, CLEAR, faded, mix, rgb
from tablebreak.scene.geometry import Rect, along, between, heading
from tablebreak.scene.replays.playback_bar import bar_layout
from tablebreak.scene.shapes import Baked, Box, Control, Picture, Ring, Scene, Stroke
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer

CHART = "chart"  # the control's name
_SEAT_COLORS = CLUB_ROOM.accent, rgb("#8cc8f2")
_WIDE = 760  # units


class Plot(Struct, frozen=True, cache_hash=True):
    names: tuple[str, ...]
    times: tuple[float, ...]  # of each shot's start and of the end, as shares of the replay
    standings: tuple[float, ...] = ()  # the first seat's standing at each time, from 0 to 1, so far


class Pin(Struct, frozen=True):
    shot: int  # from 1
    cost: float
    chosen: bool


class _Layout(NamedTuple):
    """`panel` is in screen coordinates. The others measure y from its top."""

    panel: Rect
    header: Rect
    plot: Rect

    def point(self, time: float, standing: float) -> tuple[float, float]:
        return self.plot.x + time * self.plot.width, self.plot.bottom - standing * self.plot.height


def pin_control(rank: int) -> str:
    return f"costliest {rank}"


def chart_layout(viewport: Viewport) -> _Layout:
    ui, bar = UiLayer(viewport, CLUB_ROOM), bar_layout(viewport)
    gap, short = ui.gap, viewport.size[1] < 480 * ui.unit
    header = Rect(bar.keys.x, gap, bar.keys.width, 0.85 * ui.row_height)
    plot = Rect(bar.track.x, header.bottom + gap, bar.track.width, (4.5 if short else 5.5) * gap)
    height = max(round(plot.bottom + gap), 1)
    return _Layout(Rect(0, round(bar.bar.y) - height, viewport.size[0], height), header, plot)


def chart_scene(
    plot: Plot, pins: tuple[Pin, ...], done: float, now: float, viewport: Viewport
) -> Scene:
    """`done` is the review's progress and `now` the playhead's, both from 0 to 1."""
    unit = viewport.unit
    at = max(bisect_right(plot.times, now) - 1, 0)  # a ball may be placed before the first shot
    baked, layout = _annotations(plot, pins, at, done == 1.0, viewport)
    x, top = round(layout.point(now, 0.0)[0], 1), layout.panel.y
    ends = (x, top + layout.plot.y), (x, top + layout.plot.bottom)
    cursor = Stroke(*ends, 1.5 * unit, faded(CLUB_ROOM.text, 0.8))
    moving = [] if any(pin.chosen for pin in pins) else [cursor]
    if done < 1.0:
        reach = done * viewport.size[0] + 1
        moving.append(Stroke((0, top + unit), (reach, top + unit), 2 * unit, CLUB_ROOM.accent))
    return Scene(viewport.size, (*baked.drawables, *moving), baked.controls)


@lru_cache(maxsize=2)
def _annotations(
    plot: Plot, pins: tuple[Pin, ...], at: int, whole: bool, viewport: Viewport
) -> tuple[Scene, _Layout]:
    layout, ui = chart_layout(viewport), UiLayer(viewport, CLUB_ROOM)
    header, gap, theme = layout.header, ui.gap, ui.theme
    x, y = header.x, header.centre[1]
    for seat, name in enumerate(plot.names):
        ui.details.append(Ring((x + 0.5 * gap, y), 0.5 * gap, 0.0, CLEAR, _SEAT_COLORS[seat]))
        x += 2.25 * gap + ui.text(name, (x + 1.5 * gap, y), "small", theme.muted)
        if at < len(plot.standings):
            percent = round(100 * plot.standings[at])
            ui.text(f"{100 - percent if seat else percent}%", (x, y), "strong")
        x += ui.font("strong").width("100%") + gap

    wide = header.width > _WIDE * ui.unit
    buttons = [
        Button(
            pin_control(rank),
            f"{rank}. Shot {pin.shot}, −{pin.cost:.0%}" if wide else f"{rank}.",
            chosen=pin.chosen,
        )
        for rank, pin in enumerate(pins, 1)
    ]
    right = header.right - ui.button_row(buttons, header, "right") - gap * bool(pins)
    status = ("Costliest" if pins else "No costly shot") if whole else "Reviewing…"
    if x + ui.font("small").width(status) <= right:
        ui.text(status, (right, y), "small", theme.muted, "right")
    _pins(ui, layout, plot, pins)

    background = _background(plot, viewport.neutral)
    picture = Picture(
        (0, round(layout.panel.y)), Baked(background.size, (background, *ui.drawables))
    )
    controls = *ui.controls, Control(CHART, layout.plot, adjustable=True)
    on_screen = tuple(each.lowered(layout.panel.y) for each in controls)
    return Scene(viewport.size, (picture,), on_screen), layout


def _pins(ui: UiLayer, layout: _Layout, plot: Plot, pins: tuple[Pin, ...]) -> None:
    """Mark each costly shot on the emptier side of the line, clear of the previous mark."""
    theme, radius, last = ui.theme, 1.15 * ui.gap, float("-inf")
    for rank, pin in sorted(enumerate(pins, 1), key=lambda each: each[1].shot):
        time, standing = plot.times[pin.shot - 1], plot.standings[pin.shot - 1]
        foot = layout.point(time, standing)
        y = layout.plot.bottom - radius if standing > 0.5 else layout.plot.y + radius
        last = max(foot[0], last + 2.2 * radius)
        head = last, y
        ui.details += [
            Stroke(foot, along(head, heading(head, foot), radius), ui.unit, theme.warning),
            Ring(foot, 0.4 * ui.gap, 0.0, CLEAR, theme.warning),
            Ring(head, radius, 2 * ui.unit, theme.text if pin.chosen else CLEAR, theme.warning),
        ]
        ui.text(str(rank), head, "small", theme.on_accent, "centre")


@lru_cache(maxsize=2)
def _background(plot: Plot, viewport: Viewport) -> Baked:
    """A point before each shot. The line has the color of whoever leads."""
    layout, ui = chart_layout(viewport), UiLayer(viewport, CLUB_ROOM)
    theme, area = ui.theme, layout.plot
    width, height = round(layout.panel.width), round(layout.panel.height)
    floor = mix(theme.panel, theme.page_edge, 0.35)
    ui.box(Rect(-2, 0, width + 4, ui.hairline), 0.0, theme.line)
    ui.box(Rect(area.x, area.centre[1], area.width, ui.hairline), 0.0, theme.line)
    points = [layout.point(*each) for each in zip(plot.times, plot.standings, strict=False)]
    even, colors = area.centre[1], (_SEAT_COLORS[0], _SEAT_COLORS[len(plot.names) > 1])
    for start, end in pairwise(points):
        crosses = (start[1] - even) * (end[1] - even) < 0.0
        level = [between(start, end, (even - start[1]) / (end[1] - start[1]))] if crosses else []
        for a, b in pairwise([start, *level, end]):
            ui.details.append(Stroke(a, b, 2 * ui.unit, colors[a[1] + b[1] > 2 * even]))
    if len(plot.times) * 1.5 * ui.gap < area.width:
        dots = (Ring(at, 2.8 * ui.unit, 0.0, CLEAR, colors[at[1] > even]) for at in points)
        ui.details += dots
    upper, lower = (mix(mix(floor, BLACK, 0.2), color, 0.1) for color in colors)
    well = Box(area.inset(-0.4 * ui.gap).snapped(), 0.75 * ui.gap, upper, lower)
    page = Box(Rect(-2, -2, width + 4, height + 4), 0.0, mix(floor, theme.page, 0.3), floor)
    return Baked((width, height), (page, well, *ui.drawables))
