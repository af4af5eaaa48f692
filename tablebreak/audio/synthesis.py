"""Synthesises each sound: an impact excites a body's resonant modes, and a room adds reverb.

A harder impact has a shorter contact, which reaches higher modes. That is why it is brighter.
The figures are typical of each material. They are not fitted to recordings.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablebreak.scene.sounds import SoundKind

RATE = 48_000  # samples a second
HARDNESS_LEVELS, VARIANTS = 6, 3  # of each sound, so that repeats do not sound alike

Wave = NDArray[np.floating]
Mode = tuple[float, float, float]  # hertz, seconds to fall to 1/e, amplitude


class Body(NamedTuple):
    contact: tuple[float, float]  # seconds, for the softest impact and the hardest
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
_POCKET_BOTTOM = Body(
    (0.002, 0.0012), ((92, 0.05, 0.7), (150, 0.045, 1), (235, 0.03, 0.9), (520, 0.014, 0.6))
)
# A potted ball meets the liner, falls for an eighth of a second, and bounces to rest.
_POT = (
    (_LINER, 0.0, 0.7),
    (_POCKET_BOTTOM, 0.13, 1.0),
    (_LINER, 0.235, 0.3),
    (_POCKET_BOTTOM, 0.3, 0.2),
)
_IMPACTS: dict[SoundKind, tuple[tuple[Body, float, float], ...]] = {  # body, when, amplitude
    "ball": ((_BALL, 0.0, 1.0),),
    "cushion": ((_CUSHION, 0.0, 1.0),),
    "strike": ((_CUE, 0.0, 1.0),),
    "pocket": _POT,
}
_ROOM_DECAY, _ROOM_SHARE = 0.04, 0.3  # seconds to fall to 1/e; level against the direct sound
_PENTATONIC, _ROOT = (0, 2, 4, 7, 9), 523.25  # semitones above the root; C5 in hertz
_NOTES = 12
_TUNES: dict[SoundKind, list[tuple[float, int, float]]] = {  # each bell's time, step and decay
    "win": [(0.09 * at, step, 0.28) for at, step in enumerate((2, 3, 5, 7, 10))],
    "fanfare": [
        *((0.12 * at, step, 0.16) for at, step in enumerate((-2, 0, 2, 3))),
        *((0.55, step, 0.34) for step in (-5, 0, 2, 3, 5)),
    ],
    "defeat": [(0.0, -2, 0.2), (0.2, -3, 0.2), (0.42, -6, 0.3)],
}
_CLAPS, _APPLAUSE_SECONDS = 150, 1.8


@cache
def synthesise(kind: SoundKind, hardness: int, variant: int, note: int) -> Wave:
    """Mono samples that peak at 1 and end at 0."""
    rng = np.random.default_rng(variant)
    if kind == "star":
        dry = _bell(min(note, _NOTES - 1), 0.16)
    elif kind in _TUNES:
        dry = _mix([(at, _bell(step, decay)) for at, step, decay in _TUNES[kind]])
    elif kind == "applause":
        dry = _applause(rng)
    elif kind == "crash":
        dry = _crash(rng)
    else:
        hardness_share = hardness / (HARDNESS_LEVELS - 1)
        dry = _mix(
            [(at, gain * _impact(body, hardness_share, rng)) for body, at, gain in _IMPACTS[kind]]
        )
    wave = _convolve(dry, _room_response(rng))
    return _normalise(wave).astype(np.float32)


def _impact(body: Body, hardness_share: float, rng: np.random.Generator) -> Wave:
    softest, hardest = body.contact
    samples = round(RATE * softest * (hardest / softest) ** hardness_share)
    force = np.sin(np.pi * (np.arange(samples) + 0.5) / samples) ** 1.5  # Hertz's law
    # A small body radiates poorly at long wavelengths: pressure rises with frequency.
    modes = [
        (hertz * rng.uniform(0.95, 1.05), decay, gain * hertz) for hertz, decay, gain in body.modes
    ]
    return _normalise(_convolve(_damped_sines(modes), force))


def _bell(step: int, decay: float) -> Wave:
    octave, degree = divmod(step, len(_PENTATONIC))
    hertz = _ROOT * 2 ** (octave + _PENTATONIC[degree] / 12)
    partials = (1, 1, 1), (1.004, 0.8, 0.3), (2, 0.5, 0.35), (3, 0.25, 0.12), (4.2, 0.1, 0.1)
    wave = _damped_sines(
        [(hertz * ratio, decay * decay_scale, gain) for ratio, decay_scale, gain in partials]
    )
    return wave * np.minimum(np.arange(len(wave)) / (0.002 * RATE), 1.0)


def _applause(rng: np.random.Generator) -> Wave:
    """Claps that swell and thin out. Each is a burst of noise in the hollow of a pair of hands."""

    def clap() -> Wave:
        burst = _with_decay(0.004, lambda t: rng.normal(size=len(t)))
        return _normalise(_convolve(burst, _damped_sines([(rng.uniform(800, 2400), 0.0007, 1.0)])))

    times = rng.triangular(0.0, 0.15, 1.0, _CLAPS)
    gains = rng.uniform(0.3, 1.0, _CLAPS) * (1.0 - 0.8 * times)
    return _mix(
        [(at * _APPLAUSE_SECONDS, gain * clap()) for at, gain in zip(times, gains, strict=True)]
    )


def _crash(rng: np.random.Generator) -> Wave:
    """A falling boom, a burst of noise and a scatter of glass."""
    sweep = _with_decay(0.09, lambda t: np.sin(2 * np.pi * (48 * t + 7 * (1 - np.exp(-t / 0.05)))))
    noise = _with_decay(0.045, lambda t: _low_pass(rng.normal(0, 0.9, len(t)), 8))
    shards = [
        (at, _damped_sines([(rng.uniform(2000, 7500), 0.02, 0.3 * np.exp(-at / 0.15))]))
        for at in rng.uniform(0, 0.55, 24) ** 2
    ]
    return _mix([(0.0, sweep), (0.0, noise), *shards])


def _room_response(rng: np.random.Generator) -> Wave:
    echoes = _with_decay(_ROOM_DECAY, lambda t: _low_pass(rng.normal(size=len(t)), 4) * (t > 0.004))
    response = echoes * (_ROOM_SHARE / float(np.linalg.norm(echoes)))
    response[0] = 1.0
    return response


def _damped_sines(modes: list[Mode]) -> Wave:
    def partial(hertz: float, decay: float, gain: float) -> Wave:
        return _with_decay(decay, lambda t: gain * np.sin(2 * np.pi * hertz * t))

    return _mix([(0.0, partial(*mode)) for mode in modes])


def _with_decay(decay: float, signal: Callable[[Wave], Wave]) -> Wave:
    """`signal` under an exponential envelope, cut off at -60 dB."""
    t = np.arange(round(7 * decay * RATE)) / RATE
    envelope: Wave = np.exp(-t / decay) - np.exp(-7.0)
    return signal(t) * envelope


def _normalise(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def _low_pass(noise: Wave, samples: int) -> Wave:
    return np.convolve(noise, np.hanning(samples + 2) * 2 / (samples + 1), "same")


def _mix(parts: list[tuple[float, Wave]]) -> Wave:
    placed = [(round(at * RATE), wave) for at, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def _convolve(first: Wave, second: Wave) -> Wave:
    length = len(first) + len(second) - 1
    padded = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(first, padded) * np.fft.rfft(second, padded))[:length]
