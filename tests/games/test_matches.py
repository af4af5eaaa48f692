"""What holds for every regulation game."""

import itertools
import math
from random import Random

import msgspec
import numpy as np
import pytest

from tablebreak.games import GAMES, REGULATION_GAMES
from tablebreak.games.contract import IllegalCommandError, Setup
from tablebreak.games.cue.commands import Choose, CueCommand, Place, Strike
from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.regulation import MatchOptions
from tablebreak.games.cue.state import CUE_BALL, with_ball
from tests.games.umpire import Umpire, setup_of

NAMES = list(REGULATION_GAMES)
PAIR = ("human", "human")
AHEAD = Strike((1.0, 0.0), 1.0)


@pytest.mark.parametrize("name", NAMES)
def test_a_match_alternates_the_break_and_stops_at_a_majority(name):
    t = Umpire(name, 0)
    t.rack(best_of=3)
    for breaker, frames in ((0, (0, 1)), (1, (1, 1))):
        assert t.player == breaker
        t.choose("concede")
        assert (t.state.frames, t.winner, t.options, t.offers) == (
            frames,
            None,
            ("next-frame",),
            (),
        )
        t.choose("next-frame")
    t.choose("concede")
    assert (t.state.frames, t.winner, t.game.due(t.state)) == ((1, 2), 1, None)


@pytest.mark.parametrize("name", NAMES)
def test_the_player_who_waits_may_concede_and_choose_nothing_else(name):
    t = Umpire(name, 0)
    for command in (Choose("re-rack", t.b), Choose("concede", 2), Choose("concede", -1)):
        with pytest.raises(IllegalCommandError, match="that seat"):
            t.play(command)
    assert (t.play(Choose("concede", t.b)).seat, t.winner) == (t.b, t.a)


@pytest.mark.parametrize("best_of", [0, 2, -1, 101])
def test_a_match_has_an_odd_number_of_frames(best_of):
    with pytest.raises(ValueError, match="odd"):
        MatchOptions(best_of=best_of)


@pytest.mark.parametrize("name", NAMES)
def test_the_seed_decides_the_rack_and_each_re_rack_differs(name):
    game = GAMES[name]
    first, again, other = (game.start(Setup(name, PAIR, seed)) for seed in (1, 1, 2))
    assert first == again
    assert other.balls != first.balls != game.apply(first, Choose("re-rack")).balls


def test_a_seed_gives_the_same_rack_everywhere():
    assert GAMES["9-ball"].start(Setup("9-ball", PAIR, 7)).balls[2] == (
        1.855386006268012,
        0.6063541824245382,
    )


def test_commands_out_of_turn_are_refused():
    t = Umpire("snooker", 0)
    t.shoot(None)
    for command in (AHEAD, Place((0.6, 0.8))):
        with pytest.raises(IllegalCommandError, match="a choice is due"):
            t.play(command)
    t.choose("play")
    with pytest.raises(IllegalCommandError, match="not in hand"):
        t.play(Place((0.6, 0.8)))
    with pytest.raises(IllegalCommandError, match="not on offer"):
        t.choose("put-back")


@pytest.mark.parametrize("point", [(0.0, 0.0), (0.3, 0.01), (-5.0, 0.5)])
def test_the_cue_ball_cannot_be_placed_in_a_pocket_or_a_cushion(point):
    with pytest.raises(IllegalCommandError, match="bed"):
        Umpire("9-ball", 0).play(Place(point))


@pytest.mark.parametrize(
    "tip", [{"top": 0.51}, {"side": math.nan}, {"elevation": -1.0}, {"elevation": 91.0}]
)
def test_impossible_tips_are_refused(tip):
    with pytest.raises(IllegalCommandError):
        Umpire("snooker", 0).play(Strike((1.0, 0.0), 1.0, **tip))


def test_a_plain_command_is_stored_without_its_defaults():
    assert msgspec.json.encode(Choose("pass")) == b'{"type":"choose","option":"pass"}'
    assert msgspec.json.encode(AHEAD) == b'{"type":"strike","aim":[1.0,0.0],"speed":1.0}'


