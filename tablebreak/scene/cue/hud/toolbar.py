"""The buttons under a table, with which a one-button pointer can do all that keys can."""

from collections.abc import Sequence

from msgspec import Struct

from tablebreak.scene.actions import Action
from tablebreak.scene.geometry import Rect
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer

BALL = "ball"
# The controls' names.
HINT, REVIEW, TIP, ELEVATION, POWER_SLIDER = "show-hint", "review", "tip", "elevation", "power"
_ROOMY = 700  # interface units; a narrower window has no Undo or Replay button


class PlayerControls(Struct, frozen=True):
    """What the player can do just now."""

    aiming: bool = True
    choosing: bool = False
    can_hurry: bool = False
    can_undo: bool = False
    can_redo: bool = False
    can_replay: bool = False
    can_shoot: bool = False  # a power is set, so a button can play the shot
    assisted: bool = False  # the game can set no record
    can_review: bool = False
    has_result: bool = False  # a panel of figures follows the game
    hinting: bool | None = False  # None where no hint is given
    fine_mode: bool = False
    on_keys: bool = False  # the player is on keys or a gamepad
    on_gamepad: bool = False
    keys: tuple[str, ...] = ()  # while on keys: those that shoot, set spin and aim finely
    real_stroke: bool = False
    adjusting: str | None = None  # BALL, TIP or ELEVATION, if the arrows do not move the aim
    declared: tuple[bool, ...] = ()  # whether the player chose the call's ball and its pocket
    extras: tuple[Button, ...] = ()  # for the side panel, after the game's own


class Toolbar(Struct, frozen=True):
    """Each side is listed from the window's edge inward."""

    left: tuple[Button, ...] = ()
    right: tuple[Button, ...] = ()
    fine: tuple[Button, ...] = ()  # in the cue row

    def widths(self, ui: UiLayer) -> tuple[float, float]:
        """What each side takes, with a margin."""
        left, right = (
            ui.buttons_width(side) + 2 * ui.gap if side else 0.0 for side in (self.left, self.right)
        )
        return left, right

    def draw(self, ui: UiLayer, footer: Rect) -> None:
        ui.button_row(self.left, footer, "left")
        ui.button_row(self.right[::-1], footer, "right")


def small_widgets(viewport: Viewport) -> UiLayer:
    """A layer for the buttons round a table, which are small so that the table can be large."""
    return UiLayer(viewport, CLUB_ROOM, compact=True)


def toolbar(controls: PlayerControls, viewport: Viewport, *, has_fine_mode: bool) -> Toolbar:
    """Each button keeps its place from turn to turn. Those that do not fit are in the menu."""
    left, roomy = [Button(Action.PAUSE, "Menu")], viewport.size[0] >= _ROOMY * viewport.unit
    if roomy or not controls.can_review:
        left.append(Button(Action.RULES, "Rules"))
    if roomy:
        left += [
            Button(Action.SLOW_MOTION, "Replay", enabled=controls.can_replay),
            Button(Action.UNDO, "Undo", enabled=controls.can_undo),
            *[Button(Action.REDO, "Redo")] * controls.can_redo,
        ]
    right = [Button(Action.HURRY, "Skip", enabled=controls.can_hurry)]
    if controls.hinting is not None:
        right.append(Button(HINT, "Hint", enabled=controls.aiming, chosen=controls.hinting))
    if has_fine_mode:
        right.append(
            Button(Action.FINE_MODE, "Fine aim", enabled=controls.aiming, chosen=controls.fine_mode)
        )
    if controls.can_review:
        right.append(Button(REVIEW, "Review", primary=not (controls.aiming or controls.can_hurry)))
    return Toolbar(tuple(left), tuple(right), _fine_buttons(controls) * controls.fine_mode)


def _fine_buttons(controls: PlayerControls) -> tuple[Button, ...]:
    steps: Sequence[tuple[Action, str]] = (
        (Action.LEFT, "‹"),
        (Action.RIGHT, "›"),
        (Action.DOWN, "−"),
        (Action.UP, "+"),
        (Action.CONFIRM, "Shoot"),
    )
    return tuple(
        Button(action, label, primary=action is Action.CONFIRM, enabled=controls.aiming)
        for action, label in steps
    )
