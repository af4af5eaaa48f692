"""The player's choices."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablebreak.storage.folders import settings_folder
from tablebreak.storage.store import Store

SkillName = Literal["rookie", "amateur", "club", "pro", "champion"]
Company = Literal["ai", "human", "none"]
BestOf = Literal[1, 3, 5, 7, 9, 11, 19, 35]
GuideLength = Literal["off", "short", "standard", "full"]
ClothColor = Literal["green", "blue", "red", "slate"]
_Side = Annotated[int, Meta(ge=1, le=16384)]


class Settings(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    opponent: SkillName = "club"
    company: tuple[tuple[str, Company], ...] = ()  # whom each game was last played against
    keep_table: bool = False
    best_of: BestOf = 1
    reds: Literal[6, 15] = 15
    miss_rule: bool = True
    guide: GuideLength = "standard"
    cloth: ClothColor = "green"
    interface_scale: Annotated[float, Meta(ge=0.5, le=2.0)] = 1.0
    reduced_motion: bool = False
    ball_values: bool = False  # color-blind markings
    volume: Annotated[float, Meta(ge=0.0, le=1.0)] = 0.8
    muted: bool = False
    window: tuple[_Side, _Side] = (1280, 720)  # in the desktop's points
    fullscreen: bool = False


def settings_store(notify: Callable[[str], None]) -> Store[Settings]:
    return Store(settings_folder() / "settings.json", Settings, notify)
