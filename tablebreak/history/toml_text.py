"""Reading TOML that a person has typed. Every fault is a BadInputError that names its key."""

import re
from typing import Any, TypeVar

import msgspec

from tablebreak.errors import BadInputError, shown

# Python's reader takes time and memory as the square of the parts in a dotted key.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){32}""")
_STRING_OR_COMMENT = re.compile(r"""'[^']*'|"[^"]*"|#.*""")

T = TypeVar("T")


def parse_toml(data: bytes) -> Any:
    try:
        text = data.decode("utf-8-sig")
        if _DEEP_KEY.search(text):
            raise RecursionError
        document = msgspec.toml.decode(text)
    except UnicodeDecodeError:
        raise BadInputError("is not UTF-8 text") from None
    except msgspec.DecodeError as error:
        raise BadInputError(_syntax_fault(text, str(error))) from None
    except (RecursionError, ValueError):  # Python's limits on depth and on an integer's digits
        raise BadInputError("holds a value that is too long or nested too deeply") from None
    if not document:
        raise BadInputError("is empty")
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
        raise BadInputError(f"{where}{cause[0].lower()}{cause[1:]}") from None


def _syntax_fault(text: str, message: str) -> str:
    """An unclosed array is noticed only at the next key, so look back for where it began."""
    number = re.search(r"at line (\d+)", message)
    lines = text.rstrip().split("\n")[: int(number[1]) if number else None]
    depth = first = 0
    for index, line in enumerate(lines):
        first = first if depth > 0 else index
        bare = _STRING_OR_COMMENT.sub("", line)
        depth += bare.count("[") - bare.count("]")
    key = shown(lines[first].partition("=")[0].strip())
    what = "is" if first == len(lines) - 1 else f"its array, from line {first + 1}, is"
    return f"{key}: {what} not valid TOML: {message}"
