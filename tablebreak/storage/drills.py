"""The drills in resources/drills: each is a position file whose shot solves it, and a goal."""

import math
from functools import cache
from importlib.resources import as_file, files
from itertools import takewhile
from typing import Any, Literal

import msgspec
from msgspec import Struct

from tablebreak.games.cue import line_of_sight
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.regulation import FrameState
from tablebreak.games.cue.rulings import Ruling
from tablebreak.games.cue.state import CUE_BALL, position_of
from tablebreak.physics import Trace
from tablebreak.storage.positions import Position, read_position

_FOLDER = files("tablebreak.resources") / "drills"

Fault = Literal["foul", "cushion", "no-pot", "wrong-pocket", "outside", "in-sight"]


class Drill(Struct, frozen=True, forbid_unknown_fields=True):
    name: str  # of its position file
    title: str
    goal: str
    advice: str
    pot: tuple[str, str] | None = None  # a ball and its pocket, by a position file's names
    zone: tuple[float, float, float] | None = None  # x, y and radius: where the cue ball must stop
    direct: bool = False  # the cue ball must meet no cushion before its first ball
    hide: bool = False  # the middle of the next ball on must be out of the cue ball's sight

    @property
    def record(self) -> str:
        """The drill's key in the records, which hold the most passes in a row."""
        return f"drill {self.name}"

    def position(self) -> Position:
        with as_file(_FOLDER / f"{self.name}.toml") as path:
            return read_position(path).alone()

    def pot_in(self, game: CueGame[Any]) -> tuple[int, int] | None:
        """The numbers of the ball and the pocket."""
        if self.pot is None:
            return None
        return game.ball_names.index(self.pot[0]), game.table.pocket_names.index(self.pot[1])

    def fault(self, start: Position, strike: Strike, shot: Trace) -> Fault | None:
        """The first way in which a shot falls short of the goal."""
        game, pot = start.game, self.pot_in(start.game)
        after = game.finish_shot(start.state, strike, shot.rest)
        assert isinstance(after.last, Ruling)
        approach = takewhile(lambda event: event.kind != "ball", shot.events)
        if after.last.foul:
            return "foul"
        if self.direct and any(event.kind == "cushion" for event in approach):
            return "cushion"
        if pot and (pocket := shot.rest.pockets[0, pot[0]]) != pot[1]:
            return "no-pot" if pocket < 0 else "wrong-pocket"
        if self.zone and self.outside_by(after) > 0.0:
            return "outside"
        if self.hide and line_of_sight.full_ball(game.table, after.balls, game.targets(after)):
            return "in-sight"
        return None

    def outside_by(self, state: FrameState) -> float:
        """Metres from the zone's edge to the cue ball's centre."""
        assert self.zone
        return math.dist(position_of(state.balls, CUE_BALL), self.zone[:2]) - self.zone[2]


@cache
def drills() -> tuple[Drill, ...]:
    """In the order of teaching."""
    index = (_FOLDER / "index.toml").read_bytes()
    return msgspec.toml.decode(index, type=dict[str, tuple[Drill, ...]])["drill"]
