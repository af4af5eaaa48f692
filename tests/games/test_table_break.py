import math

import pytest
from msgspec.structs import replace

from tablebreak.games import GAMES
from tablebreak.games.arcade.table_break import TableBreak, TableBreakOptions
from tablebreak.games.contract import IllegalCommandError, Setup, Status
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.snooker.balls import COLORS, NAMES, REDS

GAME = GAMES["table-break"]
START = GAME.start(Setup("table-break", ("human", "club")))
CUE, RED, RED_2 = 0, 1, 2
YELLOW, GREEN, BROWN, BLUE, PINK, BLACK = COLORS


def without(state, *gone):
    return replace(state, balls=tuple(None if i in gone else p for i, p in enumerate(state.balls)))


def pot(state, *potted):
    outcome = Outcome(first_hit=1, potted=potted)
    return GAME.referee(state, Strike((1, 0), 300), outcome, without(state, *potted).balls)


def test_the_rack():
    spots = dict(zip(NAMES, START.balls, strict=True))
    assert spots == {
        "cue": (180, 235),
        "red": pytest.approx((620 + 4 * 22 * 0.88, 279)),
        "pink": (595, 235),
        "blue": (500, 235),
        "brown": (450, 235),
        "green": (260, 115),
        "yellow": (260, 355),
        "black": (760, 235),
    }
    assert (START.balls[RED], NAMES.count("red")) == ((620, 235), 15)
    assert (START.target, GAME.status(START)) == ("red", Status(0, (0, 0)))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("target", "potted", "score", "next_target"),
    [
        ("red", (), 10, "red"),
        ("red", (RED,), 11, "color"),
        ("red", (RED, RED_2), 12, "color"),
        ("red", (BLUE,), 5, "red"),
        ("red", (RED, YELLOW), 9, "red"),
        ("red", (PINK, BLACK), 0, "red"),
        ("red", (CUE,), 10, "red"),
        ("red", (RED, CUE), 11, "color"),
        ("color", (), 10, "color"),
        ("color", (RED,), 9, "color"),
        ("color", (BLACK, YELLOW), 15, "red"),
        ("color", (YELLOW, BLACK), 5, "red"),
        *(("color", (ball,), 12 + i, "red") for i, ball in enumerate(COLORS)),
    ],
)
def test_scoring_is_the_same_from_both_seats(seat, target, potted, score, next_target):
    after = pot(replace(START, player=seat, scores=(10, 10), target=target), *potted)
    assert (after.scores[seat], after.scores[1 - seat]) == (score, 10)
    assert (after.target, after.player) == (next_target, 1 - seat)


def test_colors_and_the_cue_ball_return_and_reds_do_not():
    assert pot(START, BLUE, CUE, RED).balls == without(START, RED).balls


@pytest.mark.parametrize(("ball", "apart"), [(CUE, 21), (BLUE, 20)])
def test_a_taken_spot_gives_the_nearest_free_point(ball, apart):
    x, y = START.balls[ball]
    balls = list(START.balls)
    balls[RED], balls[ball] = (x, y + 5), (100, 100)
    after = pot(replace(START, balls=tuple(balls)), ball)
    assert math.dist(after.balls[ball], (x, y + 5 - apart)) < 0.2


def test_the_last_red_its_color_and_then_the_colors_in_order():
    state = pot(without(START, *REDS[1:]), RED)
    assert state.target == "color"
    state = pot(state, BLACK)
    assert state.balls[BLACK] == (760, 235)
    for ball in COLORS:
        assert (state.target, GAME.targets(state)) == (NAMES[ball], (ball,))
        assert not GAME.status(state).over
        state = pot(state, ball)
    assert GAME.status(state) == Status(0, (1 + 2 + 4 + 6, 7 + 3 + 5 + 7), over=True, winner=1)
    with pytest.raises(IllegalCommandError, match="over"):
        GAME.apply(state, Strike((1, 0), 300))


def test_a_color_potted_out_of_order_costs_its_value_and_stays_down():
    after = pot(replace(without(START, *REDS), target="yellow", scores=(9, 0)), PINK)
    assert (after.scores, after.target, after.balls[PINK]) == ((3, 0), "yellow", None)


@pytest.mark.parametrize(
    ("potted", "player"), [((RED,), 0), ((), 1), ((RED, CUE), 1), ((RED, BLUE), 1)]
)
def test_keeping_the_table_needs_a_clean_pot(potted, player):
    assert pot(replace(START, keep_table=True), *potted).player == player


@pytest.mark.parametrize(("power", "speed"), [(0, 40), (0.1, 230), (0.5, 430), (1, 680)])
def test_power(power, speed):
    assert (GAME.speed(power), GAME.power(speed)) == pytest.approx((speed, power))


@pytest.mark.parametrize(
    "strike",
    [
        Strike((2, 0), 300),
        Strike((math.nan, 0), 300),
        Strike((1, 0), 681),
        Strike((1, 0), math.nan),
    ],
)
def test_impossible_strikes_are_refused(strike):
    with pytest.raises(IllegalCommandError):
        GAME.apply(START, strike)


def test_a_real_shot_goes_through_the_engine():
    lined_up = replace(START, balls=((450, 150), (450, 80), *START.balls[2:]))
    after = GAME.apply(lined_up, Strike((0, -1), 200))
    assert (after.scores, after.balls[RED], after.shots) == ((1, 0), None, 1)
    assert after.balls[CUE] == pytest.approx((450, 101))


def test_a_short_rack_is_the_front_six_reds():
    short = TableBreak().start(Setup("table-break", options=TableBreakOptions(short_rack=True)))
    assert short.balls == (*START.balls[:7], *[None] * 9, *START.balls[16:])
