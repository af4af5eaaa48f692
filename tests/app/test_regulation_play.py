"""Snooker and pool as a player meets them."""

import math

import pytest

from tablebreak.games.cue.commands import Call, Choose, Place, Strike
from tablebreak.games.snooker.rules import SnookerOptions
from tablebreak.physics.marks import THE_D
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.moment import Spin
from tablebreak.scene.cue.shapes import Ball
from tablebreak.scene.menus.main_menu import options_control

BLUE, PINK, BLACK = 19, 20, 21
MID_RACK = {"in_hand": None, "breaking": False, "shots": 6}
STRAIGHT_IN = {0: (1.27, 0.5), 3: (1.27, 1.0), 8: (2.2, 0.3), 11: (0.4, 0.2)}


def on_one_line(player):
    return player.words.replace(" | ", " ")


def dock(player):
    return player.screen.presenter.layout(player.screen.moment, player.shell.viewport).side_panel


def eight_ball(player, opponent="human"):
    game = player.start("8-ball", opponent)
    player.arrange(STRAIGHT_IN, **MID_RACK)
    return game


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_a_pointer_alone_pots_a_ball_with_draw(player, size):
    player.shell.size = size
    game = eight_ball(player)
    tip = dock(player).tip
    player.click((tip.centre[0], tip.centre[1] + 0.2 * tip.height))
    player.click(player.on_screen((1.27, 1.0)))
    assert "calling the 3 in the side pocket" in on_one_line(player)
    assert "Back 80%" in player.words
    player.pull_slider(0.6)
    player.watch_shot()
    assert "Player 1 potted the 3 and took the solids." in on_one_line(player)
    assert game.state.balls[0][1] < 0.8
    assert (game.input.aim.spin, game.input.aim.power) == (Spin(), 0.0)


def test_the_tip_stays_within_a_miscue_and_the_cue_can_be_raised(player):
    game = eight_ball(player)
    player.drag(dock(player).tip.centre, (5000, -5000))
    x, y = dock(player).pivot
    player.click((x - 30, y - 30))
    cueing = game.input.aim.spin
    assert math.hypot(cueing.top, cueing.side) == pytest.approx(0.5, abs=0.01)
    assert min(cueing.top, cueing.side) > 0.2
    assert cueing.elevation == 45


def test_keys_alone_place_the_ball_set_spin_and_change_the_call(player):
    game = player.start("8-ball", "human")
    player.arrange(STRAIGHT_IN, in_hand="table", breaking=False)
    player.tap(Action.UP, Action.UP, Action.UP, Action.CONFIRM)
    assert game.state.balls[0] == pytest.approx((1.27, 0.5 + 0.028575))
    player.tap(Action.SPIN, Action.DOWN, Action.LEFT, Action.SPIN, Action.UP, Action.CONFIRM)
    player.tap(Action.CALL)
    assert "playing a safety" in player.words
    player.tap(Action.CALL, Action.POCKET, Action.CONFIRM)
    strike = game.shot.clip.strike
    assert (strike.top, strike.side, strike.elevation) == (-0.05, -0.05, 5)
    assert strike.call == Call(3, 0)


def test_undo_brings_back_the_aim_the_power_the_spin_and_the_call(player):
    game = eight_ball(player)
    before = game.state
    player.strike(90, 2.0, top=-0.3, side=0.2, elevation=7.0, call=Call(3, 2))
    assert "but had called another pocket" in on_one_line(player)
    played = game.replay.steps[-1].command
    player.click(Action.UNDO)
    player.router.pointer_moved(player.on_screen((2.0, 0.2)))
    again = game.lined_up
    assert game.state == before
    assert (*again.aim, again.speed) == pytest.approx((*played.aim, played.speed))
    assert (again.top, again.side, again.elevation, again.call) == (-0.3, 0.2, 7.0, Call(3, 2))


@pytest.mark.parametrize("wanted", [(2.0, 0.9), (0.737, 0.889), (-0.03, -0.03), (9.0, 9.0)])
def test_a_ball_in_hand_goes_only_where_it_may(player, wanted):
    game = player.start("snooker", "human")
    start = game.state.balls[0]
    player.drag(player.on_screen(start), player.on_screen(wanted))
    place = game.state.balls[0]
    assert [step.command for step in game.replay.steps] == [Place(place)]
    assert THE_D.holds(place)
    assert not game.presenter.game.overlapped(game.state.balls, 0, place)
    assert math.dist(place, wanted) < math.dist(start, wanted)


