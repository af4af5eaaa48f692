"""The level being edited, with its selection, its drag and its undo history."""

import math
from collections.abc import Callable
from typing import NamedTuple

from tablebreak.games.fall import editing
from tablebreak.games.fall.editing import Handle, Kind, Piece
from tablebreak.games.fall.level import MOST, Level, Point


class _Drag(NamedTuple):
    piece: Piece
    handle: Handle
    base: Level  # as it was when the drag began
    start: Point


class Draft:
    """`changed` is called after each edit, and `notify` with the reason for a refused one."""

    def __init__(
        self, level: Level, changed: Callable[[], None], notify: Callable[[str], None]
    ) -> None:
        self.level = self._committed = level
        self.selected: Piece | None = None
        self.snap = True
        self.undo_stack: list[Level] = []
        self.redo_stack: list[Level] = []
        self._changed, self._notify = changed, notify
        self._drag: _Drag | None = None

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def can_delete(self) -> bool:
        return self.selected is not None and self.selected.kind != "start"

    @property
    def step(self) -> float:
        return editing.SNAP if self.snap else 1.0

    def grab(self, point: Point, tool: Kind, grab_radius: float) -> None:
        """Start dragging the handle or piece at `point`, or a new piece if there is none."""
        level = self.level
        grips = editing.handles(level, self.selected) if self.selected else {}
        near = (
            h for h, at in grips.items() if h != "body" and math.dist(at, point) <= 2 * grab_radius
        )
        if self.selected and (handle := next(near, None)):
            self._drag = _Drag(self.selected, handle, level, point)
        elif piece := editing.piece_at(level, point, grab_radius):
            self.selected, self._drag = piece, _Drag(piece, "body", level, point)
        elif len(getattr(level, tool)) >= MOST[tool]:
            self._notify(f"A level can have at most {MOST[tool]} {tool}.")
        elif tool == "gates" and not level.stars:
            self._notify("Place a star first, to open the gate.")
        else:
            self.level, self.selected = editing.placed(
                level, tool, editing.snapped(point, self.step)
            )
            grip: Handle = "body" if tool == "stars" else "size"
            self._drag = _Drag(self.selected, grip, self.level, point)

    def drag(self, point: Point) -> None:
        if not self._drag:
            return
        piece, handle, base, start = self._drag
        if self.level is base and math.dist(point, start) < self.step / 2:
            return  # a click only selects, and leaves a new piece at its usual size
        if handle == "body":
            x, y = editing.handles(base, piece)["body"]
            point = x + point[0] - start[0], y + point[1] - start[1]
        self.level = editing.dragged(base, piece, handle, editing.snapped(point, self.step))

    def release(self) -> None:
        self._drag = None
        self.commit(self.level)

    def cancel(self) -> None:
        if self._drag:
            self._drag, self.selected, self.level = None, None, self._committed

    def delete(self) -> None:
        self.release()
        if self.selected and self.can_delete:
            piece, self.selected = self.selected, None
            self.commit(editing.removed(self.level, piece))

    def commit(self, level: Level) -> None:
        if level != self._committed:
            self.undo_stack.append(self._committed)
            self.redo_stack.clear()
            self._set_level(level)

    def undo(self) -> None:
        self._step_history(self.undo_stack, self.redo_stack)

    def redo(self) -> None:
        self._step_history(self.redo_stack, self.undo_stack)

    def _step_history(self, source: list[Level], behind: list[Level]) -> None:
        if self._drag:
            self.cancel()
        elif source:
            behind.append(self.level)
            self.selected = None
            self._set_level(source.pop())

    def _set_level(self, level: Level) -> None:
        self.level = self._committed = level
        self._changed()
