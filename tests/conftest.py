from pathlib import Path

import numpy as np
import pytest

from tablebreak.capture.offscreen import offscreen
from tablebreak.render.context import configure
from tests.player import Player

configure(headless=True)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real settings, records or replays."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TABLEBREAK_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def opened_folders(monkeypatch):
    """No test starts a file manager. These are the folders that one would have shown."""
    opened = []
    monkeypatch.setattr("click.launch", lambda folder, **_: opened.append(Path(folder)) or 0)
    return opened


@pytest.fixture
def player(home):
    person = Player()
    yield person
    person.shell.close()


@pytest.fixture(scope="session")
def photograph():
    """From a scene to an (H, W, 3) array of ints, through the real renderer."""
    return lambda scene: np.asarray(offscreen().render_image(scene)).astype(int)
