import subprocess
import sys

import pytest

from tablebreak.app.menus.crash_screen import recover
from tablebreak.scene.actions import Action
from tests.waiting import until


def test_the_game_is_saved_the_log_is_named_and_play_can_go_on(player, home, opened_folders):
    game = player.start("billiards", "human")
    player.strike(0, 900)
    player.tap(Action.PAUSE)
    game.close = game.scene = lambda *_: 1 / 0
    recover(player.shell, KeyError("lost"))

    assert " errors.log" in player.words
    player.click("log")
    assert until(lambda: opened_folders) == [home]
    assert "Continue" in player.words
    assert "KeyError: 'lost'" in (home / "errors.log").read_text()
    player.click("menu")
    player.click("continue")
    assert player.screen.replay == game.replay


def test_no_save_is_promised_where_there_is_none(player):
    recover(player.shell, ValueError())
    assert "saved" not in player.words


def test_an_error_that_outlasts_the_screens_ends_the_game(player):
    recover(player.shell, ValueError())
    with pytest.raises(KeyError):
        recover(player.shell, KeyError())


_ONE_FAULT_AFTER_ANOTHER = """
import pyglet
from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.menus.crash_screen import CrashScreen
from tablebreak.cli import main
def look(_):
    for window in pyglet.app.windows:  # none, if it has closed in this very tick
        if window.shell.controls.shown and isinstance(window.shell.top, CrashScreen):
            next(steps)(window)
def fail_in_the_menu(window):
    MainMenuScreen.scene, MainMenuScreen.update = scene, lambda *_: [][0]
    window.shell.top.activate("menu")
def fail_on_a_gamepad(window):
    del MainMenuScreen.update
    window.shell.top.activate("menu")
    InputRouter.key_down = lambda *_: {}[0]
    window._gamepads.on_button_press("a")
steps = iter([fail_in_the_menu, fail_on_a_gamepad, lambda window: window.shell.quit()])
scene, MainMenuScreen.scene = MainMenuScreen.scene, lambda *_: 1 / 0
pyglet.clock.schedule_interval(look, 0.02)
main()
"""


def test_the_window_outlives_errors_in_its_first_frame_a_later_one_and_a_gamepad_event(home):
    command = [sys.executable, "-c", _ONE_FAULT_AFTER_ANOTHER, "--size", "64x64"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    causes = [line.partition("(")[2].partition(":")[0] for line in result.stderr.splitlines()]
    assert (result.returncode, causes) == (0, ["ZeroDivisionError", "IndexError", "KeyError"])
    assert (home / "errors.log").read_text().count("Traceback") == 3
