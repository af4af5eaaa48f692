"""The settings that change how a scene is drawn."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

ClothColor = Literal["green", "blue", "red", "slate"]


class DisplaySettings(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    cloth: ClothColor = "green"
    interface_scale: Annotated[float, Meta(ge=0.5, le=2.0)] = 1.0
    reduced_motion: bool = False
    ball_values: bool = False  # color-blind markings
