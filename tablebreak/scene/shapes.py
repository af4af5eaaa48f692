"""A scene is a list of drawables, painted in order. These are the ones that every screen uses.

A `Shape` is one quad drawn by the fragment shader of its name (`Box` by shaders/box.frag), which
receives the shape's fields, by their names, as inputs. So fields are numbers or tuples of up to
four. Shapes of one kind in a row make one draw call.
"""

import math
from typing import ClassVar, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tablebreak.scene.colors import CLEAR, Color
from tablebreak.scene.easing import clamp
from tablebreak.scene.fonts import Font
from tablebreak.scene.geometry import Point, Rect, Size, between


class Quad(NamedTuple):
    centre: Point
    width: float
    height: float
    angle: float = 0.0  # radians, from +x toward +y

    @classmethod
    def over(cls, rect: Rect, margin: float = 0.0) -> "Quad":
        return cls(rect.centre, rect.width + 2 * margin, rect.height + 2 * margin)

    @classmethod
    def square(cls, centre: Point, reach: float) -> "Quad":
        return cls(centre, 2 * reach, 2 * reach)

    @classmethod
    def spanning(cls, start: Point, end: Point, margin: float) -> "Quad":
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        return cls(between(start, end, 0.5), math.dist(start, end) + 2 * margin, 2 * margin, angle)


class Drawable(Struct, frozen=True, cache_hash=True):
    pass


class Shape(Drawable, frozen=True):
    baked_only: ClassVar[bool] = False  # it is never drawn straight to the window

    def quad(self) -> Quad:
        """Where the shader runs. Every pixel of it costs time, so keep it tight."""
        raise NotImplementedError


class Baked(Drawable, frozen=True):
    """Opaque drawables that stand still. They are painted once, and copied while they stay equal.

    The copy goes to the top left corner.
    """

    size: Size
    drawables: tuple[Drawable, ...]


class Picture(Drawable, frozen=True):
    """A baked scene shown inside another, pixel for pixel."""

    origin: tuple[int, int]
    scene: Baked
    corner: float = 0.0
    opacity: float = 1.0


class ShapeBatch(Drawable, frozen=True):
    """Shapes of one kind that move as one, at no cost for each: only these two values are sent."""

    shapes: tuple[Shape, ...]
    shift: Point = (0.0, 0.0)
    params: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)  # a uniform of their shader


class Text(Drawable, frozen=True):
    text: str
    origin: tuple[int, int]  # the left end of the baseline
    font: Font
    color: Color


class Page(Shape, frozen=True):
    """A background, lit in the middle."""

    rect: Rect
    lit: Color
    dark: Color

    baked_only = True

    def quad(self) -> Quad:
        return Quad.over(self.rect)


class Box(Shape, frozen=True):
    rect: Rect
    corner: float
    top: Color
    bottom: Color
    border: Color = CLEAR
    border_width: float = 0.0
    shadow: float = 0.0  # opacity
    blur: float = 0.0

    def quad(self) -> Quad:
        return Quad.over(self.rect, 1.0 + 1.4 * self.blur)


class Meter(Shape, frozen=True):
    """A bar that fills from green through yellow to red."""

    rect: Rect
    level: float

    def quad(self) -> Quad:
        return Quad.over(self.rect, 1.0)


class Stroke(Shape, frozen=True):
    """A line with round ends."""

    start: Point
    end: Point
    width: float
    color: Color
    end_opacity: float = 1.0
    dash: float = 0.0  # the length of a dash and its gap; 0 is solid
    dash_offset: float = 0.0
    softness: float = 0.0

    def quad(self) -> Quad:
        return Quad.spanning(self.start, self.end, self.width / 2 + self.softness + 1.0)


class Ring(Shape, frozen=True):
    centre: Point
    radius: float
    width: float
    color: Color
    fill: Color = CLEAR
    facing: Point = (0.0, 0.0)  # if not zero, only the half on this side is drawn
    softness: float = 0.0

    def quad(self) -> Quad:
        return Quad.square(self.centre, self.radius + self.width / 2 + self.softness + 1.0)


class Triangle(Shape, frozen=True):
    centre: Point
    radius: float
    way: float  # 1 points right, and -1 left
    color: Color

    def quad(self) -> Quad:
        return Quad.square(self.centre, self.radius + 1.0)


class Glow(Shape, frozen=True):
    """Light that adds to what is under it, and dies away by `radius`."""

    centre: Point
    radius: float
    color: Color

    def quad(self) -> Quad:
        return Quad.square(self.centre, self.radius)


class Control(Struct, frozen=True):
    """A rectangle that responds to the pointer and can take the focus."""

    name: str
    rect: Rect
    adjustable: bool = False  # a slider or a list of choices: left and right change its value

    def lowered(self, pixels: float) -> "Control":
        return replace(self, rect=self.rect._replace(y=self.rect.y + pixels))

    def share_at(self, point: Point) -> float:
        """How far along it `point` is, from 0 to 1 between the centres of its round ends."""
        x, _, width, height = self.rect
        return clamp((point[0] - x - height / 2) / max(width - height, 1.0))


class Scene(Struct, frozen=True):
    size: Size
    drawables: tuple[Drawable, ...]  # together they cover every pixel
    controls: tuple[Control, ...] = ()
    upcoming: tuple[Drawable, ...] = ()  # samples of later frames, to warm the renderer up
    # Kept clear of all but a title. Only a part of a scene may lack it: the shell insists on one.
    notice_area: Rect | None = None
    notice_opacity: float = 1.0  # less while something that moves is passing under the area

    def joined(self, part: "Scene") -> "Scene":
        """With `part` drawn over it or below it. The notice's area stays this scene's."""
        drawables, controls = self.drawables + part.drawables, self.controls + part.controls
        return replace(self, size=part.size, drawables=drawables, controls=controls, upcoming=())
