"""The camera: it maps between the field and the screen, for drawing and for picking."""

from typing import NamedTuple

from tablebreak.games.fall.level import Wall
from tablebreak.scene.geometry import Point, Rect


class FieldCamera(NamedTuple):
    rect: Rect  # the whole field
    scale: float
    turned: bool = False  # a quarter turn, so that a wide field fills an upright screen

    @classmethod
    def fitting(cls, field: Point, room: Rect, *, may_turn: bool = True) -> "FieldCamera":
        turned = may_turn and room.height > room.width and field[0] > field[1]
        width, height = field[::-1] if turned else field
        scale = max(min(room.width / width, room.height / height), 1e-4)
        return cls(Rect.around(room.centre, width * scale, height * scale), scale, turned)

    def to_screen(self, point: Point) -> Point:
        x, y = point[0] * self.scale, point[1] * self.scale
        if self.turned:
            return self.rect.right - y, self.rect.y + x
        return self.rect.x + x, self.rect.y + y

    def to_field(self, point: Point) -> Point:
        x, y = point[0] - self.rect.x, point[1] - self.rect.y
        x, y = (y, self.rect.width - x) if self.turned else (x, y)
        return x / self.scale, y / self.scale

    def direction_on_screen(self, way: Point) -> Point:
        return (-way[1], way[0]) if self.turned else way

    def direction_in_field(self, way: Point) -> Point:
        return (way[1], -way[0]) if self.turned else way

    def box(self, wall: Wall, shift: Point = (0.0, 0.0)) -> Rect:
        x, y = wall.x + shift[0], wall.y + shift[1]
        return Rect.between(
            self.to_screen((x, y)), self.to_screen((x + wall.width, y + wall.height))
        )
