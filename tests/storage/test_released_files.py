"""A player's folder in format 1, as the game wrote it. It is never to be written anew."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from tablebreak.games.fall.flight import flown
from tablebreak.games.fall.level import Level, Wall, Well
from tablebreak.games.snooker.rules import SnookerOptions
from tablebreak.match.new_game import new_setup
from tablebreak.storage.fall.best_runs import best_run_store, best_time
from tablebreak.storage.fall.campaign import campaign_level
from tablebreak.storage.fall.level_file import read_level
from tablebreak.storage.fall.user_levels import UserLevels, saved_levels
from tablebreak.storage.settings import settings_store

SAMPLE = Path(__file__).parent / "samples" / "home"


@pytest.fixture(autouse=True)
def home(home):
    return shutil.copytree(SAMPLE, home)


def stored(name):
    fields = json.loads((SAMPLE / f"{name}.json").read_bytes())
    assert fields.pop("format") == 1
    return fields


def test_every_stored_record_is_read(player):
    read = json.loads(msgspec.json.encode(player.shell.records.value))
    assert read.items() >= stored("records").items()


def test_every_stored_setting_is_read_and_outlasts_being_saved_again(player):
    old, settings = stored("settings"), player.shell.settings
    assert settings.versus == dict(old.pop("company"))
    options = {key: old.pop(key) for key in ("keep_table", "best_of", "reds", "miss_rule")}
    assert options == {"keep_table": True, "best_of": 3, "reds": 6, "miss_rule": False}
    assert new_setup("snooker", settings).options == SnookerOptions(3, 6, False)
    assert new_setup("9-ball", settings).options.best_of == 3
    assert new_setup("table-break", settings).options.keep_table
    assert json.loads(msgspec.json.encode(settings)).items() >= old.items()

    player.shell.change_settings(volume=settings.volume)
    player.shell.close()
    assert settings_store(pytest.fail).value == settings


def test_a_best_run_still_belongs_to_its_level_and_flies_as_it_did(player):
    level = campaign_level(2)
    run = best_run_store(level, "keyboard", pytest.fail).value
    assert best_time(player.shell.records.value, level, "keyboard") == run.time == 5.86
    assert flown(level, run.steers).ending.time == 5.86


def test_a_level_and_a_draft_are_found_and_read():
    user_levels = UserLevels(pytest.fail)
    (saved,), (draft,) = saved_levels(), user_levels.drafts()
    user_levels.close()
    level = read_level(saved)
    assert (level.name, level.palette) == ("Café 球", "ember")
    assert flown(level, level.gold.steers).ending.won
    assert read_level(draft, playable=False) == Level(
        stars=((900, 360),), walls=(Wall(191, 91, 218, 18),), wells=(Well(1000, 600, 100, 900),)
    )
