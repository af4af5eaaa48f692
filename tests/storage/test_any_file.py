"""Any bytes either open and can be used, or are refused in one line that names the file."""

import codecs
import json
import os
import tomllib
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.soak.sitting import seated
from tablebreak.ai import choose
from tablebreak.app import routes
from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.fall.level_screen import LevelScreen
from tablebreak.app.fall.level_select import LevelSelectScreen
from tablebreak.capture.offscreen import offscreen
from tablebreak.capture.timelines import read_timeline
from tablebreak.errors import BadInputError
from tablebreak.games import GAMES
from tablebreak.games.fall.level import Level
from tablebreak.games.fall.rules import level_setup
from tablebreak.scene.actions import Action
from tablebreak.scene.replays.replay_list import entry_of
from tablebreak.storage.documents import read_as, read_document
from tablebreak.storage.fall.best_runs import record_name
from tablebreak.storage.fall.campaign import campaign_level
from tablebreak.storage.library import Recording
from tablebreak.storage.positions import Position
from tablebreak.storage.replay import Replay
from tablebreak.storage.replay_file import read_replay, write_replay
from tablebreak.storage.settings import Settings
from tests.storage.spoiling import as_toml, seeded, spoiled

ROOT = Path(__file__).parents[2]
SIZE = 96, 54
LEVEL = campaign_level(1)
SAMPLES = {
    ROOT / "tests/storage/samples/format-1-snooker.json": Replay,
    ROOT / "tests/storage/samples/snooker.toml": Position,
    ROOT / "resources/levels/01-first-light.toml": Level,
}


def spoiled_files(folder, pattern):
    read, write = (json.loads, json.dumps) if "json" in pattern else (tomllib.loads, as_toml)
    paths = [path for path in sorted((ROOT / folder).glob(pattern)) if path.stem != "index"]
    return st.one_of(spoiled(read(path.read_text(encoding="utf-8")), write) for path in paths)


DOCUMENTS = {
    "replay.json": spoiled_files("tests/storage/samples", "*.json"),
    "position.toml": spoiled_files("tests/storage/samples", "*.toml"),
    "drill.toml": spoiled_files("resources/drills", "*.toml"),
    "level.toml": spoiled_files("resources/levels", "2*.toml"),
}
_TALLY = {"games": 3, "attempts": 9, "pots": 4, "highest_break": 7}
_AGAINST = {"against": {"club": {"won": 1, "lost": 1, "tied": 1}}}
STORED = {
    "settings.json": json.loads(msgspec.json.encode(Settings()))
    | {"format": 1, "company": [["vector-fall", "none"], ["billiards", "ai"]]},
    "records.json": {
        "format": 1,
        "highest": {"vector-fall": 3, "drill bank": 2},
        "lowest": {"billiards": 20, record_name(LEVEL, "pointer"): 9.5},
        "tallies": {"billiards": _TALLY | _AGAINST},
        "counted": ["abc"],
    },
    f"ghosts/{record_name(LEVEL, 'pointer')}.json": {"time": 9.5, "steers": [[0, 10.0], [9, 5.0]]},
}


def assert_plain(message, name):
    cause = message.partition(name)[2]
    assert 5 < len(cause) < 400
    assert message.isprintable()


def play_on(player, scratch):
    """One more command, after which the game must still make a file that can be read."""
    screen = player.screen
    offscreen().read_pixels(player.scene)
    if not screen.replay.status.over:
        if isinstance(screen, CueScreen):
            rookies = msgspec.structs.replace(screen.setup, seats=("rookie", "rookie"))
            screen.play(choose(rookies, screen.state))
            player.tap(Action.HURRY)
            player.watch_shot()
        else:
            player.tap(Action.DOWN)
            player.wait(0.5)
    offscreen().read_pixels(player.scene)
    write_replay(scratch, screen.replay)
    assert read_replay(scratch) == screen.replay


def start_new_games(player, scratch):
    for game in ("billiards", "vector-fall"):
        write_replay(scratch, player.start(game).replay)
        assert read_replay(scratch).game is GAMES[game]


