"""Paints a scene into a framebuffer: the window's, or one off screen."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import groupby
from typing import Any, NamedTuple

import arcade
from arcade.gl import Context, Framebuffer, Texture2D
from PIL import Image
from pyglet import gl

from tablebreak.render.batch import Batch, DrawRun
from tablebreak.render.canvases import CanvasCache, blit
from tablebreak.render.programs import FIELDS_UNIT, IMAGE_UNIT, sources
from tablebreak.render.textures import TextSheet, numbers_texture
from tablebreak.scene.cue.shapes import Ball
from tablebreak.scene.geometry import Rect, Size
from tablebreak.scene.shapes import Baked, Drawable, Picture, Quad, Scene, Shape, ShapeBatch, Text

_WARM_UP_DEPTH = -1  # a batch of its own, so that warming up disturbs no scene
_UNIFORMS = "screen", "shift", "params"


class Shader:
    """The compiled program of one kind of shape."""

    def __init__(self, ctx: Context, kind: type[Shape]) -> None:
        self.program = ctx.program(**sources(kind))  # type: ignore[arg-type]
        self.program["fields"] = FIELDS_UNIT
        self.program.set_uniform_safe("image", IMAGE_UNIT)
        self._sent: tuple[object, ...] = (None,) * len(_UNIFORMS)

    def use(self, screen: Size, shape_batch: ShapeBatch) -> None:
        """Only the uniforms that have changed are sent."""
        if (values := (screen, shape_batch.shift, shape_batch.params)) != self._sent:
            for name, value, sent in zip(_UNIFORMS, values, self._sent, strict=True):
                if value != sent:
                    self.program.set_uniform_safe(name, value)
            self._sent = values
        self.program.use()  # type: ignore[no-untyped-call]


class Inset(Shape, frozen=True):
    """The shape that draws a `Picture`, once its scene has been baked to a texture."""

    rect: Rect
    corner: float
    opacity: float

    def quad(self) -> Quad:
        return Quad.over(self.rect)


class _DrawCall(NamedTuple):
    shader: Shader
    run: DrawRun
    shape_batch: ShapeBatch
    image: Texture2D | None


class Renderer:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._shader = cache(partial(Shader, ctx))
        self._canvases = CanvasCache(ctx)
        self._warm_up_queue: Callable[[tuple[Drawable, ...]], Iterator[Drawable]] = lru_cache(4)(
            iter
        )
        # Sprite lists insist on an atlas and a texture. Our shaders use neither.
        atlas = arcade.DefaultTextureAtlas((8, 8), ctx=ctx, capacity=1)
        blank = arcade.Texture(
            Image.new("RGBA", (1, 1)), hit_box_algorithm=arcade.hitbox.algo_bounding_box
        )
        # One for each depth of baking, so scenes that are baked side by side share theirs.
        self._batches: defaultdict[int, Batch] = defaultdict(partial(Batch, atlas, blank))
        self._sheets: defaultdict[Hashable, TextSheet] = defaultdict(partial(TextSheet, ctx))

    def draw(self, scene: Scene, target: Framebuffer) -> None:
        self._paint(scene.drawables, scene.size, target, depth=0)
        self._canvases.end_frame(scene.size)

    def warm_up(self, drawables: tuple[Drawable, ...], target: Framebuffer) -> bool:
        """Draw the next of `drawables`, and return whether any was left.

        The first use of a shader or of a letter stalls a frame, so have it happen while nothing
        moves. It is drawn to a single pixel, which the next frame covers.
        """
        if drawable := next(self._warm_up_queue(drawables), None):
            self._paint([drawable], (1, 1), target, _WARM_UP_DEPTH)
        return drawable is not None

    def _paint(
        self, drawables: Sequence[Drawable], size: Size, target: Framebuffer, depth: int
    ) -> None:
        steps = list(self._prepare(drawables, depth))
        target.use()
        # Arcade would scale the window's viewport by the pixel ratio, and round it.
        gl.glViewport(0, 0, *size)
        gl.glScissor(0, 0, *size)
        # Shaders give premultiplied color, so one blend serves both paint and added light.
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glEnable(gl.GL_BLEND)
        if first := next((step for step in steps if isinstance(step, _DrawCall)), None):
            self._batches[depth].upload(first.shader.program)
        for step in steps:
            if isinstance(step, _DrawCall):
                step.shader.use(size, step.shape_batch)
                if step.image:
                    step.image.use(IMAGE_UNIT)
                step.run.draw()
            else:
                blit(step, target, size[1])
        gl.glDisable(gl.GL_BLEND)

    def _prepare(
        self, drawables: Sequence[Drawable], depth: int
    ) -> Iterator[_DrawCall | Framebuffer]:
        """Bake and typeset whatever is new. Yields the draw calls and the canvases to blit."""
        batch = self._batches[depth]
        runs: defaultdict[type[Drawable], int] = defaultdict(int)  # of each kind, so far

        def call(shape_batch: ShapeBatch, image: Texture2D | None = None) -> _DrawCall:
            kind = type(shape_batch.shapes[0])
            runs[kind] += 1
            run = batch.update((kind, runs[kind]), shape_batch.shapes)
            return _DrawCall(
                self._shader(kind), run, shape_batch, self._ball_numbers if kind is Ball else image
            )

        for kind, group in groupby(drawables, type):
            row: tuple[Any, ...] = tuple(group)
            if kind is Baked:
                yield from (self._canvas(scene, depth) for scene in row)
            elif kind is Picture:
                for each in row:
                    inset = Inset(Rect(*each.origin, *each.scene.size), each.corner, each.opacity)
                    canvas = self._canvas(each.scene, depth)
                    yield call(ShapeBatch((inset,)), canvas.color_attachments[0])
            elif kind is ShapeBatch:
                yield from (call(shape_batch) for shape_batch in row if shape_batch.shapes)
            elif kind is Text:
                runs[Text] += 1
                sheet = self._sheets[depth, runs[Text]]
                sheet.write(row)
                yield call(ShapeBatch(sheet.shapes), sheet.texture)
            else:
                yield call(ShapeBatch(row))

    def _canvas(self, scene: Baked, depth: int) -> Framebuffer:
        canvas = self._canvases.find(scene)
        if canvas is None:
            canvas = self._canvases.add(scene)
            self._paint(scene.drawables, scene.size, canvas, depth + 1)
        return canvas

    @cached_property
    def _ball_numbers(self) -> Texture2D:
        return numbers_texture(self._ctx)
