"""From pyglet's key events to actions."""

from arcade import key

from tablebreak.app.input_router import InputRouter
from tablebreak.scene.actions import Action, HelpTopic

_KEYS = {
    **dict.fromkeys((key.LEFT, key.A), Action.LEFT),
    **dict.fromkeys((key.RIGHT, key.D), Action.RIGHT),
    **dict.fromkeys((key.UP, key.W), Action.UP),
    **dict.fromkeys((key.DOWN, key.S), Action.DOWN),
    **dict.fromkeys((key.SPACE, key.ENTER, key.NUM_ENTER), Action.CONFIRM),
    **dict.fromkeys((key.LSHIFT, key.RSHIFT), Action.FINE),
    key.ESCAPE: Action.BACK,
    key.P: Action.PAUSE,
    key.TAB: Action.NEXT_CONTROL,
    key.F: Action.HURRY,
    key.H: Action.HINT,
    key.E: Action.SPIN,
    key.C: Action.CALL,
    key.V: Action.POCKET,
    key.BACKSPACE: Action.RESTORE,
    key.Q: Action.ARRANGE,
    key.G: Action.MOVE_BALL,
    key.N: Action.RESTART,
    key.Z: Action.UNDO,
    key.Y: Action.REDO,
    key.R: Action.SLOW_MOTION,
    key.T: Action.TRAILS,
    key.PAGEUP: Action.PREVIOUS,
    key.PAGEDOWN: Action.NEXT,
    key.M: Action.MUTE,
    key.K: Action.CLIP,
    key.DELETE: Action.ERASE,
    key.F1: Action.HELP,
    key.I: Action.RULES,
    key.F11: Action.FULLSCREEN,
    key.F12: Action.SCREENSHOT,
}
# Where a key means something else, by the page of the controls card that says so.
_BY_TOPIC: dict[HelpTopic | None, dict[int, Action]] = {
    HelpTopic.FALL: {key.R: Action.RESTART, key.T: Action.SLOW_MOTION}
}
_DESKTOP_MODIFIERS = key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND | key.MOD_WINDOWS


def press(router: InputRouter, symbol: int, modifiers: int) -> None:
    shell = router.shell
    if shell.top.typing and key.SPACE <= symbol <= key.ASCIITILDE:
        return  # it arrives as text
    if symbol in _KEYS and not modifiers & _DESKTOP_MODIFIERS:
        shell.on_gamepad = False
        router.key_down(_action_for(router, symbol))
    elif symbol in (key.Z, key.Y) and modifiers & key.MOD_ACCEL:
        action = Action.REDO if modifiers & key.MOD_SHIFT else _KEYS[symbol]
        router.key_down(action)
        router.key_up(action)  # macOS sends no release while Command is down
    elif symbol in (key.LCOMMAND, key.RCOMMAND):  # nor for the keys that were down before it
        shell.held.clear()
    elif symbol == key.ENTER and modifiers & key.MOD_ALT:  # macOS keeps F11
        router.key_down(Action.FULLSCREEN)


def release(router: InputRouter, symbol: int) -> None:
    if symbol in _KEYS:
        router.key_up(_action_for(router, symbol))
    if symbol == key.ENTER:
        router.key_up(Action.FULLSCREEN)


def _action_for(router: InputRouter, symbol: int) -> Action:
    return _BY_TOPIC.get(router.shell.help_topic, {}).get(symbol, _KEYS[symbol])
