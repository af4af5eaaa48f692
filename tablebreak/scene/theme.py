"""The interface's palettes and its one type scale."""

from typing import Literal

from msgspec import Struct

from tablebreak.scene.colors import Color, rgb
from tablebreak.scene.fonts import Font

Style = Literal["display", "banner", "title", "heading", "strong", "body", "small", "overline"]

# In interface units: the usual size, and the size where room is short.
TYPE_SCALE: dict[Style, tuple[Font, float]] = {
    "display": (Font(44, "ExtraBold", 0.14), 26),
    "banner": (Font(42, "ExtraBold"), 27),
    "title": (Font(26, "ExtraBold", 0.13), 19),
    "heading": (Font(22, "Bold"), 18),
    "strong": (Font(15, "Bold", 0.01), 13),
    "body": (Font(15, "Medium", 0.01), 13),
    "small": (Font(13, "Medium", 0.015), 12),
    "overline": (Font(11, "Bold", 0.17), 9.5),
}


class Theme(Struct, frozen=True, cache_hash=True):
    page: Color
    page_edge: Color
    surface: Color  # pills and buttons
    panel: Color
    line: Color
    text: Color
    muted: Color
    accent: Color
    on_accent: Color
    warning: Color


CLUB_ROOM = Theme(
    page=rgb("#153526"),
    page_edge=rgb("#06130d"),
    surface=rgb("#22452f"),
    panel=rgb("#10271c"),
    line=rgb("#a9d3b0", 0.2),
    text=rgb("#f6eed8"),
    muted=rgb("#adc6ad"),
    accent=rgb("#e8c574"),
    on_accent=rgb("#231a06"),
    warning=rgb("#ff8d78"),
)
