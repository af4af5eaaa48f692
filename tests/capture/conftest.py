import pytest

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.timeline import record_commands
from tablebreak.storage.replay_file import write_replay
from tests.command_line import status_of


@pytest.fixture(scope="session")
def replay_file(tmp_path_factory):
    """A break at Billiards, and a soft second shot."""
    speed = PRESENTERS["billiards"].game.speed
    strikes = Strike((1.0, 0.0), speed(1.0)), Strike((0.0, 1.0), speed(0.1))
    path = tmp_path_factory.mktemp("replays") / "two shots.json"
    write_replay(path, record_commands(Setup("billiards"), strikes))
    return path


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs `tablebreak` in this process, in an empty folder. Returns its exit status."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return status_of
