"""Curves from 0 to 1."""

FADE = 0.15  # seconds for any change in the interface


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return min(max(value, low), high)


def smooth(progress: float) -> float:
    progress = clamp(progress)
    return progress * progress * (3.0 - 2.0 * progress)


def ease_out(progress: float) -> float:
    return 1.0 - (1.0 - clamp(progress)) ** 3
