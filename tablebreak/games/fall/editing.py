"""The changes that the editor can make. Each gives a new level, with no medals."""

import math
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from tablebreak.games.fall.level import (
    CORE_RADIUS,
    FIELD,
    ORB_RADIUS,
    THICKNESS,
    Gate,
    Level,
    Mover,
    Point,
    Wall,
    Well,
)

Kind = Literal["stars", "walls", "movers", "gates", "wells"]
Handle = Literal["body", "size", "travel"]

SNAP = 20.0


class Piece(NamedTuple):
    kind: Kind | Literal["start"]
    number: int = 0

    def of(self, level: Level) -> Any:
        return level.start if self.kind == "start" else getattr(level, self.kind)[self.number]


def piece_at(level: Level, point: Point, slack: float) -> Piece | None:
    """The nearest piece within `slack`. A star or a core wins over a wall that it lies on."""
    pieces = [Piece("start")]
    for kind in ("stars", "wells", "gates", "movers", "walls"):
        pieces += [Piece(kind, number) for number in range(len(getattr(level, kind)))]

    def gap(piece: Piece) -> float:
        thing = piece.of(level)
        if isinstance(thing, Wall):
            x, y = point[0] - thing.x, point[1] - thing.y
            return math.hypot(max(-x, 0, x - thing.width), max(-y, 0, y - thing.height))
        radius = CORE_RADIUS if isinstance(thing, Well) else ORB_RADIUS
        return math.dist(point, handles(level, piece)["body"]) - radius

    nearest = min(pieces, key=gap)
    return nearest if gap(nearest) <= slack else None


def handles(level: Level, piece: Piece) -> dict[Handle, Point]:
    """The points by which a piece can be dragged."""
    thing = piece.of(level)
    if isinstance(thing, Well):
        side = 1 if thing.x + thing.radius <= FIELD[0] else -1
        return {"body": (thing.x, thing.y), "size": (thing.x + side * thing.radius, thing.y)}
    if not isinstance(thing, Wall):
        return {"body": thing}
    x, y, half = thing.x, thing.y, THICKNESS / 2
    found: dict[Handle, Point] = {
        "body": (x + half, y + half),  # so that thin walls lie along the lines that they snap to
        "size": (x + thing.width - half, y + thing.height - half),
    }
    if isinstance(thing, Mover):
        dx, dy = thing.travel
        found["travel"] = x + thing.width / 2 + dx, y + thing.height / 2 + dy
    return found


def placed(level: Level, kind: Kind, point: Point) -> tuple[Level, Piece]:
    """Add a piece at `point`. A gate is opened by the newest star, so there must be one."""
    x, y = point
    corner = max(x - THICKNESS / 2, 0), max(y - THICKNESS / 2, 0)
    box = *corner, THICKNESS, THICKNESS + 6 * SNAP
    thing = {
        "stars": point,
        "walls": Wall(*box),
        "movers": Mover(*box, (8 * SNAP if x < FIELD[0] / 2 else -8 * SNAP, 0), 4),
        "gates": Gate(*box, len(level.stars) - 1),
        "wells": Well(x, y, 180, 900),
    }[kind]
    things = getattr(level, kind)
    return replace(level.without_medals(), **{kind: (*things, thing)}), Piece(kind, len(things))


def dragged(level: Level, piece: Piece, handle: Handle, point: Point) -> Level:
    """The level with the piece's `handle` moved to `point`, which must be in the field."""
    thing, (x, y), half = piece.of(level), point, THICKNESS / 2
    if isinstance(thing, Well) and handle == "size":
        radius = min(max(round(math.dist(point, (thing.x, thing.y))), 40), 400)
        return changed(level, piece, radius=radius)
    if isinstance(thing, Well):
        return changed(level, piece, x=x, y=y)
    if not isinstance(thing, Wall):
        return _replace_piece(level, piece, point)
    if handle == "body":
        left, top = min(x - half, FIELD[0] - thing.width), min(y - half, FIELD[1] - thing.height)
        return changed(level, piece, x=max(left, 0), y=max(top, 0))
    if handle == "travel":
        dx, dy = x - thing.x - thing.width / 2, y - thing.y - thing.height / 2
        # A nearly horizontal or vertical track snaps to exactly that.
        return changed(level, piece, travel=tuple(d * (abs(d) >= SNAP) + 0.0 for d in (dx, dy)))
    # The corner may be dragged past the one that stays.
    (left, right), (top, bottom) = sorted((thing.x + half, x)), sorted((thing.y + half, y))
    left, top = max(left - half, 0), max(top - half, 0)
    return changed(
        level, piece, x=left, y=top, width=right + half - left, height=bottom + half - top
    )


def changed(level: Level, piece: Piece, **fields: object) -> Level:
    return _replace_piece(level, piece, replace(piece.of(level), **fields))


def removed(level: Level, piece: Piece) -> Level:
    """Remove a piece, which must not be the start. Removing a star also removes its gates."""
    things = list(getattr(level, piece.kind))
    del things[piece.number]
    changes = {piece.kind: tuple(things)}
    if piece.kind == "stars":
        changes["gates"] = tuple(
            replace(gate, star=gate.star - (gate.star > piece.number))
            for gate in level.gates
            if gate.star != piece.number
        )
    return replace(level.without_medals(), **changes)


def snapped(point: Point, step: float) -> Point:
    x, y = (
        min(max(round(at / step) * step, 0), side) for at, side in zip(point, FIELD, strict=True)
    )
    return x, y


def _replace_piece(level: Level, piece: Piece, thing: Any) -> Level:
    if thing == piece.of(level):
        return level
    if piece.kind != "start":
        things = getattr(level, piece.kind)
        thing = (*things[: piece.number], thing, *things[piece.number + 1 :])
    return replace(level.without_medals(), **{piece.kind: thing})
