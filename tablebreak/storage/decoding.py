"""From bytes to checked values. Each fault is a BadInputError that says where in the file it is."""

import codecs
import io
import re
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from tablebreak.errors import BadInputError, shown

T = TypeVar("T")


def as_text(data: bytes) -> str:
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        raise BadInputError("is not UTF-8 text" + " but UTF-16; save it as UTF-8" * wide) from None
    if not text or text.isspace():
        raise BadInputError("is empty")
    return text


def parse_json(text: str, kind: Any) -> Any:
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError as error:
        raise BadInputError(_field_fault(error)) from None
    except msgspec.DecodeError as error:
        raise BadInputError(_syntax_fault(text.encode(), str(error))) from None
    except RecursionError:
        raise BadInputError("is nested too deeply") from None


def converted(value: object, kind: type[T], key: str = "") -> T:
    """`value`, checked against a type. `key` says where in the file it is."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise BadInputError(_field_fault(error, key)) from None


def lower_keys(value: Any, depth: int = 5) -> Any:
    """`value` with its keys in lower case, down to `depth`. People type them in any case."""
    if isinstance(value, list) and depth:
        return [lower_keys(each, depth - 1) for each in value]
    if not (isinstance(value, dict) and depth):
        return value
    lowered = {}
    for key, each in value.items():
        if key.lower() in lowered:
            raise BadInputError(f"{shown(key)}: is given twice")
        lowered[key.lower()] = lower_keys(each, depth - 1)
    return lowered


def lower_choices(value: Any, kind: inspect.Type) -> Any:
    """`value` with each word from a fixed list in lower case. Free text keeps its case."""
    match kind, value:
        case inspect.LiteralType(), str():
            return value.lower()
        case inspect.DictType(value_type=inner), dict():
            return {key.lower(): lower_choices(each, inner) for key, each in value.items()}
        case inspect.StructType(fields=fields), dict():
            known = (field for field in fields if field.name in value)
            return value | {f.name: lower_choices(value[f.name], f.type) for f in known}
    return value


def check_format(found: object, newest: int) -> None:
    if converted(found, int, "format") > newest:
        raise BadInputError(f"is from a newer version of the game; this one reads format {newest}")


def _field_fault(error: msgspec.ValidationError, key: str = "") -> str:
    cause, _, within = str(error).rpartition(" - at `$")
    cause, key = (cause, key + shown(within.rstrip("`"), 100)) if cause else (within, key)
    if field := re.fullmatch(r"Object (missing|contains) \w+ field `(.*)`", cause, re.DOTALL):
        key += f".{shown(field[2])}"
        cause = "is missing" if field[1] == "missing" else "is not a known key"
    cause = cause.replace(" | null", "").replace("`object`", "keys and values").replace("`", "")
    where = f"{key.lstrip('.')}: " if key else ""
    return f"{where}{cause[0].lower()}{shown(cause[1:], 100)}"


def _syntax_fault(data: bytes, message: str) -> str:
    byte = re.search(r" \(byte (\d+)\)", message)
    if not byte or (data.lstrip().startswith(b"{") and not data.rstrip().endswith(b"}")):
        return "is cut off before its end"
    at = int(byte[1])
    line = data.count(b"\n", 0, at) + 1
    if word := re.match(rb"(?i)NaN|Infinity", data[at : at + 8]):
        return f"line {line}: {word[0].decode()} is not a possible number"
    return f"line {line}: {message}"
