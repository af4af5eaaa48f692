"""The regulation beds and what is marked on them, in metres from a corner at the head end."""

from collections.abc import Mapping
from types import MappingProxyType

from tablebreak.physics.table import Region
from tablebreak.physics.vectors import Point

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
