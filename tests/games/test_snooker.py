import math

import pytest

from tablebreak.games.contract import IllegalCommandError
from tablebreak.games.cue import NO_CALL, Call, Place, Strike
from tablebreak.games.rulings import Ending, Foul
from tablebreak.games.snooker.balls import COLORS, REDS
from tablebreak.games.snooker.rules import SPOTS
from tablebreak.physics.marks import THE_D
from tests.games.umpire import CUE, Umpire

RED, RED_2 = 1, 2
YELLOW, GREEN, BROWN, BLUE, PINK, BLACK = COLORS
USUAL, MISS = ("play", "pass"), ("play", "pass", "put-back")
BALL = 0.0525
ASIDE = {ball: (0.3 + 0.1 * ball, 1.7) for ball in COLORS}


@pytest.fixture(params=[0, 1])
def t(request):
    """Ten reds in the open, with the cue ball in clear view of them."""
    t = Umpire("snooker", request.param)
    t.move({red: (1.9 + 0.1 * red, 0.3) if red <= 10 else None for red in REDS})
    t.move({CUE: (1.5, 0.5)})
    t.set(in_hand=None)
    return t


def down_to(t, color, **fields):
    t.remove(*range(1, color))
    t.set(target=("yellow", "green", "brown", "blue", "pink", "black")[color - YELLOW], **fields)


def last_red(t, **fields):
    t.remove(*REDS[1:])
    t.move({CUE: (1.0, 0.3)})
    t.set(**fields)


def cover(t, *colors):
    """Put a red on each of these spots, and the color itself out of the way."""
    t.move({color: ASIDE[color] for color in colors})
    t.move({color - YELLOW + 1: SPOTS[color] for color in colors})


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


def test_in_off_with_the_last_black_ends_the_frame(t):
    down_to(t, BLACK, scores=(50, 46))
    t.shoot(BLACK, BLACK, CUE)
    assert (t.scores, t.winner, t.options, t.state.balls[BLACK]) == ((50, 53), t.b, (), None)


@pytest.mark.parametrize(("scores", "shot"), [((57, 50), (None,)), ((43, 50), (BLACK, BLACK))])
def test_a_tie_re_spots_the_black_and_lots_decide_who_picks(t, scores, shot):
    down_to(t, BLACK, scores=scores)
    t.move({BLACK: ASIDE[BLACK]})
    before, pickers = t.state, set()
    for seed in range(8):
        t.state = before
        t.set(seed=seed)
        t.shoot(*shot)
        assert t.scores == (max(scores), max(scores))
        assert (t.state.balls[BLACK], t.state.choice.occasion) == (SPOTS[BLACK], "tie")
        pickers.add(picker := t.player)
        t.choose("pass")
        assert (t.player, t.state.in_hand, t.options) == (1 - picker, "d", ())
    assert pickers == {0, 1}


def test_the_re_spotted_black_is_played_until_a_pot_or_a_foul(t):
    down_to(t, BLACK, scores=(50, 50), in_hand="d")
    t.shoot(BLACK)
    assert (t.player, t.state.in_hand, t.winner) == (t.b, None, None)
    t.shoot(BLACK)
    t.shoot(None)
    assert (t.scores, t.winner) == ((50, 57), t.b)


def test_needing_snookers_does_not_end_a_frame(t):
    down_to(t, PINK, scores=(30, 50))
    assert (t.state.lead, t.state.points_left) == (-20, 13)
    t.shoot(PINK)
    assert (t.game.due(t.state).seat, t.state.lead, "claim" in t.offers) == (t.b, 20, False)


def test_a_lead_of_more_than_seven_on_the_black_may_be_claimed(t):
    down_to(t, PINK, scores=(52, 50))
    t.shoot(PINK, PINK)
    assert (t.options, t.winner) == ((), None)
    t.choose("claim")
    assert (t.scores, t.winner) == ((58, 50), t.a)


def test_a_lead_of_seven_may_not(t):
    down_to(t, PINK, scores=(51, 50))
    t.shoot(PINK, PINK)
    with pytest.raises(IllegalCommandError, match="not on offer"):
        t.choose("claim")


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
