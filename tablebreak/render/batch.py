"""All the shapes of a scene as one Arcade sprite list, so that a frame is sent all at once."""

import math
from array import array
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cache

import arcade
from arcade.gl import Program, Texture2D
from msgspec.structs import astuple
from pyglet import gl

from tablebreak.render.programs import FIELDS_UNIT, MAX_FLOATS, field_sizes
from tablebreak.scene.shapes import Shape

_BLOCK_SIZE = 8  # a run claims sprites in blocks, so that it can grow without moving other runs


class DrawRun:
    """Consecutive shapes of one kind, drawn in one call. It keeps its sprites between frames."""

    def __init__(self) -> None:
        self.shapes: Sequence[Shape] = ()
        self.rows: list[int] = []
        self._firsts = self._counts = (gl.GLint * 0)()

    def set_shapes(self, shapes: Sequence[Shape]) -> None:
        if len(shapes) != len(self.shapes):
            counts = [min(left, _BLOCK_SIZE) for left in range(len(shapes), 0, -_BLOCK_SIZE)]
            numbers = gl.GLint * len(counts)
            self._firsts = numbers(*self.rows[: len(shapes) : _BLOCK_SIZE])
            self._counts = numbers(*counts)
        self.shapes = shapes

    def draw(self) -> None:
        """Call `Batch.upload` first. This is raw GL as `SpriteList.draw` draws only whole lists."""
        gl.glMultiDrawArrays(gl.GL_POINTS, self._firsts, self._counts, len(self._counts))


class Batch:
    """Each shape has a sprite for its quad, and a row of a float texture for its fields.

    The sprite's depth holds the number of that row.
    """

    def __init__(self, atlas: arcade.DefaultTextureAtlas, blank: arcade.Texture) -> None:
        self._blank = blank
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        self._runs: defaultdict[Hashable, DrawRun] = defaultdict(DrawRun)
        self._fields = array("f")
        self._texture: Texture2D | None = None
        self._changed: list[int] = []  # rows

    def update(self, slot: Hashable, shapes: Sequence[Shape]) -> DrawRun:
        """Put `shapes` in the run for `slot`, rewriting only those that changed."""
        run = self._runs[slot]
        if shapes != (shown := run.shapes):
            while len(run.rows) < len(shapes):
                run.rows += (self._new_row() for _ in range(_BLOCK_SIZE))
            for number, shape in enumerate(shapes):
                if number >= len(shown) or shape != shown[number]:
                    self._write(run.rows[number], shape)
            run.set_shapes(shapes)
        return run

    def upload(self, any_program: Program) -> None:
        """Send the changes to the GPU, and bind. All our programs take the same attributes."""
        if changed := self._changed:
            self._sprites.write_sprite_buffers_to_gpu()
            if self._texture is None or self._texture.height < len(self._sprites):
                # Always a power of two, or Mesa compiles the shaders again when that changes.
                ctx, size = any_program.ctx, (MAX_FLOATS, 1 << len(self._sprites).bit_length())
                nearest = ctx.NEAREST, ctx.NEAREST
                self._texture = ctx.texture(size, components=1, dtype="f4", filter=nearest)
                changed += 0, len(self._sprites) - 1
            first, end = min(changed), max(changed) + 1
            rows = self._fields[first * MAX_FLOATS : end * MAX_FLOATS]
            self._texture.write(rows, viewport=(0, first, MAX_FLOATS, end - first))
            changed.clear()
        assert self._texture is not None
        self._texture.use(FIELDS_UNIT)
        gl.glBindVertexArray(self._sprites.data.geometry.instance(any_program).glo)  # type: ignore[attr-defined]

    def _new_row(self) -> int:
        sprite = arcade.Sprite(self._blank)
        sprite.depth = row = len(self._sprites)
        self._sprites.append(sprite)
        self._fields.extend([0.0] * MAX_FLOATS)
        return row

    def _write(self, row: int, shape: Shape) -> None:
        sprite, (centre, width, height, angle) = self._sprites[row], shape.quad()
        sprite.position, sprite.size, sprite.angle = centre, (width, height), math.degrees(angle)
        numbers = array("f")
        for is_tuple, value in zip(_tuple_fields(type(shape)), astuple(shape), strict=True):
            numbers.extend(value) if is_tuple else numbers.append(value)
        start = row * MAX_FLOATS
        self._fields[start : start + len(numbers)] = numbers
        self._changed.append(row)


@cache
def _tuple_fields(kind: type[Shape]) -> tuple[bool, ...]:
    return tuple(size > 1 for size in field_sizes(kind).values())
