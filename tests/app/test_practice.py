"""Free tables and drills."""

import math

import numpy as np
import pytest
from msgspec.structs import replace

from tablebreak.scene.actions import Action
from tablebreak.scene.cue.hud.scoreboard import tray_slots
from tablebreak.storage.drills import drills
from tablebreak.storage.positions import read_position

DRILLS = {drill.name: drill for drill in drills()}


def fault(drill, strike):
    start = drill.position()
    return drill.fault(start, strike, start.game.trace(start.state, strike))


def open_drill(player, name):
    player.click("drills")
    player.click(name)
    return player.screen


def play(player, strike):
    player.screen.play(strike)
    player.tap(Action.HURRY)
    player.watch_shot()


def test_there_are_twelve_drills():
    assert len(DRILLS) == 12


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_the_stored_solution_passes_and_so_does_an_unsteady_copy_of_it(drill):
    game, _, strike = drill.position()
    assert fault(drill, strike) is None
    angle, power = math.atan2(*strike.aim[::-1]), game.power(strike.speed)
    errors = np.random.default_rng(1).normal(0.0, (math.radians(0.15), 0.02, 0.03, 0.03), (16, 4))
    copies = (
        replace(
            strike,
            aim=(math.cos(angle + aim), math.sin(angle + aim)),
            speed=game.speed(power + more),
            top=min(max(strike.top + top, -0.5), 0.5),
            side=min(max(strike.side + side, -0.5), 0.5),
        )
        for aim, more, top, side in errors.tolist()
    )
    assert sum(fault(drill, copy) is None for copy in copies) >= 8


@pytest.mark.parametrize("name", list(DRILLS)[:8])
def test_a_drill_of_spin_fails_without_it(name):
    assert fault(DRILLS[name], replace(DRILLS[name].position().strike, top=0.0, side=0.0))


def test_passes_in_a_row_set_a_record_and_a_miss_says_why(player):
    screen = open_drill(player, "stop")
    answer = screen.drill.position().strike
    play(player, answer)
    assert "Passed" in player.words
    player.click(Action.RESTORE)
    assert math.dist(screen.state.balls[0], (1.27, 0.3)) == pytest.approx(0.01)
    x, y = np.subtract(screen.state.balls[1], screen.state.balls[0]).tolist()
    play(player, replace(answer, aim=(x / math.hypot(x, y), y / math.hypot(x, y))))
    assert "That is 2 in a row." in player.words
    player.tap(Action.RESTORE)
    play(player, replace(answer, speed=1.0, top=0.2))
    assert "Not quite" in player.words
    assert "In a row | 0 | Best | 2" in player.words
    player.tap(Action.CONFIRM)
    assert screen.lined_up.top == 0.2
    player.click(Action.PAUSE)
    player.click("drills")
    assert "1 of 12 passed | Stop shot | 2 in a row | Long stop | Drill 2" in player.words
    player.tap(Action.BACK)
    assert player.screen is screen


def test_the_answer_can_be_shown_and_played_but_sets_no_record(player):
    open_drill(player, "draw")
    player.click("answer")
    player.click(Action.RESTORE)
    player.click(Action.CONFIRM)
    player.watch_shot()
    assert "Passed | Now do it unaided" in player.words
    assert not player.shell.records.value.highest
    player.click("next-drill")
    assert player.screen.drill.name == "screw"
    assert not player.shell.library.paths()


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_a_pointer_arranges_shoots_and_restores(player, size):
    player.shell.size = size
    table = player.start("snooker", "none")
    player.click(Action.ARRANGE)
    player.click("clear")
    player.click(Action.CONFIRM)
    assert "Add a ball to play first." in player.words
    tray = tray_slots(table.presenter.layout(table.moment, player.shell.viewport).tray, 21)
    for ball, place in ((21, (3.0, 1.5)), (1, (1.7845, 1.5)), (20, (3.0, 1.5))):
        player.drag(tray[ball - 1][:2], player.on_screen(place))
    player.drag(player.on_screen(table.moment.table.balls[20]), (1, 1))
    player.drag(player.on_screen(table.moment.table.balls[0]), player.on_screen((1.7845, 1.0)))
    player.click(Action.CONFIRM)
    layout = table.state
    assert [ball for ball, place in enumerate(layout.balls) if place] == [0, 1, 21]
    assert layout.balls[1] == pytest.approx((1.7845, 1.5))
    player.strike(90, 1.5, top=-0.3)
    assert table.state.scores == (1,)
    player.strike(180, 0.1)
    assert "Play on from here?" in player.words
    player.tap(Action.RESTORE)
    assert table.state == layout
    assert table.lined_up.top == -0.3


