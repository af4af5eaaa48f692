"""The bench's scenarios must really play, or its figures would be of a still screen."""

from itertools import islice

import pytest

from tablebreak.bench import cue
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


def test_the_ais_reply_is_timed_until_its_balls_stop(player, monkeypatch):
    monkeypatch.setattr(cue, "in_real_time", iter)
    monkeypatch.setattr(cue, "_BREAK_ANGLE", 90.0)  # a miss, so that the AI has the next shot
    for _ in cue.against_the_ai("table-break", player.router):
        player.router.update(0.1)
    assert (player.screen.shown.last.state.shots, player.screen.shot) == (2, None)
