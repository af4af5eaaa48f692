"""The regulation beds and what is marked on them, in metres from a corner at the head end."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from types import MappingProxyType

from tablebreak.physics.vectors import Point


@dataclass(frozen=True)
class Region:
    """Where a ball in hand may go: its centre on or behind a line, and within a circle."""

    line: float  # the greatest x
    centre: Point = (0.0, 0.0)
    radius: float = inf

    def holds(self, point: Point) -> bool:
        dx, dy = point[0] - self.centre[0], point[1] - self.centre[1]
        reach = self.radius + 1e-9  # the yellow and green spots are on the arc, give or take a bit
        return point[0] <= self.line and dx * dx + dy * dy <= reach * reach


# Pool, on a 9 ft table (WPA).
POOL_BED = (2.54, 1.27)
HEAD_STRING = 0.635
HEAD_SPOT = (HEAD_STRING, 0.635)
FOOT_SPOT = (1.905, 0.635)
KITCHEN = Region(HEAD_STRING)

# Snooker (WPBSA). Seen from baulk, the right is toward y = 0.
SNOOKER_BED = (3.569, 1.778)
BAULK_LINE = 0.737
D_RADIUS = 0.292
SNOOKER_SPOTS: Mapping[str, Point] = MappingProxyType(
    {
        "yellow": (BAULK_LINE, 0.597),
        "green": (BAULK_LINE, 1.181),
        "brown": (BAULK_LINE, 0.889),
        "blue": (1.7845, 0.889),
        "pink": (2.67675, 0.889),
        "black": (3.245, 0.889),
    }
)
THE_D = Region(BAULK_LINE, SNOOKER_SPOTS["brown"], D_RADIUS)
