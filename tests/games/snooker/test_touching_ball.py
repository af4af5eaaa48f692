import pytest

from tablebreak.games.cue.commands import Call, Strike
from tablebreak.games.cue.rulings import Foul
from tests.games.snooker.table import BALL, BLACK, BLUE, PINK, RED, USUAL


@pytest.mark.parametrize("hit", [None, BLACK])
def test_a_touching_red_counts_as_hit(t, hit):
    t.move({RED: (1.5 + BALL, 0.5)})
    assert t.shoot(hit).foul is None
    assert t.player == t.b


def test_playing_into_a_touching_red_is_a_push(t):
    t.move({RED: (1.5 + BALL, 0.5)})
    assert t.play(Strike((1.0, 0.0), 0.4)).foul == Foul("push", 4, RED)
    assert t.options == USUAL


def test_coming_back_to_a_touching_red_is_not(t):
    t.move({RED: (1.5, 0.5 + BALL)})
    assert t.play(Strike((0.0, -1.0), 1.2)).foul is None
    assert t.state.balls[RED][1] > 0.6


@pytest.mark.parametrize(("aim", "foul"), [(-1.0, Foul("no-hit", 4)), (1.0, Foul("push", 5, BLUE))])
def test_touching_a_ball_that_is_not_on(t, aim, foul):
    t.move({BLUE: (1.5 + BALL, 0.5)})
    assert t.play(Strike((aim, 0.0), 0.3)).foul == foul


@pytest.mark.parametrize(("call", "penalty"), [(Call(PINK), 0), (None, 0), (Call(BLACK), 7)])
def test_touching_a_color_counts_only_if_it_is_nominated(t, call, penalty):
    t.move({PINK: (1.5 + BALL, 0.5)})
    t.set(target="color")
    t.play(Strike((-1.0, 0.0), 0.3, call=call))
    assert t.scores == (0, penalty)
