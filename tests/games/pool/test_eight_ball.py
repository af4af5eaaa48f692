import math

import pytest

from tablebreak.games.contract import IllegalCommandError
from tablebreak.games.cue.commands import PUSH_OUT, SAFETY, Call, Place, Strike
from tablebreak.games.cue.rulings import Ending, Foul
from tablebreak.games.pool.eight_ball import SOLIDS, STRIPES
from tablebreak.physics.marks import FOOT_SPOT, HEAD_STRING
from tests.games.pool.table import FOUR_RAILS, next_up, under_way
from tests.games.umpire import CUE, Umpire


@pytest.fixture(params=[0, 1])
def t(request):
    return Umpire("8-ball", request.param)


def toward(t, point):
    angle = math.atan2(point[1] - t.state.balls[CUE][1], point[0] - t.state.balls[CUE][0])
    return math.cos(angle), math.sin(angle)


@pytest.mark.parametrize("seed", range(5))
def test_the_triangle_has_the_8_in_the_middle_and_one_of_each_in_the_corners(t, seed):
    t.rack(seed=seed)
    order = sorted(
        range(1, 16),
        key=lambda b: (round((t.state.balls[b][0] - 1.905) / 0.05), t.state.balls[b][1]),
    )
    assert t.state.balls[order[0]] == pytest.approx(FOOT_SPOT, abs=1e-4)
    assert order[4] == 8
    assert (order[10] in SOLIDS) != (order[14] in SOLIDS)


def test_the_table_is_open_after_balls_drop_on_the_break(t):
    t.shoot(1, 2, 3)
    assert (next_up(t), t.state.group(t.a)) == ((t.a, None, ()), "open")


@pytest.mark.parametrize(("option", "again"), [("break", False), ("pass-break", True)])
def test_an_illegal_break_may_be_broken_again_by_either(t, option, again):
    assert t.shoot(1, cushioned=(CUE, 1, 2, 3)).foul is None
    assert next_up(t) == (t.b, None, ("play", "break", "pass-break"))
    t.choose(option)
    assert (next_up(t), t.state.breaking) == ((t.a if again else t.b, "kitchen", ()), True)


def test_an_illegal_break_may_be_played_as_it_lies(t):
    t.shoot(1, cushioned=(1, 2, 3))
    t.choose("play")
    assert (next_up(t), t.state.breaking) == ((t.b, None, ()), False)


def test_four_balls_to_rails_is_a_legal_break(t):
    t.shoot(1, cushioned=FOUR_RAILS)
    assert next_up(t) == (t.b, None, ())


@pytest.mark.parametrize("option", ["play", "break"])
def test_the_8_on_the_break_is_spotted_or_broken_again(t, option):
    t.shoot(1, 8)
    assert (next_up(t), t.winner) == ((t.a, None, ("play", "break")), None)
    t.choose(option)
    assert (t.player, t.state.breaking, all(t.state.balls)) == (t.a, option == "break", True)


@pytest.mark.parametrize("option", ["play", "break"])
def test_the_8_and_a_scratch_on_the_break_give_the_opponent_that_choice(t, option):
    t.shoot(1, 8, CUE)
    t.choose(option)
    assert (next_up(t), t.state.breaking) == ((t.b, "kitchen", ()), option == "break")
    assert all(t.state.balls)


def test_a_scratch_on_the_break_gives_ball_in_hand_behind_the_head_string(t):
    t.shoot(1, 12, CUE)
    assert (next_up(t), t.state.balls[12], t.state.solids) == ((t.b, "kitchen", ()), None, None)
    with pytest.raises(IllegalCommandError, match="area"):
        t.play(Place((HEAD_STRING + 0.01, 0.3)))


@pytest.mark.parametrize(("option", "hand"), [("play", None), ("in-hand", "kitchen")])
def test_a_break_foul_with_the_cue_ball_up_may_be_played_as_it_lies(t, option, hand):
    t.shoot(None, leaves={CUE: (2.4, 0.2)})
    t.choose(option)
    assert (next_up(t), t.state.balls[CUE] == (2.4, 0.2)) == ((t.b, hand, ()), not hand)


def test_an_illegal_break_with_a_scratch_gives_the_choices_of_both(t):
    t.shoot(1, CUE)
    assert next_up(t) == (t.b, "kitchen", ("play", "break", "pass-break"))


@pytest.mark.parametrize(
    ("ball", "groups"), [(3, ("solids", "stripes")), (12, ("stripes", "solids"))]
)
def test_the_call_decides_the_groups(t, ball, groups):
    under_way(t)
    t.shoot(11, 12, 3, call=Call(ball, 0))
    assert (t.player, (t.state.group(t.a), t.state.group(t.b))) == (t.a, groups)


@pytest.mark.parametrize(("potted", "pocket"), [(5, 0), (3, 1)])
def test_an_uncalled_pot_leaves_the_table_open(t, potted, pocket):
    under_way(t)
    assert t.shoot(3, potted, call=Call(3, pocket)).foul is None
    assert (next_up(t), t.state.solids) == ((t.b, None, ()), None)


def test_a_called_pot_with_a_scratch_leaves_the_table_open(t):
    under_way(t)
    t.shoot(3, 3, CUE, call=Call(3, 0))
    assert (next_up(t), t.state.solids, t.state.balls[3]) == ((t.b, "table", ()), None, None)
    t.play(Place((2.4, 0.2)))
    assert t.state.balls[CUE] == (2.4, 0.2)


