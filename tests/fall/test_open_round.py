"""The round that fills the window, played as a person would."""

import math

import msgspec
import pytest

from tablebreak.app import routes
from tablebreak.app.menus.pause import PauseScreen
from tablebreak.games.contract import IllegalCommandError
from tablebreak.games.fall.flight import bearing
from tablebreak.games.fall.level import Level, Wall
from tablebreak.games.fall.rules import FallState, Run, fall_options, level_setup
from tablebreak.scene.actions import Action
from tablebreak.scene.fall.hud import corner_rects
from tablebreak.scene.fall.palettes import DANGER
from tablebreak.scene.fall.shapes import Burst, GridLine, Orb, Shard, Slab, Star, Streak
from tablebreak.scene.shapes import Box, ShapeBatch, Text
from tests.fall.winning import CLICKS, click_through
from tests.player import Player, words_in


@pytest.fixture
def game(player):
    player.frame = 1 / 60
    return player.start("vector-fall")


def shown(player, kind):
    return [mark for mark in player.scene.drawables if isinstance(mark, kind)]


def test_it_opens_with_its_words_and_waits_for_the_first_click(player, game):
    player.wait(3)
    for words in (
        "VECTOR FALL",
        "Click anywhere — gravity points there.",
        "Stars: 0 / 12 • Best: 0",
        "Guide the orb through the stars. Avoid the walls.",
        "Restart",
    ):
        assert words in player.words.split(" | ")
    (orb,) = shown(player, Orb)
    assert (orb.centre, orb.radius, orb.down) == ((640, 360), 15, (0, 1))
    assert game.state.level.walls == (
        Wall(86.4, 259.2, 332.8, 18),
        Wall(793.6, 446.4, 320, 18),
        Wall(537.6, 216, 18, 129.6),
        Wall(665.6, 489.6, 18, 115.2),
    )


@pytest.mark.parametrize("rate", [0.1, 1, 60, 144])
def test_the_winning_clicks_win_at_any_frame_rate(player, game, rate):
    player.frame = 1 / rate
    click_through(player)
    assert game.state.ending.time == 10.12
    for words in (
        "Orbit complete! | 10.12 s",
        "Stars: 12 / 12 • Best: 12",
        "Tap Restart or click to try a",
    ):
        assert words in player.words
    assert not shown(player, Orb)


def test_the_best_is_saved_as_each_star_is_taken(player, game):
    click_through(player, CLICKS[:10])
    stars = len(game.flight.taken)
    player.shell.close()
    again = Player()
    again.start("vector-fall")
    assert stars > 0
    assert f"Stars: 0 / 12 • Best: {stars}" in again.words
    again.shell.close()


def test_a_crash_shows_what_was_hit_and_outlasts_a_late_click(player, game):
    player.click((500, 280))
    player.wait_until(lambda: game.state.ending)
    player.wait(0.3)
    player.click((100, 100))
    assert "Gravity won this round" in player.words
    assert shown(player, Shard)
    player.wait(1)
    (wall,) = shown(player, Slab)
    assert (wall.rect, wall.rim) == (pytest.approx((537.6, 216, 18, 129.6)), DANGER)
    still = player.scene
    player.wait(1)
    assert player.scene == still
    player.click((100, 100))
    assert not game.flight.steers


def test_only_restart_takes_a_click_in_flight(player, game):
    player.click((640, 360))
    assert not game.flight.steers
    menu = player.control(Action.PAUSE).rect.centre
    for point in ((60, 40), (1200, 30), (640, 680), menu):
        player.click(point)
    assert len(game.flight.steers) == 4
    player.click(Action.RESTART)
    assert shown(player, Orb)[0].centre == (640, 360)


def test_the_panel_fades_over_the_orb(player, game):
    def ink():
        return next(text for text in shown(player, Text) if text.text == "VECTOR FALL").color[3]

    clear = ink()
    game.flight.path[0] = (100, 50)
    assert ink() < 0.3 * clear


def test_the_field_follows_the_window_until_the_launch_and_then_scales(player, game):
    player.shell.size = (400, 800)
    player.wait()
    assert game.state.level.size == (720, 1440)
    player.click((200, 500))
    player.shell.size = (1600, 400)
    player.wait(0.1)
    assert fall_options(game.setup).field == (720, 1440)
    assert shown(player, Orb)[0].radius == pytest.approx(15 * 400 / 1440)


@pytest.mark.parametrize("how", ["focus", "hold", "help"])
def test_a_pause_stops_the_orb_until_the_next_steer(player, game, how):
    player.click((900, 360))
    if how == "hold":
        player.router.pointer_down(corner_rects(player.shell.viewport).pause_sign.centre)
    player.wait(0.4 if how == "hold" else 0.2)
    assert len(game.flight.steers) == 1
    if how == "focus":
        player.router.focus_lost()
    elif how == "help":
        player.tap(Action.HELP)
    assert isinstance(player.screen, PauseScreen) == (how != "help")
    tick = game.flight.tick
    player.click(Action.BACK)
    player.wait(2)
    assert game.flight.tick == tick
    assert "Steer to carry on." in player.words
    player.click((300, 360))
    assert game.flight.tick > tick


def test_arrows_steer_and_a_diagonal_survives_its_release(player, game):
    for step, action, seconds in (
        (player.router.key_down, Action.RIGHT, 0.05),
        (player.router.key_down, Action.UP, 0.05),
        (player.router.key_up, Action.UP, 0.15),
        (player.router.key_down, Action.DOWN, 0.05),
        (player.router.key_up, Action.RIGHT, 0.03),
        (player.router.key_up, Action.DOWN, 2),
    ):
        step(action)
        player.wait(seconds)
    assert [degrees for _, degrees in game.state.run.steers] == [0, -45, 0, 45]
    assert game.state.run.device == "keyboard"
    player.tap(Action.CONFIRM)
    assert not game.flight.steers


