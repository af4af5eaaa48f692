"""What Windows and macOS do differently, acted out on this system. See docs/platforms.md."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pyglet.display
import pytest

from tablebreak.app.system import desktop
from tablebreak.render.context import preserve_signal_handlers
from tablebreak.storage.files import replacing


@pytest.fixture
def held_open(monkeypatch):
    """A reader holds the file for as many more seconds as are in the list, as time is slept."""
    left, rename = [0.0], os.replace

    def replace(source, target):
        if left[0] > 0:
            raise PermissionError(13, "Access is denied")
        rename(source, target)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr("time.sleep", lambda seconds: left.insert(0, left.pop() - seconds))
    return left


def test_a_save_waits_for_a_reader_but_not_for_ever(tmp_path, held_open):
    path = tmp_path / "game.json"
    held_open[0] = 0.5
    with replacing(path) as draft:
        draft.write_text("first")
    held_open[0] = 5.0
    with pytest.raises(PermissionError), replacing(path) as draft:
        draft.write_text("second")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["first"]


def test_a_pipe_gets_utf8_whatever_the_code_page(tmp_path):
    path = tmp_path / "партия.json"
    shutil.copy(Path(__file__).parent / "storage/samples/format-1-billiards.json", path)
    command = [sys.executable, "-m", "tablebreak", "check", path]
    result = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert result.stderr == b""
    assert result.stdout.decode().startswith(f"{path}: plays as recorded")


def test_capture_keeps_its_own_way_of_being_stopped():
    before = signal.getsignal(signal.SIGTERM)
    with preserve_signal_handlers():
        signal.signal(signal.SIGTERM, lambda *_: None)  # as pyglet's Cocoa loop does
    assert signal.getsignal(signal.SIGTERM) is before


@pytest.fixture
def screens(monkeypatch):
    """A laptop, with a taller monitor above it."""
    both = [
        SimpleNamespace(x=0, y=0, width=1440, height=900),
        SimpleNamespace(x=0, y=-1440, width=2560, height=1440),
    ]
    display = SimpleNamespace(get_screens=lambda: both, get_default_screen=lambda: both[0])
    monkeypatch.setattr(pyglet.display, "get_display", lambda: display)
    return both


def window_at(location, pixels, ratio, **more):
    return SimpleNamespace(
        get_location=lambda: location,
        get_framebuffer_size=lambda: pixels,
        get_pixel_ratio=lambda: ratio,
        height=int(pixels[1] / ratio),
        **more,
    )


def test_a_mac_window_knows_its_monitor_though_that_is_not_the_main_one(screens, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    frame = SimpleNamespace(size=screens[1])
    native = SimpleNamespace(screen=lambda: SimpleNamespace(frame=lambda: frame))
    bottom, height = 1000, 400  # points, up from the foot of the main screen, as Cocoa has it
    reported = 100, screens[1].height - bottom - height  # by pyglet
    window = window_at(reported, (1200, 2 * height), 2.0, _nswindow=native)
    assert desktop.monitor_of(window) is screens[1]
    assert desktop.monitor_rect(window) == (-200, -2 * 940, 5120, 2880)


@pytest.mark.parametrize("ratio", [1.0, 1.25, 1.5, 2.0])
def test_windows_counts_in_pixels_and_its_pointer_from_the_very_top(screens, monkeypatch, ratio):
    monkeypatch.setattr(sys, "platform", "win32")
    window = window_at((100, -700), (1001, 563), ratio)
    assert desktop.monitor_rect(window) == (-100, -740, 2560, 1440)
    for x, y in ((0, 0), (1000, 562)):
        reported = x / ratio, (563 - y) / ratio  # by pyglet
        assert desktop.pixel_at(window, *reported) == pytest.approx((x + 0.5, y + 0.5))


_KEY_FROM_C = """
import ctypes, pyglet
from tablebreak.app.input_router import InputRouter
from tablebreak.cli import main
def press(_):
    window, = pyglet.app.windows
    for _ in range(2):
        ctypes.CFUNCTYPE(None)(lambda: window.dispatch_event("on_key_press", ord("m"), 0))()
InputRouter.key_down = lambda *_: 1 / 0
pyglet.clock.schedule_once(press, 0)
main()
"""


def test_errors_in_events_that_come_from_c_are_logged_and_the_second_ends_the_game(home):
    command = [sys.executable, "-c", _KEY_FROM_C, "--size", "64x64"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    (log,) = home.glob("*.log")
    assert (result.returncode, result.stderr.count("\n")) == (1, 2)
    assert "ZeroDivisionError" in log.read_text()


@pytest.mark.parametrize(
    ("system", "reported", "shifted", "notches"),
    [
        ("win32", (0, 0.25), False, 0.25),
        ("darwin", (0, -0.25), False, 0.25),
        ("darwin", (1, 0), True, 1),
        ("darwin", (1, 0), False, 0),
    ],
)
def test_the_wheel_is_positive_away_from_the_player(
    monkeypatch, system, reported, shifted, notches
):
    monkeypatch.setattr(sys, "platform", system)
    assert desktop.wheel_notches(*reported, shifted=shifted) == notches


def test_the_private_parts_of_pyglet_that_the_window_overrides_are_there():
    source = (Path(pyglet.__file__).parent / "window/xlib/__init__.py").read_text()
    for name in ("_create", "_event_drag_enter", "_event_text_symbol", "_update_exclusivity"):
        assert f"def {name}(" in source
    project = (Path(__file__).parents[1] / "pyproject.toml").read_text()
    assert f'"pyglet=={pyglet.version}"' in project
