"""Draws scenes into memory, with the same renderer as the window."""

from functools import cache
from typing import TYPE_CHECKING

from PIL import Image

from tablebreak.render.context import configure, opening_graphics
from tablebreak.scene.marks import Scene

if TYPE_CHECKING:
    from arcade.gl import Framebuffer


class Camera:
    """It needs no display on Linux. Elsewhere it opens a hidden window."""

    def __init__(self) -> None:
        configure(headless=True)
        with opening_graphics():
            import arcade

            self.window = arcade.Window(
                16, 16, visible=False, antialiasing=False, enable_polling=False
            )
        from tablebreak.render.renderer import Renderer

        self.renderer = Renderer(self.window.ctx)
        self._canvas: Framebuffer | None = None

    def photograph(self, scene: Scene) -> Image.Image:
        from tablebreak.render.canvases import new_canvas

        if self._canvas is None or self._canvas.size != scene.size:
            self._canvas = new_canvas(self.window.ctx, scene.size)
        self.renderer.draw(scene, self._canvas)
        pixels = self._canvas.read(components=4)
        self.window.ctx.gc()  # with no flip, nothing else frees dropped objects
        return Image.frombytes("RGB", scene.size, pixels, "raw", "RGBX", 0, -1)


@cache
def camera() -> Camera:
    return Camera()
