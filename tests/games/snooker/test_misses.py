import math

import pytest

from tablebreak.games.cue.commands import Call
from tablebreak.games.cue.rulings import Ending
from tests.games.snooker.table import BLUE, MISS, PINK, RED, USUAL, down_to, last_red
from tests.games.umpire import CUE


def test_putting_the_balls_back_does_not_undo_the_penalty(t):
    before = t.state.balls
    assert t.shoot(None, leaves={CUE: (0.2, 0.2)}).miss
    t.choose("put-back")
    assert (t.scores, t.player, t.state.balls) == ((0, 4), t.a, before)


def test_putting_the_balls_back_restores_the_choice_of_color(t):
    t.set(target="color")
    t.shoot(None, call=Call(PINK))
    assert (t.scores, t.state.target) == ((0, 6), "red")
    t.choose("put-back")
    t.shoot(BLUE, BLUE, call=Call(BLUE))
    assert t.scores == (5, 6)


def test_putting_the_balls_back_restores_a_free_ball_a_red_and_ball_in_hand(t):
    t.move({CUE: (0.6, 0.8)})
    t.set(free_ball=True, in_hand="d")
    before = t.state.balls
    t.shoot(RED, RED, call=Call(BLUE))
    t.choose("put-back")
    assert (t.state.balls, t.state.free_ball, t.state.in_hand) == (before, True, "d")


def test_three_misses_at_a_full_ball_lose_the_frame_whatever_the_score(t):
    down_to(t, BLUE, scores=(30, 43))
    for warned in (False, True):
        t.shoot(None)
        t.choose("put-back")
        assert t.state.warned is warned
    t.shoot(None)
    assert (t.state.ending, t.winner) == (Ending(t.b, "three-misses"), t.b)


def test_playing_from_the_position_left_resets_the_count_of_misses(t):
    for answer in ("put-back", "pass", "put-back"):
        t.shoot(None)
        t.choose(answer)
        assert not t.state.warned
    assert t.state.misses == 1


@pytest.mark.parametrize("aside", [0.0, 0.04])
def test_misses_with_no_full_ball_to_hit_never_lose_the_frame(t, aside):
    last_red(t)
    t.move({BLUE: (1.5, 0.3 + aside)})
    for _ in range(4):
        t.shoot(None)
        t.choose("put-back")
    assert (t.scores, t.winner, t.state.warned) == ((0, 16), None, False)


@pytest.mark.parametrize(
    ("scores", "options"),
    [((30, 45), USUAL), ((30, 50), USUAL), ((50, 30), USUAL), ((30, 43), MISS), ((48, 30), MISS)],
)
def test_no_miss_if_a_player_needed_snookers_or_now_does(t, scores, options):
    down_to(t, BLUE, scores=scores)
    t.shoot(None)
    assert (t.scores, t.options) == ((scores[0], scores[1] + 5), options)


def test_the_miss_rule_can_be_turned_off(t):
    t.rack(miss_rule=False)
    t.shoot(None)
    assert t.options == USUAL


def ring(centre, radius, balls):
    angles = (math.tau * place / len(balls) for place in range(len(balls)))
    return {
        ball: (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))
        for ball, angle in zip(balls, angles, strict=True)
    }


_COLORS = (16, 17, 18, 19, 20, 21)
_ON_THE_RAIL = {16: (0.93, 0.03), 17: (0.96, 0.1), 18: (1.04, 0.1), 19: (1.07, 0.03)}


@pytest.mark.parametrize(
    ("cue", "red", "fence", "miss"),
    [
        ((1.0, 0.9), (2.5, 0.4), ring((1.0, 0.9), 0.1, _COLORS), False),
        ((1.0, 0.9), (2.5, 0.4), ring((1.0, 0.9), 0.11, _COLORS), True),  # just wide enough
        ((1.0, 0.9), (2.5, 0.4), ring((1.0, 0.9), 0.1, _COLORS) | {21: (3.0, 1.0)}, True),
        ((2.5, 0.4), (1.0, 0.9), ring((1.0, 0.9), 0.09, _COLORS), False),
        ((2.5, 0.4), (1.045, 0.926), ring((1.0, 0.9), 0.1, _COLORS), True),  # it shows in a gap
        ((1.0, 0.03), (2.5, 0.4), _ON_THE_RAIL, False),
        ((1.0, 0.03), (2.5, 0.4), _ON_THE_RAIL | {19: (1.12, 0.1)}, True),
    ],
)
def test_there_is_no_miss_when_no_ball_on_could_be_hit(t, cue, red, fence, miss):
    t.remove(*range(2, 16))
    t.move({0: cue, 1: red, **fence})
    t.set(in_hand=None)
    ruling = t.shoot(16)
    assert (ruling.foul.kind, ruling.miss) == ("wrong-ball", miss)
