import pytest

from tablebreak.games import CUE_GAMES, GAMES
from tablebreak.games.options import menu_options
from tablebreak.games.seats import PERSON, Seat
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.shapes import Ball, Cloth
from tablebreak.scene.menus.main_menu import options_control
from tablebreak.scene.shapes import Ring, Stroke
from tablebreak.storage.settings import Settings
from tests.player import Player, flattened


def drawables(player, kind):
    return [mark for mark in flattened(player.scene.drawables) if isinstance(mark, kind)]


def test_every_row_changes_its_setting_and_lasts(player):
    player.click("settings")
    for control in player.scene.controls[:-2]:  # all but Keys and Done
        player.click(control.name)
        assert getattr(player.shell.settings, control.name) != getattr(Settings(), control.name)
    player.shell.close()
    assert Player().shell.settings == player.shell.settings


def test_a_new_game_takes_the_opponent_and_the_house_rule(player):
    player.shell.change_settings(opponent="pro")
    player.shell.change_option("table-break", "keep_table", True)
    game = player.start("table-break")
    assert (game.setup.seats[1].level, game.state.keep_table) == ("pro", True)


def test_markings_give_each_snooker_ball_its_value(player):
    player.start("table-break")
    assert {ball.number for ball in drawables(player, Ball)} == {0}
    player.shell.change_settings(ball_values=True)
    assert [ball.number for ball in drawables(player, Ball)][-22:] == [
        0,
        *[1] * 15,
        2,
        3,
        4,
        5,
        6,
        7,
    ]


def test_cloth_and_scale_reach_the_picture(player):
    player.start("table-break")
    (green,), height = drawables(player, Cloth), player.control(Action.RESTART).rect.height
    player.shell.change_settings(cloth="blue", interface_scale=1.25)
    assert drawables(player, Cloth)[0].color != green.color
    assert player.control(Action.RESTART).rect.height == pytest.approx(1.25 * height)


def test_each_guide_length_shows_more_than_the_last(player):
    player.start("table-break")
    player.pull(-200, -8)
    shown = []
    for length in ("off", "short", "standard", "full"):
        player.shell.change_settings(guide=length)
        for _ in range(10):
            player.wait()
        shown.append(sum(isinstance(mark, Stroke | Ring) for mark in player.scene.drawables))
    assert shown == sorted(set(shown))


def test_an_unreadable_file_is_kept_and_the_player_is_told(home):
    home.mkdir()
    (home / "settings.json").write_text('{"cloth": "bl')
    player = Player()
    assert "settings.json could not be read" in player.words
    assert (home / "settings-unreadable-1.json").read_text() == '{"cloth": "bl'


def test_a_new_level_applies_from_the_next_rack_and_a_named_one_lasts_until_then(player):
    game = player.start("table-break", "rookie")
    player.tap(Action.RESTART)
    assert game.setup.seats == (PERSON, Seat.of("rookie"))
    player.shell.change_settings(opponent="pro")
    assert game.setup.seats == (PERSON, Seat.of("rookie"))
    player.tap(Action.RESTART)
    assert game.setup.seats == (PERSON, Seat.of("pro"))


@pytest.mark.parametrize("name", CUE_GAMES)
def test_each_option_is_in_its_own_games_panel_and_changes_only_that_game(player, name):
    player.click(options_control(name))
    options = menu_options(GAMES[name].options_type)
    for control in options:
        player.click(control)
    player.click("play")
    chosen, default = player.screen.setup.options, GAMES[name].options_type()
    assert [key for key in options if getattr(chosen, key) == getattr(default, key)] == []
    assert list(player.shell.settings.options) == [name] * bool(options)
