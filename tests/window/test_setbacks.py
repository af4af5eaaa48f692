"""A real window that loses the focus, is closed too soon, or cannot be had."""

_DEACTIVATED_MID_DRAG = """
from tablebreak.app.system.launch import WindowOptions, open_window
from tablebreak.app.shell import Shell
from tablebreak.app.navigator import game_screen, navigate
from tablebreak.match.new_game import new_setup
from tablebreak.scene.actions import Action

window = open_window(shell := Shell(navigate, (640, 360)), WindowOptions((640, 360)))
shell.show(game := game_screen(shell, new_setup("table-break", shell.settings)))
x, y = game.presenter.camera(game.moment, shell.viewport).project(game.state.balls[0])
for switched_away in (True, False):
    window.on_mouse_press(x, 360 - y, 1, 0)
    window.on_mouse_drag(x - 50, 360 - y, 0, 0, 1, 0)
    if switched_away:
        shell.held[Action.FINE] = 0.0
        window.on_deactivate()
    window.on_mouse_release(x - 50, 360 - y, 1, 0)
    assert (game.shot is None, shell.held) == (switched_away, {})
window.on_close()
shell.close()
"""
_CLOSED_UNSAVED = """
from tablebreak.app.system.launch import WindowOptions, open_window
from tests.player import Player
from tests.unsaved import quit_unsaved

window = open_window((player := Player()).shell, WindowOptions((640, 360)))
blocker = quit_unsaved(player)
player.click("back")
window.on_close()
assert not window.closed and "The game is not saved" in player.words
blocker.unlink()
window.on_close()
assert window.closed and any(blocker.glob("*.json"))
"""
_ON_OLD_OPENGL = """
import os
os.environ["MESA_GL_VERSION_OVERRIDE"] = "2.1"
from tablebreak.cli import main
main()
"""


def test_losing_the_focus_mid_drag_plays_no_shot_and_leaves_no_key_down(open_desktop):
    assert open_desktop().run("-c", _DEACTIVATED_MID_DRAG) == (0, "")


def test_closing_the_window_asks_while_the_game_cannot_be_saved(open_desktop):
    assert open_desktop().run("-c", _CLOSED_UNSAVED) == (0, "")


def test_a_launch_on_old_opengl_says_in_one_line_what_to_do(open_desktop):
    status, errors = open_desktop().run("-c", _ON_OLD_OPENGL)
    assert (status, errors.count("\n")) == (1, 1)
    assert "OpenGL 3.3 is not available" in errors
