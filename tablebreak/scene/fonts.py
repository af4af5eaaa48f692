"""Measuring text. HarfBuzz supplies the kerning, and the renderer draws the glyphs."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

import font_manrope
import uharfbuzz

Weight = Literal["Medium", "Bold", "ExtraBold"]

CAP_HEIGHT = 0.72  # of the size
_NO_LIGATURES = {"liga": False, "calt": False}  # so that one glyph is one character


class Font(NamedTuple):
    size: float  # pixels to the em
    weight: Weight = "Medium"
    tracking: float = 0.0  # extra space between letters, in ems

    def advances(self, text: str) -> list[float]:
        """Pixels from each character to the next."""
        return [(em + self.tracking) * self.size for em in _advances(text, self.weight)]

    def width(self, text: str) -> float:
        ems = sum(_advances(text, self.weight)) + self.tracking * max(len(text) - 1, 0)
        return ems * self.size

    def wrapped(self, text: str, width: float, max_lines: int = 8) -> list[str]:
        """The fewest lines that fit, made as even as they can be."""
        lines = list(self.lines(text, width))
        for narrower in (0.9, 0.8, 0.7, 0.6) if len(lines) > 1 else ():
            tighter = list(self.lines(text, width * narrower))
            if len(tighter) == len(lines):
                lines = tighter
        if len(lines) > max_lines:
            lines[max_lines - 1 :] = [self.shortened(" ".join(lines[max_lines - 1 :]), width)]
        return lines

    def paragraphs(self, texts: Iterable[str], width: float) -> list[str]:
        """Each of `texts` starts a new line."""
        return [line for text in texts for line in self.wrapped(text, width)]

    def packed(self, texts: Iterable[str], width: float) -> list[str]:
        """As `paragraphs`, but short texts share a line."""
        lines: list[str] = []
        for text in texts:
            between = " " if lines and lines[-1].endswith(".") else "  •  "
            if lines and self.width(joined := lines[-1] + between + text) <= width:
                lines[-1] = joined
            else:
                lines += self.wrapped(text, width)
        return lines

    def shortened(self, text: str, width: float) -> str:
        """`text`, ending in an ellipsis if it is too wide."""
        if self.width(text) <= width + 0.5:
            return text
        return text[: self._fitting(text, width - self.width("…"))].rstrip() + "…"

    def _fitting(self, text: str, width: float) -> int:
        """How many characters fit."""
        return bisect_right(list(accumulate(self.advances(text))), width + 0.5)

    def lines(self, text: str, width: float) -> Iterator[str]:
        """Lines break at spaces, or inside a word that is too long for one, at a hyphen if any."""
        while (fitting := max(self._fitting(text, width), 1)) < len(text):
            space = text.rfind(" ", 1, fitting + 1)
            end = space if space > 0 else fitting
            if self.width(text[space + 1 :].partition(" ")[0]) > width + 0.5:
                end = text.rfind("-", space + 2, fitting) + 1 or end
            yield text[:end]
            text = text[end:].lstrip(" ")
        yield text


@lru_cache(maxsize=1024)
def font_file(weight: Weight, character: str = "0") -> str:
    """Manrope or, for a character that it lacks, the one weight of Noto Sans CJK."""
    manrope = str(font_manrope.font_files[f"Manrope{weight}"])
    if _shaper(manrope).get_nominal_glyph(ord(character)):
        return manrope
    from noto_cjk_sans_jp_regular import FONT_PATH  # only players' own text needs it

    return str(FONT_PATH)


@cache
def _shaper(file: str) -> uharfbuzz.Font:
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(file)))


@lru_cache(maxsize=2048)
def _advances(text: str, weight: Weight) -> tuple[float, ...]:
    # Figures that change are set in bold, where digits of one width keep them from jittering.
    features = {**_NO_LIGATURES, "tnum": weight != "Medium"}
    runs = groupby(text, partial(font_file, weight))
    return tuple(em for file, run in runs for em in _shaped("".join(run), file, features))


def _shaped(text: str, file: str, features: dict[str, bool]) -> list[float]:
    font, buffer = _shaper(file), uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, features)
    ems = [0.0] * len(text)
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        ems[glyph.cluster] += position.x_advance / font.face.upem
    return ems
