"""The player's own levels, and drafts of those with unsaved changes."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unicodedata import category

from tablebreak.errors import BadInputError, shown
from tablebreak.games.fall.level import Level
from tablebreak.storage.fall.level_file import level_as_text, read_level
from tablebreak.storage.files import first_free, newest_first, replacing
from tablebreak.storage.folders import data_folder
from tablebreak.storage.notice import Notice, Notify


class UserLevels:
    """Each editing session has its own draft file, so no work is ever overwritten."""

    def __init__(self, notify: Notify) -> None:
        self._notify, self._notified = notify, False
        self._folder = data_folder() / "levels"
        self._drafts = self._folder / "drafts"
        self._writer = ThreadPoolExecutor(1)
        self.take_up(None)

    def saved(self) -> list[Path]:
        return sorted(newest_first(self._folder, ".toml"))

    def drafts(self) -> list[Path]:
        """The draft files, the newest first."""
        self._writer.submit(int).result()  # after whatever is being written
        return newest_first(self._drafts, ".toml")

    def is_draft(self, path: Path) -> bool:
        return path.parent == self._drafts

    def describe(self, path: Path) -> str:
        if not self.is_draft(path):
            return shown(path.name)
        try:
            level = read_level(path, playable=False)
        except BadInputError:
            return "a draft that cannot be read"
        return f"{level.name} (unsaved; stars: {len(level.stars)})"

    def take_up(self, path: Path | None) -> None:
        """Work on a draft, on a saved level, or on something new."""
        drafted = path is not None and self.is_draft(path)
        self._home = None if drafted else path
        self._draft = path if path and drafted else self._drafts / f"{secrets.token_hex(6)}.toml"

    def keep_draft(self, level: Level | None) -> None:
        """Write the draft in the background. None deletes it, as nothing is unsaved."""
        self._writer.submit(self._write_draft, self._draft, level)

    def save(self, level: Level) -> Path:
        """Save over its own file or, if it is new or renamed, to a free name. Raises OSError."""
        stem, path = _stem(level.name), self._home
        if path is None or path.stem.rpartition("-")[0] != stem:
            # The number also keeps clear of the names that Windows reserves, such as "con".
            path = first_free(self._folder, stem, ".toml")
        _write(path, level)
        self._home = path
        self.keep_draft(None)
        return path

    def close(self) -> None:
        self._writer.shutdown()

    def _write_draft(self, path: Path, level: Level | None) -> None:
        try:
            if level:
                _write(path, level)
            else:
                path.unlink(missing_ok=True)
        except OSError as error:
            if not self._notified:
                self._notified = True
                news = f"Cannot keep a draft in {path.parent} ({error.strerror})."
                self._notify(Notice(news, path.parent))


def _stem(name: str) -> str:
    """A file name from a level's name: its letters, accents and digits, in any script."""
    kept = "".join(each if category(each)[0] in "LMN" else " " for each in name.lower())
    return "-".join(kept.split()) or "level"


def _write(path: Path, level: Level) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(level_as_text(level), encoding="utf-8")
