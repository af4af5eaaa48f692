import errno
import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from tablebreak.capture.timelines import read_timeline
from tablebreak.capture.video import save_video
from tablebreak.processes import interruptible
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.timeline import Timeline
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.replay_file import read_replay, write_replay
from tests.replays import recorded
from tests.waiting import until

POSITION = 'game = "snooker"\n[balls]\ncue = [1.0, 0.9]\nred = [[1.3, 0.9]]\n'
SHOT = "[shot]\nangle = 0.0\nspeed = 2.0\n"


def pixels(image):
    return np.asarray(image.convert("RGB")).astype(int)


def error(first, second):
    """Of the worst 8x8 block, so that one misplaced ball shows."""
    height, width = (side // 8 for side in first.shape[:2])
    gaps = np.abs(first - second)[: 8 * height, : 8 * width]
    return gaps.reshape(height, 8, width, 8, 3).mean(axis=(1, 3, 4)).max()


@pytest.fixture
def drawn(replay_file, photograph):
    timeline = read_timeline(replay_file)
    return lambda seconds, size: photograph(timeline.scene(seconds, Viewport(size)))


def test_an_mp4_is_what_browsers_play_with_true_colors_and_timely_sound(
    command, replay_file, drawn, capsys
):
    words = "-o", "a: é.MP4", "--size", "481x271", "--start", 0.5, "--end", 1.5, "--fps", 20
    assert command("export", replay_file, *words) == 0
    out, errors = capsys.readouterr()
    assert (out, "482x272" in errors, "100%" in errors) == ("", True, True)
    data = Path("a: é.MP4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open(Path("a: é.MP4").open("rb")) as file:
        video, audio = (stream.codec_context for stream in file.streams)
        assert (video.name, video.pix_fmt, audio.name) == ("h264", "yuv420p", "aac")
        assert (video.colorspace, video.color_primaries, video.color_range) == (1, 1, 1)
        frames = list(file.decode())
    pictures = [each for each in frames if isinstance(each, av.VideoFrame)]
    assert [each.time for each in pictures] == pytest.approx(np.arange(20) / 20)
    for frame in (0, 12, 19):
        seen, true = pixels(pictures[frame].to_image()), drawn(0.5 + frame / 20, (482, 272))
        assert error(seen, true) < 20 < error(seen, drawn(1.0, (482, 272)))
        assert np.abs((seen - true).mean(axis=(0, 1))).max() < 2

    samples = np.hstack([each.to_ndarray() for each in frames if isinstance(each, av.AudioFrame)])
    strike = read_timeline(replay_file).sounds(0, 2)[0]
    assert np.argmax(np.abs(samples[0]) > 0.05) / 48_000 == pytest.approx(
        strike.time - 0.5, abs=0.012
    )
    assert 0.4 < np.abs(samples).max() < 1


@pytest.mark.parametrize("name", ["a.gif", "a.webp"])
def test_a_loop_is_true_small_and_ends_where_it_starts(command, replay_file, drawn, name):
    size = 481, 271
    words = "-o", name, "--size", "481x271", "--shots", "1", "--fps", 10
    assert command("export", replay_file, *words) == 0
    frames = []
    with Image.open(name) as image:
        assert (image.size, image.info["loop"]) == (size, 0)
        for each in ImageSequence.Iterator(image):
            frames += [pixels(each)] * (each.info["duration"] // 100)
    assert len(frames) == round(10 * read_timeline(replay_file).span(1, 1)[1])
    for frame in (0, 10, 15, len(frames) - 4):
        assert error(frames[frame], drawn(frame / 10, size)) < 20
    assert error(frames[-1], frames[0]) < 0.3 * error(frames[-4], frames[0])
    assert Path(name).stat().st_size < 6000 * len(frames)


@pytest.mark.parametrize("name", ["a.mp4", "a.gif", "a.webp"])
def test_one_pixel_for_one_instant(command, replay_file, name):
    assert command("export", replay_file, "-o", name, "--size", "1x1", "--end", 0.001) == 0
    if name == "a.mp4":
        with av.open(name) as file:
            assert [(each.width, each.height) for each in file.decode(video=0)] == [(2, 2)]
    else:
        assert pixels(Image.open(name)).shape == (1, 1, 3)


def test_a_screenshot_of_a_replay_is_that_frame(command, replay_file, drawn):
    Path("a.png").write_text("old")
    words = "-o", "a.png", "--at", 1.1, "--size", "481x271", "--force"
    assert command("screenshot", replay_file, *words) == 0
    assert (pixels(Image.open("a.png")) == drawn(1.1, (481, 271))).all()


def test_a_position_can_be_photographed_along_its_shot(command):
    Path("still.TOML").write_text(POSITION)
    Path("shot.toml").write_text(POSITION + SHOT)
    for name, words in {
        "a": ["still.TOML"],
        "b": ["shot.toml"],
        "c": ["shot.toml", "--at", 1],
    }.items():
        assert command("screenshot", *words, "-o", f"{name}.png", "--size", "640x360") == 0
    still, before, during = (pixels(Image.open(f"{name}.png"))[120:240] for name in "abc")
    assert error(still, before) < 1 < 30 < error(still, during)


def test_pictures_have_the_cloth_that_the_player_chose(command, home):
    home.mkdir()
    (home / "settings.json").write_text('{"cloth": "blue"}')
    assert command("screenshot", "billiards", "-o", "a.png", "--size", "640x360") == 0
    assert pixels(Image.open("a.png"))[140:220, 250:350].mean(axis=(0, 1)).argmax() == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("export REPLAY -o a.avi", "must end in .mp4 or .gif or .webp"),
        ("export REPLAY -o kept.gif", "add --force"),
        ("export REPLAY -o a.gif --fps 60", "--fps: .gif allows at most 50"),
        ("export REPLAY -o a.gif --fps 0", "--fps"),
        ("export REPLAY -o a.gif --shots 2-3", "has shots 1-2, not 2-3"),
        ("export REPLAY -o a.gif --shots 2-1", "has shots 1-2"),
        ("export REPLAY -o a.gif --shots all", "is not a range"),
        ("export REPLAY -o a.gif --shots 1 --end 3", "either this or --start"),
        ("export REPLAY -o a.gif --start 99", "--start: the replay lasts only"),
        ("export REPLAY -o a.gif --start 2 --end 2", "--end: must be after"),
        ("export REPLAY -o a.gif --end nan", "'nan' is not a number of seconds"),
        ("export kept.gif -o a.gif", "kept.gif: is not a Table Break replay"),
        ("export lost.json -o a.gif", "lost.json: cannot be read"),
        ("screenshot REPLAY -o a.png --at 99", "--at: the replay lasts only"),
        ("screenshot REPLAY -o a.png --at -1", "is not a number of seconds"),
        ("screenshot chess -o a.png", f"nor one of {', '.join(PRESENTERS)}"),
    ],
)
def test_bad_input_is_refused_in_one_line(command, replay_file, capsys, words, cause):
    Path("kept.gif").write_text("mine")
    assert command(*(replay_file if word == "REPLAY" else word for word in words.split())) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("kept.gif", "mine")]


