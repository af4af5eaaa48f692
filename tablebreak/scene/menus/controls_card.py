"""The text of the controls card."""

from tablebreak.games.fall.level import Device
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.form import Fact
from tablebreak.scene.key_bindings import KeyBindings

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

# By topic: what is done, and how with each device. An action's name in braces is its key.
_CONTROLS: dict[HelpTopic, tuple[tuple[str, str, str, str], ...]] = {
    HelpTopic.ARCADE: (
        ("Aim", "Drag back from the cue ball", "Left, Right", "Stick or D-pad left, right"),
        ("Power", "Drag further", "Up, Down", "Stick or D-pad up, down"),
        ("Shoot", "Release", "{confirm} or Enter", "A"),
        ("Fine aim", "Fine aim, then ‹ › − +", "Hold {fine}", "Hold LB"),
        ("Cancel a drag", "Return to the ball", "Esc", ""),
        ("Hurry a shot, skip the AI", "Skip", "{hurry}", "X"),
        ("New rack", "New rack", "{restart}", "Start, then New game"),
    ),
    HelpTopic.REGULATION: (
        ("Aim", "Click, or drag", "Left, Right", "Stick or D-pad left, right"),
        ("Fine aim", "Slow drag, wheel or ‹ ›", "Hold {fine}", "Hold LB"),
        (
            "Power, and shoot",
            "Pull the cue or slider",
            "Up, Down, then {confirm}",
            "Up, down, then A",
        ),
        ("Cancel a pull", "Push it back", "", ""),
        ("Spin", "Drag on the large ball", "{spin}, arrows, Enter", "RB, stick, A"),
        ("Raise the cue", "Drag the small cue", "{spin} twice, Up", "RB twice, up"),
        ("Ball in hand", "Drag the cue ball", "{move_ball}, arrows, Enter", "Press the left stick"),
        ("Call a ball or a safety", "Beside the table", "{call}", "Press the right stick"),
        ("Call a pocket", "Pocket", "{pocket}", "Y to Pocket, then A"),
        ("Hurry a shot, skip the AI", "Skip", "{hurry}", "X"),
    ),
    HelpTopic.PRACTICE: (
        ("Restore the layout", "Restore", "{restore}", "Right stick down"),
        ("Arrange the balls", "Arrange", "{arrange}", "Right stick right"),
        ("Choose a ball", "Press on it", "{call}", "Press the right stick"),
        ("Move it", "Drag it", "Arrows", "Stick or D-pad"),
        ("Add or remove it", "Drag it off, or on", "{move_ball}", "Press the left stick"),
        ("Save or load", "Menu", "Esc", "Start"),
    ),
    HelpTopic.COACH: (
        ("Show the best shot", "Hint", "{hint}", "Right stick up"),
        ("Set the cue to it", "Set cue", "{hint} again", "Right stick up again"),
        ("Retry a miss in practice", "Retry", "{undo}", "LT"),
        ("Review a finished game", "Review", "{hint}", "Right stick up"),
        ("Review a replay", "Review", "{hint}", "Press the right stick"),
        ("Next costly shot", "Its number", "{hint}", "X"),
        ("Try it", "Try it", "{restore}", "Right stick down"),
    ),
    HelpTopic.UNDO: (
        ("Undo a shot", "Undo, or in Menu", "{undo}", "LT"),
        ("Redo it", "Redo, or in Menu", "{redo}", "RT"),
        ("Last shot in slow motion", "Replay, or in Menu", "{slow_motion}", "Right stick left"),
    ),
    HelpTopic.REPLAYS: (
        ("Play or pause", "The middle button", "{confirm} or Enter", "A"),
        ("Step a frame", "‹ ›", "Left, Right", "D-pad left, right"),
        ("Scrub", "Drag along the timeline", "Hold Left, Right", "Stick"),
        ("Step a shot, or a page", "The outer arrows", "{previous}, {next}", "LT, RT"),
        ("Speed", "Either end of 1×", "Up, Down", "D-pad up, down"),
        ("Trails", "Trails", "{trails}", "Right stick up"),
        ("Open a file", "Drop it on the window", "", ""),
    ),
    HelpTopic.FALL: (
        (
            "Point gravity",
            "Click, or hold and drag",
            "Arrows or {up} {left} {down} {right}",
            "Stick or D-pad",
        ),
        ("Diagonals", "", "Two arrows at once", ""),
        ("Retry at once", "Restart", "{restart}, {confirm} or Enter", "A"),
        ("The end in slow motion", "Menu, then Replay", "{slow_motion}", "Right stick left"),
        ("Pause in flight", "Hold the lower left corner", "Esc or {pause}", "Start or B"),
        ("Another set of levels", "Its name", "{previous}, {next}", "LT, RT"),
    ),
    HelpTopic.EDITOR: (
        ("Move the cursor", "", "Arrows; {fine} is slow", "Stick or D-pad"),
        ("Place, or choose", "Click", "{confirm}", "A"),
        ("Move or resize", "Drag it, or its dot", "{confirm}, arrows, {confirm}", "A, stick, A"),
        ("Next tool", "Its button", "{spin}", "RB"),
        ("Snap on or off", "Snap", "{call}", "Press the right stick"),
        ("Delete", "Delete", "{erase}", "Press the left stick"),
        ("Undo, redo", "Undo, Redo", "{undo}, {redo}", "LT, RT"),
        ("Play it, and back", "Play, then Edit", "{hurry}", "X"),
    ),
    HelpTopic.EVERYWHERE: (
        ("Pause, or go back", "Menu", "Esc or {pause}", "Start or B"),
        ("Reach any button", "", "Tab, then Enter", "Y, then A"),
        ("Fullscreen", "Menu, then Settings", "{fullscreen} or Alt+Enter", "Start, then Settings"),
        ("Mute", "Menu, then Settings", "{mute}", "Start, then Settings"),
        ("Screenshot", "In Menu", "{screenshot}", "Start, then Screenshot"),
        ("Clip of a shot or run", "In Menu", "{clip}", "Start, then Save clip"),
        ("The game’s rules", "Rules", "{rules}", "Start, then Rules"),
        ("This card", "Menu, then Controls", "{help}", "Back"),
    ),
}
_LONGEST = max(
    sum(map(bool, column))
    for rows in _CONTROLS.values()
    for column in [*zip(*rows, strict=True)][1:]
)


def controls_card(keys: KeyBindings, topic: HelpTopic, device: Device) -> list[Fact]:
    """Every page is as long as the longest, so that the pickers above stay where they are."""
    column = CARD_DEVICES.index(device)
    names = {str(action): keys.name(action, topic) for action in Action}
    rows = ((what, ways[column].format_map(names)) for what, *ways in _CONTROLS[topic])
    facts = [Fact(what, what, way) for what, way in rows if way]
    return facts + [Fact("", "", "")] * (_LONGEST - len(facts))