@pytest.mark.parametrize("length", ["short", "standard", "full"])
def test_the_guide_bends_as_the_shot_will(player, length):
    player.shell.change_settings(guide=length)
    game = player.start("9-ball", "human")
    player.arrange({0: (0.5, 0.6), 1: (1.6, 0.62), 9: (2.2, 1.1)}, **MID_RACK)
    strike = Strike((math.cos(0.2), math.sin(0.2)), 1.5, side=0.4, elevation=22.0)
    game.line_up(strike)
    for _ in range(30):
        player.wait()
    guide, after = game.moment.aim.guide, game.presenter.game.trace(game.state, strike).rest
    (x0, y0), (x1, y1), *_, (x2, y2), (x3, y3) = guide.line
    assert math.atan2(y1 - y0, x1 - x0) - math.atan2(y3 - y2, x3 - x2) > 0.05
    assert guide.contact == pytest.approx(tuple(after.contact[0])) or guide.struck is None
    assert (guide.rest == pytest.approx(tuple(after.positions[0, 0]))) == (length == "full")


def test_the_magnifier_shows_the_ball_that_will_be_hit(player):
    game = player.start("snooker", "human")
    player.click(player.on_screen(game.state.balls[BLUE]))
    player.wait(0.2)
    lens = dock(player).magnifier
    (seen,) = (m for m in player.scene.drawables if isinstance(m, Ball) and lens.contains(m.centre))
    assert seen.color == game.presenter.look.balls[BLUE].color
    assert (
        seen.radius > 3 * 0.02625 * game.presenter.camera(game.moment, player.shell.viewport).zoom
    )
    assert game.moment.aim.guide.wrong


def test_a_miss_is_explained_and_nothing_can_be_shot_until_it_is_answered(player):
    game = player.start("snooker", "human")
    racked = game.state.balls
    player.strike(180, 0.1)
    assert "Foul and a miss: Player 1 hit no ball, so 4 points go to Player 2." in player.words
    player.shoot(-0.5, 0.0)
    player.tap(Action.SPIN, Action.MOVE_BALL)
    assert game.shot is None
    assert game.state.choice
    for _ in range(2):
        player.click("put-back")
        player.watch_shot()
        assert game.state.balls == racked
        player.strike(180, 0.1)
    assert game.state.scores == (0, 12)


def test_the_second_miss_brings_a_warning_and_the_third_loses_the_frame(player):
    player.start("snooker", "human")
    player.arrange({0: (1.0, 0.5), 1: (2.0, 0.5), BLACK: (3.2, 0.9)}, in_hand=None)
    for _ in range(2):
        assert "Warning" not in player.words
        player.strike(180, 0.1)
        player.click("put-back")
        player.watch_shot()
    assert "Warning: another miss loses the frame" in player.words
    player.strike(180, 0.1)
    assert "Player 2 wins the frame | Player 1 missed three times" in player.words


def test_the_scoreboard_follows_a_break_and_the_color_can_be_changed(player):
    game = player.start("snooker", "human")
    balls = {0: (1.7845, 1.2), 1: (1.7845, 1.55), 2: (3, 1), PINK: (2.6, 0.9), BLACK: (3.2, 1.6)}
    player.arrange(balls, in_hand=None, scores=(10, 30))
    player.strike(90, 1.5, top=-0.3)
    assert "On: | Color | Break | 1 | Behind | 19 | Left | 28" in player.words
    player.click(player.on_screen(balls[BLACK]))
    player.wait(0.1)
    assert "nominating the black" in player.words
    player.click(Action.CALL)
    assert "nominating the pink" in player.words
    assert game.moment.aim.guide.wrong


def test_against_the_ai_the_lead_is_yours_and_a_foul_outlasts_its_answer(player):
    game = player.start("snooker", "rookie")
    player.strike(180, 0.1)
    assert game.state.player == 1
    assert "Behind | 4" in player.words
    assert "AI to choose" in player.words
    player.wait_until(lambda: game.shown.last.state.choice is None)
    assert "Foul and a miss: you hit no ball, so 4 points go to AI. AI " in player.words


