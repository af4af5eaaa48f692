"""Writing a file so that it is either whole or not there."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_WAITS = (0.01, 0.03, 0.1, 0.3, 0.5)  # seconds


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write. It becomes `path` only if the block ends well."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())  # or a power cut could leave the new name with no bytes
        _rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses while either is open in a virus scanner, an indexer or a reader of ours."""
    for wait in _WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)
