"""From a file, dropped on the window or named on the command line, to its screen."""

from pathlib import Path

from tablebreak.app.fall.level_screen import LevelScreen
from tablebreak.app.practice.free_table import FreeTableScreen
from tablebreak.app.replays.viewer import ViewerScreen
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.errors import BadInputError
from tablebreak.games.fall.level import Level
from tablebreak.games.fall.rules import level_setup
from tablebreak.storage.documents import Document, read_document
from tablebreak.storage.notice import Notice
from tablebreak.storage.positions import Position


def screen_for(shell: Shell, document: Document) -> Screen:
    if isinstance(document, Level):
        return LevelScreen(shell, level_setup(document))
    if isinstance(document, Position):
        return FreeTableScreen.at(shell, document)
    return ViewerScreen(shell, document)


def open_file(shell: Shell, path: Path) -> None:
    """A replay opens over any game, which waits beneath. A bad file changes nothing."""
    try:
        screen = screen_for(shell, read_document(path))
    except BadInputError as error:
        shell.notices.say(Notice(str(error), path).brief)  # the player knows where it is
        return
    if not isinstance(screen, ViewerScreen):
        shell.show(screen)
        return
    if isinstance(shell.top, ViewerScreen):
        shell.pop()
    shell.push(screen)
