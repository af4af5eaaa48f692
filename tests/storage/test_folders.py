"""The folders in which the player's own files are kept."""

import os

import pytest

from tablebreak.games.fall.level import Level
from tablebreak.storage.fall.level_file import read_level
from tablebreak.storage.fall.user_levels import UserLevels, saved_levels
from tablebreak.storage.files import newest_first


def test_a_listing_has_files_in_any_letter_case_and_no_hidden_twins(tmp_path):
    for age, name in enumerate(("new.toml", "._new.toml", "OLD.TOML", "notes.txt")):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (9 - age, 9 - age))
    (tmp_path / "folder.toml").mkdir()
    assert [path.name for path in newest_first(tmp_path, ".toml")] == ["new.toml", "OLD.TOML"]
    assert newest_first(tmp_path / "absent", ".toml") == []


def test_a_level_that_is_renamed_in_any_script_gets_a_file_of_that_name():
    bench, names = UserLevels(pytest.fail), ("Мой уровень", "पहला स्तर", "迷宫/../2")
    for name, stem in zip(names, ("мой-уровень-1", "पहला-स्तर-1", "迷宫-2-1"), strict=True):
        path = bench.save(Level(name, stars=((9, 9),))).path
        assert (path.stem, read_level(path).name, saved_levels()) == (stem, name, [path])
    bench.close()
