"""Sound cues to a stereo stream. Play and video share it, so they sound the same."""

import math
import random

import numpy as np

from tablebreak.audio.synthesis import HARDNESS_LEVELS, RATE, VARIANTS, Wave, synthesise
from tablebreak.scene.sounds import Sound, SoundKind

# The peak of each kind at strengths 0 and 1. A ball falls as far however gently it is potted.
_LEVELS: dict[SoundKind, tuple[float, float]] = {
    "strike": (0.04, 0.55),
    "ball": (0.0, 1.1),
    "cushion": (0.0, 0.55),
    "pocket": (0.25, 0.55),
    "star": (0.2, 0.35),
    "crash": (0.45, 0.7),
    "win": (0.3, 0.45),
    "fanfare": (0.3, 0.45),
    "defeat": (0.15, 0.25),
    "applause": (0.05, 0.3),
}
_MIN_STRENGTH = 0.002  # balls that roll along together make hundreds of hits weaker than this
_STEREO_WIDTH = 0.7  # under 1, so that nothing is heard in one ear alone
_JITTER = 0.01  # seconds. Simultaneous hits would otherwise fuse into a single loud one.
_KNEE, CEILING = 0.55, 0.85  # of the soft limiter; the ceiling allows for an encoder's overshoot


def voice(sound: Sound) -> tuple[Wave, float, float]:
    """A sound's wave, its force from 0 to 1, and its jitter in seconds. Waves are cached."""
    # Pressure really grows faster than speed, but then soft shots would be lost on a laptop.
    force = min(sound.strength, 1.0) ** 0.5
    rng = random.Random(hash((sound.time, sound.strength, sound.pan)))
    hardness, variant = round(force * (HARDNESS_LEVELS - 1)), rng.randrange(VARIANTS)
    return synthesise(sound.kind, hardness, variant, sound.note), force, rng.uniform(0, _JITTER)


class Mixer:
    def __init__(self) -> None:
        self._pending = np.zeros((0, 2), np.float32)  # what is still to be heard

    def add(self, sound: Sound, delay: float, *, upright: bool = False) -> None:
        """Mix in a sound that starts `delay` seconds after the next sample to be read."""
        quietest, loudest = _LEVELS[sound.kind]
        if sound.strength < _MIN_STRENGTH and not quietest:
            return
        wave, force, jitter = voice(sound)
        pan = sound.upright_pan if upright and sound.upright_pan is not None else sound.pan
        angle = math.pi / 4 * (1 + _STEREO_WIDTH * min(max(pan, -1.0), 1.0))  # constant power
        gain = quietest + (loudest - quietest) * force
        start = round((max(delay, 0.0) + jitter) * RATE)
        self._grow_to(start + len(wave))
        self._pending[start : start + len(wave), 0] += gain * math.cos(angle) * wave
        self._pending[start : start + len(wave), 1] += gain * math.sin(angle) * wave

    def read(self, samples: int) -> Wave:
        """Returns the next (samples, 2) of the stream, soft-limited to `CEILING`."""
        self._grow_to(samples)
        block, self._pending = self._pending[:samples], self._pending[samples:]
        headroom = CEILING - _KNEE
        linear = block.clip(-_KNEE, _KNEE)
        limited: Wave = linear + headroom * np.tanh((block - linear) / headroom)
        return limited

    def _grow_to(self, samples: int) -> None:
        if samples > len(self._pending):
            more = np.zeros((samples - len(self._pending) + RATE // 4, 2), np.float32)
            self._pending = np.concatenate([self._pending, more])
