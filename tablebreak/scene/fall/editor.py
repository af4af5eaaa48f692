"""The editor's picture: the level above, and its tools below."""

from functools import lru_cache
from typing import NamedTuple

from tablebreak.games.fall.editing import Piece, handles
from tablebreak.games.fall.flight import flown
from tablebreak.games.fall.level import FIELD, ORB_RADIUS, Gate, Level, Mover, Wall, Well
from tablebreak.scene.colors import CLEAR, WHITE, faded
from tablebreak.scene.fall.camera import FieldCamera
from tablebreak.scene.fall.palettes import PALETTES, Colors
from tablebreak.scene.fall.shapes import Orb
from tablebreak.scene.fall.world import world_shapes
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.notices import notice_strip
from tablebreak.scene.shapes import Box, Control, Drawable, Ring, Scene, Stroke
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer, wrapped_rows


class Toolbar(NamedTuple):
    buttons: tuple[Button, ...]
    pickers: tuple[tuple[str, str], ...]  # the selected piece's properties, as names and values
    hint: str


class EditorState(NamedTuple):
    level: Level
    selected: Piece | None
    dragging: bool  # the selected piece is being dragged
    cursor: Point | None  # in the field; for keys and gamepads
    toolbar: Toolbar


def editor_camera(buttons: tuple[Button, ...], viewport: Viewport) -> FieldCamera:
    ui = UiLayer(viewport, PALETTES["midnight"].theme)
    top = _notice_area(viewport).bottom - ui.gap / 2
    room = Rect(0, top, viewport.size[0], _toolbar_layout(buttons, ui)[0].y - top)
    return FieldCamera.fitting(FIELD, room.inset(ui.gap))


def editor_scene(editor: EditorState, viewport: Viewport) -> Scene:
    level, colors = editor.level, PALETTES[editor.level.palette]
    camera = editor_camera(editor.toolbar.buttons, viewport)
    steers = level.gold.steers if level.gold else ()
    solution = flown(level, steers) if steers else None
    dragged = editor.selected.of(level) if editor.selected and editor.dragging else None
    drawables = world_shapes(level, camera, viewport.size, old_run=solution, dragged=dragged)
    drawables.append(
        Orb(camera.to_screen(level.start), ORB_RADIUS * camera.scale, (0, 1), colors.neon)
    )
    if editor.selected:
        drawables += _selection(level, editor.selected, camera, viewport.unit)
    if editor.cursor:
        (x, y), unit = camera.to_screen(editor.cursor), viewport.unit
        for dx, dy in ((unit, 0), (-unit, 0), (0, unit), (0, -unit)):
            drawables.append(
                Stroke((x + 5 * dx, y + 5 * dy), (x + 14 * dx, y + 14 * dy), 2 * unit, WHITE)
            )
    tools, controls = _toolbar(editor.toolbar, viewport, colors)
    return Scene(viewport.size, (*drawables, *tools), controls, notice_area=_notice_area(viewport))


def _notice_area(viewport: Viewport) -> Rect:
    """A strip above the field, since any part of the field may be in use."""
    ui = UiLayer(viewport, PALETTES["midnight"].theme)
    return notice_strip(ui, viewport.rect.centre)._replace(y=ui.gap / 2)


def _selection(level: Level, piece: Piece, camera: FieldCamera, unit: float) -> list[Drawable]:
    thing, grips, ink = piece.of(level), handles(level, piece), faded(WHITE, 0.9)
    drawables: list[Drawable] = []
    if isinstance(thing, Wall):
        drawables.append(
            Box(camera.box(thing).inset(-5 * unit), 4 * unit, CLEAR, CLEAR, ink, 1.5 * unit)
        )
    else:
        radius = (28 if isinstance(thing, Well) else 23) * camera.scale
        drawables.append(Ring(camera.to_screen(grips["body"]), radius, 1.5 * unit, ink))
    if isinstance(thing, Mover):
        drawables.append(
            Box(camera.box(thing, thing.travel), 0, CLEAR, CLEAR, faded(ink, 0.4), unit)
        )
    if isinstance(thing, Gate):
        ends = camera.box(thing).centre, camera.to_screen(level.stars[thing.star])
        drawables.append(Stroke(*ends, 1.5 * unit, faded(ink, 0.6), dash=9 * unit))
    night = PALETTES[level.palette].night
    for handle, point in grips.items():
        if handle != "body":
            drawables.append(Ring(camera.to_screen(point), 6 * unit, 2 * unit, night, WHITE))
    return drawables


def _toolbar_layout(buttons: tuple[Button, ...], ui: UiLayer) -> tuple[Rect, list[list[float]]]:
    """The line for the hint, and the widths of the buttons in each row under it."""
    gap, page = ui.gap, ui.viewport.rect.inset(ui.gap)
    widths = [ui.button_width(button.label) for button in buttons]
    rows = wrapped_rows(widths, page.width, 0.75 * gap)
    height = max(0.85 * ui.row_height, 2 * ui.line_height("small") * ui.viewport.upright)
    top = page.bottom - len(rows) * (ui.row_height + 0.75 * gap) - height
    return Rect(page.x, top, page.width, height), rows


@lru_cache(maxsize=2)
def _toolbar(
    toolbar: Toolbar, viewport: Viewport, colors: Colors
) -> tuple[tuple[Drawable, ...], tuple[Control, ...]]:
    ui = UiLayer(viewport, colors.theme)
    gap, (line, rows) = ui.gap, _toolbar_layout(toolbar.buttons, ui)
    y, buttons = line.bottom + 0.75 * gap, list(toolbar.buttons)
    for row in rows:
        ui.button_row(buttons[: len(row)], Rect(line.x, y, line.width, ui.row_height), "centre")
        y, buttons = y + ui.row_height + 0.75 * gap, buttons[len(row) :]
    width, count = 26 * gap, len(toolbar.pickers)
    for place, (name, value) in enumerate(toolbar.pickers):
        x = line.centre[0] + (place - (count - 1) / 2) * (width + gap)
        ui.picker(name, value, Rect.around((x, line.centre[1]), width, 0.85 * ui.row_height))
    if not count:
        lines = ui.font("small").wrapped(toolbar.hint, line.width, 1 + viewport.upright)
        top = line.centre[1] - len(lines) * ui.line_height("small") / 2
        ui.lines(lines, (line.centre[0], top), "small", ui.theme.muted, "centre")
    return ui.drawables, tuple(ui.controls)
