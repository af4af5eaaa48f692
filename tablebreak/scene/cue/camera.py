"""How a table maps to the screen. Input and the HUD know nothing else about a view."""

import math
from collections.abc import Iterable
from typing import Protocol

from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.geometry import Point


class Camera(Protocol):
    """Screen points are in framebuffer pixels. Table points are on the bed, in its units."""

    def project(self, point: Point) -> Point:
        """Where a point of the table is on the screen."""

    def pick(self, point: Point) -> Point:
        """The point of the table that lies under a point of the screen."""

    def pick_direction(self, vector: Point) -> Point:
        """A direction on the screen as a direction on the table, of the same length."""

    def scale_at(self, point: Point) -> float:
        """Pixels to one unit of the table, at a point of the table."""


def clockwise(camera: Camera) -> int:
    """The sign of a table angle that turns clockwise on the screen."""
    right, down = camera.pick_direction((1, 0)), camera.pick_direction((0, 1))
    return int(math.copysign(1, right[0] * down[1] - right[1] * down[0]))


def project_circle(camera: Camera, centre: Point, radius: float) -> Circle:
    return *camera.project(centre), radius * camera.scale_at(centre)


def bounds(points: Iterable[Point]) -> tuple[Point, Point]:
    """The lowest and the highest corner of the box round `points`."""
    xs, ys = zip(*points, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))
