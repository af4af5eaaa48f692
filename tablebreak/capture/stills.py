"""Saving one frame."""

from pathlib import Path

from tablebreak.capture.offscreen import Pixels, developed
from tablebreak.storage.files import replacing


def save_png(pixels: Pixels, path: Path) -> None:
    with replacing(path) as draft:
        developed(pixels).save(draft, "PNG", compress_level=3)
