"""Draws scenes into memory, with the same renderer as the window."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tablebreak.render.context import configure, explain_graphics_errors, preserve_signal_handlers
from tablebreak.scene.shapes import Scene

if TYPE_CHECKING:
    from arcade import ArcadeContext
    from arcade.gl import Framebuffer

    from tablebreak.render.renderer import Renderer

# (height, width, 4) as OpenGL gives them: the bottom row first, and the fourth channel meaningless.
Pixels = NDArray[np.uint8]


class OffscreenRenderer:
    def __init__(self, ctx: "ArcadeContext", renderer: "Renderer") -> None:
        self.ctx, self._renderer = ctx, renderer
        self._canvas: Framebuffer | None = None

    def draw(self, scene: Scene) -> None:
        from tablebreak.render.canvases import new_canvas

        self.ctx.gc()  # with no flip, nothing else frees dropped objects
        if self._canvas is None or self._canvas.size != scene.size:
            self._canvas = new_canvas(self.ctx, scene.size)
        self._renderer.draw(scene, self._canvas)

    def read_pixels(self, scene: Scene) -> Pixels:
        from pyglet import gl

        self.draw(scene)
        # Arcade's own read would clear a buffer, fill it and then copy it.
        pixels = np.empty((scene.size[1], scene.size[0], 4), np.uint8)
        gl.glReadPixels(0, 0, *scene.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
        return pixels

    def render_image(self, scene: Scene) -> Image.Image:
        return to_image(self.read_pixels(scene))


def to_image(pixels: Pixels) -> Image.Image:
    height, width, _ = pixels.shape
    return Image.frombytes("RGB", (width, height), pixels, "raw", "RGBX", 0, -1)


@cache
def offscreen() -> OffscreenRenderer:
    """The shared renderer. It needs no display on Linux, and elsewhere opens a hidden window."""
    configure(headless=True)
    with explain_graphics_errors(), preserve_signal_handlers():
        import arcade

        window = arcade.Window(16, 16, visible=False, antialiasing=False, enable_polling=False)
    from tablebreak.render.renderer import Renderer

    return OffscreenRenderer(window.ctx, Renderer(window.ctx))
