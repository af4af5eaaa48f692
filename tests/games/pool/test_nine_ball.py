import math

import pytest

from tablebreak.games.contract import IllegalCommandError
from tablebreak.games.cue.commands import NO_CALL, PUSH_OUT
from tablebreak.games.cue.rulings import Foul
from tablebreak.physics.marks import FOOT_SPOT
from tests.games.pool.table import FOUR_RAILS, R, next_up, under_way
from tests.games.umpire import CUE, Umpire


@pytest.fixture(params=[0, 1])
def t(request):
    return Umpire("9-ball", request.param)


def test_the_diamond_has_the_1_in_front_and_the_9_on_the_spot(t):
    balls = t.state.balls
    assert balls[9] == pytest.approx(FOOT_SPOT, abs=1e-4)
    assert min(balls[1:]) == balls[1]
    assert sum(math.dist(balls[9], at) < 2.01 * R for at in balls[1:9]) == 6


def test_the_9_on_the_break_wins(t):
    t.shoot(1, 9)
    assert (t.winner, t.game.ran_out(t.state)) == (t.a, True)


def test_the_9_and_a_scratch_on_the_break(t):
    t.shoot(1, 9, 4, CUE, leaves={ball: (0.1 * ball, 0.2) for ball in (1, 2, 3, 5, 6, 7, 8)})
    assert (t.state.balls[9], t.state.balls[4]) == (FOOT_SPOT, None)
    assert (next_up(t), t.game.calls(t.state)) == ((t.b, "table", ()), ())


def test_a_weak_break_is_a_foul(t):
    assert t.shoot(1, cushioned=(CUE, 1, 2, 3)).foul == Foul("weak-break")
    assert next_up(t) == (t.b, "table", ())


def test_no_ball_need_cross_the_head_string_on_the_break(t):
    assert t.shoot(1, cushioned=FOUR_RAILS).foul is None
    assert (next_up(t), t.game.ran_out(t.state)) == ((t.b, None, ()), None)


@pytest.mark.parametrize("potted", [(), (4,)])
def test_whoever_has_the_second_shot_may_push_out(t, potted):
    t.shoot(1, *potted, cushioned=FOUR_RAILS)
    pusher = t.player
    assert t.shoot(None, call=PUSH_OUT).foul is None
    assert next_up(t) == (1 - pusher, None, ("play", "pass"))
    t.choose("pass")
    assert next_up(t) == (pusher, None, ())
    with pytest.raises(IllegalCommandError, match="call"):
        t.shoot(None, call=PUSH_OUT)


def test_the_9_on_a_push_out_is_spotted(t):
    under_way(t, may_push=True)
    t.shoot(5, 9, 5, call=PUSH_OUT)
    assert (t.state.balls[9], t.state.balls[5], t.winner) == (FOOT_SPOT, None, None)
    assert next_up(t) == (t.b, None, ("play", "pass"))


def test_a_scratch_on_a_push_out_is_a_foul(t):
    under_way(t, may_push=True)
    t.shoot(None, CUE, call=PUSH_OUT)
    assert next_up(t) == (t.b, "table", ())


def test_flukes_count(t):
    under_way(t)
    t.remove(1)
    t.shoot(2, 7)
    assert (t.player, t.game.targets(t.state)) == (t.a, (2,))
    t.shoot(2, 9)
    assert t.winner == t.a


def test_the_9_is_spotted_after_a_bad_hit(t):
    under_way(t)
    t.shoot(5, 5, 9)
    assert (t.state.balls[9], t.state.balls[5], next_up(t)) == (FOOT_SPOT, None, (t.b, "table", ()))


def test_a_scratch_on_the_9_does_not_lose(t):
    under_way(t)
    t.remove(*range(1, 9))
    t.shoot(9, 9, CUE)
    assert (t.state.balls[9], t.winner, next_up(t)) == (FOOT_SPOT, None, (t.b, "table", ()))


@pytest.mark.parametrize(
    ("blockers", "x"),
    [
        ({2: 1.9}, 1.9 + 2 * R),
        ({CUE: 1.9}, 1.9 + 2 * R + 0.0005),
        ({ball: 1.8 + 0.1 * ball for ball in range(1, 8)}, 1.9 - 2 * R),
    ],
)
def test_a_covered_foot_spot_gives_the_nearest_place_on_the_long_string(t, blockers, x):
    under_way(t, may_push=True)
    t.move({ball: (at, 0.635) for ball, at in blockers.items()})
    t.shoot(9, 9, call=PUSH_OUT if CUE in blockers else NO_CALL)
    assert t.state.balls[9] == pytest.approx((x, 0.635))


def two_fouls(t):
    under_way(t)
    for _ in range(2):
        assert not t.state.warned
        t.shoot(None)
        t.shoot(1, cushioned=(1,))
    assert t.state.warned


def test_three_fouls_in_a_row_lose(t):
    two_fouls(t)
    t.shoot(None)
    assert (t.winner, t.state.ending.reason) == (t.b, "three-fouls")


def test_a_legal_shot_clears_the_count_of_fouls(t):
    two_fouls(t)
    t.shoot(1, 1)
    assert t.state.fouls == (0, 0)


def test_a_new_rack_clears_the_count_of_fouls(t):
    t.rack(best_of=3)
    two_fouls(t)
    t.choose("concede")
    t.choose("next-frame")
    assert (t.state.fouls, t.scores) == ((0, 0), (0, 1))


def test_a_run_out_needs_the_breaker_to_win_without_leaving_the_table(t):
    t.shoot(1, 1)
    kept = t.state
    t.shoot(2, 9)
    assert t.game.ran_out(t.state) is True
    t.state = kept
    t.shoot(2, cushioned=(2,))
    t.shoot(2, cushioned=(2,))
    t.shoot(2, 9)
    assert (t.winner, t.game.ran_out(t.state)) == (t.a, False)
