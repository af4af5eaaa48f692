"""How much work the solver may do. It is counted and not timed, so that all machines agree.

The unit is about a second on one slow core.
"""

from dataclasses import dataclass

from tablebreak.physics.fall import Course


@dataclass
class Effort:
    left: float = 8.0

    def spend(self, course: Course, orbs: int, clicks: int = 1) -> None:
        fixed, per_orb = _costs(course)
        self.left -= clicks * (fixed + per_orb * orbs)


def affordable_orbs(course: Course, work: float) -> float:
    """How many orbs can be flown for one click with `work` units of effort."""
    fixed, per_orb = _costs(course)
    return (work - fixed) / per_orb


def _costs(course: Course) -> tuple[float, float]:
    """The fixed cost of simulating one click, and the cost for each orb."""
    bodies, wells = len(course.reach), course.wells.shape[1]
    return 1e-3 + 7e-4 * bool(wells), 1e-6 * (3.0 + 0.014 * bodies + 0.8 * wells)
