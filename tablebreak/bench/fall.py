"""Stretches of Vector Fall to time."""

import math
from collections.abc import Iterator

from tablebreak.app.fall.screen import FallScreen
from tablebreak.app.gateway import Gateway
from tablebreak.app.starting import new_setup


def a_round(gateway: Gateway) -> Iterator[None]:
    """A loop through the lower left, then a crash."""
    shell = gateway.shell
    screen = FallScreen(shell, new_setup("vector-fall", shell.settings))
    shell.show(screen)
    yield
    for degrees in (88, 118, 196, 178, 165, 118, 268, 205, 178, 150, 272, 20, 262, 292):
        screen.steer(math.remainder(degrees, 360), "pointer")
        yield from (None for _ in range(15))
    while not screen.verdict_seen:
        yield
