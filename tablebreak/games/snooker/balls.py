"""The snooker set, numbered for the engine: the cue ball, fifteen reds, then yellow to black."""

from typing import Literal, get_args

from tablebreak.games.cue.state import BallPositions, on_table

ColorName = Literal["yellow", "green", "brown", "blue", "pink", "black"]
Target = Literal["red", "color", ColorName]  # "color" is any one of the six

REDS = range(1, 16)
COLORS = range(16, 22)
COLOR_NAMES: dict[int, ColorName] = dict(zip(COLORS, get_args(ColorName), strict=True))
NAMES = ("cue", *("red" for _ in REDS), *COLOR_NAMES.values())
VALUES = (0, *(1 for _ in REDS), 2, 3, 4, 5, 6, 7)


def balls_meant_by(target: Target) -> range:
    if target == "red":
        return REDS
    if target == "color":
        return COLORS
    return range(NAMES.index(target), NAMES.index(target) + 1)


def red_or_lowest_color(balls: BallPositions) -> Target:
    if on_table(balls, REDS):
        return "red"
    return COLOR_NAMES[min(on_table(balls, COLORS), default=COLORS[-1])]
