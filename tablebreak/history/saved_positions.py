"""The positions that the player has saved from a practice table."""

from pathlib import Path

from tablebreak.history.files import first_free, newest_first
from tablebreak.history.folders import data_folder
from tablebreak.history.positions import Position, write_position


def saved_positions() -> list[Path]:
    return newest_first(_folder(), ".toml")


def save_position(position: Position) -> Path:
    """Under the first name that is free. Raises OSError."""
    _folder().mkdir(parents=True, exist_ok=True)
    path = first_free(_folder(), position.game.name, ".toml")
    write_position(path, position)
    return path


def _folder() -> Path:
    return data_folder() / "positions"
