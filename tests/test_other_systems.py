"""What Windows and macOS do differently, acted out on this system. See docs/platforms.md."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tablebreak.history.files import replacing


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
    shutil.copy(Path(__file__).parent / "history/samples/format-1-billiards.json", path)
    command = [sys.executable, "-m", "tablebreak", "check", path]
    result = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert result.stderr == b""
    assert result.stdout.decode().startswith(f"{path}: plays as recorded")
