"""The window must show, pixel for pixel, what the same input gives without one."""

import numpy as np
import pytest
from PIL import Image

from tablebreak.scene.geometry import Rect
from tests.player import Player


def twin_of(window, screen, ratio):
    twin = Player(window[2:], ratio)
    twin.shell.desktop = lambda: Rect(-window[0], -window[1], *screen)
    return twin


def wait_to_match(desktop, window, twin, photograph):
    twin.wait(0.5)
    expected = photograph(twin.scene)
    desktop.until(lambda: np.abs(desktop.picture(window) - expected).max() <= 3)


def point_at(desktop, window, twin, point):
    x, y = map(int, point)
    desktop.xdo("mousemove", window[0] + x, window[1] + y)
    twin.router.pointer_moved((x + 0.5, y + 0.5))
    return x + 0.5, y + 0.5


@pytest.mark.parametrize("dpi", [96, 120, "144.0", 192])
def test_a_drag_lands_where_it_is_drawn(open_desktop, photograph, dpi):
    ratio, screen = float(dpi) / 96, (1500, 900)
    desktop = open_desktop(screen, dpi)
    desktop.launch("play", "table-break", "--size", "641x377", "--seed", "1")
    window = desktop.window
    assert window[2:] == (int(641 * ratio), int(377 * ratio))
    twin = twin_of(window, screen, ratio)
    game = twin.start("table-break")

    press = point_at(desktop, window, twin, twin.on_screen((180, 235)))
    desktop.xdo("mousedown", 1)
    twin.router.pointer_down(press)
    release = point_at(desktop, window, twin, twin.on_screen((20, 215)))
    wait_to_match(desktop, window, twin, photograph)

    if dpi == 96:  # go on through the shot and the AI's reply, from its own process
        desktop.xdo("mouseup", 1)
        twin.router.pointer_up(release)
        twin.wait_until(lambda: len(game.shown.steps) == 2)
        wait_to_match(desktop, window, twin, photograph)
    else:
        desktop.xdo("key", "Escape", "mouseup", 1)
    assert desktop.quit() == (0, "")


def test_the_first_window_fits_and_size_and_mode_are_remembered(open_desktop, photograph):
    screen = (1366, 768)
    desktop = open_desktop(screen, 120)
    desktop.launch()
    x, y, width, height = desktop.window
    assert (x >= 0, y >= 0, x + width <= 1366, y + height <= 768) == (True,) * 4

    def press_until_size(key, size):
        desktop.xdo("key", key)
        desktop.until(lambda: desktop.window[2:] == size)

    desktop.xdo("getactivewindow", "windowsize", 900, 600)
    desktop.until(lambda: desktop.window[2:] == (900, 600))
    wait_to_match(desktop, desktop.window, twin_of(desktop.window, screen, 1.25), photograph)
    press_until_size("alt+Return", screen)
    whole = (0, 0, *screen)
    wait_to_match(desktop, whole, twin_of(whole, screen, 1.25), photograph)
    assert desktop.quit() == (0, "")

    desktop.launch()
    desktop.until(lambda: desktop.window[2:] == screen)
    press_until_size("F11", (900, 600))
    assert desktop.quit() == (0, "")


def test_f12_saves_just_what_the_window_shows(open_desktop, home):
    desktop = open_desktop((1500, 900), 144)
    desktop.launch("play", "billiards", "--size", "641x377")
    window = desktop.window
    desktop.xdo("key", "F12")
    (file,) = desktop.until(lambda: list(home.glob("pictures/*.png")))
    saved = np.asarray(Image.open(file))
    below = slice(window[3] // 3, None)  # clear of the notice
    desktop.until(lambda: np.abs(desktop.picture(window) - saved)[below].max() <= 3)
    assert desktop.quit() == (0, "")


def test_fullscreen_saved_on_a_larger_monitor_that_is_gone_gives_a_usable_window(open_desktop):
    earlier = Player()
    earlier.shell.change_settings(fullscreen=True, window=(5000, 2800))
    earlier.shell.close()
    desktop = open_desktop((1024, 600))
    desktop.launch()
    desktop.until(lambda: desktop.window == (0, 0, 1024, 600))
    desktop.xdo("key", "F11")
    desktop.until(lambda: 800 < desktop.window[2] < 1024)
    x, y, width, height = desktop.window
    assert (x >= 0, y >= 0, x + width <= 1024, y + height <= 600) == (True,) * 4
    assert desktop.quit() == (0, "")


_SQUASHED_MID_SHOT = """
from tablebreak.app.system.launch import WindowOptions, open_window
from tablebreak.app.shell import Shell
from tablebreak.app.navigator import game_screen, navigate
from tablebreak.match.new_game import new_setup
from tablebreak.games.cue.commands import Strike

window = open_window(shell := Shell(navigate, (320, 200)), WindowOptions((320, 200)))
shell.show(game := game_screen(shell, new_setup("billiards", shell.settings)))
game.play(Strike((1.0, 0.0), 900.0))
for size in ((0, 0), (320, 200), (800, 0)):  # X11 has no empty windows, but other systems do
    window.get_framebuffer_size = lambda: size
    assert window.tick(0.1)
window.on_close()
shell.close()
"""


def test_a_window_with_no_height_plays_on_and_comes_back_usable(open_desktop):
    desktop = open_desktop()
    assert desktop.run("-c", _SQUASHED_MID_SHOT) == (0, "")
    desktop.launch()
    assert desktop.window[2:] == (800, 360)
    assert desktop.quit() == (0, "")
