"""Each sound, synthesised: a blow rings a body's modes, and a small room answers.

A harder blow has a shorter contact, which reaches higher modes. That is why it is brighter.
The figures are typical of each material. They are not fitted to recordings.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablebreak.scene.sounds import SoundKind

RATE = 48_000  # samples a second
HARDNESSES, TAKES = 6, 3  # so that no two knocks in a row are quite alike

Wave = NDArray[np.floating]
Mode = tuple[float, float, float]  # hertz, seconds to fall to 1/e, amplitude


class Body(NamedTuple):
    contact: tuple[float, float]  # seconds, for the softest blow and the hardest
    modes: tuple[Mode, ...]


# A resin ball's own modes lie at the top of hearing. Its click is the air shoved aside in a Hertz
# contact of about 0.2 ms: a few cycles near 3 kHz, with a trace of the slate under it.
_BALL = Body(
    (0.00055, 0.00017),
    ((520, 0.006, 0.2), (2150, 0.0022, 0.6), (3100, 0.0028, 1), (4400, 0.0018, 0.6),
     (6900, 0.001, 0.3)),
)  # fmt: skip
# Rubber holds a ball for milliseconds, so only the low modes of the wooden rail sound.
_CUSHION = Body(
    (0.004, 0.0014),
    ((105, 0.03, 0.7), (172, 0.024, 1), (265, 0.017, 0.9), (410, 0.011, 0.7), (690, 0.007, 0.6)),
)
# A leather tip stays about a millisecond, and rings the maple shaft.
_CUE = Body(
    (0.0014, 0.0005),
    ((190, 0.02, 0.25), (480, 0.012, 0.6), (860, 0.009, 1), (1450, 0.006, 0.9),
     (2400, 0.003, 0.7)),
)  # fmt: skip
_LINER = Body(
    (0.0022, 0.0009), ((240, 0.016, 0.8), (430, 0.012, 1), (780, 0.008, 0.8), (1300, 0.005, 0.5))
)
_WELL = Body(
    (0.002, 0.0012), ((92, 0.05, 0.7), (150, 0.045, 1), (235, 0.03, 0.9), (520, 0.014, 0.6))
)
# A potted ball meets the liner, falls for an eighth of a second, and bounces to rest.
_POT = ((_LINER, 0.0, 0.7), (_WELL, 0.13, 1.0), (_LINER, 0.235, 0.3), (_WELL, 0.3, 0.2))
_KNOCKS: dict[SoundKind, tuple[tuple[Body, float, float], ...]] = {  # body, when, amplitude
    "ball": ((_BALL, 0.0, 1.0),),
    "cushion": ((_CUSHION, 0.0, 1.0),),
    "strike": ((_CUE, 0.0, 1.0),),
    "pocket": _POT,
}
_ROOM_DECAY, _ROOM_SHARE = 0.04, 0.3  # seconds to 1/e (60 dB in 0.28 s); against the direct sound
_PENTATONIC, _ROOT = (0, 2, 4, 7, 9), 523.25  # semitones from C5
_NOTES = 12


@cache
def voice(kind: SoundKind, hardness: int, take: int, note: int) -> Wave:
    """Mono samples that peak at 1 and end at 0."""
    rng = np.random.default_rng(take)
    if kind == "star":
        dry = _bell(min(note, _NOTES - 1), 0.16)
    elif kind == "win":
        dry = _layered([(0.09 * at, _bell(step, 0.28)) for at, step in enumerate((2, 3, 5, 7, 10))])
    elif kind == "crash":
        dry = _crash(rng)
    else:
        hard = hardness / (HARDNESSES - 1)
        dry = _layered([(at, gain * _knock(body, hard, rng)) for body, at, gain in _KNOCKS[kind]])
    wave = _convolved(dry, _room(rng))
    return _levelled(wave).astype(np.float32)


def _knock(body: Body, hard: float, rng: np.random.Generator) -> Wave:
    softest, hardest = body.contact
    samples = round(RATE * softest * (hardest / softest) ** hard)
    force = np.sin(np.pi * (np.arange(samples) + 0.5) / samples) ** 1.5  # Hertz's law
    # A small body radiates poorly at long wavelengths: pressure rises with frequency.
    modes = [
        (hertz * rng.uniform(0.95, 1.05), life, gain * hertz) for hertz, life, gain in body.modes
    ]
    return _levelled(_convolved(_ringing(modes), force))


def _bell(step: int, decay: float) -> Wave:
    octave, degree = divmod(step, len(_PENTATONIC))
    hertz = _ROOT * 2 ** (octave + _PENTATONIC[degree] / 12)
    partials = (1, 1, 1), (1.004, 0.8, 0.3), (2, 0.5, 0.35), (3, 0.25, 0.12), (4.2, 0.1, 0.1)
    wave = _ringing([(hertz * ratio, decay * life, gain) for ratio, life, gain in partials])
    return wave * np.minimum(np.arange(len(wave)) / (0.002 * RATE), 1.0)


def _crash(rng: np.random.Generator) -> Wave:
    """A falling boom, a burst of noise and a scatter of glass."""
    sweep = _fading(0.09, lambda t: np.sin(2 * np.pi * (48 * t + 7 * (1 - np.exp(-t / 0.05)))))
    burst = _fading(0.045, lambda t: _dulled(rng.normal(0, 0.9, len(t)), 8))
    shards = [
        (at, _ringing([(rng.uniform(2000, 7500), 0.02, 0.3 * np.exp(-at / 0.15))]))
        for at in rng.uniform(0, 0.55, 24) ** 2
    ]
    return _layered([(0.0, sweep), (0.0, burst), *shards])


def _room(rng: np.random.Generator) -> Wave:
    echoes = _fading(_ROOM_DECAY, lambda t: _dulled(rng.normal(size=len(t)), 4) * (t > 0.004))
    response = echoes * (_ROOM_SHARE / float(np.linalg.norm(echoes)))
    response[0] = 1.0
    return response


def _ringing(modes: list[Mode]) -> Wave:
    def partial(hertz: float, decay: float, gain: float) -> Wave:
        return _fading(decay, lambda t: gain * np.sin(2 * np.pi * hertz * t))

    return _layered([(0.0, partial(*mode)) for mode in modes])


def _fading(decay: float, signal: Callable[[Wave], Wave]) -> Wave:
    """It lasts until it is 60 dB down."""
    t = np.arange(round(7 * decay * RATE)) / RATE
    envelope: Wave = np.exp(-t / decay) - np.exp(-7.0)
    return signal(t) * envelope


def _levelled(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def _dulled(noise: Wave, samples: int) -> Wave:
    return np.convolve(noise, np.hanning(samples + 2) * 2 / (samples + 1), "same")


def _layered(parts: list[tuple[float, Wave]]) -> Wave:
    placed = [(round(at * RATE), wave) for at, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def _convolved(first: Wave, second: Wave) -> Wave:
    length = len(first) + len(second) - 1
    padded = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(first, padded) * np.fft.rfft(second, padded))[:length]
