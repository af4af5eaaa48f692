"""Failures that are no bug of ours. Each message is one line that says what to do about it."""

import sys


class BadInputError(ValueError):
    """A file or an argument is at fault. The message names the file, the field and the cause."""


class MachineError(RuntimeError):
    """This machine lacks something that the game needs."""


def complain(message: str) -> None:
    print("tablebreak:", " ".join(message.split()), file=sys.stderr)
