"""The text of a position file, and its keys. Whether they make sense is for `positions`."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tablebreak.errors import BadInputError, shown
from tablebreak.games import REGULATION_GAMES
from tablebreak.physics.cue import MAX_OFFSET
from tablebreak.storage.decoding import converted
from tablebreak.storage.toml_text import parse_toml

MAX_BYTES = 32_768

# Every key that belongs to some game, and the struct that reads it.
GAME_KEYS = {
    key: kind
    for game in REGULATION_GAMES.values()
    for kind in (game.options_type, game.position_keys)
    for key in kind.__struct_fields__
}


_Offset = Annotated[float, Meta(ge=-MAX_OFFSET, le=MAX_OFFSET)]
_Score = Annotated[int, Meta(ge=0, le=9999)]


class ShotKeys(Struct, forbid_unknown_fields=True, omit_defaults=True):
    angle: Annotated[float, Meta(ge=-3600.0, le=3600.0)]
    speed: Annotated[float, Meta(gt=0.0)]
    top: _Offset = 0.0
    side: _Offset = 0.0
    elevation: Annotated[float, Meta(ge=0.0, le=90.0)] = 0.0
    call: str | int | None = None
    pocket: str | None = None


class PositionKeys(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The keys that every game has."""

    game: str
    player: Annotated[int, Meta(ge=1, le=2)] = 1
    scores: tuple[_Score, _Score] = (0, 0)
    on: str | int | None = None
    in_hand: bool | str = False
    balls: dict[str, Any]
    shot: ShotKeys | None = None


def parse_keys(data: bytes) -> tuple[PositionKeys, dict[str, Any]]:
    """Also gives the other keys, which are for the game to read."""
    # No key or value depends on letter case. A key given twice is then TOML's own error.
    own = parse_toml(data.lower())
    common = {key: own.pop(key) for key in PositionKeys.__struct_fields__ if key in own}
    for key in own.keys() - GAME_KEYS.keys():
        raise BadInputError(f"{shown(key)}: is not a known key")
    return converted(common, PositionKeys), own


def keys_as_text(keys: PositionKeys, own: Mapping[str, Any]) -> str:
    """Every value is written alike in JSON and TOML, and this keeps each point on one line."""
    top = {**msgspec.to_builtins(keys), **own}
    tables = {f"\n[{name}]\n": top.pop(name) for name in ("balls", "shot") if name in top}
    return "".join(
        heading + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())
        for heading, table in {"": top, **tables}.items()
    )
