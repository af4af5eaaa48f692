"""The folders in which the player's own files are kept."""

import os

from tablebreak.history.files import newest_first


def test_a_listing_has_files_in_any_letter_case_and_no_hidden_twins(tmp_path):
    for age, name in enumerate(("new.toml", "._new.toml", "OLD.TOML", "notes.txt")):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (9 - age, 9 - age))
    (tmp_path / "folder.toml").mkdir()
    assert [path.name for path in newest_first(tmp_path, ".toml")] == ["new.toml", "OLD.TOML"]
    assert newest_first(tmp_path / "absent", ".toml") == []
