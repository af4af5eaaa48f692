"""How to work the cue, in the same words at every table and for the device in hand."""

from typing import Any

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.toolbar import BALL, ELEVATION, TIP, Tools

SHOTS_TAUGHT = 6  # after these, the hint stops spelling out how to shoot
ROLLING, AI_LINING_UP, AI_SHOOTING = "Balls are rolling…", "AI is lining up…", "AI is shooting…"
_ADJUSTING = {
    BALL: "Move the cue ball with the {steering}",
    TIP: "Move the tip with the {steering}",
    ELEVATION: "Raise the cue with up and down",
}


def key_advice(moment: Moment[Any], *, has_spin: bool) -> tuple[str, ...]:
    """Nothing for a pointer, of which each game has its own words."""
    tools = moment.tools
    if not (tools and tools.aiming and tools.on_keys):
        return ()
    steering, confirm, spin = ("stick", "A", "RB") if tools.on_gamepad else ("arrows", "Space", "E")
    if tools.adjusting:
        return (f"{_ADJUSTING[tools.adjusting].format(steering=steering)}, then press {confirm}",)
    if moment.state.shots >= SHOTS_TAUGHT:
        return ()
    if tools.angle is None:  # one line at a time, since a small table has no room for more
        return (f"Aim and set power with the {steering}",)
    return (f"{spin} sets spin; {confirm} shoots" if has_spin else f"{confirm} shoots",)


def play_again(moment: Moment[Any]) -> tuple[str, ...]:
    """The last line of a result. A replay has none."""
    if not (tools := moment.tools):
        return ()
    how = "Press A" if tools.on_gamepad else "Press Space" if tools.on_keys else "Click"
    return (f"{how} to rack again.",)


def pointer_advice(moment: Moment[Any], tools: Tools) -> tuple[str, ...]:
    """For a table where a drag may also start on what is aimed at."""
    if not tools.aiming or tools.on_keys or moment.dragging:
        return ()
    if tools.adjusting == BALL:
        return ("Click or drag to where the cue ball should go",)
    if tools.angle is not None and not tools.fine_mode:
        return ("Drag back to play this aim, or click to change it",)
    learning = moment.state.shots < SHOTS_TAUGHT
    move = ("Drag the cue ball to move it",) * (moment.held == CUE_BALL)
    if tools.fine_mode:
        return *move, *("Set the shot, then press Shoot",) * learning
    if move:  # the arcade games' drag would move the ball, so the other way is always told
        return *move, "To shoot, drag back from your target"
    return ("Drag back from the cue ball, or from your target",) if learning else ()