def test_the_8_may_not_be_hit_first_on_an_open_table(t):
    under_way(t)
    assert t.shoot(8, cushioned=(8,)).foul == Foul("wrong-ball", ball=8)
    assert (next_up(t), t.state.solids) == ((t.b, "table", ()), None)


def test_a_cleared_group_may_be_claimed_on_an_open_table(t):
    under_way(t)
    t.remove(*SOLIDS)
    t.shoot(8, 8, call=Call(8, 0))
    assert (t.winner, t.scores) == (t.a, (1, 0))


def test_potting_only_the_opponents_ball_ends_the_visit_fairly(t):
    under_way(t, solids=t.a)
    assert t.shoot(3, 12, call=Call(3, 0)).foul is None
    assert (next_up(t), t.state.balls[12]) == ((t.b, None, ()), None)


def test_the_opponents_ball_may_drop_with_the_called_one(t):
    under_way(t, solids=t.a)
    t.shoot(3, 3, 12, call=Call(3, 0))
    assert (t.player, t.state.balls[3], t.state.balls[12]) == (t.a, None, None)


@pytest.mark.parametrize(("hit", "dead_heat"), [(12, ()), (8, ()), (12, (3,))])
def test_ones_own_ball_must_be_hit_no_later_than_any_other(t, hit, dead_heat):
    under_way(t, solids=t.a)
    t.shoot(hit, 3, call=Call(3, 0), dead_heat=dead_heat)
    assert next_up(t) == ((t.a, None, ()) if dead_heat else (t.b, "table", ()))
    assert t.state.balls[3] is None


def test_a_pot_on_a_called_safety_ends_the_visit(t):
    under_way(t, solids=t.a)
    t.shoot(3, 3, call=SAFETY)
    assert (next_up(t), t.state.balls[3]) == ((t.b, None, ()), None)


def test_the_8_with_the_last_of_the_group_loses(t):
    under_way(t, solids=t.a)
    t.remove(*SOLIDS[1:])
    t.shoot(1, 1, 8, call=Call(1, 0))
    assert (t.winner, t.state.ending.reason) == (t.b, "early-eight")


@pytest.mark.parametrize("shot", [(8, CUE), (None,)])
def test_a_foul_on_the_8_that_leaves_it_up_does_not_lose(t, shot):
    under_way(t, solids=t.b)
    t.remove(*STRIPES)
    t.shoot(*shot, call=Call(8, 0))
    assert (next_up(t), t.winner) == ((t.b, "table", ()), None)


@pytest.mark.parametrize(
    ("shot", "call", "reason"),
    [
        ((8, 8, CUE), Call(8, 0), "foul-on-eight"),
        ((12, 8), Call(8, 0), "foul-on-eight"),
        ((8, 8), Call(8, 1), "uncalled-eight"),
        ((8, 8), SAFETY, "uncalled-eight"),
    ],
)
def test_the_8_loses_with_a_foul_or_uncalled(t, shot, call, reason):
    under_way(t, solids=t.a)
    t.remove(*SOLIDS)
    t.shoot(*shot, call=call)
    assert (t.state.ending, t.winner) == (Ending(t.b, reason), t.b)


def test_three_fouls_do_not_lose_at_8_ball(t):
    under_way(t)
    for _ in range(5):
        t.shoot(None)
    assert (next_up(t), t.winner) == ((t.b, "table", ()), None)


@pytest.mark.parametrize(("aim", "foul"), [(-1.0, Foul("kitchen", ball=1)), (1.0, None)])
def test_from_the_kitchen_the_cue_ball_must_cross_the_string_first(t, aim, foul):
    under_way(t, in_hand="kitchen")
    t.move({CUE: (0.6, 0.4), 1: (0.1, 0.4)})
    assert t.play(Strike((aim, 0.0), 3.0)).foul == foul


def test_with_every_legal_ball_in_the_kitchen_the_nearest_may_be_spotted(t):
    under_way(t, in_hand="kitchen", solids=t.a)
    t.move({1: (0.2, 0.2), 2: (0.5, 0.2)})
    assert "spot-nearest" not in t.offers
    t.remove(*SOLIDS[2:])
    t.choose("spot-nearest")
    assert (t.state.balls[1:3], next_up(t)) == (((0.2, 0.2), FOOT_SPOT), (t.a, "kitchen", ()))
    assert "spot-nearest" not in t.offers


@pytest.mark.parametrize(
    ("places", "call"),
    [
        ({CUE: (2.04, 0.5), 3: (2.24, 0.3)}, Call(3, 2)),
        ({CUE: (2.04, 0.5), 3: (2.24, 0.3), 5: (2.44, 0.1)}, Call(5, 2)),  # a combination
        ({CUE: (2.2, 0.8), 3: (2.2, 0.5)}, Call(3, 2)),  # no pocket is near: the best in line
        ({CUE: (1.9, 0.7), 3: (1.8, 0.45)}, Call(3, 4)),  # a bank
    ],
)
def test_the_ball_and_pocket_are_read_from_the_aim(t, places, call):
    under_way(t)
    t.move(places)
    assert t.game.infer_call(t.state, toward(t, places[3])) == call


def test_only_a_legal_ball_may_be_called(t):
    under_way(t, solids=t.a)
    for call in (Call(12, 0), Call(8, 0), Call(3, 6), Call(3), PUSH_OUT):
        with pytest.raises(IllegalCommandError, match="call"):
            t.shoot(3, call=call)
