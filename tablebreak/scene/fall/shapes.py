"""Vector Fall's shapes. `scale` is screen pixels for each pixel of the field."""

from tablebreak.scene.colors import Color
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Quad, Shape


class Sky(Shape, frozen=True):
    """The gradient, and the deadly rim of the field."""

    rect: Rect
    arena: Rect
    night: Color
    dusk: Color
    neon: Color
    scale: float

    baked_only = True

    def quad(self) -> Quad:
        return Quad.over(self.rect)


class Veil(Shape, frozen=True):
    """One flat color: the cheapest way to cover the screen."""

    rect: Rect
    color: Color

    def quad(self) -> Quad:
        return Quad.over(self.rect)


class GridLine(Shape, frozen=True):
    """Its batch's params are the x, y, radius and strength of a light."""

    rect: Rect
    color: Color

    def quad(self) -> Quad:
        return Quad.over(self.rect)


class Halo(Shape, frozen=True):
    """The light round a box."""

    rect: Rect
    color: Color
    spread: float

    def quad(self) -> Quad:
        return Quad.over(self.rect, self.spread)


class Slab(Shape, frozen=True):
    """A wall. A moving one has hazard stripes."""

    rect: Rect
    fill: Color
    rim: Color
    scale: float
    striped: float = 0.0

    def quad(self) -> Quad:
        return Quad.over(self.rect, 1.0)


class Weld(Shape, frozen=True):
    """Paints over the seam where two walls meet, so that they share one rim."""

    rect: Rect
    one: Rect
    other: Rect
    fill: Color
    rim: Color
    scale: float

    def quad(self) -> Quad:
        return Quad.over(self.rect)


class Beam(Shape, frozen=True):
    """A gate: strands of light between two posts. Its batch's first param is the time."""

    rect: Rect
    color: Color
    scale: float
    pips: float
    opened: float  # 0 to 1

    def quad(self) -> Quad:
        return Quad.over(self.rect, 10 * self.scale + 1)


class Funnel(Shape, frozen=True):
    """The reach of a well: a still haze, with rings that crowd toward the core."""

    centre: Point
    radius: float
    color: Color
    way: float  # 1 pulls, -1 pushes
    scale: float

    def quad(self) -> Quad:
        return Quad.square(self.centre, self.radius + 2)


class Vortex(Shape, frozen=True):
    """A well's core, with arms that wind in or out. Its batch's first param is the time."""

    centre: Point
    core: float
    color: Color
    way: float

    def quad(self) -> Quad:
        return Quad.square(self.centre, 3.6 * self.core)


class Star(Shape, frozen=True):
    """Its batch's params are the spin and the pulse of all stars, as two unit vectors."""

    centre: Point
    radius: float
    phase: Point  # this star's offset in both, as a unit vector
    color: Color

    def quad(self) -> Quad:
        return Quad.square(self.centre, 2.5 * self.radius)


class Orb(Shape, frozen=True):
    centre: Point
    radius: float
    down: Point
    color: Color
    ghostly: float = 0.0  # 1 is an outline

    def quad(self) -> Quad:
        return Quad.square(self.centre, (3.4 - 1.8 * self.ghostly) * self.radius)


class Streak(Shape, frozen=True):
    """A segment of the trail, cut to meet its neighbours. Its batch's first param is the time."""

    start: Point
    end: Point
    ways: tuple[float, float, float, float]  # the trail's direction at each end
    laid: Point  # when the orb passed each end, in lifetimes of the trail
    radius: float
    color: Color

    def quad(self) -> Quad:
        return Quad.spanning(self.start, self.end, self.radius + 1.0)


class Burst(Shape, frozen=True):
    """A flash, a ring and sparks."""

    centre: Point
    radius: float
    progress: float
    color: Color
    seed: float

    def quad(self) -> Quad:
        grown = 1.0 - (1.0 - self.progress) ** 3
        return Quad.square(self.centre, self.radius * (0.3 + 0.7 * grown))


class Shard(Shape, frozen=True):
    centre: Point
    radius: float
    angle: float
    color: Color

    def quad(self) -> Quad:
        return Quad(self.centre, 4 * self.radius, 4 * self.radius, self.angle)
