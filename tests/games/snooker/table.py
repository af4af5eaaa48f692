"""The names and situations that the snooker tests share."""

from tablebreak.games.snooker.balls import COLORS, REDS
from tablebreak.physics import TABLES
from tests.games.umpire import CUE

RED, RED_2 = 1, 2
YELLOW, GREEN, BROWN, BLUE, PINK, BLACK = COLORS
USUAL, MISS = ("play", "pass"), ("play", "pass", "put-back")
BALL = 0.0525
ASIDE = {ball: (0.3 + 0.1 * ball, 1.7) for ball in COLORS}


def down_to(t, color, **fields):
    t.remove(*range(1, color))
    t.set(target=("yellow", "green", "brown", "blue", "pink", "black")[color - YELLOW], **fields)


def last_red(t, **fields):
    t.remove(*REDS[1:])
    t.move({CUE: (1.0, 0.3)})
    t.set(**fields)


SPOTS = dict(zip(COLORS, TABLES["snooker"].spots.values(), strict=True))
