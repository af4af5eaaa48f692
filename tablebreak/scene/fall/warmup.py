"""The shapes and letters that a run will need, to be tried out while the orb waits."""

import string

from tablebreak.scene.colors import CLEAR
from tablebreak.scene.fall import words
from tablebreak.scene.fall.shapes import Burst, Halo, Shard, Streak, Veil
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Drawable, Ring
from tablebreak.scene.theme import Style
from tablebreak.scene.widgets import UiLayer

_DOT = Rect(0, 0, 1, 1)
_SHAPES = (
    Streak((0, 0), (1, 0), (1, 0, 1, 0), (1, 1), 1, CLEAR),
    Burst((0, 0), 4, 0.5, CLEAR, 0),
    Veil(_DOT, CLEAR),
    Halo(_DOT, CLEAR, 1),
    Shard((0, 0), 1, 0, CLEAR),
    Ring((0, 0), 1, 1, CLEAR),
)
_LETTERS: dict[Style, str] = {
    "heading": string.digits,
    "strong": string.digits + string.ascii_lowercase + "+−.•ABGLNRSY",
    "banner": words.LOST + words.WON + string.digits + ".",
    "body": words.TRY_AGAIN,
    "small": string.digits + "Bronze Silver Gold.",
}


def needed_in_flight(ui: UiLayer) -> tuple[Drawable, ...]:
    return (*_SHAPES, *ui.specimens(_LETTERS, at_once=5))
