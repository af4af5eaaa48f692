"""Names in other scripts, and folders with spaces, through every command."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tablebreak.scene.actions import Action
from tests.command_line import status_of
from tests.player import Player

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
# Brackets mean something to glob and to rich, a colon to FFmpeg, and % and {} to formatting.
NAMES = ["Игры и 球 لعبة 🎱", "é a:b [bold] 100%d {0} it's"]
if sys.platform == "linux":
    NAMES.append(os.fsdecode(b"caf\xe9 not UTF-8"))


@pytest.fixture(params=NAMES, ids=["scripts", "signs", "bytes"][: len(NAMES)])
def name(request, tmp_path, monkeypatch):
    """Also that of the home, and of a folder in the working one."""
    (tmp_path / request.param).mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TABLEBREAK_HOME", str(tmp_path / request.param / "my home"))
    return request.param


def test_every_command_takes_them(name, capfd):
    def file(ending):
        return Path(name, name + ending)

    shutil.copy(SAMPLES / "format-1-billiards.json", file(".json"))
    shutil.copy(SAMPLES / "9-ball.toml", file(".toml"))
    file(" level.toml").write_text('name = "Уровень 球"\nstars = [[700, 360]]', encoding="utf-8")
    small = "--size", "64x36"
    for command in (
        ("check", file(".json"), file(".toml")),
        ("shot", file(".toml")),
        ("replay", file(".json")),
        ("practice", file(".toml")),
        ("play", "vector-fall", "--level", file(" level.toml")),
        ("screenshot", file(" level.toml"), "-o", file(".png"), *small),
        *(
            ("export", file(".json"), "-o", file(ending), "--end", 0.1, *small)
            for ending in (".mp4", ".gif", ".webp")
        ),
    ):
        assert status_of(*command) == 0, capfd.readouterr().err
    assert all(file(ending).stat().st_size for ending in (".png", ".mp4", ".gif", ".webp"))
    assert status_of("check", file(" lost.json")) == 2


def test_a_match_is_recorded_under_them(name, capfd, monkeypatch):
    monkeypatch.setattr("tablebreak.match.self_play.MAX_STEPS", 1)
    players = "--players", "rookie,rookie", "--games", 1
    status = status_of("match", "table-break", *players, "--record", name, "--json")
    assert status == 0, capfd.readouterr().err
    assert len(list(Path(name).glob("*.json"))) == 1


def test_a_home_under_them_keeps_everything(name, photograph):
    player = Player((160, 90))
    player.shell.change_settings(cloth="blue")
    game = player.start("billiards", "human")
    player.strike(180, 50)
    player.tap(Action.SCREENSHOT)
    player.shell.screenshots.close()
    player.wait(0.2)
    photograph(player.scene)  # with the notice that names the picture
    player.shell.close()

    again = Player()
    again.click("continue")
    assert (again.screen.replay, again.shell.settings.cloth) == (game.replay, "blue")
    assert len(list(Path(name, "my home", "pictures").iterdir())) == 1
    again.shell.close()