@pytest.mark.parametrize("request_to_stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_export_leaves_the_old_file_and_nothing_else(
    replay_file, tmp_path, request_to_stop
):
    old = tmp_path / "a.mp4"
    old.write_text("mine")
    words = "-m", "tablebreak", "export", replay_file, "-o", old, "--force", "--fps", "240"
    export = subprocess.Popen(
        [sys.executable, *words],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(request_to_stop, signal.SIG_DFL),  # as in a terminal
    )
    until(lambda: list(tmp_path.glob(".*.part")))
    export.send_signal(request_to_stop)
    assert "Traceback" not in export.communicate()[1]
    assert export.returncode in (130, -signal.SIGINT)  # a shell shows both as 130
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(old, "mine")]


def test_an_interrupt_that_a_library_swallows_still_stops_an_export(replay_file, tmp_path):
    def swallow(_):
        with suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGTERM)

    timeline, path = Timeline(read_replay(replay_file)), tmp_path / "out" / "a.gif"
    path.parent.mkdir()
    with pytest.raises(KeyboardInterrupt), interruptible():
        save_video(timeline, (0.0, 0.5), Viewport((160, 90)), path, report=swallow)
    assert not list(path.parent.iterdir())


def test_a_full_disk_is_named_and_leaves_nothing(command, replay_file, capsys, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert command("export", replay_file, "-o", "a.mp4", "--size", "2x2", "--end", 0.1) == 1
    assert capsys.readouterr().err.endswith("a.mp4: cannot be written: No space left on device\n")
    assert not list(Path().iterdir())


@pytest.mark.parametrize(("name", "room"), [("a.mp4", 0), ("a.gif", 2000)])
def test_a_write_that_fails_inside_ffmpeg_gives_one_line_and_leaves_nothing(
    replay_file, tmp_path, name, room
):
    words = "export", replay_file, "-o", tmp_path / name, "--size", "160x90", "--end", "1"
    result = subprocess.run(
        [sys.executable, "-B", "-m", "tablebreak", *words],
        env=os.environ | {"MESA_SHADER_CACHE_DISABLE": "true"},
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert result.returncode == 1
    assert result.stderr == f"tablebreak: {tmp_path / name}: cannot be written: File too large\n"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("game", PRESENTERS)
def test_every_game_exports_with_motion_and_sound(command, player, game):
    if game == "vector-fall":
        player.start(game)
        player.click((640, 0))
        player.wait_until(lambda: player.screen.replay.steps)
    write_replay(
        Path("a.json"), player.screen.replay if game == "vector-fall" else recorded(game, 2)
    )
    words = "-o", "a.mp4", "--size", "320x180", "--fps", 2, "--shots", 1
    assert command("export", "a.json", *words) == 0
    with av.open("a.mp4") as file:
        first, *_, last = (pixels(each.to_image()) for each in file.decode(video=0))
        file.seek(0)
        assert max(np.abs(each.to_ndarray()).max() for each in file.decode(audio=0)) > 0.1
    assert error(first, last) > 15
