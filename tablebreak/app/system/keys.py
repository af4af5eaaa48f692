"""From pyglet's key events to actions. `layouts` makes their symbols stand for places."""

from arcade import key

from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.rebinding import KeyPromptScreen
from tablebreak.scene.actions import Action
from tablebreak.scene.key_bindings import CHARACTER_KEYS, FIXED_KEYS, TYPING_KEYS

_NAMES: dict[int | None, str] = {
    **{ord(character): character for character in CHARACTER_KEYS},
    **{key.NUM_0 + digit: f"num {digit}" for digit in range(10)},
    **{key.F1 + number: f"f{number + 1}" for number in range(12)},
    **dict.fromkeys((key.ENTER, key.NUM_ENTER), "enter"),
    **dict.fromkeys((key.LSHIFT, key.RSHIFT), "shift"),
    key.LEFT: "left",
    key.RIGHT: "right",
    key.UP: "up",
    key.DOWN: "down",
    key.SPACE: "space",
    key.ESCAPE: "esc",
    key.TAB: "tab",
    key.BACKSPACE: "backspace",
    key.DELETE: "delete",
    key.INSERT: "insert",
    key.HOME: "home",
    key.END: "end",
    key.PAGEUP: "page up",
    key.PAGEDOWN: "page down",
    key.NUM_ADD: "num +",
    key.NUM_SUBTRACT: "num -",
    key.NUM_MULTIPLY: "num *",
    key.NUM_DIVIDE: "num /",
    key.NUM_DECIMAL: "num .",
}
_DESKTOP_MODIFIERS = key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND | key.MOD_WINDOWS


def press(router: InputRouter, symbol: int | None, modifiers: int) -> None:
    """On macOS `symbol` is None for a key that pyglet does not know."""
    shell, name = router.shell, _NAMES.get(symbol, "")
    if symbol in (key.LCOMMAND, key.RCOMMAND):  # macOS sends no release while Command is down
        shell.held.clear()
    elif modifiers & _DESKTOP_MODIFIERS:
        _shortcut(router, name, modifiers)
    elif isinstance(shell.top, KeyPromptScreen) and name not in FIXED_KEYS:
        shell.top.bind(name)
    elif action := _action_for(router, name):
        shell.on_gamepad = False
        router.key_down(action)


def release(router: InputRouter, symbol: int | None) -> None:
    name = _NAMES.get(symbol, "")
    if action := _action_for(router, name):
        router.key_up(action)
    if name == "enter":
        router.key_up(Action.FULLSCREEN)


def _shortcut(router: InputRouter, name: str, modifiers: int) -> None:
    """The desktop's usual shortcuts go by letter, and stay whatever is rebound."""
    letter = router.shell.key_bindings.character(name)
    if letter in ("z", "y") and modifiers & key.MOD_ACCEL and not router.shell.top.typing:
        action = Action.REDO if letter == "y" or modifiers & key.MOD_SHIFT else Action.UNDO
        router.key_down(action)
        router.key_up(action)  # no release will come on macOS
    elif name == "enter" and modifiers & key.MOD_ALT:  # macOS keeps F11
        router.key_down(Action.FULLSCREEN)


def _action_for(router: InputRouter, name: str) -> Action | None:
    shell = router.shell
    if shell.top.typing and name in ("backspace", "delete"):
        return Action.ERASE
    if shell.top.typing and (name in TYPING_KEYS or name == "shift"):
        return None  # it arrives as text
    return shell.key_bindings.action(name, shell.help_topic)
