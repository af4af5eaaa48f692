"""Every screen and game can be worked by a one-button pointer, by keys, or by a gamepad alone."""

import pytest

from tablebreak.app.menus.crash_screen import CrashScreen
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.system.gamepads import Gamepads
from tablebreak.games.seats import PERSON, Seat
from tablebreak.scene.actions import DIRECTIONS, Action, HelpTopic
from tablebreak.scene.menus.main_menu import options_control
from tablebreak.scene.presenters import PRESENTERS
from tests.coaching import missed, on_a_cut, reviewed
from tests.fall.ways_in import FALL_PANELS
from tests.replays import open_list, open_viewer, recorded
from tests.unsaved import quit_unsaved

WAYS_IN = {
    "menu": lambda player: None,
    **FALL_PANELS,
    "options": lambda player: player.click(options_control("billiards")),
    "drills": lambda player: player.click("drills"),
    "snooker options": lambda player: player.click(options_control("snooker")),
    "a choice": lambda player: (player.start("snooker", "human"), player.strike(180, 0.1)),
    "settings": lambda player: player.click("settings"),
    "keys": lambda player: (player.click("settings"), player.click("keys")),
    "a new key": lambda player: [player.click(each) for each in ("settings", "keys", "bind up")],
    "controls": lambda player: player.tap(Action.HELP),
    "replays": open_list,
    "a mishap": lambda player: player.shell.show(CrashScreen(player.shell, "")),
    "quitting unsaved": quit_unsaved,
    "statistics": lambda player: player.click("statistics"),
    "pause": lambda player: (player.start("table-break"), player.tap(Action.PAUSE)),
}


@pytest.fixture
def pad(player):
    """Sends events as the reading process does."""
    pads = Gamepads(lambda: player.router)

    def send(event, *details, seconds=0.0):
        getattr(pads, f"on_{event}")(*details)
        player.wait(seconds)

    send.tap = lambda button: (send("button_press", button), send("button_release", button))
    return send


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
@pytest.mark.parametrize("screen", WAYS_IN)
def test_the_arrows_reach_every_control(player, screen, size):
    player.shell.size = size
    WAYS_IN[screen](player)
    player.tap(Action.DOWN)
    controls = player.shell.controls
    reached, to_try = {controls.focus}, [controls.focus]
    while to_try:
        start = to_try.pop()
        for action in DIRECTIONS:
            controls.focus = start
            if not (controls.focused.adjustable and DIRECTIONS[action][0]):
                player.tap(action)
                to_try += {controls.focus} - reached
                reached.add(controls.focus)
    assert reached == {control.name for control in player.scene.controls}


def test_an_arrow_goes_along_its_row_and_not_to_a_wide_button_in_the_next(player):
    WAYS_IN["pause"](player)
    player.shell.controls.focus = "settings"
    player.tap(Action.RIGHT)
    assert player.shell.controls.focus == Action.RULES


def test_one_key_starts_table_break(player):
    assert next(iter(PRESENTERS)) == "table-break"
    player.tap(Action.CONFIRM)
    assert player.screen.setup.seats == (PERSON, Seat.of("club"))


def test_keys_aim_to_a_hundredth_of_a_degree_and_one_percent(player):
    game = player.start("table-break")
    player.arrange({0: (180, 235), 1: (600, 235)})
    player.tap(Action.UP, Action.UP, Action.RIGHT, Action.RIGHT)
    player.router.key_down(Action.FINE)
    player.tap(Action.LEFT)
    player.wait(0.2)
    assert "Aim 0.49°" in player.words
    assert "| 41% |" in player.words
    player.tap(Action.CONFIRM)
    assert game.shot.clip.strike.speed == pytest.approx(180 + 5 * 41)


def test_a_held_key_turns_the_cue_until_the_window_loses_focus(player):
    aim = player.start("table-break").input.aim
    player.router.key_down(Action.RIGHT)
    player.wait(2)
    assert 90 < (turned := aim.angle) < 270
    player.router.focus_lost()
    player.wait(1)
    assert aim.angle == turned


def test_the_pointer_alone_has_the_same_fine_steps(player):
    game = player.start("table-break")
    player.click(Action.FINE_MODE)
    player.shoot(-100, -100)
    assert game.shot is None
    player.click(Action.RIGHT)
    before = game.input.aim.power
    player.click(Action.UP)
    player.wait(0.2)
    assert "Aim 45.01°" in player.words
    assert game.input.aim.power == pytest.approx(before + 0.01)
    player.click(Action.CONFIRM)
    assert game.shot


