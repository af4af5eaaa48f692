import math

import pytest

from tablebreak.games.contract import IllegalCommandError
from tablebreak.games.cue.commands import NO_CALL, PUSH_OUT, SAFETY, Call, Strike
from tablebreak.games.cue.rulings import Ending, Foul
from tablebreak.physics.marks import FOOT_SPOT
from tests.games.pool.table import FOUR_RAILS, R, next_up, under_way
from tests.games.umpire import CUE, Umpire

WHO_SHOOTS = ("play", "pass")


@pytest.fixture(params=[0, 1])
def t(request):
    return Umpire("10-ball", request.param)


@pytest.mark.parametrize("seed", range(3))
def test_the_triangle_has_the_1_on_the_spot_and_the_10_in_the_middle(t, seed):
    t.rack(seed)
    balls = t.state.balls
    assert balls[1] == pytest.approx(FOOT_SPOT, abs=1e-4)
    assert min(balls[1:]) == balls[1]
    assert sum(math.dist(balls[10], at) < 2.01 * R for at in balls[1:10]) == 6
    assert t.state.in_hand == "kitchen"


def test_a_weak_break_is_a_foul(t):
    assert t.shoot(1, cushioned=(CUE, 1, 2, 3)).foul == Foul("weak-break")
    assert next_up(t) == (t.b, "table", ())


def test_a_pot_on_the_break_needs_no_call_and_keeps_the_table(t):
    assert (t.game.calls(t.state), t.game.infer_call(t.state, (1.0, 0.0))) == ((), NO_CALL)
    t.shoot(1, 4)
    assert (next_up(t), t.state.balls[4]) == ((t.a, None, ()), None)


def test_the_10_on_the_break_is_spotted_and_does_not_win(t):
    t.shoot(1, 10, leaves={ball: (0.1 * ball, 0.2) for ball in range(1, 10)})
    assert (t.state.balls[10], t.winner, next_up(t)) == (FOOT_SPOT, None, (t.a, None, ()))


@pytest.mark.parametrize("potted", [(), (4,)])
def test_the_shot_after_a_fair_break_may_be_a_push_out(t, potted):
    t.shoot(1, *potted, cushioned=FOUR_RAILS, leaves={b: (0.1 * b, 0.2) for b in (1, 2, 3, 5, 6)})
    pusher = t.player
    assert t.shoot(None, 10, call=PUSH_OUT).foul is None
    assert (next_up(t), t.state.balls[10]) == ((1 - pusher, None, WHO_SHOOTS), FOOT_SPOT)
    t.choose("pass")
    assert PUSH_OUT not in t.game.calls(t.state)


def test_the_lowest_ball_comes_first_and_there_is_no_safety_call(t):
    under_way(t)
    assert len(t.game.calls(t.state)) == 10 * 6
    with pytest.raises(IllegalCommandError, match="call"):
        t.shoot(1, call=SAFETY)
    assert t.shoot(2, 2, call=Call(2, 0)).foul == Foul("wrong-ball", ball=2)


def test_a_called_ball_keeps_the_table_and_only_the_10_comes_back(t):
    under_way(t)
    t.shoot(1, 5, 3, 10, call=Call(3, 0))
    assert [t.state.balls[ball] for ball in (3, 5, 10)] == [None, None, FOOT_SPOT]
    assert (next_up(t), t.winner) == ((t.a, None, ()), None)


@pytest.mark.parametrize("call", [Call(1, 3), Call(2, 0), NO_CALL])
@pytest.mark.parametrize("option", WHO_SHOOTS)
def test_after_a_pot_that_was_not_called_the_opponent_chooses_who_plays(t, call, option):
    under_way(t)
    assert t.shoot(1, 1, 10, call=call).foul is None
    assert (t.state.balls[1], t.state.balls[10]) == (None, FOOT_SPOT)
    assert next_up(t) == (t.b, None, WHO_SHOOTS)
    t.choose(option)
    assert next_up(t) == (t.b if option == "play" else t.a, None, ())


def test_a_plain_miss_passes_the_turn_with_no_choice(t):
    under_way(t)
    t.shoot(1, call=Call(1, 0), cushioned=(1,))
    assert next_up(t) == (t.b, None, ())


def test_an_early_10_is_spotted_and_the_striker_goes_on(t):
    under_way(t)
    t.shoot(1, 10, call=Call(10, 0))
    assert (t.state.balls[10], t.winner, next_up(t)) == (FOOT_SPOT, None, (t.a, None, ()))


def test_the_10_that_drops_with_the_last_other_ball_is_early(t):
    under_way(t)
    t.remove(*range(1, 9))
    t.shoot(9, 9, 10, call=Call(10, 0))
    assert (t.winner, t.player, t.game.targets(t.state)) == (None, t.a, (10,))


def test_by_option_an_early_10_wins_if_it_was_called(t):
    t.rack(early_ten=True)
    under_way(t)
    t.shoot(1, 1, 10, call=Call(1, 0))
    assert t.winner is None
    t.shoot(2, 10, call=Call(10, 0))
    assert t.winner == t.a


def test_the_10_wins_as_the_last_ball_only_where_it_was_called(t):
    under_way(t)
    t.remove(*range(1, 10))
    t.shoot(10, 10, call=Call(10, 2))
    assert (t.winner, t.state.balls[10], t.options) == (None, FOOT_SPOT, WHO_SHOOTS)
    t.choose("pass")
    assert t.shoot(10, 10, call=Call(10, 0)).ending == Ending(t.a, "called-pot")
    assert (t.winner, t.scores) == (t.a, (1, 0))


def test_a_foul_gives_ball_in_hand_and_only_the_10_is_spotted(t):
    under_way(t)
    t.shoot(1, 1, 10, CUE, call=Call(1, 0))
    assert (t.state.balls[1], t.state.balls[10]) == (None, FOOT_SPOT)
    assert next_up(t) == (t.b, "table", ())
    assert t.shoot(2, call=Call(2, 0)).foul == Foul("no-rail")


def test_the_third_foul_running_loses(t):
    under_way(t)
    for _ in range(2):
        t.shoot(None)
        t.shoot(1, cushioned=(1,))
    assert t.state.warned
    assert t.shoot(None).ending == Ending(t.b, "three-fouls")


def test_after_a_stalemate_the_same_player_breaks_again(t):
    under_way(t)
    t.shoot(1, cushioned=(1,))
    t.choose("re-rack")
    assert (t.player, t.state.breaking, t.state.in_hand) == (t.a, True, "kitchen")


def test_a_combination_is_read_from_the_aim_and_a_wrong_ball_is_not(t):
    under_way(t)
    t.move({CUE: (1.0, 1.0), 1: (0.6, 0.6), 7: (0.3, 0.3), 2: (1.0, 0.5)})
    diagonal = -math.sqrt(0.5), -math.sqrt(0.5)
    assert t.game.infer_call(t.state, (0.0, -1.0)).ball == 1
    ruling = t.play(Strike(diagonal, 1.6, top=-0.3))
    assert (ruling.call, ruling.potted[0], ruling.stays) == (Call(7, 0), 7, True)
