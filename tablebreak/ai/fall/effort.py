"""How much work the solver may do. It is counted and not timed, so every machine finds the same.

The unit is about a second on one slow core.
"""

from dataclasses import dataclass

from tablebreak.physics.fall import Course


@dataclass
class Effort:
    left: float = 8.0

    def spend(self, course: Course, orbs: int, clicks: int = 1) -> None:
        fixed, each = _prices(course)
        self.left -= clicks * (fixed + each * orbs)


def affordable(course: Course, work: float) -> float:
    """How many orbs can be flown for one click."""
    fixed, each = _prices(course)
    return (work - fixed) / each


def _prices(course: Course) -> tuple[float, float]:
    """Of a click, and of each orb in it."""
    bodies, wells = len(course.reach), course.wells.shape[1]
    return 1e-3 + 7e-4 * bool(wells), 1e-6 * (3.0 + 0.014 * bodies + 0.8 * wells)
