"""Arguments and options that several commands share."""

import re
from collections.abc import Collection
from pathlib import Path

import click

LARGEST_SIDES = (4320, 7680)


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", text, re.IGNORECASE)
    if not found:
        raise click.BadParameter(f"{text!r} is not a size such as 1280x720", param_hint="--size")
    size = int(found[1]), int(found[2])
    if min(size) < 1 or min(size) > LARGEST_SIDES[0] or max(size) > LARGEST_SIDES[1]:
        raise click.BadParameter(f"{text} is not between 1x1 and 7680x4320", param_hint="--size")
    return size


def one_of(text: str, names: Collection[str], what: str) -> str:
    """`text` as one of `names`, in any letter case."""
    name = text.strip().lower()
    if name not in names:
        raise click.BadParameter(f"{text!r} is not one of {', '.join(names)}", param_hint=what)
    return name


FILE = click.Path(path_type=Path)

seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**63 - 1),
    metavar="N",
    help="Fixes the rack and the AI's play.",
)
force_option = click.option("--force", is_flag=True, help="Replace the output if it exists.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone.")
