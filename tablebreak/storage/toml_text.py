"""Reading TOML that a person has typed. Every fault is a BadInputError that names its key."""

import re
import unicodedata
from typing import Any

import msgspec

from tablebreak.errors import BadInputError, shown
from tablebreak.storage.decoding import as_text

# Python's reader takes time and memory as the square of the parts in a dotted key.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){32}""")
_STRING_OR_COMMENT = re.compile(r"""'[^']*'|"[^"]*"|#.*""")

# Slips that TOML's own message does not explain, as seen in a line without its strings.
_SLIPS = {
    r"=\s*[-+]?\d+,\d+\s*$": "write a decimal point, not a comma",
    r"(?<![\w.])\.\d": "put a 0 before the decimal point",
    r"\d\.(?!\d)": "put a digit after the decimal point",
    r"=\s*(?i:yes|no|on|off|true|false)\s*$": "write true or false, in lower case",
    r"=\s*[\w-]*[^\W\d][\w -]*$": "put words in quotes",
    r"^[^=\[]*:": "write = after a key, not a colon",
}


def parse_toml(data: bytes) -> Any:
    text = as_text(data)
    try:
        if _DEEP_KEY.search(text):
            raise RecursionError
        document = msgspec.toml.decode(text)
    except msgspec.DecodeError as error:
        raise BadInputError(_syntax_fault(text, str(error))) from None
    except (RecursionError, ValueError):  # Python's limits on depth and on an integer's digits
        raise BadInputError("holds a value that is too long or nested too deeply") from None
    if not document:
        raise BadInputError("is empty")
    return document


def _syntax_fault(text: str, message: str) -> str:
    """An unclosed array is noticed only at the next key, so look back for where it began."""
    at = re.search(r"at line (\d+), column (\d+)", message)
    lines = text.rstrip().split("\n")[: int(at[1]) if at else None]
    if at and not (found := lines[-1][int(at[2]) - 1 :][:1]).isascii():  # pasted, and hard to see
        message += f", at a {unicodedata.name(found, 'strange character').lower()}"
    depth = first = 0
    for index, line in enumerate(lines):
        first = first if depth > 0 else index
        bare = _STRING_OR_COMMENT.sub("", line)
        depth += bare.count("[") - bare.count("]")
    key = shown(lines[first].partition("=")[0].strip())
    last = _STRING_OR_COMMENT.sub("", lines[-1])
    slips = (advice for slip, advice in _SLIPS.items() if re.search(slip, last))
    if (
        at
        and message.startswith(("Invalid value", "Expected", "Unclosed"))
        and (advice := next(slips, None))
    ):
        return f"{key}: is not valid TOML: {advice} (at line {len(lines)})"
    what = "is" if first == len(lines) - 1 else f"its array, from line {first + 1}, is"
    return f"{key}: {what} not valid TOML: {message}"
