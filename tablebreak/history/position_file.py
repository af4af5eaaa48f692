"""The text of a position file, and its keys. Whether they make sense is for `positions`."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from tablebreak.errors import BadInputError, shown
from tablebreak.history.files import read_limited
from tablebreak.physics.cue import MOST_OFFSET

MOST_BYTES = 32_768

# In the table's order. Right and left are as seen from the head end.
POCKET_NAMES = ("head-right", "middle-right", "foot-right", "foot-left", "middle-left", "head-left")

# Python's reader takes time and memory as the square of the parts in a dotted key.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){32}""")

_Offset = Annotated[float, Meta(ge=-MOST_OFFSET, le=MOST_OFFSET)]
_Score = Annotated[int, Meta(ge=0, le=9999)]
_Fouls = Annotated[int, Meta(ge=0, le=2)]

T = TypeVar("T")


class PositionError(BadInputError):
    """One line: the key and the cause, after the file's name once that is known."""


class ShotKeys(Struct, forbid_unknown_fields=True, omit_defaults=True):
    angle: Annotated[float, Meta(ge=-3600.0, le=3600.0)]
    speed: Annotated[float, Meta(gt=0.0)]
    top: _Offset = 0.0
    side: _Offset = 0.0
    elevation: Annotated[float, Meta(ge=0.0, le=90.0)] = 0.0
    call: str | int | None = None
    pocket: str | None = None


class PositionKeys(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    game: str
    player: Annotated[int, Meta(ge=1, le=2)] = 1
    scores: tuple[_Score, _Score] = (0, 0)
    on: str | int | None = None
    in_hand: bool | str = False
    free_ball: bool = False
    breaking: bool = False
    may_push: bool = False
    fouls: tuple[_Fouls, _Fouls] = (0, 0)
    balls: dict[str, Any]
    shot: ShotKeys | None = None


def read_keys(path: Path) -> PositionKeys:
    return parse_keys(read_limited(path, MOST_BYTES))


def parse_keys(data: bytes) -> PositionKeys:
    # No key or value depends on letter case. A key given twice is then TOML's own error.
    return converted(parse_toml(data.lower()), PositionKeys)


def parse_toml(data: bytes) -> Any:
    try:
        text = data.decode("utf-8-sig")
        if _DEEP_KEY.search(text):
            raise RecursionError
        document = msgspec.toml.decode(text)
    except UnicodeDecodeError:
        raise PositionError("is not UTF-8 text") from None
    except msgspec.DecodeError as error:
        raise PositionError(_syntax_fault(text, str(error))) from None
    except (RecursionError, ValueError):  # Python's limits on depth and on an integer's digits
        raise PositionError("holds a value that is too long or nested too deeply") from None
    if not document:
        raise PositionError("is empty")
    return document


def converted(value: object, kind: type[T], key: str = "") -> T:
    """`value`, checked against a type. `key` says where in the file it is."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause, _, within = str(error).rpartition(" - at `$")
        cause, key = (cause, key + within.rstrip("`")) if cause else (within, key)
        if field := re.fullmatch(r"Object (missing|contains) \w+ field `(.*)`", cause, re.DOTALL):
            key += f".{shown(field[2])}"
            cause = "is missing" if field[1] == "missing" else "is not a known key"
        cause = cause.replace(" | null", "").replace("object", "table").replace("`", "")
        where = f"{key.lstrip('.')}: " if key else ""
        raise PositionError(f"{where}{cause[0].lower()}{cause[1:]}") from None


def keys_as_text(keys: PositionKeys) -> str:
    """Every value is written alike in JSON and TOML, and this keeps each point on one line."""
    top = msgspec.to_builtins(keys)
    tables = {f"\n[{name}]\n": top.pop(name) for name in ("balls", "shot") if name in top}
    return "".join(
        heading + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())
        for heading, table in {"": top, **tables}.items()
    )


def _syntax_fault(text: str, message: str) -> str:
    number = re.search(r"at line (\d+)", message)
    line = text.split("\n")[int(number[1]) - 1] if number else text.strip().rpartition("\n")[2]
    return f"{shown(line.partition('=')[0].strip())}: is not valid TOML: {message}"
