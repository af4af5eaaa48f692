"""Any file that can be photographed or filmed, as a timeline."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from tablebreak.capture.take import Take
from tablebreak.errors import BadInputError
from tablebreak.games.contract import HUMAN, IllegalCommandError, Setup
from tablebreak.games.fall.level import Level
from tablebreak.games.fall.rules import Run, VectorFall
from tablebreak.history.fall.level_file import holds_a_level, read_level
from tablebreak.history.positions import read_position
from tablebreak.history.replay import AnyReplay, Replay
from tablebreak.history.replay_file import read_replay
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.timeline import AnyTimeline, Timeline


def _position(path: Path) -> AnyReplay:
    """With its shot, if it has one."""
    game, state, strike = read_position(path)
    presenter, setup = PRESENTERS[game.name], Setup(game.name, (HUMAN, HUMAN))
    opening = replace(presenter.opening(setup), state=state)
    try:
        return Take(setup, opening, strike).played() if strike else Replay(setup, opening)
    except IllegalCommandError as error:
        raise BadInputError(f"{path}: shot: {error}") from None


def level_timeline(level: Level) -> AnyTimeline:
    """With its run for gold, if it has one."""
    setup = Setup(VectorFall.name, level=level)
    opening = PRESENTERS[setup.game].opening(setup)
    if level.gold and level.gold.steers:
        return Timeline(Take(setup, opening, Run(level.gold.steers)).played())
    return Timeline(Replay(setup, opening))


# By the ending of the name. Any other file is taken for a replay.
_READERS: dict[str, Callable[[Path], AnyReplay]] = {".toml": _position}


def read_timeline(path: Path) -> AnyTimeline:
    """Raises BadInputError."""
    if holds_a_level(path):
        return level_timeline(read_level(path))
    return Timeline(_READERS.get(path.suffix.lower(), read_replay)(path))
