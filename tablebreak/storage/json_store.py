"""One value kept in one small JSON file, safe from crashes and from other copies of the game."""

import errno
import stat
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.inspect import type_info

from tablebreak.errors import BadInputError
from tablebreak.storage.decoding import (
    as_text,
    check_format,
    converted,
    lower_choices,
    lower_keys,
    parse_json,
)
from tablebreak.storage.files import first_free, replacing
from tablebreak.storage.notice import Notice, Notify

_MAX_BYTES = 4_000_000

T = TypeVar("T", bound=msgspec.Struct)


class Store(Generic[T]):
    """`value` changes at once. The file follows on another thread, so no frame waits for a disk.

    `notify` receives anything that the player should know, and may be called from that thread.
    """

    def __init__(
        self,
        path: Path,
        kind: type[T],
        notify: Notify,
        file_format: int = 1,
        upgrade: Callable[[dict[str, Any]], dict[str, Any]] = dict,
    ) -> None:
        """`upgrade` brings the fields of a file in any older format up to `file_format`."""
        self._path, self._kind, self._notify = path, kind, notify
        self._format, self._upgrade = file_format, upgrade
        self._writer = ThreadPoolExecutor(1)
        self._unsaved: list[Callable[[T], T]] = []
        self._notified, self._last_news = False, ""
        try:
            self.value = self._read()
        except OSError as error:
            self.value = kind()
            self._cannot_save(error)

    def update(self, change: Callable[[T], T]) -> None:
        self.value = change(self.value)
        self._writer.submit(self._write, change)

    def prepare(self) -> None:
        """Get ready to write, in the background, so that the first write holds up no frame."""
        self._writer.submit(import_module, "filelock")

    def close(self) -> None:
        """Waits for the last write, and tries once more whatever could not be written."""
        self._writer.shutdown()
        if self._unsaved:
            self._write(self._unsaved.pop())

    def _write(self, change: Callable[[T], T]) -> None:
        """Apply changes to the file as it is now, since another copy may have written to it."""
        from filelock import FileLock  # slow to import, and not needed for the first frame

        self._unsaved.append(change)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_name(f".{self._path.stem}.lock"), timeout=5):
                value = self._read()
                for each in self._unsaved:
                    value = each(value)
                self._save(value)
        except OSError as error:
            self._cannot_save(error)
        else:
            self._unsaved.clear()

    def _save(self, value: T) -> None:
        fields = {"format": self._format, **msgspec.to_builtins(value)}
        with replacing(_writable(self._path)) as draft:
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(fields)) + b"\n")

    def _read(self) -> T:
        """Raises OSError if there is a file that can be neither read nor moved aside."""
        try:
            fields = self._parse()
        except (FileNotFoundError, NotADirectoryError):
            return self._kind()
        except BadInputError as error:
            self._path.rename(aside := self._spare_name())
            news = f"{self._path.name} could not be read ({error}). It is kept as {aside}."
            self._notify(Notice(news, aside))
            return self._kind()
        faults: list[BadInputError] = []
        value = self._convert(_valid_part(fields, self._convert, faults))
        if faults:
            self._mend(value, faults)
        return value

    def _mend(self, value: T, faults: list[BadInputError]) -> None:
        """Write the file without its bad values, but only once a copy of it is safe."""
        more = f" and {len(faults) - 1} more" if faults[1:] else ""
        news = f"{self._path.name} has a bad value ({faults[0]}){more}. The rest is in use."
        aside = self._path
        with suppress(OSError):
            _writable(self._path)
            with replacing(aside := self._spare_name()) as draft:
                draft.write_bytes(self._path.read_bytes())
            self._save(value)
            news += f" The old file is kept as {aside}."
        if news != self._last_news:  # a file that cannot be mended is read again at each change
            self._notify(Notice(news, aside))
        self._last_news = news

    def _spare_name(self) -> Path:
        return first_free(self._path.parent, f"{self._path.stem}-unreadable", ".json")

    def _parse(self) -> dict[str, Any]:
        if self._path.stat().st_size > _MAX_BYTES:
            raise BadInputError(f"is over {_MAX_BYTES:,} bytes")
        fields = lower_keys(parse_json(as_text(self._path.read_bytes()), dict[str, Any]))
        check_format(fields.pop("format", self._format), self._format)
        return dict(fields)

    def _convert(self, fields: dict[str, Any]) -> T:
        return converted(lower_choices(self._upgrade(fields), type_info(self._kind)), self._kind)

    def _cannot_save(self, error: OSError) -> None:
        if not self._notified:
            self._notified = True
            cause = error.strerror or "it is in use"
            news = f"Cannot use {self._path} ({cause}). Changes last until you quit."
            self._notify(Notice(news, self._path))


def _writable(path: Path) -> Path:
    """Replacing a file would ignore that it is read-only, or a link to one kept elsewhere."""
    if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "it is read-only")
    return path.resolve()


def _valid_part(
    fields: dict[str, Any], check: Callable[[dict[str, Any]], object], faults: list[BadInputError]
) -> dict[str, Any]:
    """`fields` without each value that `check` refuses. Their errors are added to `faults`."""
    with suppress(BadInputError):
        check(fields)
        return fields
    kept = {}
    for key, value in fields.items():
        try:
            check({key: {} if isinstance(value, dict) else value})
        except BadInputError as error:
            faults.append(error)
        else:
            inner = partial(_check_within, check, key)
            kept[key] = _valid_part(value, inner, faults) if isinstance(value, dict) else value
    return kept


def _check_within(check: Callable[[dict[str, Any]], object], key: str, part: object) -> None:
    check({key: part})
