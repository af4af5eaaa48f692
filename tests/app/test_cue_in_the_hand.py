"""Aim, spin and power at a regulation table, by the pointer's own events."""

import math

import pytest

from tablebreak.games import CUE_GAMES, REGULATION_GAMES
from tablebreak.games.cue.commands import Call
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.hud.toolbar import POWER_SLIDER, TIP
from tablebreak.scene.geometry import along, between, heading
from tests.app.test_regulation_play import BLACK, STRAIGHT_IN, dock, eight_ball, on_one_line
from tests.coaching import reviewed
from tests.scene.test_layout import overlap


def glide(player, start, end, frames):
    for frame in range(1, frames + 1):
        player.router.pointer_moved(between(start, end, frame / frames))
        player.wait()


def swing(player, start, end, frames):
    player.router.pointer_down(start)
    glide(player, start, end, frames)
    player.router.pointer_up(end)
    player.wait()


@pytest.mark.parametrize("name", REGULATION_GAMES)
def test_the_bed_is_most_of_the_window(player, name):
    game = player.start(name, "human")
    table = game.presenter.game.table
    bed = game.presenter.camera(game.moment, player.shell.viewport).rect(table.low, table.high)
    assert bed.width * bed.height >= 0.55 * 1280 * 720


def test_a_review_has_no_idle_dials(player):
    reviewed(player)
    assert "No spin" not in player.words


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4), (4, 3, 2, 1, 0), (2, 0, 4, 1, 3)])
def test_nothing_that_was_set_is_lost_in_any_order(player, order):
    game = player.start("8-ball", "human")
    player.arrange(STRAIGHT_IN, in_hand="table", breaking=False)
    aims = []

    def aim():
        player.click(player.on_screen((2.0, 1.0)))
        player.router.scrolled(1.0)
        aims.append(game.input.aim.direction)

    steps = (
        aim,
        lambda: player.click(along(dock(player).tip.centre, (0, 0.2), dock(player).tip.height)),
        lambda: player.click(dock(player).knob(0.5)),
        lambda: player.click(Action.POCKET),
        lambda: player.drag(player.on_screen((1.27, 0.5)), player.on_screen((1.0, 0.5))),
    )
    for step in order:
        steps[step]()
        glide(player, (100, 100), (1200, 600), 5)  # only passing
    assert not game.shot
    player.click(Action.CONFIRM)
    strike = game.shot.clip.strike
    assert strike.aim == aims[0]
    assert (strike.top, strike.call.pocket) == (-0.4, 0)
    assert strike.speed == game.presenter.game.speed(0.5)
    assert game.shown.last.state.balls[0] == pytest.approx((1.0, 0.5))


def test_a_passing_pointer_leaves_the_spin_that_keys_are_setting(player):
    game = eight_ball(player)
    player.tap(Action.SPIN, Action.UP)
    glide(player, (100, 100), player.control(TIP).rect[:2], 5)
    assert (game.input.aim.spin.top, game.input.aim.spin.side) == (0.05, 0.0)


@pytest.mark.parametrize("grip", [-120, -20, 0, 150])  # pixels along the aim from the cue ball
@pytest.mark.parametrize(
    "path",
    [[(-30, 85)], [(-12, 0), (-30, 85)], [(-18, 0), (-12, 20), (2, 35)], [(90, 0)], [(0, 0)]],
)
@pytest.mark.parametrize("real_stroke", [False, True])
def test_no_swing_plays_a_shot(player, grip, path, real_stroke):
    player.shell.change_settings(real_stroke=real_stroke)
    game = eight_ball(player)
    player.click(player.on_screen((2.0, 0.5)))
    start = along(player.on_screen(game.state.balls[0]), (1, 0), grip)
    player.router.pointer_down(start)
    for step in path:
        player.router.pointer_moved(end := along(start, step, 1))
        player.wait()
    player.router.pointer_up(end)
    assert not game.shot


def test_a_slow_drag_turns_the_cue_finely_and_a_fast_one_keeps_up_with_the_pointer(player):
    game = eight_ball(player)
    player.click(start := player.on_screen((2.0, 0.5)))
    ball, end = player.on_screen(game.state.balls[0]), along(start, (0, -40), 1)
    swing(player, start, end, 40)
    assert game.input.aim.angle == pytest.approx(40 * 0.005, rel=0.02)
    player.click(start)
    swing(player, start, end, 1)
    assert game.input.aim.angle == pytest.approx(
        math.degrees(40 / math.dist(ball, start)), rel=0.02
    )


def test_a_slow_drag_of_two_pixels_is_not_a_click(player):
    game = eight_ball(player)
    player.click(player.on_screen((2.0, 0.5)))
    swing(player, start := player.on_screen((2.0, 1.0)), along(start, (0, -2), 1), 20)
    assert 0.0 < game.input.aim.angle < 0.02


