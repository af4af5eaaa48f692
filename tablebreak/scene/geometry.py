"""Screen geometry, in framebuffer pixels from the top left corner."""

import math
from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def between(cls, a: Point, b: Point) -> "Rect":
        return cls(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]), abs(a[1] - b[1]))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, x: float, y: float | None = None) -> "Rect":
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def snapped(self) -> "Rect":
        """With its edges on whole pixels, where they are sharp."""
        x, y = round(self.x), round(self.y)
        return Rect(x, y, round(self.right) - x, round(self.bottom) - y)

    def distance(self, point: Point) -> float:
        """Zero inside."""
        x, y = point
        return math.hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))

    def reach(self, start: Point, way: Point) -> float:
        """How far it is from a point inside to the edge, along a unit vector."""
        return min(
            ((high if step > 0 else low) - at) / step
            for at, step, low, high in zip(
                start, way, self[:2], (self.right, self.bottom), strict=True
            )
            if step
        )

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom


def along(origin: Point, direction: Point, distance: float) -> Point:
    return origin[0] + direction[0] * distance, origin[1] + direction[1] * distance


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def heading(origin: Point, target: Point) -> Point:
    """The unit vector from one point toward another; +x if they are the same."""
    distance = math.dist(origin, target)
    if distance == 0:
        return 1.0, 0.0
    return (target[0] - origin[0]) / distance, (target[1] - origin[1]) / distance
