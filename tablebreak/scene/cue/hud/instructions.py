"""How to work the cue, a line at a time, for the device in use."""

from typing import Any

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.cue.hud.toolbar import BALL, ELEVATION, TIP
from tablebreak.scene.cue.moment import AimStatus, HudMoment, Lesson

ROLLING, AI_LINING_UP, AI_SHOOTING = "Balls are rolling…", "AI is lining up…", "AI is shooting…"
_ADJUSTING = {
    BALL: "Move the cue ball with the {steering}, then press {confirm}",
    TIP: "Move the tip with the {steering}, then press {confirm}",
    ELEVATION: "Raise the cue with up and down, then press {confirm}",
}
_KEY_LESSONS = {
    Lesson.AIM: "Aim and set power with the {steering}",
    Lesson.REFINE: "Hold {fine} for finer aim; {confirm} shoots",
    Lesson.SHOOT: "{confirm} shoots",
    Lesson.SPIN: "{spin} sets spin; {confirm} shoots",
}
_POINTER_LESSONS = {
    Lesson.AIM: "Click the table where you want to aim",
    Lesson.REFINE: "Fine-tune it: drag slowly, or turn the wheel",
    Lesson.SHOOT: "Pull the cue back, or the slider down, and let go",
    Lesson.SPIN: "For spin, click on the large white ball",
}


def key_instructions(moment: HudMoment[Any], aim: AimStatus, *, has_spin: bool) -> tuple[str, ...]:
    """For keys or a gamepad. The arcade games have their own words for a pointer."""
    controls = moment.controls
    if not (controls and controls.aiming and controls.on_keys):
        return ()
    confirm, spin, fine = ("A", "RB", "LB") if controls.on_gamepad else controls.keys
    if controls.adjusting:
        line = _ADJUSTING[controls.adjusting]
    elif aim.lesson is None or (aim.lesson is Lesson.SPIN and not has_spin):
        return ()
    elif controls.real_stroke and controls.on_gamepad:
        line = "Aim with the stick, then pull it back and push it through"
    else:
        line = _KEY_LESSONS[aim.lesson]
    steering = "stick" if controls.on_gamepad else "arrows"
    return (line.format(steering=steering, confirm=confirm, spin=spin, fine=fine),)


def play_again(moment: HudMoment[Any], outcome: str = "to rack again") -> tuple[str, ...]:
    """The last line of a result. A replay has none."""
    if not (controls := moment.controls):
        return ()
    if not controls.on_keys:
        return (f"Click {outcome}.",)
    return (f"Press {'A' if controls.on_gamepad else controls.keys[0]} {outcome}.",)


def pointer_instructions(moment: HudMoment[Any], aim: AimStatus) -> tuple[str, ...]:
    """For a regulation table."""
    controls = moment.controls
    if not (controls and controls.aiming) or controls.on_keys:
        return ()
    if controls.adjusting == BALL:
        return () if aim.dragging else ("Click or drag to where the cue ball should go",)
    if aim.dragging:
        how = (
            "Push through to shoot; let go"
            if controls.real_stroke
            else "Let go to shoot; push back"
        )
        return (f"{how} to cancel",) if aim.lesson else ()
    if aim.held == CUE_BALL and aim.lesson is Lesson.AIM:
        return ("Drag the cue ball to move it. Click the table to aim",)
    if aim.lesson is Lesson.SHOOT and controls.real_stroke:
        return ("Draw the cue back, then push it through to shoot",)
    if aim.lesson:
        return (_POINTER_LESSONS[aim.lesson],)
    return ("Drag the cue ball to move it",) * (aim.held == CUE_BALL)
