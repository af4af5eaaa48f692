"""All that one frame of Vector Fall shows, in play or in a replay."""

import math
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from msgspec import Struct

from tablebreak.games.contract import Setup
from tablebreak.games.fall.flight import Flight, RunEnd
from tablebreak.games.fall.level import Level
from tablebreak.games.fall.rules import fall_options
from tablebreak.physics.fall import RATE
from tablebreak.scene.colors import Color
from tablebreak.scene.fall.camera import FieldCamera
from tablebreak.scene.fall.title_band import title_band
from tablebreak.scene.geometry import Point, between
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button

END_ANIMATION = 1.2  # seconds from the end of a run until the picture stands still


class Ghost(NamedTuple):
    label: str
    flight: Flight
    color: Color


class Moment(Struct, frozen=True):
    setup: Setup
    flight: Flight
    seconds: float = 0.0  # since the launch
    waited: float = 0.0  # seconds before the launch, in which the stars already spin
    ghosts: tuple[Ghost, ...] = ()
    last_attempt: Flight | None = None
    buttons: tuple[Button, ...] = ()  # under the verdict, once the steering has stopped
    prompt: str = ""  # in place of the usual caption
    pausing: float = 0.0  # up to 1, while the pause sign is held
    in_replay: bool = False  # so there are no buttons

    @property
    def timed_level(self) -> Level | None:
        """The level that is played against the clock, or None in the open round."""
        return fall_options(self.setup).level

    @property
    def launched(self) -> bool:
        return bool(self.flight.steers)

    @property
    def ending(self) -> RunEnd | None:
        """How the run ends, or None until that time is reached."""
        ending = self.flight.ending
        return ending if ending and self.seconds >= ending.seconds else None

    @property
    def since_end(self) -> float:
        """Seconds since the end."""
        return self.seconds - self.flown if self.ending else 0.0

    @property
    def flown(self) -> float:
        """The run's own clock, which stops at its end."""
        return self.flight.until(self.seconds)

    @property
    def taken(self) -> list[tuple[float, int]]:
        taken = self.flight.taken
        return taken[: bisect_right(taken, (self.seconds, math.inf))]

    def view(self, viewport: Viewport) -> FieldCamera:
        """The open round is made in the window's shape, so it never needs turning."""
        level = self.timed_level
        room = title_band(level.idea, viewport).field if level else viewport.rect
        return FieldCamera.fitting(self.flight.level.size, room, may_turn=level is not None)


def smoothed_gravity(flight: Flight, seconds: float, lag: float) -> Point:
    """The way down, trailing each turn by about `lag` seconds. It shortens as it swings."""
    steers = flight.steers
    last = bisect_left(steers, (math.floor(seconds * RATE) + 1,))
    first = max(bisect_left(steers, (math.floor((seconds - 7 * lag) * RATE),)) - 1, 0)
    shown, until = (0.0, 1.0), [tick / RATE for tick, _ in steers[first + 1 : last]]
    for (tick, degrees), end in zip(steers[first:last], [*until, seconds], strict=False):
        way = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        shown = between(way, shown, math.exp((tick / RATE - end) / lag))
    return shown
