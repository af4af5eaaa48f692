"""Text as textures: sheets of lines, and the numbers on the balls."""

from collections.abc import Sequence

from arcade.gl import Context, Texture2D
from pyglet import gl

from tablebreak.render.text import TextLine, ball_numbers, typeset
from tablebreak.scene.geometry import Size
from tablebreak.scene.shapes import Text


class TextSheet:
    """A run of text. Its texture is kept while the words fit, since a new one is slow to make."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._texts: Sequence[Text] = ()
        self.texture = _coverage_texture(ctx, (1, 1))
        self.shapes: tuple[TextLine, ...] = ()

    def write(self, texts: Sequence[Text]) -> None:
        if texts == self._texts:
            return
        coverage, self.shapes = typeset(texts)
        self._texts, (height, width) = texts, coverage.shape
        if width > self.texture.width or height > self.texture.height:
            # Always powers of two, or Mesa compiles the shader again when that changes.
            size = 1 << (width - 1).bit_length(), 1 << (height - 1).bit_length()
            self.texture = _coverage_texture(self._ctx, size)
        self.texture.write(coverage.tobytes(), viewport=(0, 0, width, height))


def numbers_texture(ctx: Context) -> Texture2D:
    """The ball numbers. Pillow makes the mipmaps, since Mesa would compile a shader to do so."""
    image = ball_numbers()
    texture = _coverage_texture(ctx, image.size)
    texture.write(image.tobytes())
    for level in range(1, 7):
        image = image.reduce(2)
        form = gl.GL_RED, gl.GL_UNSIGNED_BYTE
        gl.glTexImage2D(gl.GL_TEXTURE_2D, level, gl.GL_R8, *image.size, 0, *form, image.tobytes())
    gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, level)
    texture.filter = ctx.LINEAR_MIPMAP_LINEAR, ctx.LINEAR
    return texture


def _coverage_texture(ctx: Context, size: Size) -> Texture2D:
    return ctx.texture(size, components=1, filter=(ctx.NEAREST, ctx.NEAREST))
