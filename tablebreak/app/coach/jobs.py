"""What the coach asks of the worker process. Each answer is ready to be drawn."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tablebreak.ai.coach.advice import Advice, Chance, advise, review, standing
from tablebreak.ai.coach.diagnosis import diagnose
from tablebreak.games import CUE_GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Place, Strike
from tablebreak.games.cue.state import CueState
from tablebreak.scene.coach.coaching import ShotPath, shot_path
from tablebreak.scene.coach.words import miss_words

_NEGLIGIBLE = 0.01  # of the chance of winning


class Hint(Struct, frozen=True):
    advice: Advice
    path: ShotPath


class Mistake(Struct, frozen=True):
    cost: float
    chance: Chance  # of the shot that was played
    path: ShotPath
    better: Hint


def best_shot(setup: Setup, state: CueState) -> Hint:
    return _hint(setup, state, advise(setup, state))


def why_missed(setup: Setup, state: CueState, strike: Strike, pot: tuple[int, int] | None) -> str:
    """The reason in words, or an empty string if the shot was not a miss."""
    found = diagnose(setup, state, strike, pot)
    return miss_words(CUE_GAMES[setup.game], found) if found else ""


def standings(setup: Setup, states: Sequence[CueState]) -> tuple[float, ...]:
    """How the first seat stands in each of `states`."""
    return tuple(standing(setup, state)[0] for state in states)


def mistakes_in(setup: Setup, state: CueState, strike: Strike) -> tuple[Mistake, ...]:
    """The shot's mistake, if any. It is a tuple because None means that a job is not done."""
    if len(state.scores) == 1:  # alone, points in hand would make every late shot seem free
        state = replace(state, scores=(0,))
    found = review(setup, state, strike)
    if found.better is None or found.cost < _NEGLIGIBLE:
        return ()
    path = shot_path(CUE_GAMES[setup.game], state, strike, None)
    return (Mistake(found.cost, found.played, path, _hint(setup, state, found.better)),)


def _hint(setup: Setup, state: CueState, advice: Advice) -> Hint:
    game = CUE_GAMES[setup.game]
    if advice.place:
        state = game.apply(state, Place(advice.place))
    path = shot_path(game, state, advice.strike, advice.ball)
    return Hint(advice, replace(path, place=advice.place, pocket=advice.pocket))
