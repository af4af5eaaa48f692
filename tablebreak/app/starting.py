"""From a game's name to its screen."""

from collections.abc import Callable
from typing import Any

from tablebreak.app.cue_screen import CueScreen
from tablebreak.app.fall.screen import FallScreen
from tablebreak.app.game_screen import GameScreen, fresh_seed
from tablebreak.app.shell import Shell
from tablebreak.games.contract import HUMAN, Setup
from tablebreak.history.library import Recording
from tablebreak.history.settings import Company, Settings
from tablebreak.scene.presenters import PRESENTERS

# Any game that is not here is a cue game.
_SCREENS: dict[str, Callable[[Shell, Setup], GameScreen[Any]]] = {"vector-fall": FallScreen}


def company(game: str, settings: Settings) -> Company:
    return dict(settings.company).get(game, PRESENTERS[game].company)


def new_setup(
    game: str, settings: Settings, opponent: str | None = None, seed: int | None = None
) -> Setup:
    """`opponent` is a level, "human" or "none". What is not given comes from the settings."""
    opponent = opponent or company(game, settings)
    seats = {"none": (), "ai": (settings.opponent,)}.get(opponent, (opponent,))
    return Setup(game, (HUMAN, *seats), fresh_seed() if seed is None else seed)


def game_screen(shell: Shell, setup: Setup) -> GameScreen[Any]:
    return _SCREENS.get(setup.game, CueScreen)(shell, setup)


def resumed_screen(shell: Shell, recording: Recording) -> GameScreen[Any]:
    screen = game_screen(shell, recording.replay.setup)
    screen.resume(recording)
    return screen
