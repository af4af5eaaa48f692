"""Failures that are no bug of ours. Each message is one line that says what to do about it."""


class BadInputError(ValueError):
    """A file or an argument is at fault. The message names the file, the field and the cause."""


class MachineError(RuntimeError):
    """This machine lacks something that the game needs."""
