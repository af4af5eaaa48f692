import pickle

import numpy as np
import pytest
from msgspec.structs import replace

from tablebreak.ai import LEVELS, choose, player
from tablebreak.ai.noise import NOISES, NoiseOverride, sample_errors
from tablebreak.ai.search.pots import direct_shot
from tablebreak.ai.strokes import Strokes
from tablebreak.games import CUE_GAMES, GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import NO_CALL, Call, Choice, Choose, Place, Strike
from tablebreak.games.cue.line_of_sight import snookered
from tests.ai.tables import after_its_shot, position
from tests.games.snooker.table import SPOTS
from tests.games.umpire import setup_of

PINK, BLACK = 20, 21


def test_rookie_sends_the_first_target_to_its_nearest_pocket():
    game = GAMES["table-break"]
    _, state = position("table-break", {0: (500, 250), 3: (780, 100), 5: (450, 400)})
    rest = game.trace(state, direct_shot(game, state).strike(NO_CALL)).rest
    assert (rest.first_hit[0], rest.pockets[0, 3]) == (3, 1)


@pytest.mark.parametrize("level", ["amateur", "club", "champion"])
def test_in_table_break_a_red_is_potted_even_if_it_hands_over_the_black(level):
    balls = {0: (250, 200), 1: (400, 235), 2: (70, 65), BLACK: (830, 405)}
    assert after_its_shot(*position("table-break", balls, level))[1].scores == (1, 0)


def test_a_seed_decides_the_shot():
    def shot(seed):
        player._planned_shot.cache_clear()
        return choose(*position("9-ball", {0: (1, 0.6), 1: (2, 0.4), 9: (0.3, 0.3)}, seed=seed))

    assert pickle.loads(pickle.dumps(shot(1))) == shot(1) != shot(2)


@pytest.mark.parametrize("name", CUE_GAMES)
def test_the_opening_of_every_game_is_played_by_the_rules(name):
    setup = setup_of(name, ("amateur", "rookie"), seed=1, reds=6)
    state = GAMES[name].start(setup)
    for _ in range(4):
        _, state = after_its_shot(setup, state)  # the game checks each command
    assert state.shots == 4


def test_champion_runs_out_by_playing_position():
    balls = {0: (1.2, 0.6), 6: (2.2, 0.25), 7: (0.4, 1.1), 8: (2.3, 1.2), 9: (0.2, 0.08)}
    setup, state = position("9-ball", balls, "champion")
    for _ in range(4):
        assert state.player == 0
        if not state.ending:
            _, state = after_its_shot(setup, state)
    assert state.ending.winner == 0


def test_the_ball_in_hand_is_placed_once_and_then_struck():
    balls = {0: (0.3, 0.3), 1: (2.2, 1.0), 9: (1.0, 0.3)}
    setup, state = position("9-ball", balls, in_hand="table")
    place = choose(setup, state)
    assert isinstance(place, Place)
    player._planned_shot.cache_clear()  # as after a restart of the worker
    state = GAMES["9-ball"].apply(state, place)
    strike = choose(setup, state)
    assert isinstance(strike, Strike)
    assert GAMES["9-ball"].apply(state, strike).last.potted == (1,)


def test_the_ball_and_pocket_are_called():
    balls = {0: (1.8, 0.6), 3: (2.35, 0.18), 8: (0.5, 0.6), 12: (0.3, 1.0)}
    strike, after = after_its_shot(*position("8-ball", balls, solids=0))
    assert (strike.call, after.player) == (Call(3, 2), 0)


def test_a_snooker_is_escaped():
    balls = {0: (1.5, 0.889), 1: (2.2, 0.889), **SPOTS}
    setup, state = position("snooker", balls, "pro")
    assert snookered(GAMES["snooker"].table, state.balls, [1])
    assert after_its_shot(setup, state)[1].last.foul is None


def test_a_player_who_needs_snookers_lays_one_instead_of_potting():
    balls = {0: (2.9, 0.6), PINK: (3.2, 0.33), BLACK: (3.0, 1.0)}
    setup, state = position("snooker", balls, "champion", target="pink", scores=(30, 48))
    after = after_its_shot(setup, state)[1]
    assert snookered(GAMES["snooker"].table, after.balls, [PINK])


@pytest.mark.parametrize(
    ("one", "option"), [((2.4, 0.14), "play"), ((0.1, 0.635), "pass")], ids=["easy", "hidden"]
)
def test_after_a_push_out_only_a_good_shot_is_accepted(one, option):
    wall = {2: (1.84, 0.6), 3: (1.84, 0.66), 4: (1.87, 0.545), 5: (1.87, 0.715)}
    balls = {0: (1.905, 0.63), 1: one, 9: (2.0, 1.0), **wall}
    choice = Choice("push-out", ("play", "pass"))
    assert choose(*position("9-ball", balls, choice=choice)) == Choose(option)


@pytest.mark.parametrize(("scores", "option"), [((60, 40), "claim"), ((20, 60), "concede")])
def test_a_frame_that_is_settled_is_not_played_out(scores, option):
    balls = {0: (1.0, 0.5), BLACK: SPOTS[BLACK]}
    assert choose(*position("snooker", balls, target="black", scores=scores)) == Choose(option)


def test_tournament_noise_has_the_olympiads_spreads():
    game, count = GAMES["8-ball"], 2000
    meant = Strokes.single((1, 1), Strike((1.0, 0.0), 3.0, elevation=5.0)).repeated(count)
    errors = sample_errors(count, np.random.default_rng(0))
    got = (
        NoiseOverride(NOISES["tournament"])
        .over(LEVELS["rookie"].noise)
        .add_error(game, meant, errors)
    )
    millimetres = 1000.0 * game.table.ball_radius
    spreads = np.degrees(got.aim[1]), got.speed, got.top * millimetres, got.side * millimetres
    assert np.std([*spreads, got.elevation], axis=1) == pytest.approx(
        [0.125, 0.075, 0.5, 0.5, 0.1], rel=1e-3
    )


def test_the_error_is_not_seen_in_advance():
    setup, state = position("9-ball", {0: (1, 0.6), 1: (2, 0.4), 9: (0.3, 0.3)})
    thought, draws = (player.stream(setup.seed, state, each) for each in range(2))
    later = player.stream(setup.seed, replace(state, shots=1), player.NOISE_STREAM)
    assert len({rng.random() for rng in (thought, draws, later)}) == 3


def test_a_touching_ball_is_played_away_from():
    setup, state = position("snooker", {0: (2.0, 0.5), 1: (2.0525, 0.5), **SPOTS})
    assert GAMES["snooker"].touching(state) == (1,)
    assert after_its_shot(setup, state)[1].last.foul is None


def test_champion_breaks_off_thinly_and_comes_back_down_the_table():
    setup = setup_of("snooker", ("champion", "human"), seed=1, reds=6)
    after = after_its_shot(setup, GAMES["snooker"].start(setup))[1]
    assert (after.last.foul, after.last.potted) == (None, ())
    assert after.balls[0][0] < SPOTS[16][0]


def test_the_ai_will_not_play_a_persons_seat():
    setup = Setup("9-ball", ("human", "club"))
    with pytest.raises(ValueError, match="seat 0 is to play, and it is not an AI's"):
        choose(setup, GAMES["9-ball"].start(setup))
