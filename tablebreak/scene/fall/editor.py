"""The editor's picture: the level above, and its tools below."""

from functools import lru_cache
from typing import NamedTuple

from tablebreak.games.fall.editing import Piece, handles
from tablebreak.games.fall.flight import flown
from tablebreak.games.fall.level import FIELD, ORB_RADIUS, Gate, Level, Mover, Wall, Well
from tablebreak.scene.colors import CLEAR, WHITE, faded
from tablebreak.scene.fall.effects import old_trail
from tablebreak.scene.fall.palettes import PALETTES, Colors
from tablebreak.scene.fall.shapes import Orb
from tablebreak.scene.fall.view import View
from tablebreak.scene.fall.world import world_marks
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Box, Control, Mark, Ring, Scene, Stroke
from tablebreak.scene.viewport import Stage
from tablebreak.scene.widgets import Button, Sheet, wrapped_rows


class Toolbar(NamedTuple):
    buttons: tuple[Button, ...]
    pickers: tuple[tuple[str, str], ...]  # the chosen piece's: each name and value
    hint: str


class Board(NamedTuple):
    level: Level
    chosen: Piece | None
    dragging: bool  # the chosen piece
    cursor: Point | None  # in the field; for keys and gamepads
    toolbar: Toolbar


def board_view(buttons: tuple[Button, ...], stage: Stage) -> View:
    sheet = Sheet(stage, PALETTES["midnight"].theme)
    room = Rect(0, 0, stage.size[0], _rows(buttons, sheet)[0].y)
    return View.fitting(FIELD, room.inset(sheet.gap))


def board_scene(board: Board, stage: Stage) -> Scene:
    level, colors = board.level, PALETTES[board.level.palette]
    view = board_view(board.toolbar.buttons, stage)
    steers = level.gold.steers if level.gold else ()
    solution = old_trail(flown(level, steers), view) if steers else ()
    lifted = board.chosen.of(level) if board.chosen and board.dragging else None
    marks = world_marks(level, view, stage.size, beneath=solution, lifted=lifted)
    marks.append(Orb(view.to_screen(level.start), ORB_RADIUS * view.scale, (0, 1), colors.neon))
    if board.chosen:
        marks += _selection(level, board.chosen, view, stage.unit)
    if board.cursor:
        (x, y), unit = view.to_screen(board.cursor), stage.unit
        for dx, dy in ((unit, 0), (-unit, 0), (0, unit), (0, -unit)):
            marks.append(
                Stroke((x + 5 * dx, y + 5 * dy), (x + 14 * dx, y + 14 * dy), 2 * unit, WHITE)
            )
    tools, controls = _toolbar(board.toolbar, stage, colors)
    return Scene(stage.size, (*marks, *tools), controls)


def _selection(level: Level, piece: Piece, view: View, unit: float) -> list[Mark]:
    thing, grips, ink = piece.of(level), handles(level, piece), faded(WHITE, 0.9)
    marks: list[Mark] = []
    if isinstance(thing, Wall):
        marks.append(Box(view.box(thing).inset(-5 * unit), 4 * unit, CLEAR, CLEAR, ink, 1.5 * unit))
    else:
        radius = (28 if isinstance(thing, Well) else 23) * view.scale
        marks.append(Ring(view.to_screen(grips["body"]), radius, 1.5 * unit, ink))
    if isinstance(thing, Mover):
        marks.append(Box(view.box(thing, thing.travel), 0, CLEAR, CLEAR, faded(ink, 0.4), unit))
    if isinstance(thing, Gate):
        ends = view.box(thing).centre, view.to_screen(level.stars[thing.star])
        marks.append(Stroke(*ends, 1.5 * unit, faded(ink, 0.6), dash=9 * unit))
    night = PALETTES[level.palette].night
    for handle, point in grips.items():
        if handle != "body":
            marks.append(Ring(view.to_screen(point), 6 * unit, 2 * unit, night, WHITE))
    return marks


def _rows(buttons: tuple[Button, ...], sheet: Sheet) -> tuple[Rect, list[list[float]]]:
    """The line for the hint, and the widths of the buttons in each row under it."""
    gap, page = sheet.gap, sheet.stage.rect.inset(sheet.gap)
    widths = [sheet.button_width(button.label) for button in buttons]
    rows = wrapped_rows(widths, page.width, 0.75 * gap)
    height = max(0.85 * sheet.row_height, 2 * sheet.line_height("small") * sheet.stage.upright)
    top = page.bottom - len(rows) * (sheet.row_height + 0.75 * gap) - height
    return Rect(page.x, top, page.width, height), rows


@lru_cache(maxsize=2)
def _toolbar(
    toolbar: Toolbar, stage: Stage, colors: Colors
) -> tuple[tuple[Mark, ...], tuple[Control, ...]]:
    sheet = Sheet(stage, colors.theme)
    gap, (line, rows) = sheet.gap, _rows(toolbar.buttons, sheet)
    y, buttons = line.bottom + 0.75 * gap, list(toolbar.buttons)
    for row in rows:
        sheet.button_row(
            buttons[: len(row)], Rect(line.x, y, line.width, sheet.row_height), "centre"
        )
        y, buttons = y + sheet.row_height + 0.75 * gap, buttons[len(row) :]
    width, count = 26 * gap, len(toolbar.pickers)
    for place, (name, value) in enumerate(toolbar.pickers):
        x = line.centre[0] + (place - (count - 1) / 2) * (width + gap)
        sheet.picker(name, value, Rect.around((x, line.centre[1]), width, 0.85 * sheet.row_height))
    if not count:
        lines = sheet.font("small").wrapped(toolbar.hint, line.width, 1 + stage.upright)
        top = line.centre[1] - len(lines) * sheet.line_height("small") / 2
        sheet.lines(lines, (line.centre[0], top), "small", sheet.theme.muted, "centre")
    return sheet.marks, tuple(sheet.controls)
