"""What a cue game's HUD says. Each game fills it in; `layout` and `hud_art` do the rest."""

from msgspec import Struct

from tablebreak.scene.colors import Color
from tablebreak.scene.cue.hud.prompt import Prompt


class Pill(Struct, frozen=True):
    label: str
    value: str = ""
    # Every (label, value) that it may come to hold. It is as wide as the widest, so nothing moves.
    room_for: tuple[tuple[str, str], ...] = ()
    dots: tuple[Color, ...] = ()  # one ball, or several drawn as a cluster
    lit: float = 0.0
    meter: bool = False
    joined: bool = False  # the value follows the label as one phrase, and is not set to the right


class HudContent(Struct, frozen=True, cache_hash=True):
    title: str
    subtitle: str
    pills: tuple[Pill, ...]  # the seats first, and POWER last
    caption: str = ""  # under the table: what the last shot came to, and why
    tray: int = 0  # places for potted balls under the table
    rack_button: bool = True
    foul: bool = False  # the caption tells of one
    question: Prompt | None = None  # that the player must answer; a small screen makes room for it


# Its level changes on every frame of a drag, so that is drawn apart, from the moment itself.
POWER = Pill("Power", room_for=(("Power", "100%"),), meter=True)