def test_a_batch_of_strikes_ends_as_each_does_alone():
    t = Umpire("9-ball", 0)
    strikes = [Strike((0.6, 0.8), 1.0, 0.3, -0.2, 20.0), Strike((0.8, 0.6), 2.0, -0.4, 0.1, 0.0)]
    columns = (
        np.array(column) for column in zip(*map(msgspec.structs.astuple, strikes), strict=True)
    )
    rest = t.game.try_strikes(t.state, *itertools.islice(columns, 5))
    for shot, strike in enumerate(strikes):
        assert t.game.finish_shot(t.state, strike, rest, shot) == t.game.apply(t.state, strike)
    assert t.game.apply(t.state, strikes[0]) != t.game.apply(t.state, Strike((0.6, 0.8), 1.0))


def anywhere(game, rng):
    return tuple(rng.uniform(0.0, side) for side in game.table.high)


def random_command(game, state, rng):
    due = game.due(state)
    if due.choice:
        return Choose(rng.choice(due.choice.options))
    if rng.random() < 0.004 * len(due.offers):
        return Choose(rng.choice(due.offers))
    if due.in_hand and rng.random() < 0.5:
        return Place(game.put_back(state.balls, CUE_BALL, anywhere(game, rng), due.in_hand)[0])
    (x, y), (to_x, to_y) = state.balls[CUE_BALL], state.balls[rng.choice(game.targets(state))]
    angle = math.atan2(to_y - y, to_x - x) + rng.gauss(0.0, rng.choice((0.01, 0.01, 1.0)))
    tip = rng.uniform(-0.5, 0.5), rng.uniform(-0.5, 0.5), rng.choice((0.0, 0.0, 40.0))
    call = rng.choice((None, *game.calls(state)[-1:], None))
    return Strike((math.cos(angle), math.sin(angle)), game.speed(rng.uniform(0.3, 1.0)), *tip, call)


def imagined_shot(game, state, strike, rng):
    """Far quicker than the engine, and far more given to pots, fouls and covered spots."""
    present = [ball for ball, at in enumerate(state.balls) if at]
    call = game.call_of(state, strike)
    meant = call.ball or rng.choice(game.targets(state))
    hit = rng.choice((meant,) * 6 + (None, rng.choice(present[1:])))
    wanted = {meant: 0.6, CUE_BALL: 0.1}
    potted = tuple(ball for ball in present if hit and rng.random() < wanted.get(ball, 0.02))
    balls = state.balls
    for ball in (CUE_BALL, rng.choice(present)):
        near = rng.choice((anywhere(game, rng), state.balls[rng.choice(present)]))
        balls = game.put_back(balls, ball, near)
    for ball in potted:
        balls = with_ball(balls, ball, None)
    railed = tuple(rng.sample(present, rng.randrange(len(present))))
    outcome = Outcome(hit, potted, (call.pocket or 0,) * len(potted), railed)
    return game.referee(state, strike, outcome, balls)


def assert_sound(game, state):
    stored = msgspec.json.encode(state)
    assert len(stored) < 2600
    assert msgspec.json.decode(stored, type=type(state)) == state
    assert (game.due(state) is None) == game.status(state).over
    if state.ending is None:
        assert game.targets(state)
        game.trace(state, AHEAD)  # the engine refuses a ball off the bed, or on another
        region = game.due(state).in_hand
        assert region is None or region.holds(state.balls[CUE_BALL])


def play_out(setup, engine):
    game, rng = GAMES[setup.game], Random(setup.seed)
    state = game.start(setup)
    while game.due(state):
        assert state.shots < 1500
        command = random_command(game, state, rng)
        assert msgspec.json.decode(msgspec.json.encode(command), type=CueCommand) == command
        if engine or not isinstance(command, Strike):
            state = game.apply(state, command)
        else:
            state = imagined_shot(game, state, command, rng)
        assert_sound(game, state)
    assert state.ending.reason != "cleared"
    if len(setup.seats) == 2:
        assert state.frames[game.status(state).winner] == state.best_of // 2 + 1
    return state


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", NAMES)
def test_random_matches_stay_legal_and_end(name, seed):
    play_out(setup_of(name, PAIR[: 1 + (seed > 0)], seed, best_of=3, reds=(6, 15)[seed % 2]), False)


@pytest.mark.parametrize("name", NAMES)
def test_a_random_frame_on_the_engine_stays_legal_and_ends(name):
    assert play_out(setup_of(name, PAIR, 2, reds=6), engine=True).shots > 5
