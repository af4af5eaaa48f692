"""Off-screen framebuffers that hold baked scenes."""

from arcade.gl import Context, Framebuffer
from pyglet import gl

from tablebreak.scene.geometry import Size
from tablebreak.scene.shapes import Baked

_SPARE_SCREENS = 2  # beyond those in use, so that leaving a menu finds the table still baked


def new_canvas(ctx: Context, size: Size) -> Framebuffer:
    texture = ctx.texture(size, components=4, filter=(ctx.NEAREST, ctx.NEAREST))
    return ctx.framebuffer(color_attachments=[texture])


def blit(source: Framebuffer, target: Framebuffer, target_height: int) -> None:
    """On a software renderer this costs far less than drawing a textured quad."""
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    width, height = source.size
    place = (0, target_height - height, width, target_height)  # OpenGL counts from the bottom
    gl.glBlitFramebuffer(0, 0, width, height, *place, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]


class CanvasCache:
    """Keeps recently used canvases, up to a few screens' worth of pixels."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._cached: dict[Baked, Framebuffer] = {}  # the least recently used first
        self._in_use: set[Baked] = set()

    def find(self, scene: Baked) -> Framebuffer | None:
        """Also marks the scene's background as used, since the next repaint will need it."""
        if background := _background(scene):
            self.find(background)
        canvas = self._cached.pop(scene, None)
        if canvas is not None:
            self._cached[scene] = canvas
            self._in_use.add(scene)
        return canvas

    def add(self, scene: Baked) -> Framebuffer:
        """Returns a canvas for the caller to paint.

        Allocating one stalls the frame. So if possible it reuses the canvas of an unused scene with
        the same background, which is cheap to paint again.
        """
        background = _background(scene)
        earlier = (
            each
            for each in self._cached
            if background
            and each not in self._in_use
            and each.size == scene.size
            and _background(each) == background
        )
        outdated = next(earlier, None)
        canvas = self._cached.pop(outdated) if outdated else new_canvas(self._ctx, scene.size)
        self._cached[scene] = canvas
        self._in_use.add(scene)
        return canvas

    def end_frame(self, screen: Size) -> None:
        spare_pixels = _SPARE_SCREENS * screen[0] * screen[1]
        for scene in reversed([each for each in self._cached if each not in self._in_use]):
            spare_pixels -= scene.size[0] * scene.size[1]
            if spare_pixels < 0:
                del self._cached[scene]
        self._in_use.clear()


def _background(scene: Baked) -> Baked | None:
    """The baked scene that `scene` is painted over, if there is one."""
    return next((drawable for drawable in scene.drawables[:1] if isinstance(drawable, Baked)), None)
