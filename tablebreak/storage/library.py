"""The player's replays, one file for each game. An unfinished game's replay is also its save.

A copy of the game only ever writes to a name that it made up itself, so copies need no lock.
"""

import errno
import os
import secrets
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

import msgspec

from tablebreak.errors import BadInputError, complain
from tablebreak.games import GAMES
from tablebreak.games.contract import Game
from tablebreak.storage.decoding import as_text, parse_json
from tablebreak.storage.files import newest_first, read_limited, replacing
from tablebreak.storage.notice import Notice, Notify, cannot_save
from tablebreak.storage.replay import AnyReplay
from tablebreak.storage.replay_file import encode_replay, is_unfinished, read_replay

_RESERVE = 2**20  # bytes set aside, and given up when the disk fills: room for some 500 shots
MAX_UNLISTED = 50  # files that the menu looks into for an unfinished game
_MAX_LISTED = 200
_RETRY = 2.0  # seconds
_ABANDONED = 3600.0  # seconds after which a draft must be that of a copy that was killed

_FileId = tuple[int, int, int]


class Recording:
    """A game's replay as it now stands, and the file that follows it."""

    def __init__(self, replay: AnyReplay, path: Path | None = None, file_id: _FileId | None = None):
        self.replay = replay
        self.path = path  # None until it is first saved
        self._file_when_read = file_id  # the file as it was when read, until it has been taken over
        self._encoded: list[tuple[object, bytes]] = []

    def write(self, replay: AnyReplay) -> None:
        assert self.path
        if self._file_when_read:
            self._take_over(self.path)
        known = self._encoded[: len(replay.steps)]
        while known and known[-1][0] is not replay.steps[len(known) - 1]:
            known.pop()
        self._encoded = known + [
            (step, msgspec.json.encode(step)) for step in replay.steps[len(known) :]
        ]
        with replacing(self.path) as draft:
            draft.write_bytes(encode_replay(replay, (line for _, line in self._encoded)))

    def _take_over(self, old: Path) -> None:
        """If another copy has played on in the file, it is left alone, and both games are kept."""
        mine = _new_path(old.parent, self.replay)
        with suppress(FileNotFoundError):
            old.rename(mine)
            if _file_id(mine) != self._file_when_read:
                mine = _new_path(old.parent, self.replay)
        self.path, self._file_when_read = mine, None