@pytest.mark.parametrize("way", ["drag", "wheel", "buttons"])
def test_a_long_red_has_several_steps_of_aim_that_pot(player, way):
    game = player.start("snooker", "human")
    balls = {0: (0.6, 0.5), 1: (2.5, 1.3), BLACK: (3.2, 0.5)}
    player.arrange(balls, in_hand=None)
    rules = game.presenter.game
    pocket = min(rules.table.pockets, key=lambda each: math.dist(each.centre, (3.6, 1.8))).centre
    x, y = map(round, player.on_screen(along(balls[1], heading(pocket, balls[1]), 0.0525)))
    player.click((x, y - 1))
    player.click(dock(player).knob(0.65))
    pots = 0
    for step in range(1, 61):
        if way == "wheel":
            player.router.scrolled(-1.0)
        elif way == "buttons":
            player.click(Action.RIGHT)
        else:
            swing(player, (x, y + 2 * step), (x, y + 2 * step + 2), 15)
        player.wait(0.3)
        pots += rules.apply(game.state, game.lined_up).balls[1] is None
    assert pots >= 3


def test_a_pull_locks_the_aim_and_pushing_back_cancels_it(player):
    game = eight_ball(player)
    aim, x, y = game.input.aim.direction, *player.pull_cue(135)
    player.router.pointer_moved((x + 25, y))
    player.router.scrolled(3.0)
    assert (game.input.aim.direction, game.input.aim.power) == (aim, pytest.approx(0.5))
    player.router.pointer_up((x, y - 135))
    player.drag(dock(player).knob(0.6), dock(player).knob(0.0))
    assert not game.shot
    player.router.pointer_up(player.pull_cue(135))
    assert game.shot.clip.strike.aim == aim
    assert game.shot.clip.strike.speed == pytest.approx(game.presenter.game.speed(0.5))


@pytest.mark.parametrize("slider", [False, True])
@pytest.mark.parametrize("how", ["escape", "right click", "focus"])
def test_a_pull_can_be_dropped(player, how, slider):
    game = eight_ball(player)
    if slider:
        player.router.pointer_down(dock(player).knob(0.0))
        player.router.pointer_moved(pointer := player.control(POWER_SLIDER).rect.centre)
    else:
        pointer = player.pull_cue(100)
    drop = {"right click": player.router.cancel, "focus": player.router.focus_lost}
    drop.get(how, lambda: player.tap(Action.BACK))()
    player.router.pointer_moved(pointer := along(pointer, (0, 15), 1))
    player.router.pointer_up(pointer)
    assert (player.screen, game.shot, game.input.aim.power) == (game, None, 0.0)


def test_the_first_turn_teaches_one_step_at_a_time(player):
    player.start("8-ball", "none")
    player.arrange(STRAIGHT_IN, in_hand=None, breaking=False)
    lessons = "Click the table", "Fine-tune it", "Pull the cue back", "For spin"
    deeds = (
        lambda: player.click(player.on_screen((1.27, 1.0))),
        lambda: player.router.scrolled(1.0),
        lambda: (player.pull_slider(0.3), player.watch_shot()),
        lambda: player.click(TIP),
    )
    for lesson, deed in zip(lessons, deeds, strict=True):
        assert [each for each in lessons if each in player.words] == [lesson]
        deed()
    player.start("snooker")
    assert not any(each in player.words for each in lessons)


def stroke(player, frames, aside=0.0):
    """Back 150 pixels, a pause, and through the ball."""
    x, y = player.pull_cue(150)
    player.wait(0.5)
    glide(player, (x, y), end := (x + aside, y - 151), frames)
    player.router.pointer_up(end)


def test_a_real_stroke_takes_its_power_from_its_speed_and_is_stored_as_it_came_out(player):
    player.shell.change_settings(real_stroke=True)
    strikes = []
    for frames, aside in ((12, 0), (3, 0), (3, 20), (3, -20)):
        game = eight_ball(player)
        stroke(player, frames, aside)
        strikes.append(game.replay.steps[-1].command)
    soft, hard, right, left = strikes
    power = game.presenter.game.power
    assert power(hard.speed) == pytest.approx(4 * power(soft.speed), rel=0.1)
    assert hard.side == 0.0
    assert right.side == -left.side > 0.1
    assert right.aim == hard.aim


def test_a_real_stroke_that_is_let_go_or_only_feathered_plays_nothing(player):
    player.shell.change_settings(real_stroke=True)
    game = eight_ball(player)
    player.router.pointer_up(player.pull_cue(150))
    stroke(player, 150)
    assert not game.shot


