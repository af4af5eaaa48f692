import pytest

from tablebreak.games.cue.commands import Call
from tablebreak.games.cue.rulings import Foul
from tests.games.snooker.table import (
    ASIDE,
    BLACK,
    BLUE,
    BROWN,
    GREEN,
    PINK,
    RED,
    SPOTS,
    USUAL,
    YELLOW,
    down_to,
    last_red,
)
from tests.games.umpire import CUE


@pytest.mark.parametrize(("aside", "free"), [(0.07, True), (-0.07, True), (0.082, False)])
def test_one_hidden_edge_gives_a_free_ball(t, aside, free):
    last_red(t)
    t.shoot(None, leaves={BLUE: (1.5, 0.3 + aside)})
    assert t.state.free_ball is free


def test_reds_cannot_snooker(t):
    t.shoot(BLUE, leaves={CUE: (1.0, 0.3)})
    assert not t.state.free_ball


@pytest.mark.parametrize(("x", "free"), [(1.2, False), (1.8, True)])
def test_in_hand_a_free_ball_needs_a_snooker_from_all_of_the_d(t, x, free):
    last_red(t)
    t.move({RED: (2.0, 0.889), PINK: (x, 0.80), BLACK: (x, 0.889), BLUE: (1.2, 0.70)})
    t.move({YELLOW: (1.2, 0.95), GREEN: ASIDE[GREEN], BROWN: ASIDE[BROWN]})
    t.shoot(RED, CUE)
    assert (t.scores, t.state.in_hand, t.state.free_ball) == ((0, 4), "d", free)


def test_a_cushion_cannot_snooker(t):
    last_red(t)
    t.shoot(RED, BLUE, leaves={CUE: (1.7845, -0.005), RED: (3.0, 0.03)})
    assert (t.state.free_ball, t.options) == (False, USUAL)


@pytest.mark.parametrize("potted", [(BLACK,), (BLACK, RED)])
def test_a_free_ball_scores_as_a_red(t, potted):
    t.set(free_ball=True)
    assert t.state.points_left == 11 * 8 + 27
    t.shoot(BLACK, *potted, call=Call(BLACK))
    assert (t.scores, t.player, t.state.target) == ((len(potted), 0), t.a, "color")
    assert (t.state.balls[BLACK], t.state.free_ball) == (SPOTS[BLACK], False)
    assert (t.state.balls[RED] is None) == (RED in potted)


@pytest.mark.parametrize(
    ("potted", "target"), [((PINK,), "green"), ((PINK, GREEN), "brown"), ((GREEN,), "brown")]
)
def test_a_free_ball_scores_once_as_the_color_on(t, potted, target):
    down_to(t, GREEN, free_ball=True)
    t.shoot(PINK, *potted, call=Call(PINK))
    assert (t.scores, t.player, t.state.target) == ((3, 0), t.a, target)
    assert t.state.balls[PINK] == SPOTS[PINK]


@pytest.mark.parametrize(("dead_heat", "penalty"), [((), 4), ((BROWN,), 0)])
def test_the_free_ball_must_be_hit_no_later_than_a_red(t, dead_heat, penalty):
    t.set(free_ball=True)
    t.shoot(RED, call=Call(BROWN), dead_heat=dead_heat)
    assert t.scores == (0, penalty)


def test_a_free_black_costs_only_a_red(t):
    t.set(free_ball=True)
    t.shoot(BLACK, CUE, call=Call(BLACK))
    assert (t.scores, t.state.in_hand) == ((0, 4), "d")


def test_a_snooker_behind_the_free_ball_is_a_foul(t):
    t.set(free_ball=True)
    ruling = t.shoot(BLUE, call=Call(BLUE), leaves={CUE: (1.0, 0.3), BLUE: (1.1, 0.3)})
    assert ruling.foul == Foul("free-ball-snooker", 4, BLUE)
    assert (t.scores, t.player, t.state.free_ball, t.options) == ((0, 4), t.b, True, USUAL)


def test_it_is_fair_if_another_ball_is_nearer(t):
    t.set(free_ball=True)
    leaves = {CUE: (1.0, 0.3), PINK: (1.1, 0.3), BLUE: (1.2, 0.3)}
    assert t.shoot(BLUE, call=Call(BLUE), leaves=leaves).foul is None


def test_the_pink_may_be_hidden_behind_a_free_black(t):
    down_to(t, PINK, free_ball=True)
    t.shoot(BLACK, call=Call(BLACK), leaves={CUE: (3.4, 0.889)})
    assert (t.scores, t.player, t.state.target, t.state.free_ball) == ((0, 0), t.b, "pink", False)


def test_making_the_offender_play_again_cancels_the_free_ball(t):
    last_red(t)
    t.shoot(None, leaves={BLUE: (1.5, 0.3)})
    assert t.state.free_ball
    t.choose("pass")
    assert (t.player, t.state.free_ball, t.options, t.game.calls(t.state)) == (t.a, False, (), ())
    t.shoot(RED, RED)
    assert t.scores == (1, 4)
