"""What the coach says. Left and right are the player's, looking along the cue."""

from collections.abc import Mapping
from typing import Any

from tablebreak.ai.coach.advice import Advice
from tablebreak.ai.coach.diagnosis import Diagnosis
from tablebreak.ai.strokes import Kind
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.scene.coach.coaching import Card, Figure
from tablebreak.scene.wording import ball_list, spins

_POTS: Mapping[Kind, str] = {
    "combination": "Combination on {ball}",
    "bank": "Bank {ball}",
    "kick": "Pot {ball} off a cushion",
    "swerve": "Swerve to pot {ball}",
}
_OTHERS: Mapping[Kind, str] = {
    "kick": "Reach {ball} off a cushion",
    "swerve": "Swerve to {ball}",
    "push-out": "Push out",
    "break": "Break",
}
# Degrees that are worth a mention: the cue ball's deflection, and the object ball's throw.
_DEFLECTION, _THROW = 0.1, 1.5


def ball_name(game: CueGame[Any], ball: int) -> str:
    return f"the {game.ball_names[ball]}"


def advice_card(game: CueGame[Any], advice: Advice) -> Card:
    """The card's one figure is the advised shot's chance of success."""
    strike, pots = advice.strike, advice.pocket is not None
    ball = "a ball" if advice.ball is None else ball_name(game, advice.ball)
    if pots:
        heading = _POTS.get(advice.kind, "Pot {ball}")
    else:
        plain = "Play safe off {ball}" if game.has_safety_play else "Play at {ball}"
        heading = _OTHERS.get(advice.kind, plain)
    parts = [f"Power {game.power(strike.speed):.0%}", *_spin_parts(strike)]
    aim = "To pot" if pots else "No foul" if game.has_safety_play else "Clean"
    return Card(
        heading.format(ball=ball),
        (", ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts),),
        (strike.side, strike.top) if game.table.has_spin else None,
        (Figure(aim, advice.success, "accent"),),
    )


def miss_words(game: CueGame[Any], found: Diagnosis) -> str:
    ball = ball_name(game, found.ball)
    other = "" if found.other is None else ball_list(game, [found.other])
    if found.other is not None and game.ball_names[found.other] == game.ball_names[found.ball]:
        other = f"another {game.ball_names[found.other]}"
    match found.cause:
        case "thin" | "thick":
            return _with_cause(f"Too {found.cause} by {_degrees(found.aim_error)}", found, ball)
        case "left" | "right":
            fault = f"Aimed {_degrees(found.aim_error)} too far {found.cause}"
            return _with_cause(fault, found, ball)
        case "soft" | "hard":
            assert found.speed
            aim = "this aim"
            if abs(found.aim_error) >= 0.005:
                aim = f"an aim {_degrees(found.aim_error)} further {_side(-found.aim_error)}"
            return f"Too {found.cause}; {aim} pots {ball} at {game.power(found.speed):.0%} power."
        case "in-off":
            return "The pot was good, but the cue ball went in too."
        case "wrong-ball":
            return f"The cue ball cannot get past {other} to make that pot."
        case "blocked":
            return f"The way to the pocket is blocked by {other}."
        case "no-pot":
            return f"With this stroke, {ball} does not go straight into that pocket."


def _with_cause(fault: str, found: Diagnosis, ball: str) -> str:
    """A deflection is blamed only if it worked the same way as the error."""
    way, side = (1.0 if found.aim_error > 0.0 else -1.0), _side(found.aim_error)
    if way * (found.squirt + found.swerve) > _DEFLECTION:
        verb = "pushed" if way * found.squirt > way * found.swerve else "curved"
        return f"{fault}; the side spin {verb} the cue ball {side}."
    if -way * found.throw > _THROW:  # an aim to the left sends the object ball to the right
        return f"{fault}; friction threw {ball} {_side(found.throw)}."
    return f"{fault}."


def _side(leftward: float) -> str:
    return "left" if leftward > 0.0 else "right"


def _degrees(angle: float) -> str:
    return f"{abs(angle):.{1 if abs(angle) >= 0.3 else 2}f} degrees"


def _spin_parts(strike: Strike) -> list[str]:
    parts = [f"{way} {amount}%" for way, amount in spins(strike.top, strike.side)]
    return [*parts, f"raised {strike.elevation:.0f}°"] if strike.elevation >= 0.5 else parts
