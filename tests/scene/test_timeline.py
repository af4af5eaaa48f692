import pytest
from msgspec.structs import replace

from tablebreak.scene.timeline import Timeline
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.replay_file import read_replay, write_replay
from tests.replays import recorded

STAGE = Viewport((640, 360))


def test_a_replay_comes_back_from_its_file_as_it_was(tmp_path):
    write_replay(tmp_path / "game.json", recorded())
    assert read_replay(tmp_path / "game.json") == recorded()


def test_only_the_clip_on_show_is_worked_out(monkeypatch):
    timeline, made = Timeline(recorded()), []
    make = timeline.presenter.clip
    monkeypatch.setattr(timeline.presenter, "clip", lambda *what: made.append(what) or make(*what))
    assert len(timeline.shots) == 6
    timeline.scene(timeline.shots[4] + 1.0, STAGE)
    timeline.sounds(timeline.shots[4], timeline.shots[4] + 1.0)
    assert [command for *_, command in made] == [recorded().steps[4].command]


def test_the_way_to_a_time_does_not_change_its_scene():
    direct, wandering = Timeline(recorded()), Timeline(recorded())
    for share in (0.9, 0.1, 1.0, 0.52, 0.0):
        wandering.scene(share * wandering.duration, STAGE)
    assert direct.scene(direct.duration / 2, STAGE) == wandering.scene(direct.duration / 2, STAGE)


def test_each_sound_is_heard_once_however_time_is_sliced():
    timeline = Timeline(recorded())
    whole = timeline.sounds(0.0, timeline.duration)
    cuts = [timeline.duration * part / 37 for part in range(38)]
    sliced = [sound for at in range(37) for sound in timeline.sounds(*cuts[at : at + 2])]
    assert sliced == whole
    assert [sound.kind for sound in whole].count("strike") == 6
    pots = [sound.time for sound in whole if sound.kind == "pocket"]
    assert pots
    assert pots == pytest.approx(timeline.pots, abs=1e-5)


def test_a_shot_that_now_runs_differently_does_not_derail_the_rest():
    replay = recorded()
    first = replace(replay.steps[0], command=replace(replay.steps[0].command, speed=100.0))
    tuned, true = Timeline(replace(replay, steps=(first, *replay.steps[1:]))), Timeline(replay)
    for seconds in (true.shots[1] - 0.1, true.shots[1] + 1.0, true.duration):
        assert tuned.scene(seconds, STAGE) == true.scene(seconds, STAGE)
