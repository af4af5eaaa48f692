"""How to work the cue, in the same words at every table and for the device in use."""

from typing import Any

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.cue.hud.toolbar import BALL, ELEVATION, TIP
from tablebreak.scene.cue.moment import AimStatus, HudMoment

SHOTS_TAUGHT = 6  # after these, the hint stops spelling out how to shoot
ROLLING, AI_LINING_UP, AI_SHOOTING = "Balls are rolling…", "AI is lining up…", "AI is shooting…"
_ADJUSTING = {
    BALL: "Move the cue ball with the {steering}",
    TIP: "Move the tip with the {steering}",
    ELEVATION: "Raise the cue with up and down",
}


def key_instructions(moment: HudMoment[Any], aim: AimStatus, *, has_spin: bool) -> tuple[str, ...]:
    """For keys or a gamepad. Each game has its own words for a pointer."""
    controls = moment.controls
    if not (controls and controls.aiming and controls.on_keys):
        return ()
    steering, confirm, spin = (
        ("stick", "A", "RB") if controls.on_gamepad else ("arrows", "Space", "E")
    )
    if controls.adjusting:
        return (
            f"{_ADJUSTING[controls.adjusting].format(steering=steering)}, then press {confirm}",
        )
    if moment.state.shots >= SHOTS_TAUGHT:
        return ()
    if not aim.angle_shown:  # one line at a time, since a small table has no room for more
        return (f"Aim and set power with the {steering}",)
    return (f"{spin} sets spin; {confirm} shoots" if has_spin else f"{confirm} shoots",)


def play_again(moment: HudMoment[Any]) -> tuple[str, ...]:
    """The last line of a result. A replay has none."""
    if not (controls := moment.controls):
        return ()
    how = "Press A" if controls.on_gamepad else "Press Space" if controls.on_keys else "Click"
    return (f"{how} to rack again.",)


def pointer_instructions(moment: HudMoment[Any], aim: AimStatus) -> tuple[str, ...]:
    """For a table where a drag may also start on what is aimed at."""
    controls = moment.controls
    if not (controls and controls.aiming) or controls.on_keys or aim.dragging:
        return ()
    if controls.adjusting == BALL:
        return ("Click or drag to where the cue ball should go",)
    if aim.angle_shown and not controls.fine_mode:
        return ("Drag back to play this aim, or click to change it",)
    learning = moment.state.shots < SHOTS_TAUGHT
    move = ("Drag the cue ball to move it",) * (aim.held == CUE_BALL)
    if controls.fine_mode:
        return *move, *("Set the shot, then press Shoot",) * learning
    if move:  # the arcade games' drag would move the ball, so the other way is always told
        return *move, "To shoot, drag back from your target"
    return ("Drag back from the cue ball, or from your target",) if learning else ()
