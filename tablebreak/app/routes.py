"""Where a screen can ask to go, through `Shell.go`. The navigator builds the screens."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from tablebreak.games.contract import Setup
from tablebreak.games.fall.level import Level
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import AnyReplay

if TYPE_CHECKING:
    from tablebreak.storage.drills import Drill


class Route(Struct, frozen=True):
    pass


class MainMenu(Route, frozen=True):
    pass


class NewGame(Route, frozen=True):
    setup: Setup


class ResumeGame(Route, frozen=True):
    recording: Recording
    under_way: tuple[Any, float] | None = None  # a command to take over, and the seconds into it


class RaceRun(Route, frozen=True):
    replay: AnyReplay


class LevelMenu(Route, frozen=True):
    played: Level | None = None


class LevelEditor(Route, frozen=True):
    level: Level | None = None


class PracticeMenu(Route, frozen=True):
    pass


class PlayDrill(Route, frozen=True):
    drill: "Drill"


class StatisticsPanel(Route, frozen=True):
    pass


class ReplayMenu(Route, frozen=True):
    unfinished: bool = False  # list only the games that can be continued


class SlowMotion(Route, frozen=True):
    replay: AnyReplay


class ReviewGame(Route, frozen=True):
    replay: AnyReplay
    own: Recording | None = None  # its place in the library


class OpenFile(Route, frozen=True):
    path: Path
