"""The player's best results and statistics."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

Count = Annotated[int, Meta(ge=0, le=10**9)]
_Best = Annotated[float, Meta(ge=0, le=10**6)]  # it is copied into replays, which have limits too

_REMEMBERED = 200  # games, by which to know one that is finished a second time


class Results(Struct, frozen=True, forbid_unknown_fields=True):
    won: Count = 0
    lost: Count = 0
    tied: Count = 0

    def __add__(self, other: "Results") -> "Results":
        return Results(self.won + other.won, self.lost + other.lost, self.tied + other.tied)


class GameStats(Struct, frozen=True, forbid_unknown_fields=True):
    """The statistics of one cue game."""

    games: Count = 0
    attempts: Count = 0  # shots that were meant to pot
    pots: Count = 0
    highest_break: Count = 0
    against: dict[str, Results] = {}  # by level

    def __add__(self, other: "GameStats") -> "GameStats":
        sums = {
            level: self.against.get(level, Results()) + results
            for level, results in other.against.items()
        }
        return GameStats(
            self.games + other.games,
            self.attempts + other.attempts,
            self.pots + other.pots,
            max(self.highest_break, other.highest_break),
            self.against | sums,
        )


class Records(Struct, frozen=True, forbid_unknown_fields=True):
    """Each table is keyed by a lower-case name, which is usually a game's."""

    highest: dict[str, _Best] = {}
    lowest: dict[str, _Best] = {}
    tallies: dict[str, GameStats] = {}
    counted: tuple[str, ...] = ()  # the ids of the last games in `tallies`

    def with_game(self, name: str, game_id: str, tally: GameStats) -> "Records":
        """A game counts once, even if two copies of its save are played to the end."""
        if game_id in self.counted:
            return self
        tallies = self.tallies | {name: self.tallies.get(name, GameStats()) + tally}
        return replace(self, tallies=tallies, counted=(*self.counted, game_id)[-_REMEMBERED:])

    def with_high(self, name: str, result: float) -> "Records":
        best = max(result, self.highest.get(name, result))
        return replace(self, highest=self.highest | {name: best})

    def with_low(self, name: str, result: float) -> "Records":
        best = min(result, self.lowest.get(name, result))
        return replace(self, lowest=self.lowest | {name: best})
