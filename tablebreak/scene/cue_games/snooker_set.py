"""What the games with snooker balls share: how the balls look, and the pill for the ball on."""

from tablebreak.games.snooker.balls import COLOR_NAMES, NAMES, VALUES, Target, balls_meant_by
from tablebreak.scene.cue.hud.content import Pill
from tablebreak.scene.cue.look import SNOOKER_COLORS, BallLook

SNOOKER_SET = tuple(
    BallLook(SNOOKER_COLORS[name], dotted=name == "cue", value=value)
    for name, value in zip(NAMES, VALUES, strict=True)
)
SNOOKER_VALUES = tuple((ball, str(ball.value)) for ball in dict.fromkeys(SNOOKER_SET) if ball.value)


def target_pill(label: str, target: Target, when_over: str) -> Pill:
    """The ball on, in a game with a snooker set. Any `when_over` is shown in its place."""
    room_for = tuple((label, name.title()) for name in ("red", "color", *COLOR_NAMES.values()))
    if when_over:
        return Pill(when_over, room_for=room_for)
    dots = dict.fromkeys(SNOOKER_COLORS[NAMES[ball]] for ball in balls_meant_by(target))
    return Pill(label, target.title(), room_for, tuple(dots), joined=True)
