"""Keyboard layouts, fullscreen, the wheel and a gamepad, with a real X server."""

import pytest


@pytest.mark.parametrize("trial", ["layouts", "fullscreen", "pointer", "gamepad"])
def test_the_window_with_real_devices(open_desktop, trial):
    status, errors = open_desktop().run("-m", "tests.window.devices_script", trial)
    assert (status, errors) == (0, ""), errors
