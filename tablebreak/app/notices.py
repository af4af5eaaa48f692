"""Messages for the player, one at a time, each shown for long enough to read.

The newest is shown at once. One that it interrupts comes back after it, unless it had been read.
"""

import sys
from collections import deque
from pathlib import Path
from threading import Thread

import click

from tablebreak.scene.easing import FADE, smooth
from tablebreak.scene.notices import NoticeMoment
from tablebreak.storage.notice import Notice

_READING_SPEED = 18  # characters a second
_MARGIN = 0.75  # seconds before the reading starts, and again after it ends
_TO_REACH_BUTTON = 4.0  # seconds


class Notices:
    def __init__(self) -> None:
        self._said: deque[Notice] = deque()
        self._unread: list[Notice] = []  # the newest last
        self.current: Notice | None = None
        self._age = self._left = 0.0  # seconds
        self.progress: str | None = None  # of a long job, shown while there is nothing else

    def say(self, notice: str | Notice) -> None:
        """Safe from any thread."""
        self._said.append(Notice(notice) if isinstance(notice, str) else notice)

    def withdraw(self, text: str) -> None:
        """Take down a notice that is no longer true."""
        self.update(0.0)
        self._unread = [each for each in self._unread if each.text != text]
        if self.current and self.current.text == text:
            self.current = None

    @property
    def shown(self) -> NoticeMoment | None:
        if not (notice := self.current):
            progress = self.progress  # read once, since another thread sets it
            return NoticeMoment(progress) if progress else None
        # One that stays for its button goes through its pages again.
        read = (self._age % _duration(notice) - _MARGIN) * _READING_SPEED
        opacity = smooth(min(self._age, self._left) / FADE)
        return NoticeMoment(notice.brief, int(read), opacity, notice.folder is not None)

    def update(self, seconds: float) -> None:
        self._age, self._left = self._age + seconds, self._left - seconds
        if self._left <= 0.0:
            self.current = None
        while self._said:
            new, old = self._said.popleft(), self.current
            if old and self._age < len(old.brief) / _READING_SPEED:
                self._unread.append(old)
            self._unread = [each for each in self._unread if not _replaces(new, each)]
            self._show(new, age=min(self._age, FADE) if old else 0.0)
        if self._unread and not self.current:
            self._show(self._unread.pop(), age=0.0)

    def keep(self) -> None:
        """The player may be on the way to the notice's button, so it must not go yet."""
        if self.current and self.current.folder:
            self._left = max(self._left, _TO_REACH_BUTTON)

    def press_button(self) -> None:
        if self.current and self.current.folder:
            self.open_folder(self.current.folder)
            self.current = None

    def open_folder(self, folder: Path) -> None:
        """On a thread that is never waited for, since a file manager may take any time."""
        Thread(target=self._launch, args=(folder.absolute(),), daemon=True).start()

    def _launch(self, folder: Path) -> None:
        # Only waiting tells whether xdg-open failed. On macOS it would last until Finder quits.
        if click.launch(str(folder), wait=sys.platform == "linux"):
            self.say(f"Cannot open the folder {folder}")

    def _show(self, notice: Notice, age: float) -> None:
        self.current, self._age = notice, age
        self._left = _duration(notice) - age + (_TO_REACH_BUTTON if notice.folder else 0.0)


def _duration(notice: Notice) -> float:
    return 2 * _MARGIN + len(notice.brief) / _READING_SPEED


def _replaces(new: Notice, old: Notice) -> bool:
    return (new.topic or new.text) == (old.topic or old.text)