@pytest.mark.parametrize(
    ("changes", "red", "said"),
    [
        ({"free_ball": True}, (3.0, 1.0), "Free ball: any color may be played"),
        ({}, (1.0525, 0.5), "Touching ball: play away from a red"),
        ({"scores": (0, 40)}, (3.0, 1.0), "Snookers are needed to win"),
    ],
)
def test_the_striker_is_told_how_things_stand(player, changes, red, said):
    player.start("snooker", "human")
    player.arrange({0: (1.0, 0.5), 1: red, BLACK: (3.2, 0.9)}, in_hand=None, **changes)
    assert said in player.words


def test_a_frame_that_the_black_cannot_change_can_be_claimed(player):
    player.start("snooker", "human")
    balls = {0: (1.0, 0.5), BLACK: (3.2, 0.9)}
    player.arrange(balls, in_hand=None, target="black", scores=(58, 50))
    player.click("claim")
    assert "Player 1 wins the frame" in player.words


def test_a_push_out_is_offered_and_handed_back(player):
    game = player.start("9-ball", "human")
    player.arrange({0: (1.0, 0.6), 1: (2.0, 0.6), 9: (2.2, 1.0)}, **MID_RACK, may_push=True)
    player.click(Action.CALL)
    player.click(player.on_screen((0.6, 0.6)))
    player.pull_slider(0.1)
    player.watch_shot()
    assert "Who plays after the push out? | Player 1 pushed out." in player.words
    player.tap(Action.NEXT_CONTROL, Action.RIGHT, Action.CONFIRM)
    assert (game.state.player, game.state.last.option) == (0, "pass")


def test_a_match_is_set_up_in_the_menu_conceded_in_the_pause_panel_and_lost(player):
    player.click(options_control("snooker"))
    for control in ("best_of", "reds", "miss_rule", "play"):
        player.click(control)
    game = player.screen
    assert game.setup.options == SnookerOptions(best_of=3, reds=6, miss_rule=False)
    player.click(Action.PAUSE)
    player.confirm("concede")
    player.wait(5)
    assert "AI wins the frame | You conceded." in player.words
    player.click("next-frame")
    player.watch_shot()
    assert "FRAME 2, BEST OF 3" in player.words
    player.click(Action.PAUSE)
    player.confirm("concede")
    assert "AI wins the match" in player.words
    assert "Frames: You 0, AI 2." in player.words


def test_a_foul_is_still_explained_once_the_ai_has_made_its_choice(player):
    game = player.start("snooker", "rookie")
    player.strike(180, 0.05)
    player.wait_until(lambda: len(game.replay.steps) == 2)
    assert isinstance(game.replay.steps[1].command, Choose)
    assert "Foul and a miss: you hit no ball, so 4 points go to AI" in on_one_line(player)


def test_the_ai_answers_a_foul_and_input_in_its_turn_does_nothing(player):
    game = player.start("9-ball", "rookie")
    player.arrange({0: (1.0, 0.6), 1: (2.3, 1.1), 9: (0.4, 0.2)}, **MID_RACK)
    player.strike(0, 0.1)
    assert "Foul: you hit no ball, so AI can place the cue ball." in on_one_line(player)
    player.drag(player.on_screen(game.state.balls[0]), player.on_screen((0.3, 0.9)))
    player.tap(Action.MOVE_BALL, Action.SPIN, Action.UP, Action.CONFIRM, Action.HURRY)
    player.wait_until(lambda: game.state.shots == 8)
    assert [type(step.command) for step in game.replay.steps] == [Strike, Place, Strike]
    assert game.state.last.striker == 1


@pytest.mark.parametrize("command", [Place((0.6, 0.9)), Choose("re-rack"), Choose("concede")])
def test_every_command_has_a_clip_that_ends_where_the_game_goes_on(player, command):
    game = player.start("snooker", "human")
    clip = game.presenter.clip(game.setup, game.checkpoint, command)
    assert clip.after.state == game.presenter.game.apply(game.state, command)
    assert clip.moment(0.0).table.balls == game.state.balls
    assert clip.moment(clip.duration + 1e-9).table.balls == clip.after.state.balls


def test_a_break_comes_out_the_same_at_any_frame_rate(player):
    ends = set()
    for player.frame in (1 / 30, 1 / 144, 10.0):
        game = player.start("9-ball", "human")
        game.play(Strike((1.0, 0.0), 11.0, top=-0.1))
        player.wait_until(lambda game=game: not game.shot, most=1000)
        ends.add(game.checkpoint)
    assert len(ends) == 1
