"""Any file that a player can hand to the game, read by what it holds and not by its name."""

from pathlib import Path

from tablebreak.history.replay import AnyReplay
from tablebreak.history.replay_file import read_replay

Document = AnyReplay


def read_document(path: Path) -> Document:
    """Raises BadInputError."""
    return read_replay(path)
