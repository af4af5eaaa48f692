"""A player's folder in format 1, as the game wrote it. It is never to be written anew."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from tablebreak.games.fall.flight import flown
from tablebreak.games.fall.level import Level, Wall, Well
from tablebreak.storage.fall.best_runs import best_run_store, best_time
from tablebreak.storage.fall.campaign import campaign_level
from tablebreak.storage.fall.level_file import read_level
from tablebreak.storage.fall.user_levels import UserLevels

SAMPLE = Path(__file__).parent / "samples" / "home"


@pytest.fixture(autouse=True)
def home(home):
    return shutil.copytree(SAMPLE, home)


@pytest.mark.parametrize("name", ["settings", "records"])
def test_every_stored_value_is_read(player, name):
    stored = json.loads((SAMPLE / f"{name}.json").read_bytes())
    assert stored.pop("format") == 1
    value = player.shell.settings if name == "settings" else player.shell.records.value
    assert json.loads(msgspec.json.encode(value)).items() >= stored.items()


def test_a_best_run_still_belongs_to_its_level_and_flies_as_it_did(player):
    level = campaign_level(1)
    run = best_run_store(level, "keyboard", pytest.fail).value
    assert best_time(player.shell.records.value, level, "keyboard") == run.time == 5.86
    assert flown(level, run.steers).ending.time == 5.86


def test_a_level_and_a_draft_are_found_and_read():
    user_levels = UserLevels(pytest.fail)
    (saved,), (draft,) = user_levels.saved(), user_levels.drafts()
    user_levels.close()
    level = read_level(saved)
    assert (level.name, level.palette) == ("Café 球", "ember")
    assert flown(level, level.gold.steers).ending.won
    assert read_level(draft, playable=False) == Level(
        stars=((900, 360),), walls=(Wall(191, 91, 218, 18),), wells=(Well(1000, 600, 100, 900),)
    )