def test_a_real_stroke_by_stick(player):
    player.shell.change_settings(real_stroke=True)
    game = eight_ball(player)
    aim = game.input.aim.direction
    player.wait()
    for stick, seconds in (((0.2, 1.0), 0.3), ((0.0, 0.0), 0.5)):  # it is let go
        player.router.stick_moved(stick)
        player.wait(seconds)
    assert not game.shot
    for y in (0.0, 1.0, 1.0, 0.4, -0.2, -0.8):
        player.router.stick_moved((0.0, y))
        player.wait()
    strike = game.shot.clip.strike
    assert (strike.aim, strike.side) == (aim, 0.0)
    assert game.presenter.game.power(strike.speed) == pytest.approx(0.81, abs=0.02)


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
@pytest.mark.parametrize("name", CUE_GAMES)
def test_no_button_takes_the_place_of_another_between_turns(player, name, size):
    player.shell.size = size
    game, places = player.start(name, "rookie"), set()
    if game.presenter.drag:
        player.click(Action.FINE_MODE)
    for _ in range(3):
        player.wait_until(lambda: game.input.shooting or game.navigable)
        if game.navigable:
            break
        places |= {(control.name, control.rect) for control in player.scene.controls}
        player.tap(Action.CONFIRM, Action.CONFIRM, Action.CONFIRM)
        places |= {(control.name, control.rect) for control in player.scene.controls}
    assert Action.HURRY in dict(places)
    assert not [
        (a, b) for a, here in places for b, there in places if a < b and overlap(here, there)
    ]


def test_fine_aim_hides_nothing_at_an_arcade_table(player):
    player.start("table-break", "human")
    player.strike(180, 100)
    player.click(Action.FINE_MODE)
    assert "Player 1 potted nothing." in on_one_line(player)
    assert player.control(Action.UNDO)
    assert player.control(Action.SLOW_MOTION)


def test_a_drag_from_the_wrong_ball_points_out_the_cue_ball(player):
    game = player.start("billiards", "none")
    start = player.on_screen(game.state.balls[1])
    player.drag(start, along(start, (100, 0), 1))
    assert "Start the drag on the white ball." in on_one_line(player)
    assert (game.shot, game.moment.aim.call) == (None, Call(0))


def test_billiards_has_its_power_bar_under_the_table(player):
    game = player.start("billiards", "none")
    (meter,) = (mark for mark in player.scene.drawables if type(mark).__name__ == "Meter")
    assert meter.rect.y > game.presenter.layout(game.moment, player.shell.viewport).frame.bottom


@pytest.mark.parametrize("between", [(Action.PAUSE, Action.BACK), (Action.BACK,), ()])
def test_a_stick_stroke_that_is_interrupted_or_rolled_round_plays_nothing(player, between):
    player.shell.change_settings(real_stroke=True)
    game = eight_ball(player)
    player.router.stick_moved((0.0, 1.0))
    player.wait(0.2)
    player.tap(*between)
    for stick in [(0.0, 1.0), (0.0, -1.0)] if between else [(0.7, 0.7), (1.0, 0.0), (0.7, -0.7)]:
        player.router.stick_moved(stick)
        player.wait()
    assert (player.screen, game.shot) == (game, None)


@pytest.mark.parametrize("way", [(0, -20), (-400, 30)])
def test_only_a_pull_down_the_slider_shoots(player, way):
    game = eight_ball(player)
    player.drag(start := dock(player).knob(0.6), along(start, way, 1))
    assert not game.shot


def test_a_held_slider_plays_nothing_in_the_next_game(player):
    game = eight_ball(player)
    start, middle, end = map(dock(player).knob, (0.0, 0.3, 0.8))
    player.router.pointer_down(start)
    player.tap(Action.RESTART)
    player.router.pointer_moved(middle)
    player.router.pointer_up(end)
    assert not game.shot


def test_the_hint_names_the_keys_as_they_are_bound(player):
    player.shell.change_settings(keys={"hint": "j"})
    player.start("8-ball", "none")
    player.arrange(STRAIGHT_IN, in_hand=None, breaking=False)
    player.tap(Action.LEFT, Action.HINT)
    player.wait(0.2)
    assert "J sets the cue" in player.words


def test_taking_hold_of_the_cue_keeps_the_aim_even_with_a_wobble(player):
    game = eight_ball(player)
    aim, grip = game.input.aim.direction, along(player.on_screen((1.27, 0.5)), (0, 60), 1)
    player.click(grip)
    player.router.pointer_down(grip)
    glide(player, grip, wobble := along(grip, (5, 4), 1), 3)
    glide(player, wobble, end := along(grip, (8, 100), 1), 20)
    player.router.pointer_up(end)
    assert game.shot.clip.strike.aim == aim


def test_a_ball_under_the_cue_can_be_clicked(player):
    game = player.start("9-ball", "human")
    player.arrange({0: (1.0, 0.6), 1: (1.3, 0.6), 9: (0.5, 0.6)}, in_hand=None, breaking=False)
    player.click(player.on_screen((0.5, 0.6)))
    assert game.input.aim.angle == pytest.approx(180)


def test_the_last_ruling_goes_when_the_next_shot_is_struck(player):
    eight_ball(player)
    player.strike(0, 0.1)
    assert "Foul" in player.words
    player.pull_slider(0.5)
    assert "Foul" not in player.words
