"""How one game's table and balls look. Lengths are in the table's units."""

from dataclasses import dataclass

from tablebreak.physics import Table
from tablebreak.scene.colors import Color, mix, rgb
from tablebreak.storage.display_settings import ClothColor

CLOTHS: dict[ClothColor, Color] = {
    "green": rgb("#166d3e"),
    "blue": rgb("#1c6aa0"),
    "red": rgb("#7d2233"),
    "slate": rgb("#4d5a64"),
}
CHALK = rgb("#2468d8")
_CALM, _FIRM, _FULL = rgb("#bdf5b0"), rgb("#ffe070"), rgb("#ff6a4a")


def power_color(power: float) -> Color:
    return mix(_CALM, _FIRM, 2 * power) if power < 0.5 else mix(_FIRM, _FULL, 2 * power - 1)


@dataclass(frozen=True)
class BallLook:
    color: Color
    number: int = 0
    striped: bool = False
    dotted: bool = False
    value: int = 0  # shown when the player asks for color-blind markings


@dataclass(frozen=True, eq=False)
class TableLook:
    table: Table
    balls: tuple[BallLook, ...]
    cushion_depth: float
    rail_width: float
    frame_width: float
    # Once every ball is slower than this, playback speeds up. At 0 it keeps real time.
    slow_speed: float = 0.0
    sights: bool = True
    end_sights: bool = True
    # In thousandths of the table's length: the cue at no power, and what full power adds.
    cue_length: tuple[float, float] = (430.0, 0.0)
    cue_girth: float = 1.0

    @property
    def cue_reach(self) -> float:
        """From the cue ball's centre to the butt of a level cue at rest."""
        return self.table.cue_ball_radius + self.cue_length[0] * self.table.length / 1000

    @property
    def surround(self) -> float:
        """From a cushion's nose to the outside of the frame."""
        return self.cushion_depth + self.rail_width + self.frame_width


SNOOKER_COLORS = {
    "cue": rgb("#fbf5e2"),
    "red": rgb("#d3161c"),
    "yellow": rgb("#f8cd1c"),
    "green": rgb("#15b45c"),
    "brown": rgb("#93521f"),
    "blue": rgb("#1c5fe0"),
    "pink": rgb("#fa8db4"),
    "black": rgb("#17171b"),
}

_POOL_COLORS = ("#f9d71c", "#1c5bc9", "#c91c1c", "#6a1cc9", "#f98f1c", "#1cc91c", "#7a1c1c")

POOL_SET = (
    BallLook(rgb("#ffffff"), dotted=True),
    *(BallLook(rgb(code), number) for number, code in enumerate((*_POOL_COLORS, "#111111"), 1)),
    *(BallLook(rgb(code), number, striped=True) for number, code in enumerate(_POOL_COLORS, 9)),
)
