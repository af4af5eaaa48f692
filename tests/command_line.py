"""The command line, run in this process and with a scripted person in place of the window."""

import sys
from unittest.mock import patch

import pytest

from tablebreak.cli import main
from tests.player import Player


def _open_without_a_window(first_screen, options):
    player = Player()
    try:
        player.shell.show(first_screen(player.shell))
        player.wait(0.1)
    finally:
        player.shell.close()


def status_of(*arguments, run=_open_without_a_window):
    with (
        patch.object(sys, "argv", ["tablebreak", *map(str, arguments)]),
        patch("tablebreak.app.system.launch.run", run),
        pytest.raises(SystemExit) as end,
    ):
        main()
    return end.value.code or 0
