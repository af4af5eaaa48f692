"""The buttons under a table, with which a one-button pointer can do all that keys can."""

from collections.abc import Iterator

from msgspec import Struct

from tablebreak.scene.actions import Action
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button

BALL = "ball"
HINT, REVIEW, TIP, ELEVATION = "show-hint", "review", "tip", "elevation"  # the controls' names
_ROOMY = 700  # units


class Tools(Struct, frozen=True):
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
    angle: float | None = None  # degrees, shown while the aim is being tuned
    on_keys: bool = False  # or a gamepad
    on_gamepad: bool = False
    adjusting: str | None = None  # what the arrows move, if not the aim: a ball or a dock's control
    declared: tuple[bool, ...] = ()  # for each part that the call has: the player chose it
    extras: tuple[Button, ...] = ()  # for the dock, after the game's own


class Toolbar(Struct, frozen=True):
    left: tuple[Button, ...] = ()
    right: tuple[Button, ...] = ()
    dock: tuple[Button, ...] = ()
    cueing: bool = False  # the tip and the elevation can be set
    adjusting: str | None = None


def toolbar(tools: Tools, viewport: Viewport) -> Toolbar:
    """What there is no room for is in the pause panel."""
    buttons = _essentials(tools)
    if not (viewport.compact and tools.fine_mode and tools.aiming):
        buttons = Toolbar(buttons.left, (*_coaching(tools), *buttons.right))
    if viewport.size[0] < _ROOMY * viewport.unit or tools.fine_mode:
        return buttons
    history = (
        Button(Action.UNDO, "Undo", enabled=tools.can_undo),
        Button(Action.REDO, "Redo")
        if tools.can_redo
        else Button(Action.SLOW_MOTION, "Replay", enabled=tools.can_replay),
    )
    return Toolbar((*buttons.left, *history), buttons.right)


def _coaching(tools: Tools) -> Iterator[Button]:
    if tools.can_review:
        yield Button(REVIEW, "Review", primary=not (tools.aiming or tools.can_hurry))
    if tools.aiming and tools.hinting is not None:
        yield Button(HINT, "Hint", chosen=tools.hinting)


def _essentials(tools: Tools) -> Toolbar:
    menu = Button(Action.PAUSE, "Menu")
    if tools.can_hurry:
        return Toolbar((menu,), (Button(Action.HURRY, "Skip"),))
    if tools.adjusting == BALL:
        return Toolbar((menu,), (Button(Action.CONFIRM, "Done", primary=True),))
    if not tools.aiming:
        return Toolbar((menu,))
    fine = Button(Action.FINE_MODE, "Fine aim", chosen=tools.fine_mode)
    if not tools.fine_mode:
        return Toolbar((menu,), (fine,))
    steps = (Action.LEFT, "‹"), (Action.RIGHT, "›"), (Action.DOWN, "−"), (Action.UP, "+")
    shoot = Button(Action.CONFIRM, "Shoot", primary=True)
    return Toolbar((menu,), (*(Button(*step) for step in steps), shoot, fine))