def film(timeline, viewport):
    """All that an export asks of it."""
    timeline.sounds(0.0, min(timeline.duration, 60.0))
    for seconds in (*(start + 0.3 for start in timeline.starts), timeline.duration):
        offscreen().read_pixels(timeline.scene(seconds, viewport))


@pytest.mark.parametrize("name", DOCUMENTS)
@seeded
@given(data=st.data())
def test_a_document_is_refused_or_can_be_drawn_played_on_and_filmed(name, data, tmp_path):
    (path := tmp_path / name).write_bytes(data.draw(DOCUMENTS[name]))
    try:
        document = read_document(path)
    except BadInputError as error:
        assert_plain(str(error), name)
        return
    with seated(Random(1), SIZE) as player:
        player.frame = 0.25
        film(read_timeline(path), player.shell.viewport)
        player.router.file_dropped(path)
        player.wait()
        if isinstance(document, Replay):
            entry_of(document)
            player.shell.go(routes.ResumeGame(Recording(document)))
        play_on(player, tmp_path / "played on.json")


@pytest.mark.parametrize("name", STORED, ids=["settings", "records", "ghost"])
@seeded
@given(data=st.data())
def test_a_stored_file_is_kept_aside_or_can_be_played_with(name, data, tmp_path):
    contents = data.draw(spoiled(STORED[name]))
    with seated(Random(1), SIZE, {name: contents}) as player:
        shell, home = player.shell, player.shell.library.folder.parent
        for button in ("statistics", "settings", "drills"):
            player.click(button)
            player.tap(Action.BACK)
        for screen in (LevelSelectScreen(shell), LevelScreen(shell, level_setup(LEVEL))):
            shell.show(screen)
            player.wait()
        play_on(player, tmp_path / "played.json")
        start_new_games(player, tmp_path / "new.json")
        if not (home / name).exists():
            (aside,) = home.rglob("*-unreadable-*")
            assert aside.read_bytes() == contents
            told = shell.notices.current
            assert told.folder == aside.parent
            assert_plain(told.brief.replace(aside.name, ""), Path(name).name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("records.json", '{"lowest": {"billiards": -1}}'),
        ("records.json", '{"highest": {"vector-fall": 1e10}}'),
        ("settings.json", '{"company": [["vector-fall", "ai"]]}'),
    ],
)
def test_nothing_that_is_stored_can_spoil_the_replay_of_a_new_game(name, text, tmp_path):
    with seated(Random(1), SIZE, {name: text.encode()}) as player:
        start_new_games(player, tmp_path / "new.json")


@pytest.mark.parametrize("ending", ["", ".txt", ".JSON", ".toml"])
def test_a_file_is_known_by_what_it_holds(ending, tmp_path):
    for sample, kind in SAMPLES.items():
        (path := tmp_path / f"a file{ending}").write_bytes(codecs.BOM_UTF8 + sample.read_bytes())
        assert isinstance(read_document(path), kind)
        for other in set(SAMPLES.values()) - {kind}:
            with pytest.raises(BadInputError, match=f"(?i)is a {kind.__name__}, not a"):
                read_as(other, path)


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_pipe_is_refused_and_not_waited_for(name, tmp_path):
    os.mkfifo(tmp_path / name)
    with pytest.raises(BadInputError, match="is not a file"):
        read_document(tmp_path / name)


@pytest.mark.parametrize("name", DOCUMENTS)
def test_an_empty_file_is_called_empty(name, tmp_path):
    (tmp_path / name).write_bytes(codecs.BOM_UTF8 + b"\r\n")
    with pytest.raises(BadInputError, match="is empty"):
        read_document(tmp_path / name)


@pytest.mark.parametrize("name", ["", "می\u200cروم", "👩\u200d🚀", "Niveau\u00a01"])
def test_a_level_may_be_named_in_any_script(name, tmp_path):
    (path := tmp_path / "level.toml").write_bytes(f'name = "{name}"\nstars = [[99, 99]]'.encode())
    with seated(Random(1), SIZE) as player:
        player.router.file_dropped(path)
        offscreen().read_pixels(player.scene)
        assert player.screen.level.name == name
