"""Saving a stretch of a replay as video, in the format that the file's name asks for."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from tablebreak.capture.film import Film
from tablebreak.processes import stop_if_interrupted
from tablebreak.scene.geometry import Size
from tablebreak.scene.timeline import AnyTimeline
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.files import replacing


class Format(NamedTuple):
    default_fps: int
    max_fps: int  # for a loop, the most that browsers honour: they slow anything faster to 10
    loops: bool = True
    size_step: int = 1  # the width and height are multiples of this

    def fitted(self, size: Size) -> Size:
        width, height = (side + -side % self.size_step for side in size)
        return width, height


# Each format has a module of the same name in this package, with a `write` function.
FORMATS = {
    ".mp4": Format(60, 240, loops=False, size_step=2),
    ".gif": Format(25, 50),
    ".webp": Format(30, 90),
}


def save_video(
    timeline: AnyTimeline,
    span: tuple[float, float],
    viewport: Viewport,
    path: Path,
    fps: int | None = None,
    report: Callable[[float], None] = lambda share: None,
    drafting: Callable[[Path], None] = lambda draft: None,
) -> None:
    """`span` is in seconds. Whatever goes wrong, `path` is either whole or as it was.

    `drafting` is told of the unfinished file, for another process to remove if this one is killed.
    """
    suffix = path.suffix.lower()
    kind = FORMATS[suffix]
    viewport = replace(viewport, size=kind.fitted(viewport.size), steady=kind.loops)

    def progress(share: float) -> None:
        stop_if_interrupted()
        report(share)

    film = Film(timeline, *span, viewport, fps or kind.default_fps, progress)
    with replacing(path) as draft:
        drafting(draft)
        import_module(suffix, __package__).write(film, draft)
