"""Helpers for English text: lists, plurals, players' names and times."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from tablebreak.games.contract import Setup
from tablebreak.games.cue.game import CueGame
from tablebreak.games.seats import Seat
from tablebreak.physics.cue import MAX_OFFSET


def listed(items: Sequence[str]) -> str:
    """Such as "a and b", or "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


class PlayerName(NamedTuple):
    """What a seat is called on screen."""

    text: str
    is_you: bool = False  # the one person playing, who has given no name

    @property
    def mid_sentence(self) -> str:
        return "you" if self.is_you else self.text

    @property
    def wins(self) -> str:
        return "You win" if self.is_you else f"{self.text} wins"

    @property
    def turn(self) -> str:
        return "Your turn" if self.is_you else f"{self.text}’s turn"


def seat_names(setup: Setup) -> tuple[PlayerName, ...]:
    people = sum(not seat.is_ai for seat in setup.seats)

    def name(number: int, seat: Seat) -> PlayerName:
        if seat.name:
            return PlayerName(seat.name)
        if people == 1:
            return PlayerName("AI") if seat.is_ai else PlayerName("You", is_you=True)
        return PlayerName(f"AI {number}" if seat.is_ai else f"Player {number}")

    return tuple(name(*each) for each in enumerate(setup.seats, 1))


def clock(seconds: float, *, hundredths: bool = False) -> str:
    """Such as 3:07, or 3:07.25."""
    minutes, rest = divmod(int(seconds * 100 + 1e-6), 6000)
    return f"{minutes}:{rest // 100:02}" + f".{rest % 100:02}" * hundredths


def ball_list(game: CueGame[Any], balls: Sequence[int]) -> str:
    """Such as "the 3 and 5", or "2 reds and the pink"."""
    names = [game.ball_names[ball] for ball in balls]
    if all(map(str.isdigit, names)):
        return f"the {listed(names)}"
    alike = Counter(name for name in names if game.ball_names.count(name) > 1)
    parts = [f"a {name}" if count == 1 else counted(count, name) for name, count in alike.items()]
    return listed([*parts, *(f"the {name}" for name in names if name not in alike)])


def spins(top: float, side: float) -> list[tuple[str, int]]:
    """Each way that the tip is off centre, and its percentage of the furthest that it can go."""
    offsets = (top, "top", "back"), (side, "right", "left")
    return [
        (above if offset > 0 else below, amount)
        for offset, above, below in offsets
        if (amount := round(100 * abs(offset) / MAX_OFFSET))
    ]
