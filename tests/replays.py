"""Recorded games for tests."""

from functools import cache

from tablebreak.ai import choose
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.games.contract import Setup
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.storage.replay import Replay, step_of
from tablebreak.storage.replay_file import encode_replay


@cache
def recorded(game="table-break", steps=6, seed=1):
    """The first steps of a game between two rookies."""
    setup, presenter = Setup(game, ("rookie", "rookie"), seed), PRESENTERS[game]
    replay = Replay(setup, presenter.opening(setup))
    while len(replay.steps) < steps and not replay.status.over:
        command = choose(setup, replay.last.state)
        replay = replay.then(step_of(command, presenter.clip(setup, replay.last, command)))
    return replay


def shelved(player, count=1, replay=None):
    """Copies in the player's library. Returns the last."""
    replay, folder = replay or recorded(), player.shell.library.folder
    folder.mkdir(parents=True, exist_ok=True)
    data = encode_replay(replay)
    for number in range(count):
        path = folder / f"{number:04}-{replay.setup.game}-copy.json"
        path.write_bytes(data)
    return path


def open_list(player, count=30):
    shelved(player, count)
    player.shell.show(MainMenuScreen(player.shell))
    player.click("replays")
    player.wait(1.0)


def open_viewer(player, replay=None):
    player.router.file_dropped(shelved(player, 1, replay))
    player.wait()
    return player.screen
