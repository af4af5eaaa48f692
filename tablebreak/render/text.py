"""Text, rasterised by Pillow at its real pixel size, the same on every system."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from tablebreak.scene.colors import Color
from tablebreak.scene.fonts import CAP_HEIGHT, Font, Weight, font_file
from tablebreak.scene.geometry import Point, Rect
from tablebreak.scene.shapes import Quad, Shape, Text

Coverage = NDArray[np.uint8]

_SUBPIXELS = 4  # a glyph is placed to a quarter of a pixel
_ASCENT, _DESCENT, _OVERHANG = 1.05, 0.3, 0.15  # ems
NUMBER_CELL = 128  # pixels


class TextLine(Shape, frozen=True):
    rect: Rect
    source: Point  # its corner in the sheet
    color: Color

    def quad(self) -> Quad:
        return Quad.over(self.rect)


def typeset(texts: Sequence[Text]) -> tuple[Coverage, tuple[TextLine, ...]]:
    """Returns a bitmap with the lines one under another, and a shape to draw each line."""
    lines = [_line_bitmap(text.text, text.font) for text in texts]
    sheet = np.zeros(
        (sum(len(line) for line in lines), max(line.shape[1] for line in lines)), np.uint8
    )
    shapes, top = [], 0
    for text, line in zip(texts, lines, strict=True):
        (height, width), (left, baseline) = line.shape, _baseline_origin(text.font.size)
        sheet[top : top + height, :width] = line
        rect = Rect(text.origin[0] - left, text.origin[1] - baseline, width, height)
        shapes.append(TextLine(rect, (0, top), text.color))
        top += height
    return sheet, tuple(shapes)


def ball_numbers() -> Image.Image:
    """0 to 15 in a row of square cells, for the ball shader."""
    image = Image.new("L", (16 * NUMBER_CELL, NUMBER_CELL))
    draw = ImageDraw.Draw(image)
    for number in range(16):
        size = NUMBER_CELL * (0.86 if number < 10 else 0.7)
        at = (number + 0.5) * NUMBER_CELL, (NUMBER_CELL + size * CAP_HEIGHT) / 2
        draw.text(at, str(number), 255, _face(font_file("ExtraBold"), size), anchor="ms")
    return image


def _baseline_origin(size: float) -> tuple[int, int]:
    """Where the baseline starts in a bitmap of a line or a glyph."""
    return math.ceil(_OVERHANG * size) + 1, math.ceil(_ASCENT * size)


@lru_cache(maxsize=256)
def _line_bitmap(text: str, font: Font) -> Coverage:
    glyphs, x = [], 0.0
    for character, advance in zip(text, font.advances(text), strict=True):
        # A digit stands in the middle of its fixed width.
        padding = (
            advance - font.tracking * font.size - _natural_width(character, font)
            if character.isdigit()
            else 0.0
        )
        column, subpixel = divmod(round(max(x + padding / 2, 0.0) * _SUBPIXELS), _SUBPIXELS)
        glyphs.append((column, _glyph_bitmaps(character, font.weight, font.size)[subpixel]))
        x += advance
    line = np.zeros((len(glyphs[0][1]), max(at + glyph.shape[1] for at, glyph in glyphs)), np.uint8)
    for column, glyph in glyphs:
        cell = line[:, column : column + glyph.shape[1]]
        np.maximum(cell, glyph, out=cell)
    return line


@lru_cache(maxsize=256)
def _natural_width(character: str, font: Font) -> float:
    return _face(font_file(font.weight, character), 1000).getlength(character) * font.size / 1000


@lru_cache(maxsize=1024)
def _glyph_bitmaps(character: str, weight: Weight, size: float) -> list[Coverage]:
    """A glyph at each subpixel offset. It is drawn large and reduced, to avoid hinting."""
    (left, baseline), face = (
        _baseline_origin(size),
        _face(font_file(weight, character), size * _SUBPIXELS),
    )
    width = 2 * left + math.ceil(face.getlength(character) / _SUBPIXELS)
    height = baseline + math.ceil(_DESCENT * size)
    image = Image.new("L", (width * _SUBPIXELS, height * _SUBPIXELS))
    ImageDraw.Draw(image).text(
        (left * _SUBPIXELS, baseline * _SUBPIXELS), character, 255, face, anchor="ls"
    )
    wide = image.reduce((1, _SUBPIXELS))
    shifted = (
        wide.crop((-subpixel, 0, wide.width - subpixel, height)) for subpixel in range(_SUBPIXELS)
    )
    return [np.asarray(each.reduce((_SUBPIXELS, 1))) for each in shifted]


@lru_cache(maxsize=32)
def _face(file: str, size: float) -> ImageFont.FreeTypeFont:
    # FreeType refuses sizes near zero, which a window of a few pixels asks for.
    return ImageFont.truetype(file, max(size, 1.0), layout_engine=ImageFont.Layout.BASIC)
