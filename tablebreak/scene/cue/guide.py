"""The aim guide. It is the engine's own forecast, so it has the shot's swerve and throw."""

import math
from collections.abc import Container, Iterator
from itertools import chain, pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, CueState
from tablebreak.physics import Table
from tablebreak.physics.preview import ShotPreview
from tablebreak.scene.cue.polyline import BallPath, Path, polyline
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, along, between, heading
from tablebreak.storage.settings import GuideLength

# In ball radii.
_STUB = 7.5  # for a ball that takes all of the speed
_SPIN_STUB = 13.0  # real balls are smaller, and follow and draw need room to show
_SHORT = 14.0
_SHORTEST_DRAWN = 0.15  # a move too small to be worth a stroke
_SPIN_SHOWN = 0.4  # seconds after the contact
_PACK_DELAY = 5  # frames that the aim must rest on a pack before the blow is worked out
_CONTACTS = ("ball", "cushion", "pocket")


class Guide(Struct, frozen=True):
    line: Path  # the cue ball's path to its first contact
    contact: Point  # the cue ball there, or at rest if it meets nothing
    struck: int | None = None  # the ball that it meets
    ghost: bool = True  # the contact is marked on the table
    stubs: tuple[BallPath, ...] = ()  # how each ball sets off from the contact
    paths: tuple[BallPath, ...] = ()  # the full paths, in pieces and in order of time
    rest: Point | None = None  # where the cue ball stops
    wrong: bool = False  # the first ball is not on, or the cue ball drops


class GuideBuilder:
    """Makes a rough guide at once, and adds the expensive parts while the aim is still."""

    def __init__(
        self,
        game: CueGame[Any],
        state: CueState,
        strike: Strike,
        length: GuideLength,
        fair: Container[int],
    ) -> None:
        shot = game.preview(state, strike)
        self.guide = _to_first_contact(shot, length, fair)
        self._steps: Iterator[bool] = iter(())
        if length != "short" and shot.meets_anything:
            self._steps = self._add_stubs(shot)
            if not shot.breaks_a_pack:
                self.grow()
        if length == "full":
            self._steps = chain(self._steps, self._add_full_paths(game, state, strike))

    def grow(self) -> bool:
        """Call it once a frame. Returns whether there may be more."""
        return next(self._steps, False)

    def _add_stubs(self, shot: ShotPreview) -> Iterator[bool]:
        if shot.breaks_a_pack:
            yield from [True] * _PACK_DELAY
        self.guide = replace(self.guide, stubs=_stubs(shot))

    def _add_full_paths(
        self, game: CueGame[Any], state: CueState, strike: Strike
    ) -> Iterator[bool]:
        shot = game.trace(state, strike)
        drawn_until: dict[int, float] = {}
        for event in iter(shot.extend, None):
            for ball in event.balls if drawn_until or event.kind in _CONTACTS else ():
                path = polyline(shot, ball, [drawn_until.get(ball, event.time), event.time])
                if (
                    math.dist(path[0], path[-1]) > _SHORTEST_DRAWN * shot.table.ball_radius
                    or len(path) > 2
                ):
                    self.guide = replace(self.guide, paths=(*self.guide.paths, (ball, path)))
                drawn_until[ball] = event.time
            yield True
        down = bool(shot.rest.potted[0, CUE_BALL])
        rest = None if down else shot.place(CUE_BALL, shot.duration)
        self.guide = replace(self.guide, stubs=(), rest=rest, wrong=self.guide.wrong or down)


def _to_first_contact(shot: ShotPreview, length: GuideLength, fair: Container[int]) -> Guide:
    line, struck = _path_between(shot, CUE_BALL, 0.0, shot.time), shot.struck
    if length == "short":
        return Guide(_cut(line, _SHORT * shot.table.ball_radius), line[-1], struck, ghost=False)
    return Guide(line, line[-1], struck, wrong=shot.drops or bool(struck and struck not in fair))


def _stubs(shot: ShotPreview) -> tuple[BallPath, ...]:
    """Stubs show how the balls set off, and take no account of any others in their way."""
    table = shot.table
    longest = table.ball_radius * (_SPIN_STUB if table.has_spin else _STUB)
    seconds = longest / max(shot.part(), table.ball_radius)
    end = shot.time + max(seconds, _SPIN_SHOWN if table.has_spin and shot.struck else 0.0)
    paths = (_cut(_path_between(shot, ball, shot.time, end), longest) for ball in shot.balls)
    return tuple(zip(shot.balls, (_cut_at_cushions(path, table) for path in paths), strict=True))


def _path_between(shot: ShotPreview, ball: int, start: float, end: float) -> Path:
    return polyline(shot, ball, [start, *(at for at in shot.turns(ball) if start < at < end), end])


def _cut_at_cushions(path: Path, table: Table) -> Path:
    for count, (a, b) in enumerate(pairwise(path), 1):
        shares = [
            max((clamp(end, low, high) - start) / (end - start), 0.0)
            for start, end, low, high in zip(a, b, table.low, table.high, strict=True)
            if start != end and not low <= end <= high
        ]
        if shares:
            return *path[:count], between(a, b, min(*shares, 1.0))
    return path


def _cut(path: Path, length: float) -> Path:
    for count, (a, b) in enumerate(pairwise(path), 1):
        if math.dist(a, b) >= length:
            return *path[:count], along(a, heading(a, b), length)
        length -= math.dist(a, b)
    return path
