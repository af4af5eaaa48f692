"""Failures that are no bug of ours. Each message is one line that says what to do about it."""

import sys


class BadInputError(ValueError):
    """A file or an argument is at fault. The message names the file, the field and the cause."""


class MachineError(RuntimeError):
    """This machine lacks something that the game needs."""


def shown(text: object, most: int = 40) -> str:
    """Text from a file, made fit for a one-line message."""
    plain = repr(str(text))[1:-1]
    return plain if len(plain) <= most else f"{plain[:most]}…"


def complain(message: object) -> None:
    print("tablebreak:", " ".join(str(message).split()), file=sys.stderr)
