"""Run inside a `Desktop`: opens the real window, and puts it through the trial that is named.

A trial yields conditions, and goes on once each holds.
"""

import subprocess
import sys
from importlib.resources import files

import pyglet
from PIL import Image
from Xlib import X
from Xlib.display import Display

from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.navigator import game_screen, navigate
from tablebreak.app.shell import Shell
from tablebreak.app.system.launch import WindowOptions, open_window
from tablebreak.match.new_game import new_setup
from tablebreak.scene.actions import Action
from tests.app.test_gamepad_reader import reader_with_a_pad

ICON_WIDTH = Image.open(files("tablebreak.resources") / "icon.png").width
CODES = {"q": 24, "w": 25, "y": 29, "h": 43, "z": 52, "m": 58, ";": 47}  # X11's, by place


def run(*words):
    return subprocess.run([*map(str, words)], capture_output=True, text=True, check=True).stdout


def focused(window):
    return run("xdotool", "getwindowfocus", "-f") == f"{window._window}\n"


def layouts(window):
    actions = []
    InputRouter.key_down = lambda _, action: actions.append(action)
    for layout, places, expected in (
        ("ru", "w h z m", "up hint undo mute"),
        ("fr", "w q z ; m", "up arrange undo mute"),
        ("de", "y z", "undo redo"),
        ("us", "y z", "redo undo"),
    ):
        run("setxkbmap", layout)
        run("xdotool", "key", *(CODES[place] for place in places.split()), "Tab")
        yield lambda: Action.NEXT_CONTROL in actions
        assert actions[:-1] == expected.split(), (layout, actions)
        assert window.shell.key_name(Action.UP) == ("Z" if layout == "fr" else "W")
        actions.clear()

    window.shell.change_settings(fullscreen=True)
    yield (lambda: window.fullscreen and focused(window))
    typed = []
    window.shell.top.typing, window.shell.top.write = True, typed.append
    run("setxkbmap", "fr")
    run("xdotool", "key", CODES["w"], 11)
    yield lambda: len(typed) == 2
    assert (typed, actions) == (["z", "é"], [])


def fullscreen(window):
    other = Display()

    def icon():
        native = other.create_resource_object("window", window._window)
        return native.get_full_property(other.intern_atom("_NET_WM_ICON"), 0).value

    yield lambda: icon()[0] == ICON_WIDTH  # until then it has the window manager's
    for wanted in (True, False):
        run("xdotool", "mousemove", 400, 300)
        window.shell.change_settings(fullscreen=wanted)
        yield lambda wanted=wanted: window.fullscreen == wanted
        yield lambda: focused(window)
        root = other.screen().root
        faults = {
            "moved": (root.query_pointer().root_x, root.query_pointer().root_y) != (400, 300),
            "grabbed": root.grab_pointer(False, 0, *[X.GrabModeAsync] * 2, 0, 0, X.CurrentTime),
            "lost its icon": icon()[0] != ICON_WIDTH,
        }
        other.ungrab_pointer(X.CurrentTime)
        other.sync()
        assert not any(faults.values()), faults


def pointer(window):
    shell, display, asked, notches = window.shell, pyglet.display.get_display(), [], []
    get_screens = display.get_screens
    display.get_screens = lambda: asked.append(1) or get_screens()
    CueScreen.scroll = lambda _, amount: notches.append(amount)
    shell.show(game_screen(shell, new_setup("billiards", shell.settings)))
    before = shell.desktop()
    run("xdotool", "windowmove", "--sync", window._window, 50, 70)
    run("xdotool", "mousemove", 250, 230, "click", 1, "click", 4, "click", 6, "click", 5)
    yield lambda: len(notches) == 2 or asked
    assert (asked, notches) == ([], [1.0, -1.0])
    assert shell.desktop() != before
    assert shell.desktop()[2:] == (1366, 768)


def gamepad(window):
    reader = window._gamepad_reader
    reader.command = reader_with_a_pad("button(sdl2.SDL_CONTROLLER_BUTTON_A)")
    yield lambda: reader._process
    reader._process.kill()  # so that it starts again, with the pad
    yield lambda: not isinstance(window.shell.top, MainMenuScreen)


def main():
    shell = Shell(navigate, (400, 360))
    window = open_window(shell, WindowOptions((400, 360)))
    trial, waiting = globals()[sys.argv[1]](window), [lambda: focused(window)]

    def step(_):
        if waiting[0] and waiting[0]():
            waiting[0] = next(trial, None)
            if not waiting[0]:
                shell.quit()

    pyglet.clock.schedule_interval(step, 0.05)
    try:
        window.play(MainMenuScreen)
    finally:
        shell.close()


if __name__ == "__main__":
    main()
