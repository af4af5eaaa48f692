"""Where the player's files live."""

import os
from pathlib import Path

import platformdirs


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("tablebreak", appauthor=False)


def data_folder() -> Path:
    """Records and replays."""
    return _home() or platformdirs.user_data_path("tablebreak", appauthor=False)


def pictures_folder() -> Path:
    """Screenshots and clips."""
    home = _home()
    return home / "pictures" if home else platformdirs.user_pictures_path() / "Table Break"


def _home() -> Path | None:
    home = os.environ.get("TABLEBREAK_HOME")
    return Path(home).expanduser() if home else None
