"""An animated WebP in which each frame is a patch over the last.

libwebp's own animation encoder keeps the whole file in memory, and encodes each frame several
ways. So Pillow encodes the patches, and this wraps them as the WebP container specification says.
"""

import io
from pathlib import Path

import numpy as np
from PIL import Image

from tablebreak.capture.film import Film, changes
from tablebreak.capture.offscreen import Pixels, to_image

_QUALITY, _EFFORT = 88, 2
_ANIMATED, _HAS_ALPHA = 0x02, 0x10
_BLOCK = 16  # pixels. VP8 codes in such blocks, so a finer outline would only cost bytes.


def write(film: Film, path: Path) -> None:
    width, height = film.viewport.size
    with path.open("wb") as file:
        file.write(_chunk(b"RIFF", b"WEBP"))
        file.write(
            _chunk(b"VP8X", bytes([_ANIMATED | _HAS_ALPHA, 0, 0, 0]) + _u24(width - 1, height - 1))
        )
        file.write(_chunk(b"ANIM", bytes(6)))  # no background, and loop for ever
        before = None
        for frames, pixels in film.looping_pictures():
            x, y, patch = (0, 0, to_image(pixels)) if before is None else _patch(before, pixels)
            start, stop = (round(1000 * each / film.fps) for each in (frames.start, frames.stop))
            head = _u24(x // 2, y // 2, patch.width - 1, patch.height - 1, stop - start)
            # The zero asks for blending, and for nothing to be cleared afterward.
            file.write(_chunk(b"ANMF", head + b"\0" + _bitstream(patch)))
            before = pixels
        size = file.tell() - 8
        file.seek(4)
        file.write(size.to_bytes(4, "little"))


def _patch(before: Pixels, after: Pixels) -> tuple[int, int, Image.Image]:
    """The left, top and image of a patch that is transparent wherever nothing changed."""
    changed = changes(before, after)[::-1]
    height, width = changed.shape
    changed[0, 0] |= not changed.any()  # a frame cannot be empty
    for axis, side in enumerate((height, width)):
        changed = np.logical_or.reduceat(changed, range(0, side, _BLOCK), axis)
    (top, left), (bottom, right) = (at := np.argwhere(changed)).min(0), at.max(0) + 1
    opaque = changed[top:bottom, left:right].repeat(_BLOCK, 0).repeat(_BLOCK, 1)
    x, y = int(left) * _BLOCK, int(top) * _BLOCK
    patch = after[::-1][y : y + opaque.shape[0], x : x + opaque.shape[1]].copy()
    patch[..., 3] = opaque[: patch.shape[0], : patch.shape[1]] * np.uint8(255)
    return x, y, Image.fromarray(patch)


def _bitstream(picture: Image.Image) -> bytes:
    """The chunks of a still WebP, after its headers."""
    still = io.BytesIO()
    picture.save(still, "WEBP", quality=_QUALITY, method=_EFFORT)
    chunks = still.getvalue()[12:]
    return chunks[18:] if chunks.startswith(b"VP8X") else chunks


def _chunk(name: bytes, payload: bytes) -> bytes:
    """Every payload here is of even length, so none needs padding."""
    return name + len(payload).to_bytes(4, "little") + payload


def _u24(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
