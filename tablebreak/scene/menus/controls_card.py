"""The text of the controls card."""

from tablebreak.games.fall.level import Device
from tablebreak.scene.actions import HelpTopic
from tablebreak.scene.form import Fact

CARD_DEVICES: tuple[Device, ...] = ("pointer", "keyboard", "gamepad")
TOPIC_TITLES = {
    HelpTopic.ARCADE: "Arcade tables",
    HelpTopic.REGULATION: "Snooker, pool",
    HelpTopic.PRACTICE: "Practice",
    HelpTopic.COACH: "Coach",
    HelpTopic.UNDO: "Undo",
    HelpTopic.REPLAYS: "Replays",
    HelpTopic.FALL: "Vector Fall",
    HelpTopic.EDITOR: "Level editor",
    HelpTopic.EVERYWHERE: "Everywhere",
}

# By topic: what is done, and how with each device.
_CONTROLS: dict[HelpTopic, tuple[tuple[str, str, str, str], ...]] = {
    HelpTopic.ARCADE: (
        ("Aim", "Drag back from the cue ball", "Left, Right", "Stick or D-pad left, right"),
        ("Power", "Drag further", "Up, Down", "Stick or D-pad up, down"),
        ("Shoot", "Release", "Space or Enter", "A"),
        ("Fine aim", "Fine aim, then ‹ › − +", "Hold Shift", "Hold LB"),
        ("Cancel a drag", "Return to the ball", "Esc", ""),
        ("Hurry a shot, skip the AI", "Skip", "F", "X"),
        ("New rack", "New rack", "N", "Start, then New game"),
    ),
    HelpTopic.REGULATION: (
        ("Aim", "Press on your target", "Left, Right", "Stick or D-pad left, right"),
        ("Power, and shoot", "Drag back, release", "Up, Down, then Space", "Up, down, then A"),
        ("Or both at once", "Drag from the cue ball", "", ""),
        ("Fine aim", "Sideways in a drag", "Hold Shift", "Hold LB"),
        ("Spin", "Drag on the large ball", "E, arrows, Enter", "RB, stick, A"),
        ("Raise the cue", "Drag the small cue", "E twice, Up", "RB twice, up"),
        ("Ball in hand", "Drag the cue ball", "G, arrows, Enter", "Press the left stick"),
        ("Call a ball or a safety", "Beside the table", "C", "Press the right stick"),
        ("Call a pocket", "Pocket", "V", "Y to Pocket, then A"),
        ("Hurry a shot, skip the AI", "Skip", "F", "X"),
    ),
    HelpTopic.PRACTICE: (
        ("Restore the layout", "Restore", "Backspace", "Right stick down"),
        ("Arrange the balls", "Arrange", "Q", "Right stick right"),
        ("Choose a ball", "Press on it", "C", "Press the right stick"),
        ("Move it", "Drag it", "Arrows", "Stick or D-pad"),
        ("Add or remove it", "Drag it off, or on", "G", "Press the left stick"),
        ("Save or load", "Menu", "Esc", "Start"),
    ),
    HelpTopic.COACH: (
        ("Show the best shot", "Hint", "H", "Right stick up"),
        ("Set the cue to it", "Set cue", "H again", "Right stick up again"),
        ("Retry a miss in practice", "Retry", "Z", "LT"),
        ("Review a finished game", "Review", "H", "Right stick up"),
        ("Review a replay", "Review", "H", "Press the right stick"),
        ("Next costly shot", "Its number", "H", "X"),
        ("Try it", "Try it", "Backspace", "Right stick down"),
    ),
    HelpTopic.UNDO: (
        ("Undo a shot", "Undo, or in Menu", "Z", "LT"),
        ("Redo it", "Redo, or in Menu", "Y", "RT"),
        ("Last shot in slow motion", "Replay, or in Menu", "R", "Right stick left"),
    ),
    HelpTopic.REPLAYS: (
        ("Play or pause", "The middle button", "Space or Enter", "A"),
        ("Step a frame", "‹ ›", "Left, Right", "D-pad left, right"),
        ("Scrub", "Drag along the timeline", "Hold Left, Right", "Stick"),
        ("Step a shot, or a page", "The outer arrows", "Page Up, Page Down", "LT, RT"),
        ("Speed", "Either end of 1×", "Up, Down", "D-pad up, down"),
        ("Trails", "Trails", "T", "Right stick up"),
        ("Open a file", "Drop it on the window", "", ""),
    ),
    HelpTopic.FALL: (
        ("Point gravity", "Click anywhere", "Arrows or W A S D", "Stick or D-pad"),
        ("Diagonals", "", "Two arrows at once", ""),
        ("Retry at once", "Restart", "R, Space or Enter", "A"),
        ("The end in slow motion", "Menu, then Replay", "T", "Right stick left"),
        ("Pause in flight", "Press and hold", "Esc or P", "Start or B"),
        ("Another set of levels", "Its name", "Page Up, Page Down", "LT, RT"),
    ),
    HelpTopic.EDITOR: (
        ("Move the cursor", "", "Arrows; Shift is slow", "Stick or D-pad"),
        ("Place, or choose", "Click", "Space", "A"),
        ("Move or resize", "Drag it, or its dot", "Space, arrows, Space", "A, stick, A"),
        ("Next tool", "Its button", "E", "RB"),
        ("Snap on or off", "Snap", "C", "Press the right stick"),
        ("Delete", "Delete", "Delete", "Press the left stick"),
        ("Undo, redo", "Undo, Redo", "Z, Y", "LT, RT"),
        ("Play it, and back", "Play, then Edit", "F", "X"),
    ),
    HelpTopic.EVERYWHERE: (
        ("Pause, or go back", "Menu", "Esc or P", "Start or B"),
        ("Reach any button", "", "Tab, then Enter", "Y, then A"),
        ("Fullscreen", "Menu, then Settings", "F11 or Alt+Enter", "Start, then Settings"),
        ("Mute", "Menu, then Settings", "M", "Start, then Settings"),
        ("Screenshot", "In Menu", "F12", "Start, then Screenshot"),
        ("Clip of a shot or run", "In Menu", "K", "Start, then Save clip"),
        ("The game’s rules", "Rules", "I", "Start, then Rules"),
        ("This card", "Menu, then Controls", "F1", "Back"),
    ),
}
_LONGEST = max(
    sum(map(bool, column))
    for rows in _CONTROLS.values()
    for column in [*zip(*rows, strict=True)][1:]
)


def controls_card(topic: HelpTopic, device: Device) -> list[Fact]:
    """Every page is as long as the longest, so that the pickers above stay where they are."""
    column = CARD_DEVICES.index(device)
    facts = [Fact(what, what, ways[column]) for what, *ways in _CONTROLS[topic] if ways[column]]
    return facts + [Fact("", "", "")] * (_LONGEST - len(facts))
