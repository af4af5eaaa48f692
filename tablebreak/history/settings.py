"""The player's choices."""

from typing import Literal

from msgspec import Struct

GuideLength = Literal["off", "short", "standard", "full"]
ClothColor = Literal["green", "blue", "red", "slate"]


class Settings(Struct, frozen=True, cache_hash=True):
    opponent: str = "club"
    keep_table: bool = False
    guide: GuideLength = "standard"
    cloth: ClothColor = "green"
    interface_scale: float = 1.0
    reduced_motion: bool = False
    ball_values: bool = False  # colour-blind markings
