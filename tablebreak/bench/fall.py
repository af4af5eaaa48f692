"""Vector Fall's frame scenarios, and the timing of its solver."""

import math
import time
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise, product

from msgspec.structs import replace

from tablebreak.ai.fall.daily import daily_level
from tablebreak.ai.fall.solver import solve
from tablebreak.app.fall.editor import EditorScreen
from tablebreak.app.fall.level_screen import LevelScreen
from tablebreak.app.fall.screen import FallScreen
from tablebreak.app.input_router import InputRouter
from tablebreak.bench.readings import Reading
from tablebreak.games.fall.flight import flown
from tablebreak.games.fall.level import Level, Wall
from tablebreak.games.fall.rules import Run, level_setup
from tablebreak.match.new_game import new_setup
from tablebreak.physics.fall import RATE
from tablebreak.storage.fall.campaign import campaign_level

_FIRST, _LAST = 1, -1


def a_round(router: InputRouter) -> Iterator[None]:
    shell = router.shell
    return _flying(router, FallScreen(shell, new_setup("vector-fall", shell.settings)), _FIRST)


def last_level(router: InputRouter) -> Iterator[None]:
    """The last level has every kind of piece, and a ghost."""
    return _flying(router, LevelScreen(router.shell, level_setup(campaign_level(_LAST))), _LAST)


def large_level(router: InputRouter) -> Iterator[None]:
    return _flying(router, LevelScreen(router.shell, level_setup(crowded_level())), _FIRST)


def editing(router: InputRouter) -> Iterator[None]:
    level = campaign_level(_LAST)
    editor = EditorScreen(router.shell, level)
    router.shell.show(editor)
    yield
    x, y = editor.camera.box(level.walls[0]).centre
    router.pointer_down((x, y))
    for frame in range(120):
        router.pointer_moved((x + 300 * math.sin(frame / 15), y + 2 * frame))
        yield
    router.cancel()


def crowded_level() -> Level:
    """Ten times the usual size: 120 stars, and 80 walls that keep clear of the first gold run."""
    first = campaign_level(_FIRST)
    path = flown(first, first.medals["gold"].steers).path[::4]
    spots = [
        (x, y)
        for x, y in product(range(50, 1240, 66), range(50, 700, 52))
        if min(math.dist((x, y), point) for point in path) > 56
    ]
    walls = (spots[n * len(spots) // 80] for n in range(80))
    stars = product(range(83, 1220, 76), range(76, 680, 80))
    return replace(
        first,
        stars=tuple((x, y) for x, y in stars),
        walls=tuple(Wall(x - 25, y - 9, 50, 18) for x, y in walls),
    )


def bobbing_run(seconds: int) -> Run:
    """The orb bobs up and down, so that the whole grid keeps moving."""
    turns = ((RATE * (2 * turn + 1) // 6, 90.0 * (-1) ** turn) for turn in range(3 * seconds))
    return Run(((0, -90.0), *turns))


def time_solving() -> list[Reading]:
    def seconds(work: Iterator[object]) -> list[float]:
        times = [time.process_time(), *(time.process_time() for _ in work)]
        return [late - early for early, late in pairwise(times)]

    solving = seconds(solve(campaign_level(index)) for index in (_FIRST, _LAST))
    days = seconds(daily_level(date(2027, 1, 1) + timedelta(day)) for day in range(40))
    return [
        Reading("vector-fall, solving a level", "s at worst", max(solving), at_most=10),
        Reading("vector-fall, the daily level", "s at worst", max(days), at_most=0.2),
    ]


def _flying(router: InputRouter, screen: FallScreen, index: int) -> Iterator[None]:
    """The gold run of that level, to its verdict."""
    router.shell.show(screen)
    yield
    for tick, degrees in campaign_level(index).medals["gold"].steers:
        while screen.flying and screen.flight.tick < tick:
            yield
        screen.steer(degrees, "pointer")
    while not screen.verdict_seen:
        yield
