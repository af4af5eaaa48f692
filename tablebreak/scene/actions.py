"""What a key, a gamepad button or an on-screen button asks for.

A control that is named for an action acts as that action's key: down while it is pressed.
"""

from enum import Enum, StrEnum, auto


class Action(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    NEXT_CONTROL = auto()
    FINE = auto()  # held
    FINE_MODE = auto()  # switched
    SPIN = auto()
    CALL = auto()
    POCKET = auto()
    MOVE_BALL = auto()
    HINT = auto()  # or, once there is no shot to play, the review
    RESTORE = auto()
    ARRANGE = auto()
    HURRY = auto()
    RESTART = auto()
    UNDO = auto()
    REDO = auto()
    SLOW_MOTION = auto()
    PREVIOUS = auto()  # shot or page
    NEXT = auto()
    TRAILS = auto()
    ERASE = auto()
    HELP = auto()
    RULES = auto()
    FULLSCREEN = auto()
    MUTE = auto()
    SCREENSHOT = auto()
    CLIP = auto()


DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}


class HelpTopic(Enum):
    """A page of the controls card. It also decides what a few keys and buttons mean."""

    ARCADE = auto()
    REGULATION = auto()
    PRACTICE = auto()
    COACH = auto()
    UNDO = auto()
    REPLAYS = auto()
    FALL = auto()
    EDITOR = auto()
    EVERYWHERE = auto()
