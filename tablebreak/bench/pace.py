"""Frames at the pace of a real screen."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

FRAME = 1 / 60

T = TypeVar("T")


def in_real_time(frames: Iterable[T]) -> Iterator[T]:
    """Sleeps through whatever each leaves of its sixtieth of a second."""
    for frame in frames:
        began = time.perf_counter()
        yield frame
        time.sleep(max(FRAME - (time.perf_counter() - began), 0.0))
