"""Any file that a player can hand to the game."""

from pathlib import Path

from tablebreak.history.positions import Position, read_position
from tablebreak.history.replay import AnyReplay
from tablebreak.history.replay_file import read_replay

Document = AnyReplay | Position


def read_document(path: Path) -> Document:
    """Raises BadInputError."""
    return read_position(path) if path.suffix.lower() == ".toml" else read_replay(path)