class Library:
    """Files are written on another thread, so no frame waits for a disk.

    `notify` receives anything that the player should know, and may be called from that thread.
    """

    def __init__(self, folder: Path, notify: Notify) -> None:
        self.folder, self._notify = folder, notify
        self._order = folder.with_name("unfinished.json")
        self._writer = ThreadPoolExecutor(1)
        self._lock = threading.Lock()
        self._unsaved: dict[Recording, AnyReplay] = {}
        self._retry_at: float | None = None
        self._prepared = False
        self.deletions = 0  # counts them, so that a menu can tell when to look again
        self.fault: str | None = None  # why a game is not on the disk, while that is so

    def save(self, recording: Recording) -> None:
        recording.path = recording.path or _new_path(self.folder, recording.replay)
        with self._lock:
            self._unsaved.pop(recording, None)  # so that it counts as the last played
            self._unsaved[recording] = recording.replay
        self._writer.submit(self._write_all)

    def update(self) -> None:
        """Now and then, try again what could not be written."""
        if self._retry_at and time.monotonic() > self._retry_at:
            self._retry_at = None
            self._writer.submit(self._write_all)

    def flush(self) -> bool:
        """Waits until all is written, or has failed once more. Returns whether it was written."""
        self._writer.submit(self._write_all).result()
        return not self.fault

    def close(self) -> None:
        self._writer.shutdown()
        self._write_all()
        if self.fault:
            complain(f"{self.fault} Its latest shots are lost.")

    def paths(self, game: str | None = None) -> list[Path]:
        """The replays' files, the newest first. None is opened."""
        waiting = self._waiting()
        paths = dict.fromkeys([*reversed(waiting), *newest_first(self.folder, ".json")])
        return [path for path in paths if not game or _game_of(path) is GAMES[game]]

    def open(self, path: Path) -> Recording:
        """A recording that goes on in the same file. Raises BadInputError."""
        if waiting := self._waiting().get(path):
            return waiting
        file_id = None
        with suppress(OSError):  # reading it will say what is wrong
            file_id = _file_id(path)
        return Recording(read_replay(path), path, file_id)

    def unfinished_paths(self, most_unlisted: int | None = None) -> Iterator[Path]:
        """Every game that can be continued, the last played first.

        File times change with copying and with the clock, so the order is kept in a list. Files
        that are not in it come after, and `most_unlisted` bounds how many of those are looked at.
        """
        waiting = self._waiting()
        listed = dict.fromkeys(
            [*reversed(waiting), *(self.folder / name for name in self._played())]
        )
        others = (path for path in newest_first(self.folder, ".json") if path not in listed)
        for path in chain(listed, islice(others, most_unlisted)):
            if recording := waiting.get(path):
                if _can_continue(recording.replay):
                    yield path
            elif (game := _game_of(path)) and game.turn_based and is_unfinished(path, game):
                yield path

    def unfinished(self) -> Recording | None:
        """The game that Continue offers."""
        for path in self.unfinished_paths(MAX_UNLISTED):
            with suppress(BadInputError):
                return self.open(path)
        return None

    def delete(self, path: Path) -> None:
        self.flush()
        self.deletions += 1
        with self._lock:
            self._unsaved = {each: r for each, r in self._unsaved.items() if each.path != path}
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self._notify(Notice(f"Cannot delete {path} ({error.strerror}).", path))

    def _waiting(self) -> dict[Path, Recording]:
        with self._lock:
            return {each.path: each for each in self._unsaved if each.path}

    def _played(self) -> list[str]:
        """The names of the unfinished games' files, the last played first."""
        try:
            names: list[str] = parse_json(as_text(read_limited(self._order, _RESERVE)), list[str])
        except BadInputError:
            return []
        return [name for name in names if Path(name).name == name and name.isprintable()]

    def _note_played(self, path: Path, replay: AnyReplay) -> None:
        before = self._played()
        others = [name for name in before if name != path.name and (self.folder / name).exists()]
        names = [path.name] * _can_continue(replay) + others[:_MAX_LISTED]
        if names != before:
            with replacing(self._order) as draft:
                draft.write_bytes(msgspec.json.encode(names))

    def _write_all(self) -> None:
        with self._lock:
            due = list(self._unsaved.items())
        try:
            for recording, replay in due:
                self._write(recording, replay)
                with self._lock:
                    if self._unsaved.get(recording) is replay:
                        del self._unsaved[recording]
        except OSError as error:
            self._retry_at = time.monotonic() + _RETRY
            fault = cannot_save("game", self.folder, error).text
            if not self.fault:
                news = f"{fault} It will be saved as soon as that is put right."
                self._notify(Notice(news, self.folder, topic="saving"))
            self.fault = fault
        else:
            if self.fault and due:
                self._notify(Notice("The game is saved again.", topic="saving"))
            self.fault = None

    def _write(self, recording: Recording, replay: AnyReplay) -> None:
        assert recording.path
        self.folder.mkdir(parents=True, exist_ok=True)
        reserve = self.folder / ".reserve"
        try:
            recording.write(replay)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT) or not reserve.exists():
                raise
            reserve.unlink()
            self._prepared = True
            recording.write(replay)
            self._notify("The disk is full. The game is saved, but please make some room.")
        with suppress(OSError):  # the game itself is safe, and the order is only a convenience
            self._note_played(recording.path, replay)
        if not self._prepared:
            self._prepared = True
            with suppress(OSError):
                self._clean_up(reserve)

    def _clean_up(self, reserve: Path) -> None:
        for draft in self.folder.glob(".*.part"):
            if time.time() - draft.stat().st_mtime > _ABANDONED:
                draft.unlink()
        if not reserve.exists():
            with replacing(reserve) as draft:
                draft.write_bytes(os.urandom(_RESERVE))  # which no file system can compress


def _new_path(folder: Path, replay: AnyReplay) -> Path:
    when = replay.started.astimezone().strftime("%Y-%m-%d-%H%M")
    return folder / f"{when}-{replay.game.name}-{secrets.token_hex(4)}.json"


def _game_of(path: Path) -> Game[Any, Any] | None:
    """Read from the file's name."""
    return next((game for name, game in GAMES.items() if f"-{name}-" in path.name), None)


def _can_continue(replay: AnyReplay) -> bool:
    return replay.game.turn_based and not replay.status.over


def _file_id(path: Path) -> _FileId:
    facts = path.stat()
    return facts.st_ino, facts.st_mtime_ns, facts.st_size
