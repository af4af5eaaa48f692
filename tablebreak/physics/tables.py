"""The tables that games are played on."""

from collections.abc import Mapping
from types import MappingProxyType

from tablebreak.physics.cloth import DragCloth
from tablebreak.physics.contacts import SmoothContacts
from tablebreak.physics.table import Pocket, Table, rails_around

# Pixels and seconds, y downward.
_TABLE_BREAK = Table(
    name="table-break",
    low=(30.0, 30.0),
    high=(870.0, 440.0),
    cushions=rails_around((30.0, 30.0), (870.0, 440.0)),
    jaws=(),
    pockets=tuple(
        Pocket(centre, radius=23.0, reach=20.0)
        for centre in ((30, 30), (870, 30), (30, 440), (870, 440), (450, 28), (450, 442))
    ),
    ball_radius=10.0,
    cue_ball_radius=11.0,
    # Speed falls to 0.994 of itself every 1/60 s: -60 ln 0.994, written out to fix its last bit.
    cloth=DragCloth(drag=0.3610843395337813, stop_speed=8.0),
    contacts=SmoothContacts(ball_restitution=1.0, cushion_restitution=0.82, least_rebound=0.01),
)

_BILLIARDS = Table(
    name="billiards",
    low=(0.0, 0.0),
    high=(1000.0, 500.0),
    cushions=rails_around((0.0, 0.0), (1000.0, 500.0)),
    jaws=(),
    pockets=(
        *(Pocket((x, y), radius=25.0, reach=22.5) for y in (0, 500) for x in (0, 1000)),
        *(Pocket((500, y), radius=22.5, reach=20.0) for y in (0, 500)),
    ),
    ball_radius=12.5,
    cue_ball_radius=12.5,
    cloth=DragCloth(drag=1.2, stop_speed=8.0),
    contacts=SmoothContacts(ball_restitution=0.92, cushion_restitution=0.85, least_rebound=0.01),
)

TABLES: Mapping[str, Table] = MappingProxyType(
    {table.name: table for table in (_TABLE_BREAK, _BILLIARDS)}
)
