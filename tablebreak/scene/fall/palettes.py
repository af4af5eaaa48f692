"""Each set of levels has a palette. Stars are gold and the orb is white in all of them."""

from msgspec import Struct

from tablebreak.games.fall.level import Grade, Palette
from tablebreak.scene.colors import BLACK, WHITE, Color, faded, mix, rgb
from tablebreak.scene.theme import Theme

GOLD, DANGER = rgb("#ffd94a"), rgb("#ff5c6c")
BEST_GHOST, RIVAL_GHOST = rgb("#7fe8ff"), rgb("#ff8fe0")
PUSHING = rgb("#4fe0c8")  # a well that pushes
MEDALS: dict[Grade, Color] = {"bronze": rgb("#eda06a"), "silver": rgb("#d5e0ee"), "gold": GOLD}
# A gate and its star share a color, and also a number of pips.
KEYS = rgb("#5dffa8"), rgb("#6cc4ff"), rgb("#ff7ae0"), rgb("#f4f1ff")


class Colors(Struct, frozen=True, cache_hash=True):
    night: Color  # the top left of the sky
    dusk: Color  # its bottom right
    wall: Color
    neon: Color  # the orb's glow and trail, and the theme's accent
    button: Color
    mover: Color
    well: Color  # one that pulls
    theme: Theme


def _colors(codes: str) -> Colors:
    night, dusk, wall, neon, button, mover, well = map(rgb, codes.split())
    theme = Theme(
        page=mix(night, dusk, 0.55),
        page_edge=night,
        surface=mix(wall, night, 0.4),
        panel=mix(mix(night, dusk, 0.25), BLACK, 0.1),
        line=faded(mix(neon, WHITE, 0.45), 0.34),
        text=mix(WHITE, neon, 0.08),
        muted=mix(rgb("#b9c2d0"), neon, 0.22),
        accent=neon,
        on_accent=night,
        warning=rgb("#ff98a2"),
    )
    return Colors(night, dusk, wall, neon, button, mover, well, theme)


PALETTES: dict[Palette, Colors] = {
    "midnight": _colors("#050b1e #0f3a68 #234b66 #52e3ff #1c6bdb #ff9a52 #c08cff"),
    "lagoon": _colors("#021316 #07474a #175a55 #4dffd0 #0b7a68 #ff8f66 #9db4ff"),
    "violet": _colors("#0b0620 #351a68 #45327c #c6a2ff #6a3fd6 #ffa45c #ff6fc8"),
    "ember": _colors("#15050e #561529 #6b2c38 #ff9d7a #c23a35 #ffd9a8 #c08cff"),
}
