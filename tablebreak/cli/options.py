"""Arguments and options that several commands share."""

import re
from collections.abc import Collection
from typing import Annotated

import typer

LARGEST_SIDES = (4320, 7680)


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", text, re.IGNORECASE)
    if not found:
        raise typer.BadParameter(f"{text!r} is not a size such as 1280x720", param_hint="--size")
    size = int(found[1]), int(found[2])
    if min(size) < 1 or min(size) > LARGEST_SIDES[0] or max(size) > LARGEST_SIDES[1]:
        raise typer.BadParameter(f"{text} is not between 1x1 and 7680x4320", param_hint="--size")
    return size


def one_of(text: str, names: Collection[str], what: str) -> str:
    """`text` as one of `names`, in any letter case."""
    name = text.strip().lower()
    if name not in names:
        raise typer.BadParameter(f"{text!r} is not one of {', '.join(names)}", param_hint=what)
    return name


Size = Annotated[str | None, typer.Option(metavar="WxH", help="The window's size, in points.")]
PictureSize = Annotated[str, typer.Option("--size", metavar="WxH", help="In pixels.")]
Fullscreen = Annotated[bool, typer.Option("--fullscreen", help="Fill the screen.")]
FrameRate = Annotated[
    int | None,
    typer.Option(min=0, max=1000, help="Frames a second; 0 is uncapped. The monitor's by default."),
]
Mute = Annotated[bool, typer.Option("--mute", help="Start with the sound off.")]
Seed = Annotated[
    int | None, typer.Option(min=0, max=2**63 - 1, help="Fixes the rack and the AI's play.")
]
Force = Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
