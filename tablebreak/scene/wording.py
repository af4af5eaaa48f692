"""Small pieces of English."""

from collections.abc import Sequence

from tablebreak.games.snooker.balls import NAMES, REDS
from tablebreak.physics.cue import MAX_OFFSET


def listed(items: Sequence[str]) -> str:
    """Such as "a and b", or "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def wins(name: str) -> str:
    return "You win" if name == "You" else f"{name} wins"


def clock(seconds: float, *, hundredths: bool = False) -> str:
    """Such as 3:07, or 3:07.25."""
    minutes, rest = divmod(int(seconds * 100 + 1e-6), 6000)
    return f"{minutes}:{rest // 100:02}" + f".{rest % 100:02}" * hundredths


def snooker_balls(balls: Sequence[int]) -> str:
    """Such as "2 reds and the pink"."""
    reds = sum(ball in REDS for ball in balls)
    parts = ["a red" if reds == 1 else counted(reds, "red")] if reds else []
    return listed([*parts, *(f"the {NAMES[ball]}" for ball in balls if ball not in REDS)])


def spins(top: float, side: float) -> list[tuple[str, int]]:
    """Each way that the tip is off centre, and its percentage of the furthest that it can go."""
    offsets = (top, "top", "back"), (side, "right", "left")
    return [
        (above if offset > 0 else below, amount)
        for offset, above, below in offsets
        if (amount := round(100 * abs(offset) / MAX_OFFSET))
    ]
