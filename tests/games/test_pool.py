import math

import pytest

from tablebreak.games.contract import IllegalCommandError
from tablebreak.games.cue import NO_CALL, Call, Place, Strike
from tablebreak.games.eight_ball import SAFETY, SOLIDS, STRIPES
from tablebreak.games.nine_ball import PUSH_OUT
from tablebreak.games.rulings import Ending, Foul
from tablebreak.physics.marks import FOOT_SPOT, HEAD_STRING
from tests.games.umpire import CUE, Umpire

R = 0.028575
FOUR_RAILS = (1, 2, 3, 4)


@pytest.fixture(params=[0, 1])
def e(request):
    return Umpire("8-ball", request.param)


@pytest.fixture(params=[0, 1])
def n(request):
    return Umpire("9-ball", request.param)


def under_way(t, **fields):
    """The balls in a row near the left rail."""
    t.move({ball: (0.8 + 0.1 * ball, 1.1) for ball in range(1, len(t.state.balls))})
    t.set(**{"breaking": False, "in_hand": None, **fields})


def next_up(t):
    return t.player, t.state.in_hand, t.options


def toward(t, point):
    angle = math.atan2(point[1] - t.state.balls[CUE][1], point[0] - t.state.balls[CUE][0])
    return math.cos(angle), math.sin(angle)


@pytest.mark.parametrize("seed", range(5))
def test_the_triangle_has_the_8_in_the_middle_and_one_of_each_in_the_corners(e, seed):
    e.rack(seed=seed)
    order = sorted(
        range(1, 16),
        key=lambda b: (round((e.state.balls[b][0] - 1.905) / 0.05), e.state.balls[b][1]),
    )
    assert e.state.balls[order[0]] == pytest.approx(FOOT_SPOT, abs=1e-4)
    assert order[4] == 8
    assert (order[10] in SOLIDS) != (order[14] in SOLIDS)


def test_the_table_is_open_after_balls_drop_on_the_break(e):
    e.shoot(1, 2, 3)
    assert (next_up(e), e.state.group(e.a)) == ((e.a, None, ()), "open")


@pytest.mark.parametrize(("option", "again"), [("break", False), ("pass-break", True)])
def test_an_illegal_break_may_be_broken_again_by_either(e, option, again):
    assert e.shoot(1, cushioned=(CUE, 1, 2, 3)).foul is None
    assert next_up(e) == (e.b, None, ("play", "break", "pass-break"))
    e.choose(option)
    assert (next_up(e), e.state.breaking) == ((e.a if again else e.b, "kitchen", ()), True)


def test_an_illegal_break_may_be_played_as_it_lies(e):
    e.shoot(1, cushioned=(1, 2, 3))
    e.choose("play")
    assert (next_up(e), e.state.breaking) == ((e.b, None, ()), False)


def test_four_balls_to_rails_is_a_legal_break(e):
    e.shoot(1, cushioned=FOUR_RAILS)
    assert next_up(e) == (e.b, None, ())


@pytest.mark.parametrize("option", ["play", "break"])
def test_the_8_on_the_break_is_spotted_or_broken_again(e, option):
    e.shoot(1, 8)
    assert (next_up(e), e.winner) == ((e.a, None, ("play", "break")), None)
    e.choose(option)
    assert (e.player, e.state.breaking, all(e.state.balls)) == (e.a, option == "break", True)


@pytest.mark.parametrize("option", ["play", "break"])
def test_the_8_and_a_scratch_on_the_break_give_the_opponent_that_choice(e, option):
    e.shoot(1, 8, CUE)
    e.choose(option)
    assert (next_up(e), e.state.breaking) == ((e.b, "kitchen", ()), option == "break")
    assert all(e.state.balls)


def test_a_scratch_on_the_break_gives_ball_in_hand_behind_the_head_string(e):
    e.shoot(1, 12, CUE)
    assert (next_up(e), e.state.balls[12], e.state.solids) == ((e.b, "kitchen", ()), None, None)
    with pytest.raises(IllegalCommandError, match="area"):
        e.play(Place((HEAD_STRING + 0.01, 0.3)))


@pytest.mark.parametrize(("option", "hand"), [("play", None), ("in-hand", "kitchen")])
def test_a_break_foul_with_the_cue_ball_up_may_be_played_as_it_lies(e, option, hand):
    e.shoot(None, leaves={CUE: (2.4, 0.2)})
    e.choose(option)
    assert (next_up(e), e.state.balls[CUE] == (2.4, 0.2)) == ((e.b, hand, ()), not hand)


