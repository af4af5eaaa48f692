"""The shapes of a cue table. Lengths are in pixels."""

import math

from tablebreak.physics.vectors import Quaternion
from tablebreak.scene.colors import Color
from tablebreak.scene.geometry import Point, Rect, along
from tablebreak.scene.shapes import Quad, Shape

Circle = tuple[float, float, float]  # x, y, radius
Slots = tuple[tuple[int, Circle], ...]  # potted balls, each with where the HUD shows it
Normals = tuple[float, float, float, float]  # of the nose and the facing that meet at a jaw
FACE_UP: Quaternion = (0.0, 0.0, 0.0, 1.0)


class Cloth(Shape, frozen=True):
    rect: Rect
    color: Color
    thread: float  # the pitch of the weave: whole pixels, or it would beat against them

    baked_only = True

    def quad(self) -> Quad:
        return Quad.over(self.rect)


class Hole(Shape, frozen=True):
    centre: Point
    radius: float
    color: Color  # of the cloth that turns down into it

    baked_only = True

    def quad(self) -> Quad:
        return Quad.square(self.centre, 1.25 * self.radius)


class Cushion(Shape, frozen=True):
    """A nose between two jaws. From each jaw a facing runs back under the frame."""

    first_jaw: Circle
    last_jaw: Circle
    nose_normal: Point
    first_facing_normal: Point
    last_facing_normal: Point
    depth: float
    bed: Rect
    color: Color
    thread: float

    baked_only = True

    def quad(self) -> Quad:
        jaws = (self.first_jaw, self.last_jaw)
        start, end = (along(jaw[:2], self.nose_normal, jaw[2]) for jaw in jaws)
        quad = Quad.spanning(start, end, 2.0 * self.depth)
        return quad._replace(width=quad.width + 4.0 * self.depth)


class Frame(Shape, frozen=True):
    """The woodwork: a dark rail inside a warm frame, cut and lined at each pocket."""

    strip: Rect  # the side that this shape draws; one quad would shade the whole bed for nothing
    outer: Rect
    corner: float
    width: float
    rail_width: float
    wood: Color
    rail: Color
    lip: float
    pocket_0: Circle
    pocket_1: Circle
    pocket_2: Circle
    pocket_3: Circle
    pocket_4: Circle
    pocket_5: Circle

    baked_only = True

    def quad(self) -> Quad:
        return Quad.over(self.strip)


class Sight(Shape, frozen=True):
    centre: Point
    radius: float
    across: Point  # the unit vector toward the bed, along which the diamond is longer

    baked_only = True

    def quad(self) -> Quad:
        angle = math.atan2(self.across[1], self.across[0])
        return Quad.square(self.centre, self.radius + 2.0)._replace(angle=angle)


class Ball(Shape, frozen=True):
    centre: Point
    radius: float
    color: Color
    bounce: Color  # what the underside reflects
    orientation: Quaternion
    number: int = 0  # 0 for none
    striped: bool = False
    dotted: bool = False
    upright_number: bool = False  # it faces the player however the ball turns
    light: float = 1.0  # 0 at the bottom of a pocket
    porthole: Circle = (0.0, 0.0, 1e6)  # only what is inside it is drawn

    def quad(self) -> Quad:
        return Quad.square(self.centre, self.radius + 1.0)


class BallShadow(Shape, frozen=True):
    centre: Point
    radius: float
    fall: Point  # where the soft shadow lies, in radii
    opacity: float = 1.0

    def quad(self) -> Quad:
        middle = along(self.centre, self.fall, 0.8 * self.radius)
        return Quad.square(middle, 1.5 * self.radius)


class CloseUp(Shape, frozen=True):
    """A pocket and the cushions beside it, in the magnifier. Places are relative to `centre`."""

    centre: Point
    radius: float
    hole: Circle
    first_jaw: Circle
    first_normals: Normals
    second_jaw: Circle
    second_normals: Normals
    inside_frame: Rect
    color: Color
    wood: Color

    def quad(self) -> Quad:
        return Quad.square(self.centre, self.radius + 1.0)


class Cue(Shape, frozen=True):
    tip: Point
    butt: Point
    tip_radius: float
    butt_radius: float
    opacity: float = 1.0
    solid: Rect = Rect(-1e5, -1e5, 2e5, 2e5)  # outside this it fades, to let the HUD be read

    def quad(self) -> Quad:
        return Quad.spanning(self.tip, self.butt, self.butt_radius + 1.0)
