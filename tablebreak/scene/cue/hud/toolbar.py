"""The buttons under a table, with which a one-button pointer can do all that keys can."""

from collections.abc import Iterator

from msgspec import Struct

from tablebreak.scene.actions import Action
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button

BALL = "ball"
HINT, REVIEW, TIP, ELEVATION = "show-hint", "review", "tip", "elevation"  # the controls' names
_ROOMY = 700  # interface units; a narrower window has no Undo or Replay button


class PlayerControls(Struct, frozen=True):
    """What the player can do just now."""

    aiming: bool = True
    choosing: bool = False
    can_hurry: bool = False
    can_undo: bool = False
    can_redo: bool = False
    can_replay: bool = False
    assisted: bool = False  # the game can set no record
    can_review: bool = False
    hinting: bool | None = False  # None where no hint is given
    fine_mode: bool = False
    on_keys: bool = False  # the player is on keys or a gamepad
    on_gamepad: bool = False
    adjusting: str | None = None  # BALL, TIP or ELEVATION, if the arrows do not move the aim
    declared: tuple[bool, ...] = ()  # whether the player chose the call's ball and its pocket
    extras: tuple[Button, ...] = ()  # for the side panel, after the game's own


class Toolbar(Struct, frozen=True):
    left: tuple[Button, ...] = ()
    right: tuple[Button, ...] = ()


def toolbar(controls: PlayerControls, viewport: Viewport) -> Toolbar:
    """Buttons that do not fit here are still in the pause panel."""
    buttons = _main_buttons(controls)
    if not (viewport.compact and controls.fine_mode and controls.aiming):
        buttons = Toolbar(buttons.left, (*_coach_buttons(controls), *buttons.right))
    if viewport.size[0] < _ROOMY * viewport.unit or controls.fine_mode:
        return buttons
    history = (
        Button(Action.UNDO, "Undo", enabled=controls.can_undo),
        Button(Action.REDO, "Redo")
        if controls.can_redo
        else Button(Action.SLOW_MOTION, "Replay", enabled=controls.can_replay),
    )
    return Toolbar((*buttons.left, *history), buttons.right)


def _coach_buttons(controls: PlayerControls) -> Iterator[Button]:
    if controls.can_review:
        yield Button(REVIEW, "Review", primary=not (controls.aiming or controls.can_hurry))
    if controls.aiming and controls.hinting is not None:
        yield Button(HINT, "Hint", chosen=controls.hinting)


def _main_buttons(controls: PlayerControls) -> Toolbar:
    menu = Button(Action.PAUSE, "Menu")
    if controls.can_hurry:
        return Toolbar((menu,), (Button(Action.HURRY, "Skip"),))
    if controls.adjusting == BALL:
        return Toolbar((menu,), (Button(Action.CONFIRM, "Done", primary=True),))
    if not controls.aiming:
        return Toolbar((menu,))
    fine = Button(Action.FINE_MODE, "Fine aim", chosen=controls.fine_mode)
    if not controls.fine_mode:
        return Toolbar((menu,), (fine,))
    steps = (Action.LEFT, "‹"), (Action.RIGHT, "›"), (Action.DOWN, "−"), (Action.UP, "+")
    shoot = Button(Action.CONFIRM, "Shoot", primary=True)
    return Toolbar((menu,), (*(Button(*step) for step in steps), shoot, fine))
