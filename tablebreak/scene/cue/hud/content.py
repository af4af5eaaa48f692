"""What a cue game's HUD says. Each game fills it in, and `HudLayer` lays it out and draws it."""

from msgspec import Struct

from tablebreak.scene.colors import Color
from tablebreak.scene.cue.hud.prompt import Prompt
from tablebreak.scene.widgets import Button


class Pill(Struct, frozen=True):
    label: str
    value: str = ""
    # Every (label, value) that it may come to hold. It is as wide as the widest, so nothing moves.
    room_for: tuple[tuple[str, str], ...] = ()
    dots: tuple[Color, ...] = ()  # one ball, or several drawn as a cluster
    lit: float = 0.0
    meter: bool = False
    joined: bool = False  # the value follows the label as one phrase, and is not set to the right


class HudContent(Struct, frozen=True):
    title: str
    subtitle: str
    pills: tuple[Pill, ...]  # the seats first, and POWER last
    caption: str = ""  # under the table: what the last shot came to, and why
    tray: int = 0  # places for potted balls under the table
    rack_button: bool = True
    foul: bool = False  # the caption reports a foul
    side_panel: bool = False  # with one, the hint is in the status bar and not on the cloth
    side_buttons: tuple[Button, ...] = ()
    prompt: Prompt | None = None
    verdict: tuple[str, ...] = ()  # a heading and its lines, over a finished game


# The meter's level changes on every frame of a drag, so `HudLayer.readouts` draws it.
POWER = Pill("Power", room_for=(("Power", "100%"),), meter=True)


def counter(label: str, value: object, widest: str) -> Pill:
    """A pill whose label stays the same, with room for the value `widest`."""
    return Pill(label, str(value), ((label, widest),))
