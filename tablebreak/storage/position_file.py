"""The text of a position file, and its keys. Whether they make sense is for `positions`."""

import json
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tablebreak.physics.cue import MAX_OFFSET
from tablebreak.storage.decoding import converted
from tablebreak.storage.toml_text import parse_toml

MAX_BYTES = 32_768

# In the table's order. Right and left are as seen from the head end.
POCKET_NAMES = ("head-right", "middle-right", "foot-right", "foot-left", "middle-left", "head-left")

_Offset = Annotated[float, Meta(ge=-MAX_OFFSET, le=MAX_OFFSET)]
_Score = Annotated[int, Meta(ge=0, le=9999)]
_Fouls = Annotated[int, Meta(ge=0, le=2)]


class ShotKeys(Struct, forbid_unknown_fields=True, omit_defaults=True):
    angle: Annotated[float, Meta(ge=-3600.0, le=3600.0)]
    speed: Annotated[float, Meta(gt=0.0)]
    top: _Offset = 0.0
    side: _Offset = 0.0
    elevation: Annotated[float, Meta(ge=0.0, le=90.0)] = 0.0
    call: str | int | None = None
    pocket: str | None = None


class PositionKeys(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    game: str
    player: Annotated[int, Meta(ge=1, le=2)] = 1
    scores: tuple[_Score, _Score] = (0, 0)
    on: str | int | None = None
    in_hand: bool | str = False
    free_ball: bool = False
    breaking: bool = False
    may_push: bool = False
    fouls: tuple[_Fouls, _Fouls] = (0, 0)
    balls: dict[str, Any]
    shot: ShotKeys | None = None


def parse_keys(data: bytes) -> PositionKeys:
    # No key or value depends on letter case. A key given twice is then TOML's own error.
    return converted(parse_toml(data.lower()), PositionKeys)


def keys_as_text(keys: PositionKeys) -> str:
    """Every value is written alike in JSON and TOML, and this keeps each point on one line."""
    top = msgspec.to_builtins(keys)
    tables = {f"\n[{name}]\n": top.pop(name) for name in ("balls", "shot") if name in top}
    return "".join(
        heading + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())
        for heading, table in {"": top, **tables}.items()
    )
