"""What a cue game's HUD says. Each game fills it in, and `HudLayer` lays it out and draws it."""

from msgspec import Struct

from tablebreak.scene.coach.coaching import Card
from tablebreak.scene.colors import Color
from tablebreak.scene.cue.hud.toolbar import Toolbar
from tablebreak.scene.cue.look import SNOOKER_COLORS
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


class Score(Struct, frozen=True):
    """One player's part of a scoreboard."""

    name: str
    score: str  # empty in a game that keeps none
    note: str = ""  # under the name
    lit: float = 0.0


class Scoreboard(Struct, frozen=True):
    players: tuple[Score, ...]
    middle: str = ""  # between two players: the frames won, and the length of the match
    widest_note: str = ""


class HudContent(Struct, frozen=True):
    title: str
    subtitle: str
    pills: tuple[Pill, ...]  # with no scoreboard, the seats come first
    caption: str = ""  # under the table: what the last shot came to, and why
    board: Scoreboard | None = None
    tray: int = 0  # places for potted balls
    rack_button: bool = True
    power_below: bool = False  # the power bar is under the table
    foul: bool = False  # the caption reports a foul
    side_panel: bool = False
    # The presenter adds the rest.
    dials: bool = False  # the side panel has a shot to show
    side_buttons: tuple[Button | None, ...] = ()
    toolbar: Toolbar = Toolbar()
    card: Card | None = None  # it takes the place of the hint and the caption


# The meter's level changes on every frame of a drag, so `HudLayer.readouts` draws it.
POWER = Pill("Power", room_for=(("Power", "100%"),), meter=True)
SPIN = Pill("Spin", dots=(SNOOKER_COLORS["cue"],))  # and likewise the tip's place on its ball


def counter(label: str, value: object, widest: str) -> Pill:
    """A pill whose label stays the same, with room for the value `widest`."""
    return Pill(label, str(value), ((label, widest),))
