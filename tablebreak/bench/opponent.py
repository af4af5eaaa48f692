"""How long Champion and the coach think, on one core."""

import time
from collections.abc import Callable
from statistics import median
from typing import Any

from tablebreak.ai.coach.advice import review
from tablebreak.ai.player import choose
from tablebreak.bench.readings import Reading
from tablebreak.games import CUE_GAMES, GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.seats import Seat

_SHOTS = 15  # from the break, where the balls are packed and the thinking is slowest


def time_thinking() -> list[Reading]:
    readings = []
    for name in (name for name, game in GAMES.items() if isinstance(game, CueGame)):
        setup = Setup(name, (Seat.of("champion"),) * 2, seed=time.time_ns())
        game, thinking, reviewing = CUE_GAMES[setup.game], [0.0], []
        state = game.start(setup)
        while state.shots < _SHOTS and not game.status(state).over:
            command, seconds = _timed(choose, setup, state)
            thinking[-1] += seconds  # a placing counts toward its strike
            if isinstance(command, Strike):
                reviewing.append(_timed(review, setup, state, command)[1])
                thinking.append(0.0)
            state = game.apply(state, command)
        subject = f"thinking, {name}"
        readings += [
            Reading(subject, "s for Champion's median shot", median(thinking[:-1]), at_most=1.5),
            Reading(subject, "s at most", max(thinking), at_most=3.0),
            Reading(subject, "s to review a shot", median(reviewing)),
        ]
    return readings


def _timed(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    began = time.perf_counter()
    return function(*arguments), time.perf_counter() - began
