"""Reading a file within a limit, and writing one so that it is either whole or not there."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tablebreak.errors import BadInputError

_WAITS = (0.01, 0.03, 0.1, 0.3, 0.5)  # seconds


def read_limited(path: Path, max_bytes: int) -> bytes:
    """Raises BadInputError, with the cause alone."""
    data = first_bytes(path, max_bytes + 1)
    if len(data) > max_bytes:
        limit = f"{max_bytes >> 20} MiB" if max_bytes >> 20 else f"{max_bytes >> 10} KiB"
        raise BadInputError(f"is over the limit of {limit}")
    return data


def first_bytes(path: Path, count: int) -> bytes:
    """Raises BadInputError, with the cause alone."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device might never end
            raise BadInputError("is not a file")
        with path.open("rb") as file:
            # A read allocates all that it is asked for.
            return file.read(min(count, os.fstat(file.fileno()).st_size))
    except OSError as error:
        raise BadInputError(f"cannot be read: {error.strerror}") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write. It becomes `path` only if the block ends well."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())  # or a power cut could leave the new name with no bytes
        _rename(draft, path)
    except OSError as error:
        # It would name the draft, or nothing. FFmpeg's errors cannot be changed in place.
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with suppress(OSError):  # a read-only disk refuses even when there is no draft
            draft.unlink()


def newest_first(folder: Path, ending: str) -> list[Path]:
    """The folder's files with that ending, in any letter case. Any may vanish meanwhile."""
    changed: dict[str, int] = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            # macOS leaves a hidden twin of each file that it copies to another system.
            if entry.name.lower().endswith(ending) and not entry.name.startswith("."):
                with suppress(OSError):
                    if entry.is_file():
                        changed[entry.name] = entry.stat().st_mtime_ns
    return [folder / name for name in sorted(changed, key=lambda n: (changed[n], n), reverse=True)]


def first_free(folder: Path, stem: str, ending: str, *, bare_first: bool = False) -> Path:
    """`stem` with the lowest number, from 1, that no file has. `bare_first` leaves out a 1."""
    suffixes = ("" if bare_first and number == 1 else f"-{number}" for number in count(1))
    paths = (folder / f"{stem}{suffix}{ending}" for suffix in suffixes)
    return next(path for path in paths if not path.exists())


def _rename(draft: Path, path: Path) -> None:
    """Rename, and retry: Windows refuses while a virus scanner or a reader has either open."""
    for wait in _WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)