def test_a_gamepad_goes_from_the_menu_through_a_shot_and_back(player, pad):
    pad.tap("a")
    game = player.screen
    pad("stick_motion", "leftstick", (0.8, 0.8), seconds=0.5)
    pad("stick_motion", "leftstick", (0.0, 0.0))
    angle, power = game.input.aim.angle, game.input.aim.power
    assert angle > 10
    assert power > 0.5
    pad("button_press", "leftshoulder")
    pad.tap("dpleft")
    player.wait(1)
    assert game.input.aim.angle == pytest.approx(angle - 0.01, abs=0.006)
    pad.tap("a")
    assert game.shot
    pad.tap("start")
    while player.shell.controls.focus != "menu":
        pad("stick_motion", "leftstick", (0, -1))
        pad("stick_motion", "leftstick", (0, 0))
    pad.tap("a")
    assert isinstance(player.screen, MainMenuScreen)


def test_a_gamepad_places_the_ball_adds_spin_raises_the_cue_and_calls(player, pad):
    pad.tap("y")  # so that the game knows which device is in use
    game = player.start("8-ball", "human")
    player.arrange({0: (1.0, 0.6), 3: (2.0, 1.0), 9: (2.0, 0.2)}, in_hand="table", breaking=False)
    pad("stick_motion", "leftstick", (1.0, 0.0), seconds=0.5)
    pad("stick_motion", "leftstick", (0.0, 0.0))
    pad.tap("a")
    assert game.state.balls[0] == pytest.approx((1.43, 0.6), abs=0.05)
    for _ in ("the tip", "the elevation"):
        pad.tap("rightshoulder")
        pad.tap("dpup")
    pad.tap("a")
    pad.tap("rightstick")
    pad.tap("a")
    strike = game.shot.clip.strike
    assert (strike.top, strike.elevation, strike.call.intent) == (0.05, 5.0, "safety")


def test_a_gamepad_takes_a_hint_retries_a_miss_and_tries_a_better_shot(player, pad):
    def flick(x, y):
        pad("stick_motion", "rightstick", (x, y))
        pad("stick_motion", "rightstick", (0.0, 0.0))

    game = on_a_cut(player)
    flick(0.0, 1.0)
    flick(0.0, 1.0)
    pad.tap("a")
    player.watch_shot()
    assert game.state.balls[1] is None

    game = missed(player)
    pad.tap("y")
    while player.shell.controls.focus != "retry":
        pad.tap("y")
    pad.tap("a")
    assert game.state.shots == 0

    review = reviewed(player)
    pad.tap("x")
    flick(0.0, -1.0)
    assert player.screen.coach.hinting
    pad.tap("b")
    assert player.screen is review


def test_in_a_replay_the_right_stick_shows_trails_and_opens_the_review(player, pad):
    viewer = open_viewer(player, recorded("9-ball", 2))
    for depth in (0.7, 1.0, 0.0):
        pad("stick_motion", "rightstick", (0.0, depth))
    assert viewer.trails
    assert player.screen is viewer
    pad.tap("rightstick")
    assert player.screen.help_topic is HelpTopic.COACH


def test_unplugging_a_gamepad_lets_go_of_everything(player, pad):
    aim = player.start("table-break").input.aim
    pad("button_press", "dpright")
    pad("stick_motion", "leftstick", (1, 0), seconds=0.5)
    pad("disconnect")
    angle = aim.angle
    player.wait(1)
    assert aim.angle == angle > 0


def test_a_button_acts_only_if_released_over_it(player):
    player.router.pointer_down(player.control("quit").rect.centre)
    player.router.pointer_up((1, 1))
    assert player.shell.screens
    player.click("quit")
    assert not player.shell.screens


def test_pausing_stops_the_balls(player):
    game = player.start("table-break")
    player.shoot(-200, 30)
    player.wait(0.3)
    player.click(Action.PAUSE)
    balls = game.moment.table.balls
    player.wait(5)
    assert game.moment.table.balls == balls


def test_a_gamepad_undoes_redoes_and_replays(player, pad):
    def squeeze(trigger):
        for depth in (0.2, 0.7, 0.5, 0.9, 0.0):
            pad("trigger_motion", trigger, depth)

    game = player.start("billiards")
    for _ in range(2):
        player.shoot(20, 0)
        player.watch_shot()
    squeeze("lefttrigger")
    squeeze("lefttrigger")  # to give up the record
    assert game.state.shots == 1
    squeeze("righttrigger")
    assert game.state.shots == 2
    pad("stick_motion", "rightstick", (-1.0, 0.1))
    assert player.screen.playhead.speed == 0.25
    squeeze("lefttrigger")
    pad.tap("a")
    before = player.screen.playhead.seconds
    pad("stick_motion", "leftstick", (-0.6, 0.0), seconds=0.3)
    assert player.screen.playhead.seconds < before
    pad("stick_motion", "leftstick", (0.0, 0.0))
    pad.tap("b")
    assert player.screen is game
