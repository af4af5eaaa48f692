"""The bench's scenarios must really play, or its figures would be of a still screen."""

from itertools import islice

import pytest

from tablebreak.bench.scenarios import SCENARIOS
from tablebreak.bench.timing import FRAME


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_moves_the_picture(player, name, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    scenes = []
    for _ in islice(SCENARIOS[name](player.router), 8):
        player.shell.cut()  # or fading in would count
        player.router.update(FRAME)
        scenes.append(player.scene)
    assert len(set(scenes)) > 3
