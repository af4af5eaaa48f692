"""The rules of docs/architecture.md that import-linter cannot state."""

import re
from pathlib import Path

import grimp
import pytest

import tablebreak
from tablebreak.ai.evaluation import EVALUATORS
from tablebreak.games import CUE_GAMES, GAMES
from tablebreak.scene.presenters import PRESENTERS

SOURCE = Path(tablebreak.__file__).parent


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph("tablebreak", cache_dir=None)


def test_every_game_is_in_every_registry():
    assert list(PRESENTERS) == list(GAMES)
    assert EVALUATORS.keys() == CUE_GAMES.keys()


def test_no_circle_of_imports_has_more_than_three_modules(imports):
    for module in imports.modules:
        circle = imports.find_upstream_modules(module) & imports.find_downstream_modules(module)
        assert len(circle | {module}) <= 3, sorted(circle)


def test_shared_code_imports_no_one_cue_games_rules(imports):
    own = re.compile(r"tablebreak\.(games|ai\.evaluation\.(?!base|position)|scene\.cue_games)")
    for package in ("arcade", "pool", "snooker"):
        users = {
            user
            for module in imports.find_descendants(f"tablebreak.games.{package}")
            for user in imports.find_modules_that_directly_import(module)
        }
        assert [user for user in users if not own.match(user)] == []


def test_a_new_game_is_named_in_five_files():
    name = re.compile(r"(?i)(10|ten)[-_ ]?ball")
    files = [path for path in SOURCE.rglob("*.py") if name.search(path.read_text("utf-8"))]
    assert 0 < len(files) <= 5, files
