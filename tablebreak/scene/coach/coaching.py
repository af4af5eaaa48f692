"""What the coach adds to a moment of a cue game. Points are in the table's units."""

from typing import Literal

from msgspec import Struct

from tablebreak.scene.cue.guide import Path
from tablebreak.scene.geometry import Point
from tablebreak.scene.widgets import Button

RETRY = Button("retry", "Retry", primary=True)


class ShotPath(Struct, frozen=True, cache_hash=True):
    """Where a shot sends the balls that matter to it."""

    paths: tuple[tuple[int, Path], ...]  # balls, and pieces of their ways
    ghost: Point | None  # the cue ball as it meets its first ball
    rest: Point | None  # and where it stops
    place: Point | None = None  # where it is put first, from in hand
    pocket: int | None = None


class Figure(Struct, frozen=True):
    label: str
    chance: float | None  # None until it is known
    tone: Literal["accent", "text", "muted", "warning"] = "text"


class Card(Struct, frozen=True, cache_hash=True):
    heading: str
    lines: tuple[str, ...] = ()
    tip: Point | None = None  # side and top, in radii
    figures: tuple[Figure, ...] = ()
    buttons: tuple[Button, ...] = ()


class Coaching(Struct, frozen=True):
    card: Card | None
    advised: ShotPath | None = None
    played: ShotPath | None = None
