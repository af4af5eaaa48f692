import pytest

from tablebreak.games.contract import IllegalCommandError
from tests.games.snooker.table import ASIDE, BLACK, PINK, SPOTS, down_to
from tests.games.umpire import CUE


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
