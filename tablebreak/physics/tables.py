"""Each table's dimensions, and how its cloth, cushions and balls grip and bounce."""

from collections.abc import Mapping
from types import MappingProxyType

from tablebreak.physics import marks
from tablebreak.physics.cloth import CoriolisCloth, DragCloth
from tablebreak.physics.contacts import SmoothContacts
from tablebreak.physics.friction import AlciatoreHanContacts
from tablebreak.physics.jaws import Mouth, six_pockets
from tablebreak.physics.table import Pocket, Region, Table, rails_around

# Each replay names the edition that it was played on. It rises when a table plays differently.
EDITION = 1

# Pixels and seconds, y downward.
_TABLE_BREAK = Table(
    name="table-break",
    low=(30.0, 30.0),
    high=(870.0, 440.0),
    cushions=rails_around((30.0, 30.0), (870.0, 440.0)),
    jaws=(),
    pockets=tuple(
        Pocket(centre, radius=23.0, reach=20.0, is_corner=number < 4)
        for number, centre in enumerate(
            ((30, 30), (870, 30), (30, 440), (870, 440), (450, 28), (450, 442))
        )
    ),
    ball_radius=10.0,
    cue_ball_radius=11.0,
    # Speed falls to 0.994 of itself every 1/60 s: -60 ln 0.994, written out to fix its last bit.
    cloth=DragCloth(drag=0.3610843395337813, stop_speed=8.0),
    contacts=SmoothContacts(ball_restitution=1.0, cushion_restitution=0.82, min_rebound_speed=0.01),
    y_down=True,
    lines=(((260.0, 30.0), (260.0, 440.0)),),
    spots={
        "yellow": (260.0, 355.0),
        "green": (260.0, 115.0),
        "brown": (450.0, 235.0),
        "blue": (500.0, 235.0),
        "pink": (595.0, 235.0),
        "black": (760.0, 235.0),
    },
    regions={"d": Region(260.0, (260.0, 235.0), 120.0)},
)

_BILLIARDS = Table(
    name="billiards",
    low=(0.0, 0.0),
    high=(1000.0, 500.0),
    cushions=rails_around((0.0, 0.0), (1000.0, 500.0)),
    jaws=(),
    pockets=(
        *(Pocket((x, y), radius=25.0, reach=22.5) for y in (0, 500) for x in (0, 1000)),
        *(Pocket((500, y), radius=22.5, reach=20.0, is_corner=False) for y in (0, 500)),
    ),
    ball_radius=12.5,
    cue_ball_radius=12.5,
    cloth=DragCloth(drag=1.2, stop_speed=8.0),
    contacts=SmoothContacts(
        ball_restitution=0.92, cushion_restitution=0.85, min_rebound_speed=0.01
    ),
    y_down=True,
    spots={"head": (250.0, 250.0), "foot": (750.0, 250.0)},
)

# Metres and seconds, z up. docs/physics.md says where each figure comes from.
_GRAVITY = 9.81
_POOL_RADIUS, _SNOOKER_RADIUS = 0.028575, 0.02625

_POOL = Table(
    "pool",
    (0.0, 0.0),
    marks.POOL_BED,
    *six_pockets(
        marks.POOL_BED,
        depth=0.0508,
        corner=Mouth(width=0.117, facing=142.0, jaw=0.006, shelf=0.030, hole=0.060),
        middle=Mouth(width=0.130, facing=104.0, jaw=0.004, shelf=0.003, hole=0.057),
    ),
    ball_radius=_POOL_RADIUS,
    cue_ball_radius=_POOL_RADIUS,
    cloth=CoriolisCloth(0.2 * _GRAVITY, rolling=0.01 * _GRAVITY, spinning=10.0 * _POOL_RADIUS),
    contacts=AlciatoreHanContacts(
        ball_restitution=0.95,
        cushion_restitution=0.77,
        cushion_yield=4.5,
        cushion_friction=0.28,
        nose_sine=0.27,
    ),
    lines=(((marks.HEAD_STRING, 0.0), (marks.HEAD_STRING, marks.POOL_BED[1])),),
    spots={"head": marks.HEAD_SPOT, "foot": marks.FOOT_SPOT},
    regions={"table": Region(marks.POOL_BED[0]), "kitchen": marks.KITCHEN},
)

_SNOOKER = Table(
    "snooker",
    (0.0, 0.0),
    marks.SNOOKER_BED,
    *six_pockets(
        marks.SNOOKER_BED,
        depth=0.0508,
        corner=Mouth(width=0.086, facing=135.0, jaw=0.089, shelf=0.030, hole=0.047),
        middle=Mouth(width=0.105, facing=100.0, jaw=0.040, shelf=0.020, hole=0.050),
    ),
    ball_radius=_SNOOKER_RADIUS,
    cue_ball_radius=_SNOOKER_RADIUS,
    cloth=CoriolisCloth(0.212 * _GRAVITY, rolling=0.125, spinning=22.0 * _SNOOKER_RADIUS),
    contacts=AlciatoreHanContacts(
        ball_restitution=0.95,
        cushion_restitution=0.90,
        cushion_yield=2.1,
        cushion_friction=0.25,
        nose_sine=0.17,
    ),
    lines=(((marks.BAULK_LINE, 0.0), (marks.BAULK_LINE, marks.SNOOKER_BED[1])),),
    spots=marks.SNOOKER_SPOTS,
    regions={"d": marks.THE_D},
)

TABLES: Mapping[str, Table] = MappingProxyType(
    {table.name: table for table in (_TABLE_BREAK, _BILLIARDS, _POOL, _SNOOKER)}
)
