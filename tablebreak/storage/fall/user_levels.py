"""The player's own levels, and drafts of those with unsaved changes.

A file may also be changed by hand, or by another copy of the game. So none is written over or
deleted unless it still holds what the editor last saw in it.
"""

import hashlib
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from unicodedata import category
from urllib.parse import quote, unquote

from tablebreak.errors import BadInputError, shown
from tablebreak.games.fall.level import Level
from tablebreak.storage.fall.level_file import MAX_BYTES, level_as_text, parse_level, read_level
from tablebreak.storage.files import first_bytes, first_free, newest_first, replacing
from tablebreak.storage.folders import data_folder
from tablebreak.storage.notice import Notice, Notify

# A draft's first line names the saved file that it is a change to, and that file's digest.
_ORIGIN = re.compile(rb"# Unsaved changes to ([\w%.~-]+) \((\w+)\)")


class _File(NamedTuple):
    """A file as it was when the editor last read or wrote it."""

    path: Path
    digest: str

    @classmethod
    def holding(cls, path: Path, data: bytes) -> "_File":
        return cls(path, hashlib.sha256(data).hexdigest()[:16])

    @property
    def untouched(self) -> bool:
        return self == _File.holding(self.path, _contents(self.path))


class Saved(NamedTuple):
    path: Path
    spared: Path | None  # the level's own file, if saving over it would have lost something


def saved_levels() -> list[Path]:
    return sorted(newest_first(data_folder() / "levels", ".toml"))


def file_of(level: Level) -> Path | None:
    """The player's own file that holds that level."""
    return next((path for path in saved_levels() if _level_in(_contents(path)) == level), None)


class UserLevels:
    """The files of the level that is being edited: its own, once it is saved, and its draft."""

    def __init__(self, notify: Notify) -> None:
        self._notify, self._notified = notify, False
        self.folder = data_folder() / "levels"
        self._drafts = self.folder / "drafts"
        self._writer = ThreadPoolExecutor(1)
        self.stored: Level | None = None  # what the level's own file held when last seen
        self._home: _File | None = None
        self._draft: _File | None = None  # the writer's thread changes it

    def drafts(self) -> list[Path]:
        """The draft files, the newest first."""
        self._wait_for_writer()
        return newest_first(self._drafts, ".toml")

    def listed(self) -> list[Path]:
        """One file for each level. A draft stands in for the saved file that it changes."""
        drafts = self.drafts()
        origins = filter(None, (self._origin(_contents(path)) for path in drafts))
        drafted = {origin.path for origin in origins if origin.untouched}
        return drafts + [path for path in saved_levels() if path not in drafted]

    def describe(self, path: Path) -> str:
        if path.parent != self._drafts:
            return shown(path.name)
        level = _level_in(_contents(path))
        if level is None:
            return "a draft that cannot be read"
        return f"{level.name} (unsaved; stars: {len(level.stars)})"

    def start_new(self) -> None:
        self._wait_for_writer()
        self.stored = self._home = self._draft = None

    def open(self, path: Path) -> Level:
        """Work on a draft or a saved level, with its unsaved changes. Raises BadInputError."""
        file = _File.holding(path, _contents(path))
        path = next((each for each in self.drafts() if self._origin(_contents(each)) == file), path)
        data, level = _contents(path), read_level(path, playable=False)
        self.start_new()
        if path.parent != self._drafts:
            self.stored, self._home = level, file
        else:
            self._draft, self._home = _File.holding(path, data), self._origin(data)
            if self._home and self._home.untouched:
                self.stored = _level_in(_contents(self._home.path))
        return level

    def reload(self) -> Level | None:
        """The level in its own file, if that has been changed outside and can be read."""
        if self._home is None:
            return None
        data = _contents(self._home.path)
        now = _File.holding(self._home.path, data)
        if now == self._home or (level := _level_in(data)) is None:
            return None
        self.stored, self._home = level, now
        return level

    def keep_draft(self, level: Level | None) -> None:
        """Write the draft in the background. None deletes it, as nothing is unsaved."""
        self._writer.submit(self._write_draft, level, self._home)

    def save(self, level: Level) -> Saved:
        """Save to its own file, which follows a new name, or to a free name. Raises OSError."""
        home, stored = self._home, self.stored
        spared: Path | None = None
        if home and not (home.untouched and (level == stored or not _has_comments(home.path))):
            spared = home.path if home.path.exists() else None
            home = None
        if home is None or level != stored:
            same_name = stored and _stem(stored.name) == _stem(level.name)
            # The number also keeps clear of the names that Windows reserves, such as "con".
            free = first_free(self.folder, _stem(level.name), ".toml")
            written = _write(home.path if home and same_name else free, level_as_text(level))
            if home and not same_name:
                with suppress(OSError):
                    home.path.unlink()
            home = written
        self.stored, self._home = level, home
        self.keep_draft(None)
        return Saved(home.path, spared)

    def close(self) -> None:
        self._writer.shutdown()

    def _wait_for_writer(self) -> None:
        self._writer.submit(int).result()

    def _origin(self, draft: bytes) -> _File | None:
        if not (found := _ORIGIN.match(draft)):
            return None
        name = Path(unquote(found[1].decode(), errors="surrogateescape")).name
        return _File(self.folder / name, found[2].decode())

    def _write_draft(self, level: Level | None, home: _File | None) -> None:
        own = self._draft.path if self._draft and self._draft.untouched else None
        try:
            if level:
                text = level_as_text(level)
                if home:
                    name = quote(home.path.name, errors="surrogateescape")
                    text = f"# Unsaved changes to {name} ({home.digest})\n{text}"
                self._draft = _write(own or self._drafts / f"{secrets.token_hex(6)}.toml", text)
            elif own:
                own.unlink(missing_ok=True)
        except OSError as error:
            if not self._notified:
                self._notified = True
                news = f"Cannot keep a draft in {self._drafts} ({error.strerror})."
                self._notify(Notice(news, self._drafts))


def _contents(path: Path) -> bytes:
    """Empty if the file cannot be read."""
    try:
        return first_bytes(path, MAX_BYTES + 1)
    except BadInputError:
        return b""


def _level_in(data: bytes) -> Level | None:
    try:
        return parse_level(data) if 0 < len(data) <= MAX_BYTES else None
    except BadInputError:
        return None


def _has_comments(path: Path) -> bool:
    """A level has no place for comments, so writing it out again would drop them."""
    data = _contents(path)
    level = _level_in(data) or Level()
    return data.count(b"#") > (level.name + level.idea).count("#")


def _stem(name: str) -> str:
    """A file name from a level's name: its letters, accents and digits, in any script."""
    kept = "".join(each if category(each)[0] in "LMN" else " " for each in name.lower())
    return "-".join(kept.split()) or "level"


def _write(path: Path, text: str) -> _File:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_bytes(data := text.encode())
    return _File.holding(path, data)
