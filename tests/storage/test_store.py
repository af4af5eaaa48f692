import json
from pathlib import Path
from typing import Literal

import pytest
from msgspec import Struct
from msgspec.structs import replace

from tablebreak.games.snooker.rules import SnookerOptions
from tablebreak.match.new_game import new_setup
from tablebreak.storage.files import replacing
from tablebreak.storage.json_store import Store
from tablebreak.storage.records import Records
from tablebreak.storage.settings import Settings, settings_store
from tests.waiting import until


def make_blue(store):
    store.update(lambda settings: replace(settings, cloth="blue"))
    store.close()


def test_a_missing_file_gives_the_defaults_and_a_saved_one_has_a_version(home):
    store = Store(home / "settings.json", Settings, pytest.fail)
    assert store.value == Settings()
    make_blue(store)
    saved = json.loads((home / "settings.json").read_text())
    assert (saved["format"], saved["cloth"]) == (1, "blue")


def test_a_file_saved_by_notepad_reads_the_same(tmp_path):
    path = tmp_path / "settings.json"
    path.write_bytes(b'\xef\xbb\xbf\r\n{\r\n\r\n "Cloth": "RED"}\r\n')
    assert Store(path, Settings, pytest.fail).value == Settings(cloth="red")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'{"cloth": "gre', "cut off"),
        (b'{\n"cloth": "red"\n"muted": true}', "line 3"),
        (b'{"format": 2}', "newer version"),
        (b'{"volume": 7}', "volume"),
        (b'{"colth": "red"}', "colth"),
        (b"\xff\xfe{\x00", "not UTF-8"),
        (b'{"x":' + b"[" * 100_000, "nested too deeply"),
        (b" " * 5_000_000, "over 4,000,000 bytes"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_read_is_kept_aside(tmp_path, content, cause):
    path, told = tmp_path / "settings.json", []
    (tmp_path / "settings-unreadable-1.json").write_text("an earlier one")
    path.write_bytes(content)
    make_blue(Store(path, Settings, told.append))
    assert cause in told[0].text
    assert (tmp_path / "settings-unreadable-1.json").read_text() == "an earlier one"
    assert (tmp_path / "settings-unreadable-2.json").read_bytes() == content


def test_a_file_that_cannot_even_be_moved_is_never_overwritten(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    path, told = tmp_path / "settings.json", []
    path.write_text("{")
    monkeypatch.setattr(Path, "rename", refuse)
    make_blue(store := Store(path, Settings, told.append))
    assert (path.read_text(), store.value.cloth, len(told)) == ("{", "blue", 1)


def test_a_read_only_file_is_used_and_left_as_it_is(tmp_path):
    path, told = tmp_path / "settings.json", []
    path.write_text('{"muted": true}')
    path.chmod(0o444)
    make_blue(store := Store(path, Settings, told.append))
    assert (path.read_text(), store.value) == (
        '{"muted": true}',
        Settings(muted=True, cloth="blue"),
    )
    (notice,) = told
    assert str(notice) == f"Cannot use {path} (it is read-only). Changes last until you quit."
    assert notice.brief.startswith("Cannot use settings.json (")


def test_a_file_that_is_a_link_stays_one(tmp_path):
    (kept := tmp_path / "dotfile.json").write_text("{}")
    (path := tmp_path / "settings.json").symlink_to(kept)
    make_blue(Store(path, Settings, pytest.fail))
    assert (path.is_symlink(), json.loads(kept.read_text())["cloth"]) == (True, "blue")


def test_a_folder_that_cannot_be_written_is_reported_once(tmp_path):
    (tmp_path / "file").touch()  # permissions would not stop root
    told = []
    store = Store(tmp_path / "file" / "settings.json", Settings, told.append)
    store.update(lambda settings: replace(settings, muted=True))
    make_blue(store)
    assert store.value == Settings(muted=True, cloth="blue")
    assert len(told) == 1
    assert "Changes last until you quit" in told[0].text


def test_what_could_not_be_written_is_tried_again_on_closing(tmp_path):
    (blocker := tmp_path / "folder").touch()
    told = []
    store = Store(blocker / "records.json", Records, told.append)
    store.update(lambda records: records.with_low("a", 20))
    until(lambda: told)
    blocker.unlink()
    store.close()
    assert Store(blocker / "records.json", Records, pytest.fail).value.lowest == {"a": 20}


def test_two_copies_keep_each_others_records(tmp_path):
    first, second = (Store(tmp_path / "records.json", Records, pytest.fail) for _ in range(2))
    first.update(lambda records: records.with_low("a", 20).with_high("b", 9))
    second.update(lambda records: records.with_low("a", 30).with_high("c", 4))
    first.close(), second.close()
    merged = Store(tmp_path / "records.json", Records, pytest.fail).value
    assert merged == Records(highest={"b": 9, "c": 4}, lowest={"a": 20})


def test_an_interrupted_write_leaves_the_old_file_and_no_draft(tmp_path):
    def write_half():
        with replacing(path) as draft:
            draft.write_text("ne")
            raise KeyboardInterrupt

    path = tmp_path / "file"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_half()
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


class Profile(Struct, frozen=True):
    name: str = ""
    level: Literal["club", "pro"] = "club"


def test_keys_and_choices_may_be_in_any_case_and_a_name_keeps_its_own(tmp_path):
    (path := tmp_path / "profile.json").write_text('{"NAME": "McCoy PRO", "Level": "PRO"}')
    assert Store(path, Profile, pytest.fail).value == Profile("McCoy PRO", "pro")


@pytest.mark.parametrize(
    "bad",
    [
        {"volume": 7},
        {"colth": "red"},
        {"best_of": 2},
        {"versus": 3},
        {"options": {"8-ball": {"reds": 6}}},
    ],
)
def test_one_bad_value_is_reset_and_the_rest_stand(home, bad):
    good = {"cloth": "blue", "options": {"snooker": {"reds": 6}}}
    text = json.dumps(good | bad | {"options": good["options"] | bad.get("options", {})})
    home.mkdir()
    (home / "settings.json").write_text(text)
    told = []
    for _ in range(2):
        settings = settings_store(told.append).value
        assert (settings.cloth, settings.volume) == ("blue", Settings().volume)
        assert new_setup("snooker", settings).options == SnookerOptions(reds=6)
    assert len(told) == 1
    assert next(iter(bad)) in told[0].text
    assert (home / "settings-unreadable-1.json").read_text() == text


def test_one_bad_record_does_not_lose_the_others(tmp_path):
    (path := tmp_path / "records.json").write_text('{"lowest": {"billiards": 17, "9-ball": -3}}')
    assert Store(path, Records, print).value.lowest == {"billiards": 17}
