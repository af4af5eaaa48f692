"""A level as TOML. docs/vector-fall.md describes the file."""

import json
import textwrap
from pathlib import Path
from typing import Any, get_args

import msgspec

from tablebreak.errors import BadInputError, shown
from tablebreak.games.fall.courses import level_fault
from tablebreak.games.fall.level import GRADES, Level, Palette
from tablebreak.storage.decoding import check_format, converted, lower_keys
from tablebreak.storage.files import read_limited
from tablebreak.storage.toml_text import parse_toml

FORMAT = 1
MAX_BYTES = 131_072


def read_level(path: Path, *, playable: bool = True) -> Level:
    """Raises BadInputError. The editor can take one that is not yet playable."""
    try:
        level = parse_level(read_limited(path, MAX_BYTES))
        if playable and (fault := level_fault(level)):
            raise BadInputError(str(fault))
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    return level


def parse_level(data: bytes) -> Level:
    keys = lower_keys(parse_toml(data))
    check_format(keys.pop("format", FORMAT), FORMAT)
    if "size" in keys:
        raise BadInputError("size: is not a known key; every level is 1280x720")
    if isinstance(palette := keys.get("palette"), str):
        keys["palette"] = palette.lower()
        if keys["palette"] not in (known := get_args(Palette)):
            raise BadInputError(f"palette: '{shown(palette)}' is not one of {', '.join(known)}")
    return converted(keys, Level)


def level_as_text(level: Level) -> str:
    keys = {"format": FORMAT, **msgspec.to_builtins(level)}
    medals = {grade: keys.pop(grade) for grade in GRADES if grade in keys}
    tables = {"": keys} | {f"\n[{grade}]\n": medal for grade, medal in medals.items()}
    return "".join(
        heading + "".join(f"{key} = {_block(value)}\n" for key, value in table.items())
        for heading, table in tables.items()
    )


def _block(value: Any) -> str:
    """An array with one table, or many pairs, on a line. Libraries give each number a line."""
    if not (isinstance(value, tuple) and isinstance(value[0], tuple | dict)):
        return _inline(value)
    items = [f"{_inline(each)}," for each in value]
    if isinstance(value[0], tuple):
        unbroken = " ".join(item.replace(" ", "_") for item in items)
        items = [
            line.replace("_", " ") for line in textwrap.wrap(unbroken, 92, break_on_hyphens=False)
        ]
    return "[\n" + "".join(f"    {item}\n" for item in items) + "]"


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(each)}" for key, each in value.items()) + " }"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False).removesuffix(".0")
