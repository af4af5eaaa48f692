"""The camera that looks straight down, so that the table is a flat map."""

import math

from msgspec import Struct

from tablebreak.physics.vectors import Quaternion
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.geometry import Point, Rect, between


class TopCamera(Struct, frozen=True, cache_hash=True):
    middle: Point  # a point of the table, near which the lamp hangs
    centre: Point  # the same point on the screen
    zoom: float  # pixels to the table's unit
    y_down: bool  # whether the table's y axis runs down a landscape screen
    upright: bool  # turned a quarter, so that the head of the table is at the bottom

    @classmethod
    def fit(
        cls, look: TableLook, room: Rect, *, upright: bool, fill: float = 1.0
    ) -> tuple["TopCamera", Rect]:
        """The camera that shows the whole table in `room`, and the outside of the woodwork."""
        low, high = look.table.low, look.table.high
        size = [high[axis] - low[axis] + 2 * look.surround for axis in (0, 1)]
        width, height = reversed(size) if upright else size
        zoom = max(fill * min(room.width / width, room.height / height), 1e-6)
        camera = cls(between(low, high, 0.5), room.centre, zoom, look.table.y_down, upright)
        return camera, Rect.around(room.centre, width * zoom, height * zoom)

    def direction(self, vector: Point) -> Point:
        """A vector of the table, turned to the screen's axes but not scaled."""
        x, y = vector[0], vector[1] if self.y_down else -vector[1]
        return (y, -x) if self.upright else (x, y)

    def pick_direction(self, vector: Point) -> Point:
        x, y = (-vector[1], vector[0]) if self.upright else vector
        return x, y if self.y_down else -y

    def project(self, point: Point) -> Point:
        x, y = self.direction((point[0] - self.middle[0], point[1] - self.middle[1]))
        return self.centre[0] + x * self.zoom, self.centre[1] + y * self.zoom

    def pick(self, point: Point) -> Point:
        x, y = self.pick_direction((point[0] - self.centre[0], point[1] - self.centre[1]))
        return self.middle[0] + x / self.zoom, self.middle[1] + y / self.zoom

    def scale_at(self, point: Point) -> float:
        return self.zoom

    def rect(self, low: Point, high: Point) -> Rect:
        return Rect.between(self.project(low), self.project(high))

    def orientation(self, pose: Quaternion) -> Quaternion:
        """A pose has x right, y up and z toward the eye on a landscape screen."""
        if not self.upright:
            return pose
        x, y, z, w = (part * math.sqrt(0.5) for part in pose)
        return x - y, x + y, z + w, w - z
