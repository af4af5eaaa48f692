import multiprocessing
import os
import time
from contextlib import suppress
from ctypes.util import find_library
from types import SimpleNamespace

import psutil
import pytest

from tablebreak.audio.output import Output
from tablebreak.audio.speaker import Speaker
from tablebreak.scene.actions import Action
from tablebreak.scene.sounds import Sound
from tests.waiting import until

CLICK = Sound(0.0, "ball", 1.0)


@pytest.fixture
def speaker():
    made = Speaker()
    yield made
    made.stop()


@pytest.fixture
def played(player, monkeypatch):
    """Each sound of a game of Billiards, with its speed and volume."""
    calls = []
    monkeypatch.setattr(
        player.shell.speaker,
        "play",
        lambda sounds, speed, volume, upright: calls.extend((s, speed, volume) for s in sounds),
    )
    player.start("billiards", "none")
    return calls


def test_a_device_is_fed_the_mix_and_replaced_if_it_goes():
    output, loud = Output("NULL"), []
    assert output.open()
    lost = output.device
    lost.close()
    time.sleep(1.05)
    output.play([], 1.0, False)
    assert output.device is not lost

    def tapped(blocks):
        samples = yield
        while True:
            block = blocks.send(samples)
            loud.append(any(memoryview(block).cast("f")))
            samples = yield block

    tap = tapped(output.device.callback_generator)
    next(tap)
    output.device.callback_generator = tap
    output.play([(CLICK, 0.0)], 1.0, False)
    until(lambda: any(loud) and not loud[-1])
    output.device.close()


def test_play_goes_on_quietly_if_the_driver_hangs_and_then_dies(speaker, capfd):
    speaker.start("NULL")
    until(lambda: speaker.ready)
    for _ in range(20):
        speaker.play([CLICK], 1.0, 1.0)
        until(lambda: speaker.ready)
    worker = psutil.Process(speaker._process.pid)
    worker.suspend()
    sent, send = [], speaker._pipe.send_bytes
    speaker._pipe.send_bytes = lambda message: (sent.append(message), send(message))
    din = [Sound(number / 100, "ball", 1.0) for number in range(100)]
    for _ in range(1000):  # far more than a pipe holds
        speaker.play(din, 1.0, 1.0)
    assert 0 < sum(map(len, sent)) < 8192  # which is all that one holds on Windows
    worker.kill()
    until(lambda: speaker.play([CLICK], 1.0, 1.0) or not speaker._pipe)
    assert not speaker.ready
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("mishap", ["kill", "suspend"])
def test_sound_returns_after_its_process_dies_or_hangs(player, mishap):
    speaker = player.shell.speaker
    speaker.start("NULL")
    until(lambda: speaker.ready)
    speaker.play([CLICK], 1.0, 1.0)
    until(lambda: speaker.ready and speaker._unanswered is None)
    first = speaker._process
    player.start("billiards", "none")
    player.wait(6.0)
    assert speaker._process is first  # silence is no hang
    getattr(psutil.Process(first.pid), mishap)()
    speaker.play([CLICK], 1.0, 1.0)
    until(lambda: player.wait(0.5) or speaker._process is not first)
    until(lambda: speaker.ready)
    assert not first.is_alive()


def test_a_process_that_keeps_dying_is_started_ever_less_often(speaker, monkeypatch):
    def stillborn(*_):
        starts.append(now)
        ours, theirs = multiprocessing.Pipe()
        theirs.close()
        return SimpleNamespace(is_alive=lambda: False), ours

    starts, now = [], 0
    monkeypatch.setattr("tablebreak.audio.speaker.spawn", stillborn)
    speaker.start()
    while (now := now + 1) < 300:
        speaker.update(1.0)
    assert starts == [0, 1, 2, 3, 5, 9, 17, 33, 65, 125, 185, 245]
    speaker.stop()
    speaker.update(1000.0)
    assert starts[-1] == 245


@pytest.mark.skipif(not find_library("asound"), reason="it needs ALSA")
def test_with_no_device_nothing_is_printed_and_a_later_one_is_found(
    speaker, capfd, monkeypatch, tmp_path
):
    os.mkfifo(devices := tmp_path / "alsa.conf")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(devices))
    speaker.start("ALSA")

    def being_read():
        with suppress(OSError):
            return os.open(devices, os.O_WRONLY | os.O_NONBLOCK)

    with os.fdopen(until(being_read), "w"):  # ALSA is looking, and will find nothing
        time.sleep(0.2)
        speaker.play([CLICK], 1.0, 1.0)
        assert not speaker.ready
        devices.unlink()
    time.sleep(0.5)
    devices.write_text("pcm.default { type null }")
    until(lambda: speaker.ready)
    assert capfd.readouterr() == ("", "")


def test_a_shot_plays_each_of_its_sounds_once(player, played):
    player.shoot(-200, 0)
    clip = player.screen.shot.clip
    player.watch_shot()
    assert played == [(sound, 1.0, 0.8) for sound in clip.sounds(0.0, clip.duration)]
    assert played[0][0].kind == "strike"


def test_a_hurried_shot_is_softer_and_a_muted_one_silent(player, played):
    player.shoot(-200, 0)
    player.tap(Action.HURRY)
    player.watch_shot()
    assert played
    assert all(speed > 1 and volume < 0.7 for _, speed, volume in played)
    played.clear()
    player.tap(Action.MUTE)
    player.shoot(-200, 0)
    player.watch_shot()
    assert not played
