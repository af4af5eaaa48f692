"""A level under the editor's hand: what is chosen, what is dragged, and what can be undone."""

import math
from collections.abc import Callable
from typing import NamedTuple

from tablebreak.games.fall import editing
from tablebreak.games.fall.editing import Handle, Kind, Piece
from tablebreak.games.fall.level import MOST, Level, Point


class _Drag(NamedTuple):
    piece: Piece
    handle: Handle
    base: Level  # as it was when the piece was taken hold of
    start: Point


class Draft:
    """`changed` hears of each finished change, and `notify` of each that is refused."""

    def __init__(
        self, level: Level, changed: Callable[[], None], notify: Callable[[str], None]
    ) -> None:
        self.level = self._settled = level
        self.chosen: Piece | None = None
        self.snap = True
        self.past: list[Level] = []
        self.future: list[Level] = []
        self._changed, self._notify = changed, notify
        self._drag: _Drag | None = None

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def can_delete(self) -> bool:
        return self.chosen is not None and self.chosen.kind != "start"

    @property
    def step(self) -> float:
        return editing.SNAP if self.snap else 1.0

    def take_hold(self, point: Point, tool: Kind, slack: float) -> None:
        """Of a handle or a piece; or, where there is neither, of a new piece."""
        level = self.level
        grips = editing.handles(level, self.chosen) if self.chosen else {}
        near = (h for h, at in grips.items() if h != "body" and math.dist(at, point) <= 2 * slack)
        if self.chosen and (handle := next(near, None)):
            self._drag = _Drag(self.chosen, handle, level, point)
        elif piece := editing.piece_at(level, point, slack):
            self.chosen, self._drag = piece, _Drag(piece, "body", level, point)
        elif len(getattr(level, tool)) >= MOST[tool]:
            self._notify(f"A level can have at most {MOST[tool]} {tool}.")
        elif tool == "gates" and not level.stars:
            self._notify("Place a star first, to open the gate.")
        else:
            self.level, self.chosen = editing.placed(level, tool, editing.snapped(point, self.step))
            grip: Handle = "body" if tool == "stars" else "size"
            self._drag = _Drag(self.chosen, grip, self.level, point)

    def drag(self, point: Point) -> None:
        if not self._drag:
            return
        piece, handle, base, start = self._drag
        if self.level is base and math.dist(point, start) < self.step / 2:
            return  # a click only chooses, and leaves a new piece at its usual size
        if handle == "body":
            x, y = editing.handles(base, piece)["body"]
            point = x + point[0] - start[0], y + point[1] - start[1]
        self.level = editing.dragged(base, piece, handle, editing.snapped(point, self.step))

    def let_go(self) -> None:
        self._drag = None
        self.become(self.level)

    def cancel(self) -> None:
        if self._drag:
            self._drag, self.chosen, self.level = None, None, self._settled

    def delete(self) -> None:
        self.let_go()
        if self.chosen and self.can_delete:
            piece, self.chosen = self.chosen, None
            self.become(editing.removed(self.level, piece))

    def become(self, level: Level) -> None:
        if level != self._settled:
            self.past.append(self._settled)
            self.future.clear()
            self._settle(level)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, source: list[Level], behind: list[Level]) -> None:
        if self._drag:
            self.cancel()
        elif source:
            behind.append(self.level)
            self.chosen = None
            self._settle(source.pop())

    def _settle(self, level: Level) -> None:
        self.level = self._settled = level
        self._changed()