def test_an_illegal_break_with_a_scratch_gives_the_choices_of_both(e):
    e.shoot(1, CUE)
    assert next_up(e) == (e.b, "kitchen", ("play", "break", "pass-break"))


@pytest.mark.parametrize(
    ("ball", "groups"), [(3, ("solids", "stripes")), (12, ("stripes", "solids"))]
)
def test_the_call_decides_the_groups(e, ball, groups):
    under_way(e)
    e.shoot(11, 12, 3, call=Call(ball, 0))
    assert (e.player, (e.state.group(e.a), e.state.group(e.b))) == (e.a, groups)


@pytest.mark.parametrize(("potted", "pocket"), [(5, 0), (3, 1)])
def test_an_uncalled_pot_leaves_the_table_open(e, potted, pocket):
    under_way(e)
    assert e.shoot(3, potted, call=Call(3, pocket)).foul is None
    assert (next_up(e), e.state.solids) == ((e.b, None, ()), None)


def test_a_called_pot_with_a_scratch_leaves_the_table_open(e):
    under_way(e)
    e.shoot(3, 3, CUE, call=Call(3, 0))
    assert (next_up(e), e.state.solids, e.state.balls[3]) == ((e.b, "table", ()), None, None)
    e.play(Place((2.4, 0.2)))
    assert e.state.balls[CUE] == (2.4, 0.2)


def test_the_8_may_not_be_hit_first_on_an_open_table(e):
    under_way(e)
    assert e.shoot(8, cushioned=(8,)).foul == Foul("wrong-ball", ball=8)
    assert (next_up(e), e.state.solids) == ((e.b, "table", ()), None)


def test_a_cleared_group_may_be_claimed_on_an_open_table(e):
    under_way(e)
    e.remove(*SOLIDS)
    e.shoot(8, 8, call=Call(8, 0))
    assert (e.winner, e.scores) == (e.a, (1, 0))


def test_potting_only_the_opponents_ball_ends_the_visit_fairly(e):
    under_way(e, solids=e.a)
    assert e.shoot(3, 12, call=Call(3, 0)).foul is None
    assert (next_up(e), e.state.balls[12]) == ((e.b, None, ()), None)


def test_the_opponents_ball_may_drop_with_the_called_one(e):
    under_way(e, solids=e.a)
    e.shoot(3, 3, 12, call=Call(3, 0))
    assert (e.player, e.state.balls[3], e.state.balls[12]) == (e.a, None, None)


@pytest.mark.parametrize(("hit", "dead_heat"), [(12, ()), (8, ()), (12, (3,))])
def test_ones_own_ball_must_be_hit_no_later_than_any_other(e, hit, dead_heat):
    under_way(e, solids=e.a)
    e.shoot(hit, 3, call=Call(3, 0), dead_heat=dead_heat)
    assert next_up(e) == ((e.a, None, ()) if dead_heat else (e.b, "table", ()))
    assert e.state.balls[3] is None


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", ["8-ball", "9-ball"])
@pytest.mark.parametrize(
    ("cue_ball", "ball", "speed", "top", "foul"),
    [
        ((0.9, 0.1), (0.9, 0.3), 0.9, 0.0, Foul("no-rail")),  # a rail before the hit
        ((0.9, 0.15), (0.9, R), 0.3, -0.5, Foul("no-rail")),  # pressed into its own rail
        ((0.9, 0.3), (0.9, 0.1), 0.5, 0.0, None),
    ],
)
def test_a_rail_must_be_reached_after_the_hit(seat, name, cue_ball, ball, speed, top, foul):
    t = Umpire(name, seat)
    under_way(t)
    t.move({CUE: cue_ball, 1: ball})
    assert t.play(Strike((0.0, -1.0), speed, top)).foul == foul
    assert next_up(t) == (t.b, "table" if foul else None, ())


def test_a_pot_on_a_called_safety_ends_the_visit(e):
    under_way(e, solids=e.a)
    e.shoot(3, 3, call=SAFETY)
    assert (next_up(e), e.state.balls[3]) == ((e.b, None, ()), None)


