"""What the coach adds to a moment of a cue game. Points are in the table's units."""

from typing import Any, Literal

from msgspec import Struct

from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, CueState
from tablebreak.scene.cue.guide import GuideBuilder
from tablebreak.scene.cue.polyline import BallPath
from tablebreak.scene.geometry import Point
from tablebreak.scene.widgets import Button

RETRY = Button("retry", "Retry", primary=True)


class ShotPath(Struct, frozen=True, cache_hash=True):
    """Where a shot sends the balls that matter to it."""

    paths: tuple[BallPath, ...]  # in pieces
    ghost: Point | None  # the cue ball as it meets its first ball
    rest: Point | None  # where the cue ball stops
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


def shot_path(game: CueGame[Any], state: CueState, strike: Strike, ball: int | None) -> ShotPath:
    """The paths of the cue ball, the first ball hit, and `ball`. Too slow to call in a frame."""
    builder = GuideBuilder(game, state, strike, "full", ())
    while builder.grow():
        pass
    rest = game.trace(state, strike).rest
    guide, struck = builder.guide, rest.first_hit[0]
    paths = (piece for piece in guide.paths if piece[0] in (CUE_BALL, struck, ball))
    x, y = rest.contact[0].tolist()
    return ShotPath(((CUE_BALL, guide.line), *paths), (x, y) if struck > 0 else None, guide.rest)
