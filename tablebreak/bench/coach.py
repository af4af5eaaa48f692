"""The coach at work. These run in real time, so that the worker overlaps the frames as in play."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from tablebreak.app.coach.review import ReviewScreen
from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.input_router import InputRouter
from tablebreak.bench.replays import sample_pool_replay
from tablebreak.bench.timing import in_real_time
from tablebreak.games.seats import PERSON


def aiming_with_a_hint(router: InputRouter) -> Iterator[None]:
    replay = sample_pool_replay(2)
    screen: CueScreen[Any] = CueScreen(router.shell, replace(replay.setup, seats=(PERSON, PERSON)))
    screen.checkpoint = replay.checkpoint(replay.shots[-1])
    screen.reset()
    router.shell.show(screen)
    screen.input.aim.raise_cue()
    screen.match.assist()  # or the hint would first ask about the record
    screen.coach.show()
    yield
    for frame in in_real_time(range(360)):
        screen.input.aim.angle += 0.5 * (frame % 90 < 60)
        yield


def reviewing(router: InputRouter) -> Iterator[None]:
    """The replay plays as its review fills in."""
    screen = ReviewScreen(router.shell, sample_pool_replay(20))
    screen.playhead.playing = True
    router.shell.show(screen)
    yield
    for _ in in_real_time(range(360)):
        yield