def test_a_stick_steers_to_any_angle_and_not_as_it_springs_back(player, game):
    for stick in ((math.cos(0.2), math.sin(0.2)), (-0.3, 0), (0, 0)):
        player.router.stick_moved(stick)
        player.wait(0.8)
    assert game.state.run == Run(((0, 11.46),), "gamepad")


def test_reduced_motion_stills_all_but_the_orb(player, game):
    player.shell.change_settings(reduced_motion=True)
    player.click((500, 280))
    player.wait(0.3)
    batches = {
        type(shape_batch.shapes[0]): shape_batch
        for shape_batch in shown(player, ShapeBatch)
        if shape_batch.shapes
    }
    assert Streak in batches
    assert (batches[GridLine].shift, batches[Star].params) == ((0, 0), (1, 0, 1, 0))
    player.wait(0.4)
    assert game.state.ending
    assert not shown(player, Shard | Burst)


def test_a_clip_shows_and_sounds_the_whole_run(player, game):
    click_through(player)
    presenter, setup, state = game.presenter, game.setup, game.state
    assert msgspec.json.decode(msgspec.json.encode(state), type=FallState) == state
    clip = presenter.clip(setup, presenter.opening(setup), state.run)
    assert clip.after.state == state
    heard = [(sound.kind, sound.note) for sound in clip.sounds(0, clip.duration)]
    assert heard == [*(("star", note) for note in range(12)), ("win", 0)]
    assert "Stars: 12" in words_in(clip.scene(clip.duration, player.shell.viewport))
    assert "Stars: 0" in words_in(clip.scene(0, player.shell.viewport))
    with pytest.raises(IllegalCommandError, match="over"):
        presenter.clip(setup, clip.after, state.run)


@pytest.mark.parametrize(
    "steers", [(), ((5, 0),), ((0, 0), (0, 9)), ((0, math.nan),), ((0, 0), (10**9, 0))]
)
def test_an_impossible_run_is_refused(game, steers):
    with pytest.raises(IllegalCommandError):
        game.presenter.game.check(game.state, Run(steers))


def test_known_pixels(player, game, photograph):
    player.wait(0.3)
    picture = photograph(player.scene)
    assert tuple(picture[268, 250]) == (0x23, 0x4B, 0x66)
    assert picture[350, 640].min() > 230, "a white orb"
    assert picture[364, 640, 2] > picture[364, 640, 0] + 100, "a cyan pointer"
    assert picture[158, 230, :2].min() > 220, "a gold star"
    assert picture[255, 250, 1] > picture[225, 250, 1] + 40, "the wall's glow"
    assert picture[590, 1190, 2] > picture[130, 70, 2] + 30, "the gradient"
    assert picture[420, 1000, 1] > picture[420, 1003, 1] + 8 < picture[420, 1040, 1], "the grid"


def test_a_held_pointer_keeps_pulling_alike_at_any_frame_rate(player, game):
    runs = []
    for rate in (20, 60, 144):
        player.frame = 1 / rate
        player.tap(Action.RESTART)
        player.router.pointer_down((700, 300))
        player.router.pointer_moved((760, 360))
        player.wait(3)
        assert (player.screen, game.flying) == (game, True)
        assert game.flight.steers[-1][1] == pytest.approx(
            bearing(game.flight.path[game.flight.steers[-1][0]], (760, 360))
        )
        runs.append(game.flight.path[:350])
    assert runs[0] == runs[1] == runs[2]


def test_a_click_steers_once_and_gravity_holds_when_a_drag_ends(player, game):
    player.router.pointer_down((700, 360))
    player.router.pointer_moved((705, 380))
    player.wait(0.15)
    assert game.flight.steers == [(0, 0)]
    player.wait(0.2)
    player.router.pointer_up((705, 380))
    steers = list(game.flight.steers)
    player.router.pointer_moved((100, 100))
    player.wait_until(lambda: game.state.ending)
    assert len(steers) > 1
    assert game.flight.steers == steers
    assert game.state.run.flight(game.state.level).path == game.flight.path


@pytest.mark.parametrize("gesture", ["clicks", "keys", "hold"])
def test_a_win_waits_until_the_steering_has_stopped(player, gesture):
    player.shell.go(routes.NewGame(level_setup(Level(stars=((700, 360),)))))
    game, point = player.screen, (900, 380)
    player.click(point)
    for _ in range(6):
        if gesture == "keys":
            player.tap(Action.RIGHT)
        else:
            (player.click if gesture == "clicks" else player.router.pointer_down)(point)
        player.wait(0.6)
    assert "Orbit complete!" in player.words
    assert [control.name for control in player.scene.controls] == [Action.RESTART]
    player.router.focus_lost()
    player.wait(1)
    player.click(point)
    assert not game.flight.steers


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
def test_the_result_keeps_off_the_crash_and_the_buttons(player, game, size):
    player.shell.size, player.frame = size, 0.25
    for degrees in range(0, 360, 15):
        player.tap(Action.RESTART)
        game.steer(degrees, "pointer")
        player.wait(3)
        camera, plate = (
            game.moment.view(player.shell.viewport),
            max((box.rect for box in shown(player, Box)), key=lambda rect: rect.height),
        )
        assert plate.distance(camera.to_screen(game.flight.path[-1])) > 40 * camera.scale
        assert not any(plate.overlaps(player.control(n).rect) for n in ("restart", "pause"))


def test_the_result_leads_into_the_campaign(player, game):
    player.click((500, 280))
    player.wait(2)
    assert "Retry | Start the campaign | Levels" in player.words
    player.click("onward")
    assert player.screen.level.name == "Warm-up"
