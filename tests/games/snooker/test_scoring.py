import math

import pytest

from tablebreak.games.contract import IllegalCommandError
from tablebreak.games.cue.commands import NO_CALL, Call, Place, Strike
from tablebreak.games.cue.rulings import Foul
from tablebreak.games.snooker.balls import COLORS, REDS
from tablebreak.physics.marks import THE_D
from tests.games.snooker.table import (
    BLACK,
    BLUE,
    GREEN,
    MISS,
    PINK,
    RED,
    RED_2,
    SPOTS,
    USUAL,
    YELLOW,
    down_to,
    last_red,
)
from tests.games.umpire import CUE


def test_two_reds_score_two_and_earn_one_color(t):
    t.shoot(RED, RED, RED_2)
    assert (t.scores, t.player, t.state.target) == ((2, 0), t.a, "color")
    t.shoot(BLACK, BLACK, call=Call(BLACK))
    assert (t.scores, t.state.target, t.state.current_break) == ((9, 0), "red", 9)


@pytest.mark.parametrize(("color", "value"), [(YELLOW, 2), (PINK, 6)])
def test_the_color_after_the_last_red_comes_back_and_yellow_is_on(t, color, value):
    last_red(t)
    t.shoot(RED, RED)
    t.shoot(color, color, call=Call(color))
    assert (t.scores, t.player, t.state.target) == ((1 + value, 0), t.a, "yellow")
    assert t.state.balls[color] == SPOTS[color]


def test_the_color_after_the_last_red_does_not_pass_to_the_opponent(t):
    last_red(t)
    t.shoot(RED, RED)
    t.shoot(BLUE, call=Call(BLUE))
    assert (t.scores, t.player, t.state.target, t.options) == ((1, 0), t.b, "yellow", ())


def test_in_off_with_the_last_red(t):
    last_red(t)
    t.shoot(RED, RED, CUE)
    assert (t.scores, t.state.balls[RED], t.state.target) == ((0, 4), None, "yellow")
    assert (t.player, t.options, t.state.in_hand) == (t.b, USUAL, "d")
    t.choose("play")
    assert t.game.due(t.state).in_hand == THE_D


def test_a_foul_keeps_the_break_so_far_and_scores_nothing_more(t):
    t.set((21, 0), current_break=21)
    t.shoot(RED_2, RED_2)
    t.shoot(YELLOW, YELLOW, call=Call(YELLOW))
    ruling = t.shoot(RED, RED, BLACK)
    assert (ruling.foul, t.scores, t.options) == (Foul("wrong-pot", 7, BLACK), (24, 7), USUAL)
    assert (t.state.balls[RED], t.state.balls[BLACK]) == (None, SPOTS[BLACK])
    assert (t.state.current_break, t.state.highest_breaks[t.a]) == (0, 24)


def test_several_fouls_cost_only_the_dearest(t):
    t.shoot(BLUE, PINK, CUE)
    assert (t.scores, t.options, t.state.in_hand) == ((0, 6), MISS, "d")
    assert t.state.balls[PINK] == SPOTS[PINK]


@pytest.mark.parametrize(("color", "penalty"), [(GREEN, 4), (BLACK, 7)])
def test_clipping_a_red_on_the_way_to_a_color(t, color, penalty):
    t.set(target="color")
    assert t.shoot(RED, call=Call(color)).foul == Foul("wrong-ball", penalty, RED)
    assert (t.scores, t.options, t.state.target) == ((0, penalty), MISS, "red")


def test_playing_at_a_red_again_costs_seven(t):
    last_red(t, target="color")
    assert t.play(Strike((1.0, 0.0), 1.0)).foul == Foul("no-color", 7)
    assert t.scores == (0, 7)


def test_in_off_with_the_yellow_costs_four_and_it_is_still_on(t):
    down_to(t, YELLOW)
    t.shoot(YELLOW, YELLOW, CUE)
    assert (t.scores, t.state.target, t.options, t.state.in_hand) == ((0, 4), "yellow", USUAL, "d")
    assert t.state.balls[YELLOW] == SPOTS[YELLOW]


def test_the_color_on_comes_back_with_one_potted_out_of_order(t):
    down_to(t, GREEN)
    t.shoot(GREEN, GREEN, PINK)
    assert (t.scores, t.state.target, t.options) == ((0, 6), "green", USUAL)
    assert (t.state.balls[GREEN], t.state.balls[PINK]) == (SPOTS[GREEN], SPOTS[PINK])


@pytest.mark.parametrize(("other", "penalty"), [(BLUE, 5), (RED_2, 0)])
def test_a_dead_heat_is_fair_only_between_reds(t, other, penalty):
    t.shoot(RED, dead_heat=(other,))
    assert t.scores == (0, penalty)


def test_no_ball_need_reach_a_cushion(t):
    assert t.shoot(RED, cushioned=()).foul is None
    assert (t.player, t.options) == (t.b, ())


def test_a_re_rack_wipes_the_scores_and_the_same_player_breaks(t):
    t.shoot(RED, RED)
    t.shoot(BLUE, call=Call(BLUE))
    t.choose("re-rack")
    assert (t.scores, t.player, t.state.in_hand, t.state.points_left) == ((0, 0), t.a, "d", 147)


@pytest.mark.parametrize(("reds", "maximum"), [(15, 147), (6, 75)])
def test_a_maximum(t, reds, maximum):
    t.rack(reds=reds)
    for red in REDS[:reds]:
        for ball, call in ((red, NO_CALL), (BLACK, Call(BLACK))):
            assert t.state.current_break + t.state.points_left == maximum
            t.shoot(ball, ball, call=call)
    for color in COLORS:
        t.shoot(color, color)
    assert (t.scores, t.state.highest_breaks[t.a], t.winner) == ((maximum, 0), maximum, t.a)


@pytest.mark.parametrize(
    ("toward", "color"),
    [
        (SPOTS[BLUE], BLUE),
        ((SPOTS[PINK][0], SPOTS[PINK][1] + 0.07), PINK),  # just past it
        ((SPOTS[BLUE][0], 2 * 0.02625 - SPOTS[BLUE][1]), BLUE),  # off the side cushion
        ((2.0, 0.3), None),  # at a red
    ],
)
def test_the_color_is_read_from_the_aim(t, toward, color):
    t.set(target="color")
    angle = math.atan2(toward[1] - 0.5, toward[0] - 1.5)
    assert t.game.infer_call(t.state, (math.cos(angle), math.sin(angle))) == Call(color)


@pytest.mark.parametrize(
    ("point", "cause"),
    [
        ((0.8, 0.8), "area"),
        ((0.5, 0.6), "area"),
        ((math.nan, 0.8), "area"),
        ((0.7, 0.9), "overlap"),
    ],
)
def test_the_cue_ball_goes_only_where_there_is_room_in_the_d(t, point, cause):
    t.rack()
    with pytest.raises(IllegalCommandError, match=cause):
        t.play(Place(point))
    t.play(Place((0.5, 0.9)))
    assert (t.state.balls[CUE], t.state.in_hand) == ((0.5, 0.9), "d")
