"""The ways from one screen to another.

Screens lead to each other in circles, and few are needed at launch. So each is imported here, when
it is first opened.
"""

from collections.abc import Callable

from tablebreak.app.shell import Shell
from tablebreak.games.fall.level import Level
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import AnyReplay


def main_menu(shell: Shell) -> None:
    from tablebreak.app.menus.main_menu import MainMenuScreen

    shell.show(MainMenuScreen(shell))


def leave(shell: Shell) -> None:
    if may_leave(shell):
        shell.quit()


def may_leave(shell: Shell) -> bool:
    """Not while a game cannot be saved: then the player is asked."""
    if not shell.screens or shell.library.flush():
        return True
    from tablebreak.app.menus.unsaved import UnsavedScreen

    if isinstance(shell.top, UnsavedScreen):
        shell.notices.say("It still cannot be saved.")
    else:
        shell.push(UnsavedScreen(shell))
    return False


def levels(shell: Shell, played: Level | None = None) -> None:
    from tablebreak.app.fall.level_select import LevelSelectScreen

    shell.show(LevelSelectScreen(shell, played))


def editor(shell: Shell, level: Level | None = None) -> None:
    from tablebreak.app.fall.editor import EditorScreen

    shell.show(EditorScreen(shell, level))


def practice(shell: Shell) -> None:
    from tablebreak.app.practice.menu import PracticeMenuScreen

    shell.push(PracticeMenuScreen(shell))


def statistics(shell: Shell) -> None:
    from tablebreak.app.coach.statistics_screen import StatisticsScreen

    shell.push(StatisticsScreen(shell))


def replays(shell: Shell, after_deleting: Callable[[], None]) -> None:
    from tablebreak.app.replays.replay_list import ReplayListScreen

    shell.push(ReplayListScreen(shell, after_deleting))


def slow_motion(shell: Shell, replay: AnyReplay) -> None:
    from tablebreak.app.replays.viewer import SlowMotionScreen

    shell.push(SlowMotionScreen(shell, replay))


def review(shell: Shell, replay: AnyReplay, own: Recording | None = None) -> None:
    from tablebreak.app.coach.review import ReviewScreen

    shell.push(ReviewScreen(shell, replay, own))
