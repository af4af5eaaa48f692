"""Builds the screen for each route, so that screens need not import each other.

Few screens are needed at launch, so each is imported when it is first opened.
"""

from typing import Any

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.game_screen import GameScreen
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.games import CUE_GAMES, GAMES, REGULATION_GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.fall.rules import VectorFall


def navigate(shell: Shell, route: routes.Route) -> None:
    if (screen := _overlay(shell, route)) is not None:
        shell.push(screen)
    elif isinstance(route, routes.OpenFile):
        from tablebreak.app.open_file import open_file

        open_file(shell, route.path)
    else:
        shell.show(_destination(shell, route))


def game_screen(shell: Shell, setup: Setup) -> GameScreen[Any]:
    if setup.game in REGULATION_GAMES and len(setup.seats) == 1:
        from tablebreak.app.practice.free_table import FreeTableScreen

        options = replace(GAMES[setup.game].options(setup), best_of=1)
        return FreeTableScreen(shell, replace(setup, options=options))
    if setup.game in CUE_GAMES:
        return CueScreen(shell, setup)
    if setup.game == VectorFall.name:
        from tablebreak.app.fall.level_screen import fall_screen

        return fall_screen(shell, setup)
    raise ValueError(f"no screen plays {setup.game}")


def _overlay(shell: Shell, route: routes.Route) -> Screen | None:
    """The screen of a route that leaves the others waiting beneath it."""
    match route:
        case routes.PracticeMenu():
            from tablebreak.app.practice.menu import PracticeMenuScreen

            return PracticeMenuScreen(shell)
        case routes.StatisticsPanel():
            from tablebreak.app.coach.statistics_screen import StatisticsScreen

            return StatisticsScreen(shell)
        case routes.ReplayMenu(unfinished):
            from tablebreak.app.replays.replay_list import ReplayListScreen

            return ReplayListScreen(shell, unfinished=unfinished)
        case routes.SlowMotion(replay):
            from tablebreak.app.replays.viewer import SlowMotionScreen

            return SlowMotionScreen(shell, replay)
        case routes.ReviewGame(replay, own):
            from tablebreak.app.coach.review import ReviewScreen

            return ReviewScreen(shell, replay, own)
    return None


def _destination(shell: Shell, route: routes.Route) -> Screen:
    """The screen of a route that replaces all others."""
    match route:
        case routes.MainMenu():
            return MainMenuScreen(shell)
        case routes.NewGame(setup):
            return game_screen(shell, setup)
        case routes.ResumeGame(recording, under_way):
            screen = game_screen(shell, recording.replay.setup)
            screen.resume(recording)
            if under_way:
                screen.take_over(*under_way)
            return screen
        case routes.RaceRun(replay):
            from tablebreak.app.fall.level_screen import race_screen

            return race_screen(shell, replay)
        case routes.LevelMenu(played):
            from tablebreak.app.fall.level_select import LevelSelectScreen

            return LevelSelectScreen(shell, played)
        case routes.LevelEditor(level):
            from tablebreak.app.fall.editor import EditorScreen

            return EditorScreen(shell, level)
        case routes.PlayDrill(drill):
            from tablebreak.app.practice.drill import DrillScreen

            return DrillScreen(shell, drill)
    raise ValueError(f"no screen shows {route}")
