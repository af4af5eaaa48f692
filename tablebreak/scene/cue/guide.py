"""The aim guide. It is the engine's own forecast, so it has the shot's swerve and throw."""

import math
from collections.abc import Container, Iterator
from functools import partial
from itertools import chain, pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, CueState
from tablebreak.physics import Table, Trace
from tablebreak.physics.preview import ShotPreview
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, along, between, heading
from tablebreak.storage.settings import GuideLength

# In ball radii.
_STUB = 7.5  # for a ball that takes all of the speed
_SPIN_STUB = 13.0  # real balls are smaller, and follow and draw need room to show
_SHORT = 14.0
_UNSEEN = 0.15  # a move too small to be worth a stroke
_SPIN_SHOWN = 0.4  # seconds after the contact
_PAUSE = 5  # frames that the aim must rest on a pack before the blow is worked out
_CONTACTS = ("ball", "cushion", "pocket")

Path = tuple[Point, ...]


class Guide(Struct, frozen=True):
    line: Path  # the cue ball's, toward its first contact
    contact: Point  # the cue ball there, or at rest if it meets nothing
    struck: int | None = None  # the ball that it meets
    ghost: bool = True  # the contact is marked on the table
    stubs: tuple[tuple[int, Path], ...] = ()  # balls, and their first ways from there
    paths: tuple[tuple[int, Path], ...] = ()  # their whole ways, in pieces and in order of time
    rest: Point | None = None  # where the cue ball stops
    wrong: bool = False  # the first ball is not on, or the cue ball drops


class GuideBuilder:
    """A guide is quick to start. What is expensive is added bit by bit, while the aim is still."""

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
            yield from [True] * _PAUSE
        self.guide = replace(self.guide, stubs=_stubs(shot))

    def _add_full_paths(
        self, game: CueGame[Any], state: CueState, strike: Strike
    ) -> Iterator[bool]:
        shot = game.trace(state, strike)
        drawn_until: dict[int, float] = {}
        for event in iter(shot.extend, None):
            for ball in event.balls if drawn_until or event.kind in _CONTACTS else ():
                path = _path(shot, ball, [drawn_until.get(ball, event.time), event.time])
                if math.dist(path[0], path[-1]) > _UNSEEN * shot.table.ball_radius or len(path) > 2:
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


def _stubs(shot: ShotPreview) -> tuple[tuple[int, Path], ...]:
    """They show how the balls set off, and take no account of any others in their way."""
    table = shot.table
    longest = table.ball_radius * (_SPIN_STUB if table.has_spin else _STUB)
    seconds = longest / max(shot.part(), table.ball_radius)
    end = shot.time + max(seconds, _SPIN_SHOWN if table.has_spin and shot.struck else 0.0)
    ways = (_cut(_path_between(shot, ball, shot.time, end), longest) for ball in shot.balls)
    return tuple(zip(shot.balls, (_cut_at_cushions(way, table) for way in ways), strict=True))


def _path_between(shot: ShotPreview, ball: int, start: float, end: float) -> Path:
    return _path(shot, ball, [start, *(at for at in shot.turns(ball) if start < at < end), end])


def _path(shot: Trace | ShotPreview, ball: int, times: list[float]) -> Path:
    """Between two of `times`, the ball follows one parabola."""
    at = partial(shot.place, ball)

    def refined(early: float, a: Point, late: float, b: Point) -> Iterator[Point]:
        """The points after `a`, with more of them where spin bends the way."""
        time = (early + late) / 2
        middle = at(time)
        detour = math.dist(a, middle) + math.dist(middle, b) - math.dist(a, b)
        if detour * math.dist(a, b) > 0.01 * shot.table.ball_radius**2:
            yield from refined(early, a, time, middle)
            yield from refined(time, middle, late, b)
        else:
            yield b

    points = [at(times[0])]
    for early, late in pairwise(times):
        points += refined(early, points[-1], late, at(late))
    return tuple(points)


def _cut_at_cushions(path: Path, table: Table) -> Path:
    """As far as the line of the cushions."""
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