def test_the_8_with_the_last_of_the_group_loses(e):
    under_way(e, solids=e.a)
    e.remove(*SOLIDS[1:])
    e.shoot(1, 1, 8, call=Call(1, 0))
    assert (e.winner, e.state.ending.reason) == (e.b, "early-eight")


@pytest.mark.parametrize("shot", [(8, CUE), (None,)])
def test_a_foul_on_the_8_that_leaves_it_up_does_not_lose(e, shot):
    under_way(e, solids=e.b)
    e.remove(*STRIPES)
    e.shoot(*shot, call=Call(8, 0))
    assert (next_up(e), e.winner) == ((e.b, "table", ()), None)


@pytest.mark.parametrize(
    ("shot", "call", "reason"),
    [
        ((8, 8, CUE), Call(8, 0), "foul-on-eight"),
        ((12, 8), Call(8, 0), "foul-on-eight"),
        ((8, 8), Call(8, 1), "uncalled-eight"),
        ((8, 8), SAFETY, "uncalled-eight"),
    ],
)
def test_the_8_loses_with_a_foul_or_uncalled(e, shot, call, reason):
    under_way(e, solids=e.a)
    e.remove(*SOLIDS)
    e.shoot(*shot, call=call)
    assert (e.state.ending, e.winner) == (Ending(e.b, reason), e.b)


def test_three_fouls_do_not_lose_at_8_ball(e):
    under_way(e)
    for _ in range(5):
        e.shoot(None)
    assert (next_up(e), e.winner) == ((e.b, "table", ()), None)


@pytest.mark.parametrize(("aim", "foul"), [(-1.0, Foul("kitchen", ball=1)), (1.0, None)])
def test_from_the_kitchen_the_cue_ball_must_cross_the_string_first(e, aim, foul):
    under_way(e, in_hand="kitchen")
    e.move({CUE: (0.6, 0.4), 1: (0.1, 0.4)})
    assert e.play(Strike((aim, 0.0), 3.0)).foul == foul


def test_with_every_legal_ball_in_the_kitchen_the_nearest_may_be_spotted(e):
    under_way(e, in_hand="kitchen", solids=e.a)
    e.move({1: (0.2, 0.2), 2: (0.5, 0.2)})
    assert "spot-nearest" not in e.offers
    e.remove(*SOLIDS[2:])
    e.choose("spot-nearest")
    assert (e.state.balls[1:3], next_up(e)) == (((0.2, 0.2), FOOT_SPOT), (e.a, "kitchen", ()))
    assert "spot-nearest" not in e.offers


@pytest.mark.parametrize(
    ("places", "call"),
    [
        ({CUE: (2.04, 0.5), 3: (2.24, 0.3)}, Call(3, 2)),
        ({CUE: (2.04, 0.5), 3: (2.24, 0.3), 5: (2.44, 0.1)}, Call(5, 2)),  # a combination
        ({CUE: (2.2, 0.8), 3: (2.2, 0.5)}, Call(3, 2)),  # no pocket is near: the best in line
        ({CUE: (1.9, 0.7), 3: (1.8, 0.45)}, Call(3, 4)),  # a bank
    ],
)
def test_the_ball_and_pocket_are_read_from_the_aim(e, places, call):
    under_way(e)
    e.move(places)
    assert e.game.infer_call(e.state, toward(e, places[3])) == call


def test_only_a_legal_ball_may_be_called(e):
    under_way(e, solids=e.a)
    for call in (Call(12, 0), Call(8, 0), Call(3, 6), Call(3), PUSH_OUT):
        with pytest.raises(IllegalCommandError, match="call"):
            e.shoot(3, call=call)


def test_the_diamond_has_the_1_in_front_and_the_9_on_the_spot(n):
    balls = n.state.balls
    assert balls[9] == pytest.approx(FOOT_SPOT, abs=1e-4)
    assert min(balls[1:]) == balls[1]
    assert sum(math.dist(balls[9], at) < 2.01 * R for at in balls[1:9]) == 6


def test_the_9_on_the_break_wins(n):
    n.shoot(1, 9)
    assert (n.winner, n.state.run_out) == (n.a, True)


def test_the_9_and_a_scratch_on_the_break(n):
    n.shoot(1, 9, 4, CUE, leaves={ball: (0.1 * ball, 0.2) for ball in (1, 2, 3, 5, 6, 7, 8)})
    assert (n.state.balls[9], n.state.balls[4]) == (FOOT_SPOT, None)
    assert (next_up(n), n.game.calls(n.state)) == ((n.b, "table", ()), ())


