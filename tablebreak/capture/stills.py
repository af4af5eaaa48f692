"""Saving one frame."""

from pathlib import Path

from tablebreak.capture.offscreen import Pixels, to_image
from tablebreak.storage.files import replacing


def save_png(pixels: Pixels, path: Path) -> None:
    with replacing(path) as draft:
        to_image(pixels).save(draft, "PNG", compress_level=3)
