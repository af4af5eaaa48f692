"""Off-screen framebuffers that hold baked scenes."""

from arcade.gl import Context, Framebuffer
from pyglet import gl

from tablebreak.scene.geometry import Size
from tablebreak.scene.shapes import Baked

_SPARE_SCREENS = 2  # beyond those in use, so that leaving a menu finds the table still baked


def new_canvas(ctx: Context, size: Size) -> Framebuffer:
    texture = ctx.texture(size, components=4, filter=(ctx.NEAREST, ctx.NEAREST))
    return ctx.framebuffer(color_attachments=[texture])


def copy(source: Framebuffer, target: Framebuffer, target_height: int) -> None:
    """A blit, which costs a software renderer far less than a textured quad."""
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    width, height = source.size
    place = (0, target_height - height, width, target_height)  # OpenGL counts from the bottom
    gl.glBlitFramebuffer(0, 0, width, height, *place, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]


class Canvases:
    """Keeps what was used lately, up to a few screens' worth of pixels."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._kept: dict[Baked, Framebuffer] = {}  # the least lately used first
        self._in_use: set[Baked] = set()

    def find(self, scene: Baked) -> Framebuffer | None:
        """Also counts the scenes inside it as used, since the next change will need them."""
        if ground := _ground(scene):
            self.find(ground)
        canvas = self._kept.pop(scene, None)
        if canvas is not None:
            self._kept[scene] = canvas
            self._in_use.add(scene)
        return canvas

    def add(self, scene: Baked) -> Framebuffer:
        """A canvas for the caller to paint.

        A new one would stall the frame, so it is taken if possible from an earlier version of the
        scene: one that was painted over the same ground, and is cheap to paint again.
        """
        ground = _ground(scene)
        earlier = (
            each
            for each in self._kept
            if ground
            and each not in self._in_use
            and each.size == scene.size
            and _ground(each) == ground
        )
        outdated = next(earlier, None)
        canvas = self._kept.pop(outdated) if outdated else new_canvas(self._ctx, scene.size)
        self._kept[scene] = canvas
        self._in_use.add(scene)
        return canvas

    def end_frame(self, screen: Size) -> None:
        room = _SPARE_SCREENS * screen[0] * screen[1]
        for scene in reversed([each for each in self._kept if each not in self._in_use]):
            room -= scene.size[0] * scene.size[1]
            if room < 0:
                del self._kept[scene]
        self._in_use.clear()


def _ground(scene: Baked) -> Baked | None:
    return next((drawable for drawable in scene.drawables[:1] if isinstance(drawable, Baked)), None)
