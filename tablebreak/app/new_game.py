"""From a game's name to its screen."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.fall.screen import FallScreen
from tablebreak.app.game_screen import GameScreen
from tablebreak.app.shell import Shell
from tablebreak.games import GAMES
from tablebreak.games.contract import HUMAN, Setup, fresh_seed
from tablebreak.games.cue.regulation import RegulationGame
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.storage.library import Recording
from tablebreak.storage.settings import Company, Settings


def _fall_screen(shell: Shell, setup: Setup) -> FallScreen:
    if setup.level is None:
        return FallScreen(shell, setup)
    from tablebreak.app.fall.level_screen import LevelScreen  # not needed at launch

    return LevelScreen(shell, setup)


# Any game that is not here is a cue game.
_SCREENS: dict[str, Callable[[Shell, Setup], GameScreen[Any]]] = {"vector-fall": _fall_screen}


def company(game: str, settings: Settings) -> Company:
    if GAMES[game].max_players == 1:
        return "none"
    return dict(settings.company).get(game, PRESENTERS[game].company)


def match_options(game: str) -> tuple[str, ...]:
    """The settings that a game's set-up takes, by the name that both give them."""
    if not isinstance(GAMES[game], RegulationGame):
        return ()
    return ("best_of", "reds", "miss_rule") if game == "snooker" else ("best_of",)


def new_setup(
    game: str, settings: Settings, opponent: str | None = None, seed: int | None = None
) -> Setup:
    """`opponent` is a level, "human" or "none". What is not given comes from the settings."""
    opponent = opponent or company(game, settings)
    seats = {"none": (), "ai": (settings.opponent,)}.get(opponent, (opponent,))
    rules = {name: getattr(settings, name) for name in match_options(game)}
    return Setup(game, (HUMAN, *seats), fresh_seed() if seed is None else seed, **rules)


def game_screen(shell: Shell, setup: Setup) -> GameScreen[Any]:
    if len(setup.players) == 1 and isinstance(GAMES[setup.game], RegulationGame):
        from tablebreak.app.practice.free_table import FreeTableScreen  # not needed at launch

        return FreeTableScreen(shell, replace(setup, best_of=1))
    return _SCREENS.get(setup.game, CueScreen)(shell, setup)


def resumed_screen(shell: Shell, recording: Recording) -> GameScreen[Any]:
    screen = game_screen(shell, recording.replay.setup)
    screen.resume(recording)
    return screen
