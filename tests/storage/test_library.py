import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Choose
from tablebreak.match.match import Match
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.timeline import record_commands
from tablebreak.storage.library import Library, Recording
from tablebreak.storage.replay_file import read_replay, write_replay
from tests.replays import recorded


class Copy:
    """One running copy of the game."""

    def __init__(self, folder):
        self.told = []
        self.library = Library(folder, self.told.append)

    def start(self, replay):
        self.game = self.match_on(Recording(replay.part(0, 0)))
        return self.play(*replay.steps)

    def match_on(self, recording):
        clip = PRESENTERS[recording.replay.setup.game].clip
        return Match(recording, {}, clip, library=self.library)

    def resume(self):
        self.game = self.match_on(self.library.unfinished())
        return self

    def play(self, *steps):
        for step in steps:
            self.game.submit(self.game.seat_due, step.command)
            self.library.flush()
        return self


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "повторы and replays"


def on_disk(folder):
    return sorted((read_replay(path).steps for path in folder.glob("*.json")), key=len)


@pytest.fixture
def fill_the_disk(folder, monkeypatch):
    def used():
        return sum(path.stat().st_size for path in folder.iterdir())

    def fill():
        capacity, write = used(), Path.write_bytes

        def write_what_fits(path, data):
            room = capacity - used()
            write(path, data[:room])
            if room < len(data):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        monkeypatch.setattr(Path, "write_bytes", write_what_fits)

    return fill


def test_kills_at_random_moments_lose_nothing():
    result = subprocess.run(
        [sys.executable, "-m", "scripts.kill_saves", "15", "25"], capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")


def test_play_goes_on_being_saved_on_a_full_disk(folder, fill_the_disk):
    copy = Copy(folder).start(recorded().part(0, 2))
    fill_the_disk()
    copy.play(*recorded().steps[2:])
    assert on_disk(folder) == [recorded().steps]
    assert len(copy.told) == 1
    assert "disk is full" in copy.told[0]


def test_with_no_room_at_all_the_old_file_stands_until_there_is(folder, fill_the_disk, monkeypatch):
    copy = Copy(folder).start(recorded().part(0, 2))
    (folder / ".reserve").unlink()
    fill_the_disk()
    copy.play(*recorded().steps[2:])
    assert on_disk(folder) == [recorded().steps[:2]]
    assert len(list(folder.iterdir())) == len(copy.told) == 1
    assert copy.library.unfinished().replay == recorded()
    monkeypatch.undo()
    copy.library.close()
    assert on_disk(folder) == [recorded().steps]


@pytest.mark.parametrize("first_is_still_playing", [False, True])
def test_two_copies_that_play_on_in_one_game_both_keep_theirs(folder, first_is_still_playing):
    steps = recorded().steps
    first = Copy(folder).start(recorded().part(0, 2))
    first = first if first_is_still_playing else Copy(folder).resume()
    second = Copy(folder).resume()
    first.play(*steps[2:5])
    second.play(steps[2])
    assert on_disk(folder) == [steps[:3], steps[:5]]


def test_continue_is_the_latest_game_that_can_be_continued(folder):
    older = Copy(folder).start(recorded()).library.paths()[0]
    os.utime(older, (1, 1))
    Copy(folder).start(recorded("billiards", 2))
    (folder / "2099-billiards-cut.json").write_text("{")
    assert Library(folder, print).unfinished().replay == recorded("billiards", 2)


def test_a_game_too_long_for_one_file_goes_on_in_another(folder, monkeypatch):
    monkeypatch.setattr("tablebreak.match.match.MAX_STEPS", 4)
    Copy(folder).start(recorded())
    assert on_disk(folder) == [recorded().steps[4:], recorded().steps[:4]]


def test_only_old_drafts_are_swept(folder):
    folder.mkdir()
    for name in (".old.part", ".new.part", "notes.txt"):
        (folder / name).touch()
    for name in (".old.part", "notes.txt"):
        os.utime(folder / name, (1, 1))
    Copy(folder).start(recorded().part(0, 1))
    left = {path.name for path in folder.iterdir() if path.suffix != ".json"}
    assert left == {".new.part", "notes.txt", ".reserve"}


def test_every_unfinished_game_is_offered_in_the_order_played_whatever_the_file_times(folder):
    games = [recorded(steps=2), recorded("billiards", 2), recorded(steps=3)]
    for age, replay in enumerate(games):
        path = Copy(folder).start(replay).library.paths()[0]
        os.utime(path, (1000 - age, 1000 - age))  # the clock goes backward
    finished = record_commands(Setup("9-ball", ("human", "human")), [Choose("concede")])
    for number in range(60):
        write_replay(folder / f"{number}-9-ball-copied.json", finished)
    library = Library(folder, pytest.fail)
    offered = [library.open(path).replay.steps for path in library.unfinished_paths()]
    assert offered == [each.steps for each in reversed(games)]
    assert library.unfinished().replay.steps == games[-1].steps


def test_an_unfinished_game_that_was_copied_in_is_offered_after_ones_own(folder):
    Copy(folder).start(recorded(steps=2))
    write_replay(copied := folder / "a-billiards-game.json", recorded("billiards", 2))
    assert list(Library(folder, pytest.fail).unfinished_paths())[1:] == [copied]
