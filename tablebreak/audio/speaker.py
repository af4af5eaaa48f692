"""Live sound, from a process of its own.

There, mixing costs the frames nothing and no frame can starve the device. A driver that hangs,
crashes or prints complaints does so out of the player's sight.
"""

import os
import pickle
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tablebreak.processes import ignore_ctrl_c, spawn
from tablebreak.scene.sounds import Sound

_MAX_AT_ONCE = 24  # only a frame's loudest sounds play; more would add nothing but work
# Bytes sent and not yet played. A pipe holds only 8,192 on Windows, and to overfill it would block.
_MAX_PENDING_BYTES = 6000
_RETRY_SECONDS = 3.0  # between tries to open a device


class Speaker:
    """It is silent until started, and whenever there is no device."""

    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None
        self._credit = 0  # how many more bytes may be sent

    def start(self, driver: str | None = None) -> None:
        """`driver` names one of miniaudio's backends. By default the system's own is found."""
        with suppress(OSError):
            self._process, self._pipe = spawn(_serve, driver)

    @property
    def ready(self) -> bool:
        """Whether a device is open and keeping up."""
        try:
            while self._pipe and self._pipe.poll():
                self._credit += self._pipe.recv()
        except (EOFError, OSError):
            self.stop()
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
            with suppress(OSError):  # `ready` will find that the process is gone
                self._pipe.send_bytes(message)

    def stop(self) -> None:
        if self._pipe:
            self._pipe.close()
            if self._process.is_alive():
                self._process.kill()
        self._pipe, self._credit = None, 0


def _serve(pipe: Any, driver: str | None) -> None:
    ignore_ctrl_c()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # ALSA writes there, from C
    from tablebreak.audio.output import Output

    output = Output(driver)
    with suppress(EOFError, OSError):  # the parent is gone
        while not output.open():
            if pipe.poll(_RETRY_SECONDS):  # the parent sends nothing yet, so it has hung up
                return
        pipe.send(_MAX_PENDING_BYTES)
        while True:
            message = pipe.recv_bytes()
            output.play(*pickle.loads(message))
            pipe.send(len(message))
