"""No shot is lost by quitting unless the player has said so."""

from tablebreak.app.menus.crash_screen import CrashScreen
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.scene.actions import Action
from tablebreak.storage.replay_file import read_replay
from tests.unsaved import quit_unsaved


def test_quitting_waits_until_the_game_can_be_saved(player):
    blocker = quit_unsaved(player)
    assert "The game is not saved" in player.words
    player.tap(Action.CONFIRM)
    assert "The game is not saved" in player.words
    blocker.unlink()
    player.tap(Action.CONFIRM)
    assert not player.shell.screens
    assert [len(read_replay(path).steps) for path in blocker.glob("*.json")] == [1]


def test_every_quit_button_asks_and_the_player_may_insist(player, capsys):
    quit_unsaved(player)
    for screen in (MainMenuScreen(player.shell), CrashScreen(player.shell, "")):
        player.shell.show(screen)
        player.click("quit")
        player.click(Action.BACK)
        assert player.screen is screen
    player.click("quit")
    player.click("lose")
    assert not player.shell.screens
    player.shell.close()
    assert "latest shots are lost" in capsys.readouterr().err
