"""Stretches of play to time. Each sets its screen up, and then yields once for every frame."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.gateway import Gateway
from tablebreak.app.menus.front import MenuScreen
from tablebreak.app.menus.settings import SettingsScreen
from tablebreak.app.starting import new_setup
from tablebreak.bench import coach, fall
from tablebreak.bench.pace import in_real_time
from tablebreak.bench.replays import browsing_replays, watching
from tablebreak.games.cue import Strike
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.moment import Cueing

Scenario = Callable[[Gateway], Iterator[None]]

_BREAK_ANGLE = 0.12  # degrees: all but straight up the table


def _table(gateway: Gateway, game: str, opponent: str, seed: int | None = None) -> CueScreen[Any]:
    shell = gateway.shell
    screen: CueScreen[Any] = CueScreen(shell, new_setup(game, shell.settings, opponent, seed))
    shell.show(screen)
    return screen


def _break_off(screen: CueScreen[Any]) -> None:
    aim = screen.input.aim
    aim.angle, aim.power, aim.raised = _BREAK_ANGLE, 1.0, True
    screen.act(Action.CONFIRM)


def the_break(game: str, gateway: Gateway) -> Iterator[None]:
    screen = _table(gateway, game, "none")
    yield
    _break_off(screen)
    while screen.shot:
        yield


def against_the_ai(game: str, gateway: Gateway) -> Iterator[None]:
    """In real time, so that the search overlaps the frames as it does in play."""
    screen = _table(gateway, game, "club")
    yield
    _break_off(screen)
    for _ in in_real_time(count()):
        if screen.state.shots >= 2 or (not screen.shot and screen.moment.human_to_play):
            return
        yield


def aiming(game: str, gateway: Gateway) -> Iterator[None]:
    screen = _table(gateway, game, "none")
    yield
    x, y = screen.presenter.view(screen.moment, gateway.shell.stage).to_screen(
        screen.state.balls[0]
    )
    gateway.pointer_down((x, y))
    for frame in range(240):
        pull = gateway.shell.size[0] * (0.1 + 0.0003 * frame)
        gateway.pointer_moved((x - pull, y + 0.4 * pull * math.sin(frame / 25)))
        yield
    gateway.cancel()


def aiming_with_spin(game: str, gateway: Gateway) -> Iterator[None]:
    """After a break, with swerve and full paths. The aim sweeps, and pauses for them to grow."""
    shell, screen = gateway.shell, _table(gateway, game, "human", seed=1)
    screen.play(Strike((1.0, 0.0), screen.presenter.game.speed(1.0)))
    while screen.shot:
        screen.update(1.0)
    screen.activate("play")
    guide = shell.settings.guide
    shell.change_settings(guide="full")
    aim = screen.input.aim
    aim.raised, aim.power, aim.cueing = True, 0.7, Cueing(-0.2, 0.3, 8.0)
    yield
    for frame in range(360):
        aim.angle += 1.5 * (frame % 90 < 60)
        yield
    shell.change_settings(guide=guide)


def aiming_at_the_pack(game: str, gateway: Gateway) -> Iterator[None]:
    """The aim wanders over the balls of a new rack, and pauses."""
    screen = _table(gateway, game, "human")
    aim = screen.input.aim
    aim.raised, aim.power, middle = True, 0.9, aim.angle
    yield
    for frame in range(240):
        if frame % 60 < 45:
            aim.angle = middle + 4.0 * math.sin(frame / 10)
        yield


def browsing(gateway: Gateway, *, settings: bool = False) -> Iterator[None]:
    shell = gateway.shell
    shell.show(MenuScreen(shell))
    if settings:
        shell.push(SettingsScreen(shell))
    yield
    for frame in range(180):
        controls = shell.controls.shown
        gateway.pointer_moved(controls[frame // 8 % len(controls)].rect.centre)
        yield
    gateway.pointer_left()


SCENARIOS: dict[str, Scenario] = {
    "menu": browsing,
    "settings": partial(browsing, settings=True),
    "replay list": browsing_replays,
    "viewer": watching,
    "viewer, with trails": partial(watching, trails=True),
    "review": coach.reviewing,
    "table-break, aiming": partial(aiming, "table-break"),
    "table-break, the break": partial(the_break, "table-break"),
    "table-break, the AI's reply": partial(against_the_ai, "table-break"),
    "billiards, aiming": partial(aiming, "billiards"),
    "billiards, the break": partial(the_break, "billiards"),
    "vector-fall, a round": fall.a_round,
    "vector-fall, the last level": fall.last_level,
    "vector-fall, 120 stars and 80 walls": fall.large_level,
    "vector-fall, choosing a level": fall.choosing,
    "vector-fall, editing": fall.editing,
    "snooker, aiming": partial(aiming_with_spin, "snooker"),
    "snooker, the break": partial(the_break, "snooker"),
    "8-ball, aiming": partial(aiming_with_spin, "8-ball"),
    "8-ball, aiming at the pack": partial(aiming_at_the_pack, "8-ball"),
    "8-ball, aiming with a hint": coach.aiming_with_a_hint,
    "8-ball, the break": partial(the_break, "8-ball"),
    "9-ball, the AI's reply": partial(against_the_ai, "9-ball"),
}
