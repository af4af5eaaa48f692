"""The end of a game, the moments on the way to it, and the card of its rules."""

import math

import pytest

from tablebreak.app.cue.ending import EndingScreen
from tablebreak.games import CUE_GAMES, GAMES, REGULATION_GAMES
from tablebreak.games.cue.commands import Strike
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.shapes import Ball
from tablebreak.scene.menus.main_menu import options_control
from tablebreak.scene.shapes import Glow, Ring
from tablebreak.storage.replay_file import read_replay

LONG_POT = {0: (800, 400), 9: (500, 250), 3: (100, 400)}
AT_THE_CORNER = Strike((-2 / math.sqrt(5), -1 / math.sqrt(5)), 1800)


@pytest.fixture
def heard(player):
    kinds = []
    player.shell.play = lambda sounds, speed=1.0: kinds.extend(each.kind for each in sounds)
    return kinds


def finish(player):
    game = player.game
    if game.setup.game in REGULATION_GAMES:
        game.concede()
        player.wait()
    else:
        table, last = game.presenter.game.table, len(game.state.balls) - 1
        middle = (table.low[0] + table.high[0]) / 2
        changes = {"target": "black"} if hasattr(game.state, "target") else {}
        player.arrange({0: (middle, 150), last: (middle, 80)}, shots=5, **changes)
        player.strike(-90, 300)


@pytest.mark.parametrize("name", CUE_GAMES)
def test_every_game_ends_on_a_panel_and_the_other_player_breaks_the_rematch(player, name):
    game = player.start(name, "human")
    finish(player)
    assert isinstance(player.screen, EndingScreen)
    assert "Pot success" in player.words
    player.click("rematch")
    assert player.screen is game
    assert (game.state.player, game.state.shots, all(game.state.balls)) == (1, 0, True)
    finish(player)
    player.click("rematch")
    assert game.state.player == 0


def test_breaks_alternate_through_a_rematch_and_it_can_be_saved(player):
    player.shell.change_option("9-ball", "best_of", 3)
    game = player.start("9-ball", "human")
    game.rematch()
    game.concede()
    player.wait()
    player.click("next-frame")
    assert game.state.breaker == 0
    player.shell.library.flush()
    assert read_replay(player.shell.library.paths()[0]) == game.replay


def test_the_figures_are_each_players_own(player):
    player.start("billiards", "human")
    player.arrange({0: (500, 400), 9: (125, 125)}, shots=3, scores=(6, 8))
    player.strike(90, 300)  # in off, and the cue ball returns in line with the 9 and a corner
    player.strike(-135, 900)
    assert (
        "Player 1 | Player 2 | Balls potted | 6 | 9 | Shots | 1 | 1 | Pots | 0 of 1 | 1 of 1 | "
        "Pot success | 0% | 100% | Highest break | 0 balls | 1 ball | Wrong pots | 1 | 0"
    ) in player.words


def test_the_table_can_be_seen_and_the_result_called_back(player):
    game = player.start("table-break", "human")
    finish(player)
    player.click(Action.BACK)
    assert player.screen is game
    player.click(Action.PAUSE)
    player.click("result")
    player.click("menu")
    assert "Practice" in player.words


def test_billiards_shows_its_par(player):
    player.start("billiards")
    assert "Par | 24" in player.words
    finish(player)
    assert "That is 18 under the par of 24." in player.words


@pytest.mark.parametrize("reduced", [False, True])
def test_a_win_is_lit_and_heard_and_then_keeps_still(player, heard, reduced):
    player.shell.change_settings(reduced_motion=reduced)
    player.start("billiards")
    finish(player)
    player.wait(0.5)
    early = player.scene
    player.wait(2.5)
    late = player.scene
    player.wait(0.1)
    assert (early == late, player.scene == late) == (reduced, True)
    assert heard.count("fanfare") == 1


def test_a_loss_is_not_cheered(player, heard):
    player.start("9-ball", "rookie")
    finish(player)
    assert heard == ["defeat"]


@pytest.mark.parametrize("reduced", [False, True])
def test_a_long_pot_lights_its_pocket_under_the_balls(player, heard, reduced):
    player.shell.change_settings(reduced_motion=reduced)
    game = player.start("billiards")
    player.arrange(LONG_POT, shots=3)
    game.play(AT_THE_CORNER)
    player.wait_until(lambda: "applause" in heard)
    player.wait(0.3)
    kinds = [type(each) for each in player.scene.drawables]
    assert kinds.index(Glow) < kinds.index(Ball)
    assert (Ring in kinds) != reduced
    assert "A long pot!" in player.words
    player.wait(1.5)
    assert not any(isinstance(each, Glow) for each in player.scene.drawables)


def test_short_pots_are_cheered_only_when_they_make_a_big_break(player, heard):
    game = player.start("billiards")
    player.arrange(
        {0: (500, 300), 15: (100, 400), **{n: (500, 30 * n) for n in range(1, 6)}}, shots=3
    )
    while game.state.scores[0] < 5:
        assert "applause" not in heard
        player.strike(-90, 700)
    assert "balls in a row!" in player.words
    assert heard.count("applause") == 1


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_are_one_press_away(player, name):
    game = player.start(name)
    player.tap(Action.RULES)
    assert f"{game.title} rules" in player.words
    player.tap(Action.RULES, Action.PAUSE)
    player.click(Action.RULES)
    assert f"{game.title} rules" in player.words


def test_table_breaks_rules_give_the_values_and_say_who_gets_the_color(player):
    player.click(options_control("table-break"))
    player.click(Action.RULES)
    assert "1 | 2 | 3 | 4 | 5 | 6 | 7" in player.words
    words = player.words.replace(" | ", " ")
    assert "potting a red hands your opponent a color" in words
    assert "turn on “Keep the table after a pot”" in words


def test_a_rack_of_pool_is_not_given_a_score(player):
    player.start("9-ball", "human").concede()
    player.wait(4)
    assert "Player 1 | Player 2 | Shots | 0 | 0" in player.words
