"""Vector Fall's motion, for one orb or thousands at once. See docs/vector-fall.md."""

from tablebreak.physics.fall.course import RATE, Course
from tablebreak.physics.fall.motion import Orbs, fly

__all__ = ["RATE", "Course", "Orbs", "fly"]
