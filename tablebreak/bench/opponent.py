"""How long Champion and the coach think, on one core."""

import time
from statistics import median

from tablebreak.ai.coach.advice import review
from tablebreak.ai.player import choose
from tablebreak.bench.readings import Reading, seconds_for
from tablebreak.games import CUE_GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.games.seats import Seat

_SHOTS = 15  # from the break, where the balls are packed and the thinking is slowest


def time_thinking() -> list[Reading]:
    readings = []
    for name, game in CUE_GAMES.items():
        setup = Setup(name, (Seat.of("champion"),) * 2, seed=time.time_ns())
        thinking, reviewing = [0.0], []
        state = game.start(setup)
        while state.shots < _SHOTS and not game.status(state).over:
            began = time.perf_counter()
            command = choose(setup, state)
            thinking[-1] += time.perf_counter() - began  # a placing counts toward its strike
            if isinstance(command, Strike):
                reviewing.append(seconds_for(review, setup, state, command))
                thinking.append(0.0)
            state = game.apply(state, command)
        subject = f"thinking, {name}"
        readings += [
            Reading(subject, "s for Champion's median shot", median(thinking[:-1]), at_most=1.5),
            Reading(subject, "s at most", max(thinking), at_most=3.0),
            Reading(subject, "s to review a shot", median(reviewing)),
        ]
    return readings
