"""A run of shapes of one kind, as one Arcade sprite list."""

import math
from array import array
from collections.abc import Sequence

import arcade
from arcade.gl import Program, Texture2D
from msgspec.structs import astuple

from tablebreak.render.programs import field_sizes
from tablebreak.scene.marks import Shape

FIELDS_UNIT, IMAGE_UNIT = 1, 2  # texture units


class ShapeBatch:
    """A sprite gives a shape its quad. Its depth is the row of a texture that holds its fields."""

    def __init__(
        self,
        kind: type[Shape],
        program: Program,
        atlas: arcade.DefaultTextureAtlas,
        blank: arcade.Texture,
    ) -> None:
        self._ctx, self._blank = program.ctx, blank
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(
            atlas=atlas, capacity=32
        )
        self._program = program
        self._sizes = tuple(field_sizes(kind).values())
        self._width = sum(self._sizes)
        self._fields = array("f")
        self._texture: Texture2D | None = None
        self._shown: Sequence[Shape] = ()

    def draw(self, shapes: Sequence[Shape]) -> None:
        if shapes != self._shown:
            self._show(shapes)
        assert self._texture is not None
        self._texture.use(FIELDS_UNIT)
        # `SpriteList.draw` would set up an atlas and a blend each time, at twice the cost.
        geometry = self._sprites.data.geometry
        geometry.render(self._program, mode=self._ctx.POINTS, vertices=len(shapes))

    def _show(self, shapes: Sequence[Shape]) -> None:
        sprites, width, shown = self._sprites, self._width, self._shown
        while len(sprites) > len(shapes):
            sprites.pop()
        while len(sprites) < len(shapes):
            sprite = arcade.Sprite(self._blank)
            sprite.depth = len(sprites)
            sprites.append(sprite)
        if self._texture is None or self._texture.height < len(shapes):
            # Always a power of two, or Mesa compiles the shader again when that changes.
            rows = 1 << max(len(shapes).bit_length(), 4)
            self._texture = self._ctx.texture((width, rows), components=1, dtype="f4")
            self._texture.filter = self._ctx.NEAREST, self._ctx.NEAREST
            self._fields.extend([0.0] * (width * self._texture.height - len(self._fields)))

        for row, shape in enumerate(shapes):
            if row < len(shown) and shape == shown[row]:
                continue
            sprite, quad = sprites[row], shape.quad()
            sprite.position, sprite.size = quad.centre, (quad.width, quad.height)
            sprite.angle = math.degrees(quad.angle)
            numbers = array("f")
            for size, value in zip(self._sizes, astuple(shape), strict=True):
                numbers.extend(value) if size > 1 else numbers.append(value)
            self._fields[row * width : (row + 1) * width] = numbers
        sprites.write_sprite_buffers_to_gpu()
        self._texture.write(self._fields)
        self._shown = shapes
