"""The cue engine: exact contact times, for one table or thousands at once.

Outcomes use only ``+ - * / sqrt``, element by element, so a shot gives the same bits alone, in a
batch and on any platform. See docs/physics.md.
"""

from tablebreak.physics.cue import strike
from tablebreak.physics.engine import simulate
from tablebreak.physics.events import Event, Rest
from tablebreak.physics.table import Table
from tablebreak.physics.tables import TABLES
from tablebreak.physics.tracing import BallStates, Trace, trace

__all__ = ["TABLES", "BallStates", "Event", "Rest", "Table", "Trace", "simulate", "strike", "trace"]
