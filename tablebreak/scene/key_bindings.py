"""Which key does what, and what the player's keyboard calls it.

A key is known by its place, and named for what a US keyboard has there: "w", ";", "page up".
"""

from collections.abc import Mapping
from string import ascii_lowercase, digits

from tablebreak.scene.actions import DIRECTIONS, Action, HelpTopic

Layout = Mapping[str, str]  # what each key types, in lower case, where that is known

CHARACTER_KEYS = frozenset(ascii_lowercase + digits + "-=[];'`\\,./")
TYPING_KEYS = CHARACTER_KEYS | {"space", *(f"num {sign}" for sign in digits + "+-*/.")}
BINDABLE_KEYS = TYPING_KEYS | {
    *("shift", "backspace", "delete", "insert", "home", "end", "page up", "page down"),
    *(f"f{number}" for number in range(1, 13)),
}
# These cannot be rebound, so that the menus always work.
FIXED_KEYS = {
    **{str(action): action for action in DIRECTIONS},
    "enter": Action.CONFIRM,
    "esc": Action.BACK,
    "tab": Action.NEXT_CONTROL,
}
# The actions that can be rebound, by page of the Keys screen, with their labels and default keys.
PAGES = {
    "Aiming": {
        Action.UP: ("Up", "w"),
        Action.LEFT: ("Left", "a"),
        Action.DOWN: ("Down", "s"),
        Action.RIGHT: ("Right", "d"),
        Action.CONFIRM: ("Shoot, or choose", "space"),
        Action.FINE: ("Fine aim", "shift"),
        Action.SPIN: ("Spin", "e"),
    },
    "Playing": {
        Action.MOVE_BALL: ("Ball in hand", "g"),
        Action.CALL: ("Call a ball", "c"),
        Action.POCKET: ("Call a pocket", "v"),
        Action.HINT: ("Hint", "h"),
        Action.HURRY: ("Skip", "f"),
        Action.UNDO: ("Undo", "z"),
        Action.REDO: ("Redo", "y"),
    },
    "Practice": {
        Action.RESTORE: ("Restore the layout", "backspace"),
        Action.ARRANGE: ("Arrange the balls", "q"),
        Action.ERASE: ("Delete", "delete"),
        Action.SLOW_MOTION: ("Slow motion", "r"),
        Action.TRAILS: ("Trails", "t"),
        Action.PREVIOUS: ("Previous shot or page", "page up"),
        Action.NEXT: ("Next shot or page", "page down"),
    },
    "General": {
        Action.PAUSE: ("Pause", "p"),
        Action.RESTART: ("New rack", "n"),
        Action.RULES: ("Rules", "i"),
        Action.HELP: ("Controls card", "f1"),
        Action.FULLSCREEN: ("Fullscreen", "f11"),
        Action.MUTE: ("Mute", "m"),
        Action.SCREENSHOT: ("Screenshot", "f12"),
        Action.CLIP: ("Save a clip", "k"),
    },
}
LABELS = {action: label for page in PAGES.values() for action, (label, _) in page.items()}
_US_KEYS = {action: key for page in PAGES.values() for action, (_, key) in page.items()}
# Where an action's key means something else, by the page of the controls card that says so.
_BY_TOPIC: dict[HelpTopic | None, dict[Action, Action]] = {
    HelpTopic.FALL: {Action.SLOW_MOTION: Action.RESTART, Action.TRAILS: Action.SLOW_MOTION}
}


class KeyBindings:
    """Each action in `PAGES` has exactly one key, and no two share one."""

    def __init__(self, chosen: Mapping[str, str], layout: Layout) -> None:
        """`chosen` is the player's changes, from action to key. Unknown names are ignored."""
        # Keyboards for other alphabets have the US letters printed on them too.
        is_latin = len(set(layout.values()) & set(ascii_lowercase)) > len(ascii_lowercase) / 2
        self._layout = layout if is_latin else {}
        self._defaults = self._keys = _default_keys(self._layout)
        for action, key in chosen.items():
            if action in _US_KEYS and key.lower() in BINDABLE_KEYS:
                self._keys = self._swapped(Action(action), key.lower())

    def action(self, key: str, topic: HelpTopic | None = None) -> Action | None:
        bound = next((action for action, each in self._keys.items() if each == key), None)
        return _BY_TOPIC.get(topic, {}).get(bound, bound) if bound else FIXED_KEYS.get(key)

    def name(self, action: Action, topic: HelpTopic | None = None) -> str:
        """What is printed on the action's key, such as "E" or "Space". Empty if it has none."""
        lenders = {meaning: lender for lender, meaning in _BY_TOPIC.get(topic, {}).items()}
        fixed = next((key for key, each in FIXED_KEYS.items() if each is action), "")
        key = self._keys.get(lenders.get(action, action), fixed)
        name = key if key.isdigit() else self.character(key)  # AZERTY's digits need Shift
        return name.title() if len(name.title()) == len(name) else name  # ß has no one capital

    def character(self, key: str) -> str:
        return self._layout.get(key, key)

    def rebound(self, action: Action, key: str) -> dict[str, str]:
        """The player's changes, once `action` has `key`."""
        keys = self._swapped(action, key)
        return {str(each): key for each, key in keys.items() if key != self._defaults[each]}

    def _swapped(self, action: Action, key: str) -> dict[Action, str]:
        """Any action that had `key` gets the one that `action` gives up."""
        old = self._keys[action]
        keys = {each: old if bound == key else bound for each, bound in self._keys.items()}
        return keys | {action: key}


def _default_keys(layout: Layout) -> dict[Action, str]:
    """The W A S D cluster keeps its place, and the other letters go where the layout has them."""
    place_of = {character: key for key, character in layout.items()}
    keys = {action: _US_KEYS[action] for action in DIRECTIONS}
    for action, key in _US_KEYS.items():
        place = place_of.get(key) if layout and key in CHARACTER_KEYS else key
        if place and place not in keys.values():
            keys.setdefault(action, place)
    # An action whose letter is missing, or in the cluster, takes its US place or else a spare key.
    spares = [place_of.get(letter, letter) for letter in "wasd" + ascii_lowercase + digits]
    for action, key in _US_KEYS.items():
        keys.setdefault(action, next(each for each in (key, *spares) if each not in keys.values()))
    return keys
