"""The positions that the player has saved from a practice table."""

from pathlib import Path

from tablebreak.history.files import first_free
from tablebreak.history.folders import data_folder
from tablebreak.history.positions import Position, write_position


def saved_positions() -> list[Path]:
    """The newest first."""
    paths = [path for path in _folder().glob("*.[tT][oO][mM][lL]") if path.is_file()]
    return sorted(paths, key=lambda path: (path.stat().st_mtime, path.name), reverse=True)


def save_position(position: Position) -> Path:
    """Under the first name that is free. Raises OSError."""
    _folder().mkdir(parents=True, exist_ok=True)
    path = first_free(_folder(), position.game.name, ".toml")
    write_position(path, position)
    return path


def _folder() -> Path:
    return data_folder() / "positions"
