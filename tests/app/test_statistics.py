"""What lasts of a game, and that it is counted once."""

import math

import pytest

from tablebreak.app import routes
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.scene.actions import Action
from tablebreak.storage.library import Recording
from tablebreak.storage.records import GameStats, Results
from tests.player import Player
from tests.replays import open_viewer

# Both balls hang over pockets, and a stop shot on the 1 leaves the 9 in line.
TWO_TO_GO = {0: (2.3, 1.03), 1: (2.45, 1.18), 9: (2.5, 0.04)}
WON = {"9-ball": GameStats(1, 2, 2, 2, {"club": Results(won=1)})}


def pot(player, ball):
    (x, y), (bx, by) = player.screen.state.balls[0], player.screen.state.balls[ball]
    player.strike(math.degrees(math.atan2(by - y, bx - x)), 1.2, top=-0.2 if ball == 1 else -0.45)
    assert player.game.state.balls[ball] is None


@pytest.fixture
def game(player):
    screen = player.start("9-ball", "club")
    player.arrange(TWO_TO_GO, in_hand=None, breaking=False)
    pot(player, 1)
    return screen


def test_a_win_lasts_and_is_shown(player, game):
    pot(player, 9)
    player.shell.records.close()
    later = Player()
    later.click("statistics")
    assert "9-Ball | Games | 1 | Wins against the AI | 1" in later.words
    assert "Highest break | 2 balls | Pot success | 100% of 2" in later.words
    assert "vs Club | 1 won, 0 lost" in later.words
    later.shell.close()


def test_a_resumed_game_counts_whole_and_its_copy_not_again(player, game):
    saved = game.replay
    player.shell.show(MainMenuScreen(player.shell))
    player.click("continue")
    pot(player, 9)
    player.shell.go(routes.ResumeGame(Recording(saved)))
    pot(player, 9)
    assert player.shell.records.value.tallies == WON


def test_undoing_or_playing_on_from_the_replay_adds_nothing(player, game):
    pot(player, 9)
    replay = game.replay
    player.tap(Action.UNDO, Action.REDO, Action.UNDO)
    pot(player, 9)
    open_viewer(player, replay).play_on(1)
    pot(player, 9)
    assert player.shell.records.value.tallies == WON


@pytest.mark.parametrize("help_", [(Action.HINT,) * 2, (Action.UNDO, Action.UNDO, Action.REDO)])
def test_a_game_with_help_sets_no_record(player, game, help_):
    player.tap(*help_)
    pot(player, 9)
    assert game.replay.status.over
    assert player.shell.records.value.tallies == {}


@pytest.mark.parametrize(("degrees", "attempts"), [(180.0, 0), (46.0, 1)])
def test_a_loss_counts_a_missed_pot_but_not_a_shot_at_no_pocket(player, degrees, attempts):
    player.start("9-ball", "pro")
    player.arrange(TWO_TO_GO, in_hand=None, breaking=False, fouls=(2, 0))
    player.strike(degrees, 0.12)
    tally = GameStats(1, attempts, 0, 0, {"pro": Results(lost=1)})
    assert player.shell.records.value.tallies == {"9-ball": tally}
