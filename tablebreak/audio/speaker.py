"""Live sound, from a process of its own.

There, mixing costs the frames nothing and no frame can starve the device. A driver that hangs,
crashes or prints complaints does so out of the player's sight, and the process is started again.
"""

import os
import pickle
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tablebreak.processes import spawn
from tablebreak.scene.sounds import Sound

_MAX_AT_ONCE = 24  # only a frame's loudest sounds play; more would add nothing but work
# Bytes sent and not yet played. A pipe holds only 8,192 on Windows, and to overfill it would block.
_MAX_PENDING_BYTES = 6000
_RETRY_SECONDS = 3.0  # between tries to open a device
_HUNG_SECONDS = 5.0  # for which the process may leave a message unanswered
# The wait before a restart doubles each time, until a process outlives the longest wait.
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 60.0  # seconds


class Speaker:
    """It is silent until started, and whenever there is no device."""

    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None
        self._credit = 0  # how many more bytes may be sent
        self._driver: str | None = None
        self._age = 0.0  # seconds since the process started
        self._unanswered: float | None = None  # seconds for which a reply has been due
        self._wait = _FIRST_WAIT
        self._restart_in: float | None = None

    def start(self, driver: str | None = None) -> None:
        """`driver` names one of miniaudio's backends. By default the system's own is found."""
        self._driver, self._age, self._restart_in = driver, 0.0, None
        try:
            self._process, self._pipe = spawn(_serve, driver)
        except OSError:
            self._restart_later()

    def update(self, seconds: float) -> None:
        """Call it each frame. It replaces a process that has died or hung."""
        self._receive()
        if self._pipe:
            self._age += seconds
        if self._unanswered is not None:
            self._unanswered += seconds
            if self._unanswered > _HUNG_SECONDS:
                self._restart_later()
        elif self._restart_in is not None:
            self._restart_in -= seconds
            if self._restart_in <= 0.0:
                self.start(self._driver)

    @property
    def ready(self) -> bool:
        """Whether a device is open and keeping up."""
        self._receive()
        return self._credit > 0

    def play(
        self, sounds: Sequence[Sound], speed: float, volume: float, *, upright: bool = False
    ) -> None:
        """Play the earliest sound now. The rest keep their spacing, `speed` times as fast."""
        if not (sounds and volume and self.ready):
            return
        loudest = sorted(sounds, key=lambda sound: -sound.strength)[:_MAX_AT_ONCE]
        first = min(sound.time for sound in loudest)
        timed = [(sound, (sound.time - first) / speed) for sound in loudest]
        message = pickle.dumps((timed, volume, upright))
        if len(message) <= self._credit:
            self._credit -= len(message)
            self._unanswered = self._unanswered or 0.0
            with suppress(OSError):  # `update` will find that the process is gone
                self._pipe.send_bytes(message)

    def stop(self) -> None:
        if self._pipe:
            self._pipe.close()
            if self._process.is_alive():
                self._process.kill()
        self._pipe, self._credit = None, 0
        self._unanswered = self._restart_in = None

    def _receive(self) -> None:
        try:
            while self._pipe and self._pipe.poll():
                self._credit += self._pipe.recv()
                self._unanswered = 0.0 if self._credit < _MAX_PENDING_BYTES else None
        except (EOFError, OSError):
            self._restart_later()

    def _restart_later(self) -> None:
        self.stop()
        self._restart_in = _FIRST_WAIT if self._age > _LONGEST_WAIT else self._wait
        self._wait = min(2 * self._restart_in, _LONGEST_WAIT)


def _serve(pipe: Any, driver: str | None) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # ALSA writes there, from C
    from tablebreak.audio.output import Output

    output = Output(driver)
    while not output.open():
        if pipe.poll(_RETRY_SECONDS):  # the parent sends nothing yet, so it has hung up
            return
    pipe.send(_MAX_PENDING_BYTES)
    while True:
        message = pipe.recv_bytes()
        output.play(*pickle.loads(message))
        pipe.send(len(message))
