"""Any file that a player can hand to the game. Its kind is found from its contents."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tablebreak.errors import BadInputError
from tablebreak.games.fall.level import Level
from tablebreak.storage.fall.level_file import MAX_BYTES, read_level
from tablebreak.storage.files import first_bytes
from tablebreak.storage.positions import Position, read_position
from tablebreak.storage.replay import AnyReplay, Replay
from tablebreak.storage.replay_file import read_replay

Document = AnyReplay | Position | Level
D = TypeVar("D", AnyReplay, Position, Level)

_LINE = rb"(?im)^[^\w#\n]{0,40}"
# Loose enough that a spoiled file still reaches the reader that can say what is wrong with it.
_PATTERNS: dict[type[Document], bytes] = {
    Replay: rb"\A(\xef\xbb\xbf)?\s*\{",
    Position: _LINE + rb"(game|balls)\b",
    Level: _LINE + rb"(stars|walls|movers|gates|wells|start|name|idea|palette)\b",
}
_READERS: dict[type[Document], Callable[[Path], Document]] = {
    Replay: read_replay,
    Position: read_position,
    Level: read_level,
}


def read_document(path: Path) -> Document:
    """Raises BadInputError."""
    by_name = Position if path.suffix.lower() == ".toml" else Replay
    return _READERS[_kind_of(path) or by_name](path)


def read_as(kind: type[D], path: Path) -> D:
    """Raises BadInputError, which also says if the file is of another kind."""
    found = _kind_of(path) or kind
    document = _READERS[found](path)
    if not isinstance(document, kind):
        raise BadInputError(f"{path}: is a {found.__name__.lower()}, not a {kind.__name__.lower()}")
    return document


def _kind_of(path: Path) -> type[Document] | None:
    with suppress(BadInputError):  # its reader will say why
        head = first_bytes(path, MAX_BYTES)
        return next((kind for kind, pattern in _PATTERNS.items() if re.search(pattern, head)), None)
    return None
