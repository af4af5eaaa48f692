"""Vector Fall's on-screen text."""

from tablebreak.games.contract import Setup
from tablebreak.games.fall.level import Level
from tablebreak.scene.fall.moment import Moment

TITLE = "VECTOR FALL"
INSTRUCTION = "Click anywhere — gravity points there."
CAPTION = "Guide the orb through the stars. Avoid the walls."
WON, LOST = "Orbit complete!", "Gravity won this round"
UNFINISHED = "Run unfinished"
TRY_AGAIN = "Tap Restart or click to try a new route."
CARRY_ON = "Steer to carry on."
HOLD_TO_PAUSE = "Hold to pause"


def time_to_beat(setup: Setup) -> float | None:
    """On a level, the record to beat is kept in hundredths of a second."""
    return None if setup.best is None else setup.best / 100


def signed(seconds: float) -> str:
    return f"{seconds:+.2f}".replace("-", "−")


def score(moment: Moment) -> str:
    """A level is played against the clock, and the open round for the most stars."""
    stars, best = len(moment.taken), moment.setup.best or 0
    measure = f"{moment.flown:05.2f}" if moment.timed_level else f"Best: {max(best, stars)}"
    return f"Stars: {stars} / {len(moment.flight.level.stars)} • {measure}"


def times(level: Level, best: float | None) -> str:
    """The times to beat: the record and the next medal's."""
    parts = [f"Best {best:.2f}"] if best is not None else []
    if grade := level.next_grade(best):
        parts.append(f"{grade.title()} {level.medals[grade].time:.2f}")
    return " • ".join(parts)


def standing(level: Level, time: float, best: float | None) -> str:
    """How a win compares with the record and with the next medal."""
    if best is None or time == best:
        parts = ["Your first time" if best is None else "Level with your best"]
    elif time < best:
        parts = [f"A new best by {best - time:.2f}"]
    else:
        parts = [f"{time - best:.2f} behind your best"]
    if grade := level.next_grade(time):
        parts.append(f"{time - level.medals[grade].time:.2f} to {grade}")
    return " • ".join(parts)
