"""The list of replays. Only the files on the page are read, so their number does not matter."""

import math
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from tablebreak.app import routes
from tablebreak.app.panel import Choices, PanelScreen
from tablebreak.app.replays.viewer import ViewerScreen
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.errors import BadInputError
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.form import Form
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.replays.replay_list import (
    Entry,
    ReplayList,
    entry_of,
    list_layout,
    replay_list_scene,
)
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.library import MAX_UNLISTED
from tablebreak.storage.notice import Notice

_UNFINISHED = "unfinished"
_TITLES = {name: each.title for name, each in PRESENTERS.items()}
_GAME_FILTER = Choices("", {None: "All games", **_TITLES, _UNFINISHED: "Unfinished"})
_READING_BUDGET = 0.004  # seconds of each frame


class ReplayListScreen(Screen):
    title = "Replays"
    help_topic = HelpTopic.REPLAYS
    _paths: list[Path]
    _search: Future[list[Path]] | None  # a longer list, which another thread is making

    def __init__(self, shell: Shell, *, unfinished: bool = False) -> None:
        super().__init__(shell)
        self._game = _UNFINISHED if unfinished else None
        self._list_paths()
        self._first = 0  # a replay on the page, which stays in view when the window is resized
        self._page_size = len(list_layout(shell.viewport).cards)  # as last drawn
        self._entries: dict[Path, Entry] = {}
        self._seen = False  # the page comes first, since one long replay takes a few frames to read

    def scene(self, viewport: Viewport) -> Scene:
        self._seen, self._page_size = True, len(list_layout(viewport).cards)
        entries = tuple(map(self._entries.get, self._shown))
        game_filter = _GAME_FILTER.words[self._game]
        listing = ReplayList(
            entries,
            self._page,
            self._pages,
            len(self._paths),
            game_filter,
            self._game == _UNFINISHED,
        )
        return replay_list_scene(listing, viewport)

    def update(self, seconds: float) -> None:
        if self._search and self._search.done():
            self._paths, self._search = self._search.result(), None
        if self.filled or not self._seen:
            return
        began, shown = time.perf_counter(), self._shown
        self._entries = {path: self._entries[path] for path in shown if path in self._entries}
        for path in shown:
            if path not in self._entries and time.perf_counter() - began < _READING_BUDGET:
                self._entries[path] = self._entry(path)

    def act(self, action: Action) -> None:
        if action in (Action.PREVIOUS, Action.UNDO):
            self._show_page(self._page - 1)
        elif action in (Action.NEXT, Action.REDO):
            self._show_page(self._page + 1)
        else:
            super().act(action)

    def activate(self, control: str) -> None:
        verb, _, number = control.partition(" ")
        if not number:
            self.adjust(control, 1)
        elif int(number) < len(self._shown):  # a resize may have turned the page since it was drawn
            path = self._shown[int(number)]
            if verb == "delete":
                self.shell.push(_DeleteScreen(self, path, self._entry(path)))
            else:
                self._open(path)

    def adjust(self, control: str, steps: int) -> None:
        if control == "page":
            self._show_page(self._page + steps)
        else:
            self._game, self._first = _GAME_FILTER.stepped(self._game, steps), 0
            self._list_paths()

    def slide(self, control: str, share: float, *, released: bool) -> None:
        if control == "page":
            self._show_page(round(share * (self._pages - 1)))
        else:
            super().slide(control, share, released=released)

    @property
    def filled(self) -> bool:
        """Whether every card on the page has been read."""
        return all(path in self._entries for path in self._shown)

    def delete(self, path: Path) -> None:
        self.shell.library.delete(path)
        self._list_paths()

    def _list_paths(self) -> None:
        library = self.shell.library
        self._search = None
        if self._game != _UNFINISHED:
            self._paths = library.paths(self._game)
            return
        self._paths = list(library.unfinished_paths(MAX_UNLISTED))
        # To find the rest, every file must be opened, and no frame should wait for that.
        searcher = ThreadPoolExecutor(1)
        self._search = searcher.submit(lambda: list(library.unfinished_paths()))
        searcher.shutdown(wait=False)

    @property
    def _pages(self) -> int:
        return max(math.ceil(len(self._paths) / self._page_size), 1)

    @property
    def _page(self) -> int:
        return min(self._first // self._page_size, self._pages - 1)

    @property
    def _shown(self) -> list[Path]:
        first = self._page * self._page_size
        return self._paths[first : first + self._page_size]

    def _show_page(self, page: int) -> None:
        self._first = page % self._pages * self._page_size

    def _entry(self, path: Path) -> Entry:
        try:
            return entry_of(self.shell.library.open(path).replay)
        except BadInputError:
            return Entry("Unreadable", "Open it to see why", (path.name,))

    def _open(self, path: Path) -> None:
        try:
            recording = self.shell.library.open(path)
        except BadInputError as error:
            self.shell.notices.say(Notice(str(error), path))
            return
        if self._game == _UNFINISHED:
            self.shell.go(routes.ResumeGame(recording))
        else:
            self.shell.push(ViewerScreen(self.shell, recording.replay, recording))


class _DeleteScreen(PanelScreen):
    def __init__(self, listing: ReplayListScreen, path: Path, entry: Entry) -> None:
        super().__init__(listing.shell)
        self._listing, self._path, self._entry = listing, path, entry

    def form(self) -> Form:
        entry = self._entry
        what = " · ".join(filter(None, (entry.title, *entry.details, entry.day)))
        buttons = Button(Action.BACK, "Keep", primary=True), Button("delete", "Delete")
        return Form("Delete this replay?", f"{what}\nIt cannot be brought back.", buttons=buttons)

    def activate(self, control: str) -> None:
        self._listing.delete(self._path)
        self.shell.pop()
