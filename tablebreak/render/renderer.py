"""Paints a scene into a framebuffer: the window's, or one off screen."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import groupby
from typing import Any

import arcade
import numpy as np
from arcade.gl import Framebuffer, Program, Texture2D
from PIL import Image
from pyglet import gl

from tablebreak.render.batch import FIELDS_UNIT, IMAGE_UNIT, ShapeBatch
from tablebreak.render.canvases import Canvases, copy
from tablebreak.render.lettering import Coverage, Lettering, ball_numbers, prepare_glyphs, typeset
from tablebreak.render.programs import field_sizes, sources
from tablebreak.scene.cue.marks import Ball
from tablebreak.scene.fonts import Font
from tablebreak.scene.geometry import Rect, Size
from tablebreak.scene.marks import Baked, Flock, Mark, Picture, Quad, Rehearsal, Scene, Shape, Text


class Inset(Shape, frozen=True):
    """A `Picture`, once its scene is a texture."""

    rect: Rect
    corner: float
    opacity: float

    def quad(self) -> Quad:
        return Quad.over(self.rect)


class Renderer:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._programs: dict[type[Shape], Program] = {}
        self._screens: dict[type[Shape], Size] = {}  # what each program was last told
        self._warm: set[type[Shape]] = set()
        self._rehearsed: set[Mark] = set()
        self._canvases = Canvases(ctx)
        # Sprite lists insist on an atlas and a texture. Our shaders use neither.
        self._atlas = arcade.DefaultTextureAtlas((8, 8), ctx=ctx, capacity=1)
        self._blank = arcade.Texture(
            Image.new("RGBA", (1, 1)), hit_box_algorithm=arcade.hitbox.algo_bounding_box
        )

        # A run of marks keeps its batch from frame to frame, so only what changed is sent again.
        self._batches: dict[Hashable, ShapeBatch] = {}
        self._sheets: dict[Hashable, tuple[Sequence[Text], Texture2D, list[Lettering]]] = {}
        self._runs: dict[int, Counter[type[Mark]]] = {}  # so far, at each depth of baking

    def draw(self, scene: Scene, target: Framebuffer) -> None:
        with self._blending():
            self._paint(scene.marks, scene.size, target, depth=0)
        self._canvases.end_frame(scene.size)

    def warm_up(self, target: Framebuffer, fonts: Iterable[Font]) -> bool:
        """Do a little of what would otherwise stall a frame in play. Returns whether any was left.

        Drivers finish compiling a shader at its first use, so each draws a pixel that the next
        frame will cover.
        """
        cold = (
            kind
            for kind in Shape.__subclasses__()
            if kind not in self._warm and not kind.baked_only
        )
        if kind := next(cold, None):
            self._warm.add(kind)
            fields: list[Any] = [
                Rect(1, 1, 1, 1) if size == 4 else (1.0,) * size if size > 1 else 1.0
                for size in field_sizes(kind).values()
            ]
            self._aim_at(target, (1, 1))
            with self._blending():
                self._paint_shapes([kind(*fields)], (1, 1), slot=kind)
        return any(map(prepare_glyphs, fonts)) or kind is not None

    @contextmanager
    def _blending(self) -> Iterator[None]:
        """Shaders give premultiplied color, so one blend serves both paint and added light."""
        self._ctx.blend_func = self._ctx.ONE, self._ctx.ONE_MINUS_SRC_ALPHA
        gl.glEnable(gl.GL_BLEND)
        yield
        gl.glDisable(gl.GL_BLEND)

    def _paint(self, marks: Sequence[Mark], size: Size, target: Framebuffer, depth: int) -> None:
        self._aim_at(target, size)
        self._runs[depth] = Counter()  # so scenes that are baked side by side share their batches
        for kind, group in groupby(marks, type):
            run: list[Any] = list(group)
            if kind is Baked or kind is Picture:
                for mark in run:
                    self._paint_baked(mark, size, target, depth)
            elif kind is Flock:
                for flock in run:
                    self._paint_flock(flock, size, depth)
            elif kind is Rehearsal:
                new = [mark for mark in run[0].marks if mark not in self._rehearsed][:1]
                if new and depth == 0:  # under a panel it is baked, and nothing is about to move
                    self._rehearsed.update(new)
                    self._paint(new, size, target, depth=-1)
            elif kind is Text:
                self._paint_text(run, size, depth)
            else:
                self._paint_shapes(run, size, self._slot(kind, depth))

    def _aim_at(self, target: Framebuffer, size: Size) -> None:
        target.use()
        # Arcade would scale the window's viewport by the pixel ratio, and round it.
        gl.glViewport(0, 0, *size)
        gl.glScissor(0, 0, *size)

    def _paint_baked(
        self, mark: Baked | Picture, size: Size, target: Framebuffer, depth: int
    ) -> None:
        scene = mark if isinstance(mark, Baked) else mark.scene
        canvas = self._canvases.find(scene)
        if canvas is None:
            canvas = self._canvases.add(scene)
            self._paint(scene.marks, scene.size, canvas, depth + 1)
            self._aim_at(target, size)
        if isinstance(mark, Baked):
            copy(canvas, target, size[1])
        else:
            canvas.color_attachments[0].use(IMAGE_UNIT)
            inset = Inset(Rect(*mark.origin, *scene.size), mark.corner, mark.opacity)
            self._paint_shapes([inset], size, self._slot(Picture, depth))

    def _paint_text(self, texts: Sequence[Text], size: Size, depth: int) -> None:
        slot = self._slot(Text, depth)
        if slot not in self._sheets or self._sheets[slot][0] != texts:
            sheet, shapes = typeset(texts)
            self._sheets[slot] = texts, self._coverage_texture(sheet), shapes
        _, texture, shapes = self._sheets[slot]
        texture.use(IMAGE_UNIT)
        self._paint_shapes(shapes, size, slot)

    def _paint_flock(self, flock: Flock, size: Size, depth: int) -> None:
        if flock.shapes:
            kind = type(flock.shapes[0])
            program = self._program(kind)
            program.set_uniform_safe("cue", flock.cue)
            program["shift"] = flock.shift
            self._paint_shapes(flock.shapes, size, self._slot(kind, depth))

    def _paint_shapes(self, shapes: Sequence[Shape], size: Size, slot: Hashable) -> None:
        kind = type(shapes[0])
        program = self._program(kind)
        if slot not in self._batches:
            self._batches[slot] = ShapeBatch(kind, program, self._atlas, self._blank)
        if kind is Ball:
            self._numbers.use(IMAGE_UNIT)
        if self._screens.get(kind) != size:
            program["screen"] = self._screens[kind] = size
        self._batches[slot].draw(shapes)

    def _slot(self, kind: type[Mark], depth: int) -> Hashable:
        self._runs[depth][kind] += 1
        return depth, kind, self._runs[depth][kind]

    def _program(self, kind: type[Shape]) -> Program:
        if kind not in self._programs:
            program = self._programs[kind] = self._ctx.program(**sources(kind))  # type: ignore[arg-type]
            program["fields"] = FIELDS_UNIT
            program.set_uniform_safe("image", IMAGE_UNIT)
        return self._programs[kind]

    @cached_property
    def _numbers(self) -> Texture2D:
        """Its mipmaps are reduced here: Mesa would first compile a shader to make them."""
        image = ball_numbers()
        texture = self._coverage_texture(np.asarray(image))
        for level in range(1, 7):
            image = image.reduce(2)
            gl.glTexImage2D(
                gl.GL_TEXTURE_2D,
                level,
                gl.GL_R8,
                *image.size,
                0,
                gl.GL_RED,
                gl.GL_UNSIGNED_BYTE,
                image.tobytes(),
            )
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, level)
        texture.filter = self._ctx.LINEAR_MIPMAP_LINEAR, self._ctx.LINEAR
        return texture

    def _coverage_texture(self, coverage: Coverage) -> Texture2D:
        height, width = coverage.shape
        return self._ctx.texture(
            (width, height),
            components=1,
            data=coverage.tobytes(),
            filter=(self._ctx.NEAREST, self._ctx.NEAREST),
        )