def test_a_weak_break_is_a_foul(n):
    assert n.shoot(1, cushioned=(CUE, 1, 2, 3)).foul == Foul("weak-break")
    assert next_up(n) == (n.b, "table", ())


def test_no_ball_need_cross_the_head_string_on_the_break(n):
    assert n.shoot(1, cushioned=FOUR_RAILS).foul is None
    assert (next_up(n), n.state.run_out) == ((n.b, None, ()), None)


@pytest.mark.parametrize("potted", [(), (4,)])
def test_whoever_has_the_second_shot_may_push_out(n, potted):
    n.shoot(1, *potted, cushioned=FOUR_RAILS)
    pusher = n.player
    assert n.shoot(None, call=PUSH_OUT).foul is None
    assert next_up(n) == (1 - pusher, None, ("play", "pass"))
    n.choose("pass")
    assert next_up(n) == (pusher, None, ())
    with pytest.raises(IllegalCommandError, match="call"):
        n.shoot(None, call=PUSH_OUT)


def test_the_9_on_a_push_out_is_spotted(n):
    under_way(n, may_push=True)
    n.shoot(5, 9, 5, call=PUSH_OUT)
    assert (n.state.balls[9], n.state.balls[5], n.winner) == (FOOT_SPOT, None, None)
    assert next_up(n) == (n.b, None, ("play", "pass"))


def test_a_scratch_on_a_push_out_is_a_foul(n):
    under_way(n, may_push=True)
    n.shoot(None, CUE, call=PUSH_OUT)
    assert next_up(n) == (n.b, "table", ())


def test_flukes_count(n):
    under_way(n)
    n.remove(1)
    n.shoot(2, 7)
    assert (n.player, n.game.targets(n.state)) == (n.a, (2,))
    n.shoot(2, 9)
    assert n.winner == n.a


def test_the_9_is_spotted_after_a_bad_hit(n):
    under_way(n)
    n.shoot(5, 5, 9)
    assert (n.state.balls[9], n.state.balls[5], next_up(n)) == (FOOT_SPOT, None, (n.b, "table", ()))


def test_a_scratch_on_the_9_does_not_lose(n):
    under_way(n)
    n.remove(*range(1, 9))
    n.shoot(9, 9, CUE)
    assert (n.state.balls[9], n.winner, next_up(n)) == (FOOT_SPOT, None, (n.b, "table", ()))


@pytest.mark.parametrize(
    ("blockers", "x"),
    [
        ({2: 1.9}, 1.9 + 2 * R),
        ({CUE: 1.9}, 1.9 + 2 * R + 0.0005),
        ({ball: 1.8 + 0.1 * ball for ball in range(1, 8)}, 1.9 - 2 * R),
    ],
)
def test_a_covered_foot_spot_gives_the_nearest_place_on_the_long_string(n, blockers, x):
    under_way(n, may_push=True)
    n.move({ball: (at, 0.635) for ball, at in blockers.items()})
    n.shoot(9, 9, call=PUSH_OUT if CUE in blockers else NO_CALL)
    assert n.state.balls[9] == pytest.approx((x, 0.635))


def two_fouls(n):
    under_way(n)
    for _ in range(2):
        assert not n.state.warned
        n.shoot(None)
        n.shoot(1, cushioned=(1,))
    assert n.state.warned


def test_three_fouls_in_a_row_lose(n):
    two_fouls(n)
    n.shoot(None)
    assert (n.winner, n.state.ending.reason) == (n.b, "three-fouls")


def test_a_legal_shot_clears_the_count_of_fouls(n):
    two_fouls(n)
    n.shoot(1, 1)
    assert n.state.fouls == (0, 0)


def test_a_new_rack_clears_the_count_of_fouls(n):
    n.rack(best_of=3)
    two_fouls(n)
    n.choose("concede")
    n.choose("next-frame")
    assert (n.state.fouls, n.scores) == ((0, 0), (0, 1))


def test_a_run_out_needs_the_breaker_to_win_without_leaving_the_table(n):
    n.shoot(1, 1)
    kept = n.state
    n.shoot(2, 9)
    assert n.state.run_out is True
    n.state = kept
    n.shoot(2, cushioned=(2,))
    n.shoot(2, cushioned=(2,))
    n.shoot(2, 9)
    assert (n.winner, n.state.run_out) == (n.a, False)
