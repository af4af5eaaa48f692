import multiprocessing
import os
import signal

import av
import numpy as np
import pytest
from PIL import Image

from tablebreak.app.replays.viewer import ViewerScreen
from tablebreak.scene.actions import Action
from tablebreak.scene.timeline import Timeline
from tablebreak.storage.replay_file import read_replay
from tests.replays import recorded
from tests.waiting import until


def told(player, start):
    """The rest of the notice, once it starts so."""

    def notice():
        player.shell.notices.update(0.0)
        shown = player.shell.notices.shown
        return shown and shown.text.startswith(start) and shown.text

    return until(notice).removeprefix(start)


@pytest.fixture
def filmed(player, monkeypatch):
    """The command and the size of each clip asked for."""
    clips = []
    monkeypatch.setattr(
        "tablebreak.app.screenshots.save_clip",
        lambda take, viewport, *_: clips.append((take.command, viewport.size)),
    )
    return lambda: player.shell.screenshots._clips.submit(lambda: clips).result()


def test_screenshots_show_the_game_alone_and_never_replace_each_other(player, home, photograph):
    player.shell.size = (640, 360)
    player.start("billiards", "none")
    player.wait(0.5)
    game = photograph(player.scene)
    player.tap(Action.MUTE, Action.SCREENSHOT, Action.PAUSE)
    player.click("photograph")
    player.shell.screenshots.close()
    files = list((home / "pictures").iterdir())
    assert home / "pictures" / told(player, "Saved ") in files
    assert [(np.asarray(Image.open(file)) == game).all() for file in files] == [True, True]


def test_a_clip_is_saved_with_progress_while_play_goes_on(player, home):
    player.shell.size = (321, 181)
    player.start("billiards", "none")
    player.shoot(-30, 0)
    player.watch_shot()
    shot = player.screen.replay
    player.tap(Action.CLIP, Action.CLIP)
    assert told(player, "Saving the clip: ").endswith("%")
    player.shoot(0, 30)
    player.watch_shot()
    assert player.screen.state.shots == 2
    player.shell.screenshots.close()
    assert player.shell.notices.progress is None
    (file,) = (home / "pictures").iterdir()
    assert told(player, "Saved ") == file.name
    assert player.shell.notices.current.folder == file.parent
    with av.open(file) as video:
        assert len(list(video.decode(video=0))) == round(60 * Timeline(shot).duration)


def test_the_clip_is_of_your_rolling_shot_or_else_the_last_one(player, filmed):
    player.shell.size = (3840, 2160)
    screen = player.start("billiards", "rookie")
    player.tap(Action.CLIP)
    assert told(player, "There is nothing to save")
    player.shoot(30, 0)
    mine = screen.shot.clip.command
    player.tap(Action.CLIP)
    assert filmed() == [(mine, (1920, 1080))]
    player.watch_shot()
    player.wait_until(lambda: screen.shot)  # the AI's
    player.tap(Action.PAUSE)
    player.click("film")
    assert filmed() == 2 * [(mine, (1920, 1080))]
    player.tap(Action.RESTART, Action.CLIP)
    assert filmed() == 3 * [(mine, (1920, 1080))]


def test_in_a_replay_the_clip_is_of_the_shot_on_show(player, filmed, replay_file):
    replay = read_replay(replay_file)
    player.shell.push(ViewerScreen(player.shell, replay))
    player.tap(Action.CLIP, Action.NEXT, Action.CLIP)
    assert [command for command, _ in filmed()] == [step.command for step in replay.steps]


def test_a_failure_is_explained_and_play_goes_on(player, home, monkeypatch):
    player.shell.size = (320, 180)
    player.start("billiards", "none")
    player.shoot(-30, 0)
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "2.1")
    player.tap(Action.CLIP)
    assert "OpenGL 3.3 is not available" in told(player, "The clip could not be saved in ")
    (home / "pictures").rmdir()
    (home / "pictures").write_text("in the way")
    player.tap(Action.SCREENSHOT)
    assert told(player, "The screenshot could not be saved in ") == "pictures: File exists."


def test_a_clip_whose_process_is_killed_leaves_nothing(player, home):
    player.shell.size = (320, 180)
    player.start("billiards", "none")
    player.shoot(-200, 0)
    others = set(multiprocessing.active_children())
    player.tap(Action.CLIP)
    until(lambda: list(home.glob("pictures/.*.part")))
    (encoder,) = set(multiprocessing.active_children()) - others
    os.kill(encoder.pid, signal.SIGKILL)
    assert told(player, "The clip could not be saved in ").endswith("it was stopped.")
    assert not list((home / "pictures").iterdir())


def test_the_last_vector_fall_run_can_be_saved_after_a_retry(player, filmed):
    screen = player.start("vector-fall")
    player.click((640, 0))
    player.wait_until(lambda: screen.state.run)
    run = screen.state.run
    player.tap(Action.CONFIRM, Action.CLIP)
    assert screen.state.run is None
    assert filmed() == [(run, (1280, 720))]


@pytest.mark.parametrize("game", ["table-break", "9-ball", "vector-fall"])
def test_the_viewers_bar_saves_a_clip(player, filmed, game):
    if game == "vector-fall":
        screen = player.start(game)
        player.click((640, 0))
        player.wait_until(lambda: screen.state.run)
    replay = screen.replay if game == "vector-fall" else recorded(game, 2)
    player.shell.push(ViewerScreen(player.shell, replay))
    player.click(Action.CLIP)
    assert [command for command, _ in filmed()] == [replay.steps[replay.shots[0]].command]
