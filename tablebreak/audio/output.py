"""The sound device, fed from a mixer."""

import gc
import threading
import time
from collections.abc import Generator, Sequence

import miniaudio

from tablebreak.audio.mixer import Mixer, voice
from tablebreak.audio.synthesis import RATE
from tablebreak.scene.sounds import Sound

_PERIOD, _PERIODS = 10, 3  # milliseconds in each block, and blocks in the device's buffer
_DEVICE_TIMEOUT = 1.0  # seconds without a read, after which the device counts as gone


class Output:
    def __init__(self, driver: str | None) -> None:
        real = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
        self._drivers = [miniaudio.Backend[driver]] if driver else real
        self._lock = threading.Lock()  # the device reads from a thread of its own
        self._gain = 0.0

    def open(self) -> bool:
        """Try to open a device, and return whether that worked. It must work before `play`."""
        gc.collect()  # a device that failed to open holds on to its driver, through a cycle
        self._mixer, self._last_read = Mixer(), time.monotonic()
        blocks = self._blocks()
        next(blocks)
        try:
            self.device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32,
                sample_rate=RATE,
                buffersize_msec=_PERIOD,
                callback_periods=_PERIODS,
                backends=self._drivers,
                app_name="Table Break",
            )
            self.device.start(blocks)
        except miniaudio.MiniaudioError:
            return False
        return True

    def play(self, timed: Sequence[tuple[Sound, float]], volume: float, upright: bool) -> None:
        """Play (sound, delay) pairs. If the device has gone, first try to open another."""
        if time.monotonic() - self._last_read > _DEVICE_TIMEOUT:
            self.device.close()
            self.open()
        for sound, _ in timed:  # under the lock, making a long wave would starve the device
            voice(sound)
        with self._lock:
            self._gain = volume**2  # nearer to how loudness is heard
            for sound, delay in timed:
                self._mixer.add(sound, delay, upright=upright)

    def _blocks(self) -> Generator[bytes, int, None]:
        samples = yield b""
        while True:
            with self._lock:
                block, self._last_read = self._gain * self._mixer.read(samples), time.monotonic()
            samples = yield block.tobytes()
