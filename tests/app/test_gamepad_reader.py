"""The process that reads gamepads, with SDL's virtual ones."""

import subprocess
import sys
from queue import Queue

import pytest

from tablebreak.app.system.gamepad_reader import GamepadReader

_WITH_A_PAD = """
import os, sdl2
from tablebreak.app.system import gamepad_reader
def button(number):
    sdl2.SDL_JoystickSetVirtualButton(pad, number, 1)
def axis(number, value):
    sdl2.SDL_JoystickSetVirtualAxis(pad, number, value)
def script():
    global pad
    index = sdl2.SDL_JoystickAttachVirtual(sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
    pad = sdl2.SDL_JoystickOpen(index)
    axis(4, -32768), axis(5, -32768)  # the triggers are at rest
    yield
    for step in {steps!r}:
        yield eval(step)
steps, events = script(), gamepad_reader.SdlGamepads.events
gamepad_reader.SdlGamepads.events = lambda self: (next(steps, None), events(self))[1]
gamepad_reader.main()
"""


def reader_with_a_pad(*steps):
    """The reader's command, with a pad that is plugged in late and takes a step at each poll."""
    return sys.executable, "-c", _WITH_A_PAD.format(steps=steps)


@pytest.fixture
def events_of():
    heard = Queue()
    reader = GamepadReader(heard.put)

    def listen(*steps):
        reader.command = reader_with_a_pad(*steps)
        reader.start()
        while True:
            yield heard.get(timeout=60)

    yield listen
    reader.stop()


def test_buttons_sticks_and_unplugging_arrive_and_jitter_does_not(events_of):
    events = events_of(
        "button(sdl2.SDL_CONTROLLER_BUTTON_X)",
        "button(sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP)",
        "axis(sdl2.SDL_CONTROLLER_AXIS_RIGHTY, -32768)",
        "axis(sdl2.SDL_CONTROLLER_AXIS_LEFTX, 32767)",
        "axis(sdl2.SDL_CONTROLLER_AXIS_LEFTX, 3000)",
        "axis(sdl2.SDL_CONTROLLER_AXIS_LEFTX, 2000)",
        "axis(sdl2.SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767)",
        "sdl2.SDL_JoystickDetachVirtual(0)",
    )
    heard = list(iter(events.__next__, ("on_disconnect",)))
    assert heard[heard.index(("on_button_press", "x")) :][:6] == [
        ("on_button_press", "x"),
        ("on_button_press", "dpup"),
        ("on_stick_motion", "rightstick", [0.0, 1.0]),
        ("on_stick_motion", "leftstick", [1.0, 0.0]),
        ("on_stick_motion", "leftstick", [0.0, 0.0]),
        ("on_trigger_motion", "lefttrigger", 1.0),
    ]


def test_a_reader_that_crashes_lets_go_and_is_started_again(events_of):
    events = events_of("button(sdl2.SDL_CONTROLLER_BUTTON_A)", "os._exit(1)")
    press = ("on_button_press", "a")
    wanted = (each for each in events if each in (press, ("on_disconnect",)))
    assert [next(wanted) for _ in range(3)] == [press, ("on_disconnect",), press]


def test_the_reader_ends_with_the_game():
    result = subprocess.run(GamepadReader.command, input=b"", capture_output=True, timeout=60)
    assert result.returncode == 0
