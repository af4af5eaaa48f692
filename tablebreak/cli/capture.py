"""The commands that make pictures and video, with no display."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tablebreak.cli.levels import named_level
from tablebreak.cli.options import FILE, force_option, parse_size
from tablebreak.errors import MachineError, complain

if TYPE_CHECKING:
    from tablebreak.scene.shapes import Scene
    from tablebreak.scene.timeline import AnyTimeline
    from tablebreak.scene.viewport import Viewport


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise click.BadParameter(f"{text!r} is not a number of seconds, from 0")
    return seconds


_size_option = click.option("--size", default="1280x720", metavar="WxH", help="In pixels.")


@click.command()
@click.argument("subject", metavar="GAME|FILE")
@click.option("--output", "-o", type=FILE, required=True, help="The PNG file to write.")
@_size_option
@click.option("--at", type=_seconds, metavar="SECONDS", help="How far into a replay or a shot.")
@force_option
def screenshot(subject: str, output: Path, size: str, at: float | None, force: bool) -> None:
    """Save one frame of a new game, a level or a file, HUD included."""
    from tablebreak.capture.offscreen import offscreen
    from tablebreak.capture.stills import save_png

    _check_output(output, (".png",), force=force)
    scene = _scene(subject, at or 0.0, _viewport(size))
    with _writing(output):
        save_png(offscreen().read_pixels(scene), output)


@click.command()
@click.argument("file", type=FILE)
@click.option("--output", "-o", type=FILE, required=True, help="The .mp4, .gif or .webp to write.")
@_size_option
@click.option(
    "--fps",
    type=click.IntRange(1),
    metavar="N",
    help="By default 60, or 25 for GIF and 30 for WebP.",
)
@click.option("--start", type=_seconds, metavar="SECONDS", help="Where to start.")
@click.option("--end", type=_seconds, metavar="SECONDS", help="Where to stop.")
@click.option("--shots", metavar="A-B", help="Just these shots, counted from 1.")
@force_option
def export(
    file: Path,
    output: Path,
    size: str,
    fps: int | None,
    start: float | None,
    end: float | None,
    shots: str | None,
    force: bool,
) -> None:
    """Save a replay as video. MP4 has sound; GIF and WebP loop."""
    from rich.console import Console
    from rich.progress import Progress

    from tablebreak.capture.video import FORMATS, save_video

    _check_output(output, tuple(FORMATS), force=force)
    ending, viewport = output.suffix.lower(), _viewport(size)
    kind = FORMATS[ending]
    if fps and fps > kind.max_fps:
        raise click.BadParameter(f"{ending} allows at most {kind.max_fps}", param_hint="--fps")
    if shots is not None and (start, end) != (None, None):
        raise click.BadParameter("give either this or --start and --end", param_hint="--shots")
    timeline = _timeline(file)
    span = _times(timeline, start, end) if shots is None else _shots(timeline, shots)
    if (fitted := kind.fitted(viewport.size)) != viewport.size:
        complain("H.264 needs even sides, so the size is {}x{}".format(*fitted))
    with _writing(output), Progress(console=Console(stderr=True), refresh_per_second=4) as bar:
        task = bar.add_task("Exporting", total=1.0)
        try:
            save_video(
                timeline, span, viewport, output, fps, lambda done: bar.update(task, completed=done)
            )
        except Exception:  # the bar is wiped, to leave only the line that says why
            bar.live.transient = bar.disable = True
            bar.live.stop()
            raise


def _check_output(path: Path, endings: tuple[str, ...], *, force: bool) -> None:
    for faulty, fault in (
        (path.suffix.lower() not in endings, f"must end in {' or '.join(endings)}"),
        (not path.parent.is_dir(), "is in a folder that does not exist"),
        (path.is_dir(), "is a folder"),
        (path.exists() and not force, "exists; add --force to replace it"),
    ):
        if faulty:
            raise click.BadParameter(f"{path} {fault}", param_hint="--output")


def _viewport(size: str) -> "Viewport":
    """A viewport with the player's own cloth and markings, as in the window."""
    from tablebreak.scene.viewport import Viewport
    from tablebreak.storage.settings import settings_store

    settings = settings_store(complain).value
    return Viewport(parse_size(size), settings=settings.display)


def _scene(subject: str, at: float, viewport: "Viewport") -> "Scene":
    from tablebreak.match.new_game import new_setup
    from tablebreak.scene.presenters import PRESENTERS
    from tablebreak.storage.settings import settings_store

    if presenter := PRESENTERS.get(name := subject.strip().lower()):
        setup = new_setup(name, settings_store(complain).value, seed=0)
        return presenter.still(setup, presenter.opening(setup), viewport)
    if not ((path := Path(subject)).exists() or named_level(subject)):
        fault = f"{subject!r} is not a file, nor a level, nor one of {', '.join(PRESENTERS)}"
        raise click.BadParameter(fault, param_hint="GAME|FILE")
    timeline = _timeline(path)
    if at > timeline.duration:
        raise _too_late(timeline, "--at")
    return timeline.scene(at, viewport)


def _timeline(path: Path) -> "AnyTimeline":
    from tablebreak.capture.timelines import level_timeline, read_timeline

    level = named_level(str(path))
    return level_timeline(level) if level else read_timeline(path)


def _times(timeline: "AnyTimeline", start: float | None, end: float | None) -> tuple[float, float]:
    start = start or 0.0
    if start >= timeline.duration:
        raise _too_late(timeline, "--start")
    if end is not None and end <= start:
        raise click.BadParameter(f"must be after the start, {start:g}", param_hint="--end")
    return start, min(end or math.inf, timeline.duration)


def _shots(timeline: "AnyTimeline", text: str) -> tuple[float, float]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", text)
    if not found:
        raise click.BadParameter(f"{text!r} is not a range such as 3-5", param_hint="--shots")
    first, last, count = int(found[1]), int(found[2] or found[1]), len(timeline.shots)
    if not 1 <= first <= last <= count:
        held = f"has shots 1-{count}" if count else "has no shots"
        raise click.BadParameter(f"the replay {held}, not {text}", param_hint="--shots")
    return timeline.span(first, last)


def _too_late(timeline: "AnyTimeline", option: str) -> Exception:
    seconds = math.floor(100 * timeline.duration) / 100
    return click.BadParameter(f"the replay lasts only {seconds:g} seconds", param_hint=option)


@contextmanager
def _writing(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MachineError(f"{output}: cannot be written: {error.strerror or error}") from error
