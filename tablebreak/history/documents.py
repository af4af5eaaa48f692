"""Any file that a player can hand to the game."""

from pathlib import Path

from tablebreak.games.fall.level import Level
from tablebreak.history.fall.level_file import holds_a_level, read_level
from tablebreak.history.positions import Position, read_position
from tablebreak.history.replay import AnyReplay
from tablebreak.history.replay_file import read_replay

Document = AnyReplay | Position | Level


def read_document(path: Path) -> Document:
    """Raises BadInputError."""
    if holds_a_level(path):
        return read_level(path)
    return read_position(path) if path.suffix.lower() == ".toml" else read_replay(path)
