from itertools import pairwise
from typing import get_args

import numpy as np
import pytest

from tablebreak.audio.mixer import CEILING, Mixer
from tablebreak.audio.synthesis import RATE, synthesise
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.sounds import Sound, SoundKind


def mixed(sounds, upright=False):
    mixer = Mixer()
    for sound in sounds:
        mixer.add(sound, sound.time, upright=upright)
    return mixer


def heard(*sounds, upright=False):
    return mixed(sounds, upright).read(RATE)


def spectrum(samples):
    return np.fft.rfftfreq(len(samples), 1 / RATE), np.abs(np.fft.rfft(samples[:, 0])) ** 2


def brightness(samples):
    hertz, power = spectrum(samples)
    return np.average(hertz, weights=power)


def break_clip(aim=(1.0, 0.0)):
    presenter, setup = PRESENTERS["billiards"], Setup("billiards")
    return presenter.clip(setup, presenter.opening(setup), Strike(aim, presenter.game.speed(1.0)))


@pytest.mark.parametrize("kind", ["strike", "ball", "cushion", "pocket"])
def test_a_harder_knock_is_louder_and_brighter(kind):
    soft, firm, hard = (heard(Sound(0.0, kind, strength)) for strength in (0.03, 0.3, 1.0))
    assert 0 < soft.std() < firm.std() < hard.std()
    assert brightness(soft) < brightness(hard)


def test_balls_click_and_cushions_thud():
    assert 2500 < brightness(heard(Sound(0.0, "ball", 1.0))) < 4500
    assert 150 < brightness(heard(Sound(0.0, "cushion", 1.0))) < 400


@pytest.mark.parametrize("kind", get_args(SoundKind))
def test_no_sound_starts_or_ends_with_a_jump(kind):
    wave = synthesise(kind, 5, 0, 0)
    assert abs(wave[0]) < 0.2
    assert np.abs(wave[-50:]).max() < 1e-3


def test_stars_ring_up_a_pentatonic_scale():
    spectra = (spectrum(heard(Sound(0.0, "star", 1.0, note=note))) for note in range(6))
    pitches = [hertz[power.argmax()] for hertz, power in spectra]
    assert pitches == pytest.approx([523, 587, 659, 784, 880, 1047], abs=4)


def test_a_sound_comes_from_where_it_is_seen():
    sound = Sound(0.0, "ball", 0.5, pan=-1.0, upright_pan=0.5)
    left, right = heard(sound).std(axis=0)
    assert left > 3 * right > 0
    left, right = heard(sound, upright=True).std(axis=0)
    assert right > 1.5 * left


def test_a_cushion_is_heard_on_its_side_of_an_upright_table(player):
    player.shell.size = (720, 1280)
    player.start("billiards", "none")
    clip = break_clip(aim=(0.0, 1.0))
    strike, cushion, *_ = clip.sounds(0.0, clip.duration)
    seen_at, _ = player.on_screen(clip.moment(cushion.time).table.balls[0])
    assert strike.upright_pan == pytest.approx(0.0, abs=0.01)
    assert cushion.upright_pan * (seen_at - 360) > 50


def test_nothing_clips():
    pile = [Sound(0.0, kind, 1.0, pan / 50) for kind in get_args(SoundKind) for pan in range(50)]
    assert 0.8 < np.abs(heard(*pile)).max() <= np.float32(CEILING) + 1e-6


def test_the_frame_rate_changes_nothing_that_is_heard():
    clip = break_clip()
    whole = clip.sounds(0.0, clip.duration)
    assert len(whole) > 20
    fresh, edges = break_clip(), np.linspace(0.0, clip.duration, 311)
    assert [s for span in pairwise(edges) for s in fresh.sounds(*span)] == whole
    mixer = mixed(whole)
    assert (np.concatenate([mixer.read(480) for _ in range(100)]) == heard(*whole)).all()


def test_a_pool_break_is_a_crack_of_many_balls():
    presenter, setup = PRESENTERS["8-ball"], Setup("8-ball", ("human", "human"))
    clip = presenter.clip(setup, presenter.opening(setup), Strike((1.0, 0.0), 10.0))
    _, first, *rest = clip.sounds(0.0, 0.9)
    crack = [sound for sound in rest if sound.time == first.time]
    assert len(crack) >= 10
    assert heard(first, *crack).std() > 1.3 * heard(first).std()
