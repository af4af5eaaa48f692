"""A message for the player. Storage sends most of those that are about a file."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct


class Notice(Struct, frozen=True):
    text: str  # as a terminal prints it
    file: Path | None = None  # a path in the text. The window names it, and offers its folder.
    topic: str = ""  # a later notice on the same topic makes this one untrue

    def __str__(self) -> str:
        return self.text

    @property
    def brief(self) -> str:
        return self.text.replace(str(self.file), self.file.name) if self.file else self.text

    @property
    def folder(self) -> Path | None:
        """None unless the text gives the file, which it does not if the file was never written."""
        return self.file.parent if self.file and str(self.file) in self.text else None


def cannot_save(what: str, folder: Path, error: OSError) -> Notice:
    return Notice(f"Cannot save the {what} in {folder} ({error.strerror}).", folder)


Notify = Callable[[str | Notice], None]