def test_keys_arrange_the_balls(player):
    table = player.start("9-ball", "none")
    racked = table.state.balls
    player.tap(Action.ARRANGE, Action.CALL, Action.LEFT, Action.CALL, Action.MOVE_BALL)
    player.tap(Action.CALL, Action.MOVE_BALL, Action.MOVE_BALL, Action.CONFIRM)
    balls = table.state.balls
    assert balls[1] == pytest.approx((racked[1][0] - 0.5 * 0.028575, racked[1][1]))
    assert balls[2] is None
    assert balls[3] == (1.27, 0.635)


def test_positions_are_saved_with_their_shot_and_loaded_again(player, home):
    table = player.start("8-ball", "none")
    player.arrange({0: (1.0, 0.5), 12: (2.0, 1.0)}, in_hand=None, breaking=False, solids=1)
    player.tap(Action.SPIN, Action.UP, Action.CONFIRM)
    for _ in range(2):
        player.click(Action.PAUSE)
        player.click("save")
    saved = read_position(home / "positions" / "8-ball-2.toml")
    assert (saved.state.balls, saved.strike.top) == (table.state.balls, 0.05)
    (home / "positions" / "torn.toml").write_text('game = "8-ball"')
    player.start("snooker", "none")
    player.click(Action.PAUSE)
    player.click("load")
    while "balls: is missing" not in player.words:
        player.click("older")
    assert "load" not in {control.name for control in player.scene.controls}
    player.click("older")
    player.click("load")
    assert player.screen.state.balls == table.state.balls
    assert "1 stripe left" in player.words
    assert player.screen.lined_up.top == 0.05


def test_a_dropped_position_opens_and_a_bad_one_changes_nothing(player, tmp_path):
    path, match = tmp_path / "Frame.TOML", player.start("9-ball", "human")
    path.write_text('game = "snooker"\n[balls]\ncue = [9, 1]\nred = [[2, 1]]')
    player.router.file_dropped(path)
    player.wait()
    assert player.screen is match
    assert "balls.cue" in player.words
    path.write_text(
        'game = "snooker"\nplayer = 2\nscores = [5, 46]\n[balls]\ncue = [1, 1]\nred = [[2, 1]]'
    )
    player.router.file_dropped(path)
    assert player.shell.screens == [player.screen]
    assert (player.screen.state.scores, player.screen.state.balls[:2]) == ((46,), ((1, 1), (2, 1)))
    assert "PRACTICE" in player.words


def test_playing_on_from_slow_motion_saves_no_game_to_hide_a_real_one(player):
    player.start("9-ball", "none")
    player.strike(180, 0.5)
    player.tap(Action.SLOW_MOTION)
    player.screen.play_on(0)
    player.strike(180, 0.5)
    assert len(player.screen.replay.shots) == 1
    assert player.shell.library.paths() == []


@pytest.mark.parametrize(("degrees", "cue_ball_left"), [(225, False), (0, True)])
def test_a_lost_rack_can_be_arranged_and_saved(player, home, degrees, cue_ball_left):
    game = player.start("9-ball", "none")
    player.arrange({0: (0.2, 0.2), 9: (2, 1)}, in_hand=None, breaking=False, fouls=(2,))
    player.strike(degrees, 0.6)
    assert game.state.ending
    assert (game.state.balls[0] is not None) == cue_ball_left
    player.tap(Action.ARRANGE, Action.PAUSE)
    player.click("save")
    (path,) = (home / "positions").glob("*.toml")
    assert read_position(path).state.balls == game.state.balls
    assert game.state.ending is None
