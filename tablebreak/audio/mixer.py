"""Sound cues to a stereo stream. Play and video share it, so they sound the same."""

import math
import random

import numpy as np

from tablebreak.audio.voices import HARDNESSES, RATE, TAKES, Wave, voice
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
}
_FAINTEST = 0.002  # strength. Balls that nudge along together meet hundreds of times below it.
_WIDTH = 0.7  # nothing is heard in one ear alone
_SCATTER = 0.01  # seconds. Knocks of one instant would otherwise fuse into a single loud one.
_KNEE, CEILING = 0.55, 0.85  # the rest is room for an encoder's overshoot


class Mixer:
    def __init__(self) -> None:
        self._ahead = np.zeros((0, 2), np.float32)  # what is still to be heard

    def add(self, sound: Sound, delay: float, *, upright: bool = False) -> None:
        """It starts `delay` seconds after the next sample to be read."""
        quietest, loudest = _LEVELS[sound.kind]
        if sound.strength < _FAINTEST and not quietest:
            return
        # Pressure really grows faster than speed, but then soft shots would be lost on a laptop.
        force = min(sound.strength, 1.0) ** 0.5
        chance = random.Random(hash((sound.time, sound.strength, sound.pan)))
        wave = voice(
            sound.kind, round(force * (HARDNESSES - 1)), chance.randrange(TAKES), sound.note
        )
        pan = sound.upright_pan if upright and sound.upright_pan is not None else sound.pan
        angle = math.pi / 4 * (1 + _WIDTH * min(max(pan, -1.0), 1.0))  # constant power
        gain = quietest + (loudest - quietest) * force
        start = round((max(delay, 0.0) + chance.uniform(0, _SCATTER)) * RATE)
        self._reach(start + len(wave))
        self._ahead[start : start + len(wave), 0] += gain * math.cos(angle) * wave
        self._ahead[start : start + len(wave), 1] += gain * math.sin(angle) * wave

    def read(self, samples: int) -> Wave:
        """The next (samples, 2). Peaks are rounded off, so they never pass the ceiling."""
        self._reach(samples)
        block, self._ahead = self._ahead[:samples], self._ahead[samples:]
        room = CEILING - _KNEE
        straight = block.clip(-_KNEE, _KNEE)
        rounded: Wave = straight + room * np.tanh((block - straight) / room)
        return rounded

    def _reach(self, samples: int) -> None:
        if samples > len(self._ahead):
            more = np.zeros((samples - len(self._ahead) + RATE // 4, 2), np.float32)
            self._ahead = np.concatenate([self._ahead, more])
