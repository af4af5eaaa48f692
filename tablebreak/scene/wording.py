"""Small pieces of English."""

from collections.abc import Sequence


def listed(items: Sequence[str]) -> str:
    """ "a", "a and b", "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def wins(name: str) -> str:
    return "You win" if name == "You" else f"{name} wins"


def clock(seconds: float, *, hundredths: bool = False) -> str:
    """Such as 3:07, or 3:07.25."""
    minutes, rest = divmod(int(seconds * 100 + 1e-6), 6000)
    return f"{minutes}:{rest // 100:02}" + f".{rest % 100:02}" * hundredths
