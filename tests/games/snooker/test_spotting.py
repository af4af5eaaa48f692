import pytest

from tablebreak.games.cue.commands import Call
from tablebreak.games.snooker.balls import COLORS
from tests.games.snooker.table import (
    ASIDE,
    BALL,
    BLACK,
    BLUE,
    BROWN,
    GREEN,
    PINK,
    RED,
    SPOTS,
    YELLOW,
)


def cover(t, *colors):
    """Put a red on each of these spots, and the color itself out of the way."""
    t.move({color: ASIDE[color] for color in colors})
    t.move({color - YELLOW + 1: SPOTS[color] for color in colors})


def test_a_covered_spot_gives_the_highest_free_spot(t):
    cover(t, YELLOW)
    t.move({BLACK: ASIDE[BLACK], GREEN: ASIDE[GREEN]})
    t.set(target="color")
    t.shoot(YELLOW, YELLOW, call=Call(YELLOW))
    assert (t.scores, t.state.balls[YELLOW]) == ((2, 0), SPOTS[BLACK])


def test_a_spot_is_covered_by_a_ball_that_would_touch(t):
    beside = (SPOTS[BLACK][0], SPOTS[BLACK][1] + BALL)
    t.move({RED: beside, BLACK: ASIDE[BLACK], PINK: ASIDE[PINK]})
    t.set(target="color")
    t.shoot(BLACK, BLACK, call=Call(BLACK))
    assert (t.scores, t.state.balls[BLACK], t.state.balls[RED]) == ((7, 0), SPOTS[PINK], beside)


def test_the_higher_color_gets_the_only_free_spot(t):
    cover(t, BROWN, BLUE)
    t.move({PINK: ASIDE[PINK]})
    t.shoot(RED, BROWN, BLUE)
    x, y = t.state.balls[BROWN]
    assert (t.state.balls[BLUE], y) == (SPOTS[PINK], SPOTS[BROWN][1])
    assert t.game.table.hair < x - SPOTS[BROWN][0] - BALL < 0.001


def test_a_color_gets_its_own_spot_before_a_higher_one_can(t):
    cover(t, BLACK)
    t.move({BLUE: ASIDE[BLUE]})
    t.shoot(RED, BLACK, PINK)
    assert t.scores == (0, 7)
    assert (t.state.balls[PINK], t.state.balls[BLACK]) == (SPOTS[PINK], SPOTS[BLUE])


@pytest.mark.parametrize("color", [BLACK, PINK])
def test_with_no_room_behind_its_spot_a_color_goes_in_front(t, color):
    cover(t, *COLORS)
    behind = [2.77, 2.865, 2.96, 3.055, 3.15, 3.34, 3.435, 3.53]
    t.move({7 + index: (x, 0.889) for index, x in enumerate(behind) if x > SPOTS[color][0]})
    t.set(target="color")
    t.shoot(color, color, call=Call(color))
    x, y = t.state.balls[color]
    assert y == 0.889
    assert t.game.table.hair < SPOTS[color][0] - BALL - x < 0.001
