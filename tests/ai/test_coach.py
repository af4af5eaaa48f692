import pickle

import numpy as np
import pytest
from msgspec.structs import replace

from tablebreak.ai.aiming import aim_to_send
from tablebreak.ai.coach.advice import advise, chance_of, review, standing
from tablebreak.ai.coach.diagnosis import diagnose
from tablebreak.ai.geometry import turned, unit
from tablebreak.games import GAMES
from tablebreak.games.contract import IllegalCommandError
from tablebreak.games.cue.commands import Call, Choice, Choose, Place, Strike
from tests.ai.tables import position

GAME = GAMES["9-ball"]
CUT = {0: (1.3, 0.55), 1: (2.0, 0.75), 9: (0.4, 0.3)}  # the 1 cuts left, to the corner
CORNER = np.array([[2.54 - 0.02], [1.27 - 0.02]])


def pot(balls=CUT, speed=2.0, side=0.0, off=0.0):
    """The strike that pots the 1, turned `off` degrees to the left."""
    origin, ball = (np.c_[[*balls[number]]] for number in (0, 1))
    cue = np.array([speed]), np.zeros(1), np.array([side])
    aim = turned(aim_to_send(GAME.table, origin, ball, unit(CORNER - ball), cue), off)
    return Strike(tuple(aim[:, 0].tolist()), speed, side=side)


@pytest.mark.parametrize("side", [-0.4, 0.0, 0.4])
@pytest.mark.parametrize("speed", [1.2, 4.0])
def test_aiming_allows_for_squirt_and_throw(speed, side):
    path = GAME.trace(position("9-ball", CUT)[1], pot(speed=speed, side=side))
    assert path.rest.potted[0, 1]
    hit = next(event for event in path.events if event.kind == "ball")
    rolls = next(e for e in path.events if e.balls == (1,) and e.time > hit.time)
    way = unit(path.at(rolls.time - 1e-6).velocities[1])
    assert way == pytest.approx(unit(CORNER[:, 0] - CUT[1]), abs=0.002)


def test_advice_pots_and_agrees_with_the_chance_of_its_own_strike():
    setup, state = position("9-ball", CUT)
    advice = pickle.loads(pickle.dumps(advise(setup, state)))
    assert (advice.kind, advice.ball, advice.pocket, advice.place) == ("pot", 1, 3, None)
    assert GAME.apply(state, advice.strike).last.stays
    assert chance_of(setup, state, advice.strike) == advice.chance
    assert 0.5 < advice.success < 1.0


def test_advice_places_a_ball_in_hand():
    setup, state = position("9-ball", CUT, in_hand="table")
    advice = advise(setup, state)
    assert GAME.apply(GAME.apply(state, Place(advice.place)), advice.strike).last.stays


def test_the_chance_falls_with_the_aim():
    setup, state = position("9-ball", CUT)
    true, astray = (chance_of(setup, state, pot(off=off)).scores for off in (0.0, 0.3))
    assert 1.0 > true > 0.6 > 0.4 > astray > 0.0
    assert chance_of(setup, state, pot(off=2.0)).scores == 0.0
    assert chance_of(setup, state, Strike((0.0, 1.0), 0.3)).fouls == 1.0


def test_no_advice_is_given_while_a_choice_is_due():
    with pytest.raises(IllegalCommandError, match="choice"):
        advise(*position("9-ball", CUT, choice=Choice("push-out", ("play", "pass"))))


@pytest.mark.parametrize(("off", "cause"), [(0.6, "thick"), (-0.6, "thin")])
def test_a_miss_is_measured_and_mended(off, cause):
    setup, state = position("9-ball", CUT)
    found = diagnose(setup, state, pot(off=off))
    assert (found.cause, found.ball, found.pocket) == (cause, 1, 3)
    assert found.aim_error == pytest.approx(off, abs=0.08)
    assert diagnose(setup, state, pot(off=off - found.aim_error)) is None


def test_right_side_squirts_left_swerves_right_and_throws_left():
    setup, state = position("9-ball", CUT)
    level = diagnose(setup, state, replace(pot(), side=0.4))
    assert (level.cause, level.swerve) == ("thick", pytest.approx(0.0, abs=1e-3))
    assert level.squirt == pytest.approx(1.64, abs=0.01)
    assert level.throw > 0.5
    assert diagnose(setup, state, replace(pot(), side=0.4, elevation=20.0)).swerve < -1.0


@pytest.mark.parametrize(
    ("extra", "strike", "cause", "other"),
    [
        ({}, pot(speed=0.65), "soft", None),
        ({5: (2.3, 1.0)}, pot(), "blocked", 5),
        ({5: (1.65, 0.63)}, pot(), "wrong-ball", 5),
    ],
)
def test_other_causes_of_a_miss(extra, strike, cause, other):
    found = diagnose(*position("9-ball", CUT | extra), strike)
    assert (found.cause, found.other) == (cause, other)


def test_the_power_that_is_suggested_pots():
    setup, state = position("9-ball", CUT)
    found = diagnose(setup, state, soft := pot(speed=0.65))
    assert GAME.apply(state, replace(soft, speed=found.speed)).last.potted == (1,)


def test_following_the_ball_in_is_an_in_off():
    balls = {0: (2.1, 0.83), 1: (2.4, 1.13), 9: (0.4, 0.3)}
    strike = Strike((0.5**0.5, 0.5**0.5), 2.0, top=0.4)
    assert diagnose(*position("9-ball", balls), strike).cause == "in-off"


def test_a_review_charges_for_a_blunder_and_little_for_a_sound_shot():
    setup, state = position("9-ball", {0: (1.9, 0.75), 1: (2.3, 1.03), 9: (2.3, 0.25)})
    blunder = review(setup, state, Strike((0.0, -1.0), 0.3))
    assert blunder.cost > 0.5
    assert blunder.better.ball == 1
    assert review(setup, state, blunder.better.strike).cost == pytest.approx(0.0, abs=1e-9)


def test_the_standing_follows_the_position_and_the_result():
    setup, easy = position("9-ball", {0: (2.0, 0.8), 9: (2.4, 1.13)})
    _, hard = position("9-ball", {0: (0.1, 0.635), 9: (2.51, 0.635)})
    assert standing(setup, easy)[0] > 0.75 > standing(setup, hard)[0]
    assert sum(standing(setup, hard)) == pytest.approx(1.0)
    assert standing(setup, GAME.apply(easy, Choose("concede"))) == (0.0, 1.0)


def test_a_pot_in_a_pocket_that_was_not_called_is_a_miss_and_a_safety_is_not():
    setup, state = position("8-ball", CUT | {8: (0.3, 1.0)}, solids=0)
    assert diagnose(setup, state, replace(pot(), call=Call(1, 3))) is None
    assert diagnose(setup, state, replace(pot(), call=Call(1, 2))).pocket == 2
    assert diagnose(setup, state, replace(pot(off=1.0), call=Call(intent="safety"))) is None
