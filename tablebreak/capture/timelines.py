"""Timelines of replays, levels and positions, for screenshots and video export."""

from pathlib import Path

from msgspec.structs import replace

from tablebreak.capture.clip_request import ClipRequest
from tablebreak.games.fall.level import Level
from tablebreak.games.fall.rules import Run, level_setup
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.timeline import AnyTimeline, Timeline
from tablebreak.storage.documents import read_document
from tablebreak.storage.positions import Position
from tablebreak.storage.replay import Replay


def level_timeline(level: Level) -> AnyTimeline:
    """The level, playing its gold run if it has one."""
    setup = level_setup(level)
    opening = PRESENTERS[setup.game].opening(setup)
    if level.gold and level.gold.steers:
        return Timeline(ClipRequest(setup, opening, Run(level.gold.steers)).played())
    return Timeline(Replay(setup, opening))


def read_timeline(path: Path) -> AnyTimeline:
    """Raises BadInputError."""
    document = read_document(path)
    if isinstance(document, Level):
        return level_timeline(document)
    return _position_timeline(document) if isinstance(document, Position) else Timeline(document)


def _position_timeline(position: Position) -> AnyTimeline:
    """The position, playing its shot if it has one."""
    (game, state, strike), setup = position, position.setup
    opening = replace(PRESENTERS[game.name].opening(setup), state=state)
    return Timeline(
        ClipRequest(setup, opening, strike).played() if strike else Replay(setup, opening)
    )
