"""Stretches of the cue games to time."""

import math
from collections.abc import Iterator
from itertools import count
from typing import Any

from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.input_router import InputRouter
from tablebreak.app.navigator import game_screen
from tablebreak.app.practice.drill import DrillScreen
from tablebreak.bench.menus import hovering, rect_of
from tablebreak.bench.timing import in_real_time
from tablebreak.games.cue.commands import Strike
from tablebreak.match.new_game import new_setup
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.hud.toolbar import POWER_SLIDER, TIP
from tablebreak.scene.cue.moment import Spin
from tablebreak.scene.geometry import Point, along
from tablebreak.storage.drills import drills

_BREAK_ANGLE = 0.12  # degrees: all but straight up the table


def _table(
    router: InputRouter, game: str, opponent: str, seed: int | None = None
) -> CueScreen[Any]:
    shell = router.shell
    screen = game_screen(shell, new_setup(game, shell.settings, opponent, seed))
    assert isinstance(screen, CueScreen)
    shell.show(screen)
    return screen


def _break_off(screen: CueScreen[Any]) -> None:
    aim = screen.input.aim
    aim.angle, aim.power, aim.raised = _BREAK_ANGLE, 1.0, True
    screen.act(Action.CONFIRM)


def the_break(game: str, router: InputRouter) -> Iterator[None]:
    screen = _table(router, game, "human")
    yield
    _break_off(screen)
    while screen.shot:
        yield


def against_the_ai(game: str, router: InputRouter) -> Iterator[None]:
    """In real time, so that the search overlaps the frames as it does in play."""
    screen = _table(router, game, "club")
    yield
    _break_off(screen)
    for _ in in_real_time(count()):
        if not screen.shot and (screen.state.shots >= 2 or screen.moment.hud.human_to_play):
            return
        yield


def aiming(game: str, router: InputRouter) -> Iterator[None]:
    screen = _table(router, game, "none")
    yield
    x, y = screen.presenter.camera(screen.moment, router.shell.viewport).project(
        screen.state.balls[0]
    )
    router.pointer_down((x, y))
    for frame in range(240):
        pull = router.shell.size[0] * (0.1 + 0.0003 * frame)
        router.pointer_moved((x - pull, y + 0.4 * pull * math.sin(frame / 25)))
        yield
    router.cancel()


def aiming_with_spin(game: str, router: InputRouter) -> Iterator[None]:
    """After a break, with swerve and full paths. The aim sweeps, and pauses for them to grow."""
    shell, screen = router.shell, _table(router, game, "human", seed=1)
    screen.play(Strike((1.0, 0.0), screen.presenter.game.speed(1.0)))
    while screen.shot:
        screen.update(1.0)
    screen.activate("play")  # if the break was a foul
    guide = shell.settings.guide
    shell.change_settings(guide="full")
    aim = screen.input.aim
    aim.raised, aim.power, aim.spin = True, 0.7, Spin(-0.2, 0.3, 8.0)
    yield
    for frame in range(360):
        aim.angle += 1.5 * (frame % 90 < 60)
        yield
    shell.change_settings(guide=guide)


def aiming_at_the_pack(game: str, router: InputRouter) -> Iterator[None]:
    """The aim wanders over the balls of a new rack, and pauses."""
    screen = _table(router, game, "human")
    aim = screen.input.aim
    aim.raised, aim.power, middle = True, 0.9, aim.angle
    yield
    for frame in range(240):
        if frame % 60 < 45:
            aim.angle = middle + 4.0 * math.sin(frame / 10)
        yield


def by_pointer(router: InputRouter) -> Iterator[None]:
    """A drag turns the cue, and then the slider is pulled."""
    screen = _table(router, "9-ball", "human")
    yield
    layout = screen.presenter.layout(screen.moment, router.shell.viewport)
    yield from _circling(router, layout.frame.centre, 0.3 * layout.frame.height)
    slider = rect_of(router, POWER_SLIDER)
    router.pointer_down(slider.centre)
    for frame in range(120):
        router.pointer_moved(along(slider.centre, (0, math.sin(frame / 20)), 0.4 * slider.height))
        yield
    router.cancel()


def setting_spin(router: InputRouter) -> Iterator[None]:
    _table(router, "9-ball", "human").input.aim.raise_cue()
    yield
    dial = rect_of(router, TIP)
    yield from _circling(router, dial.centre, 0.25 * dial.width)


def carrying_a_ball(router: InputRouter, *, arranging: bool) -> Iterator[None]:
    """The cue ball in hand, round the rim of the D; or on a free table, among the others."""
    screen = _table(router, "snooker", "none" if arranging else "human")
    if arranging:
        screen.act(Action.ARRANGE)
    yield
    camera = screen.presenter.camera(screen.moment, router.shell.viewport)
    reach = (1.4 if arranging else 0.25) * camera.scale_at(screen.state.balls[0])
    yield from _circling(router, camera.project(screen.state.balls[0]), reach)


def a_drill(router: InputRouter) -> Iterator[None]:
    """Its answer is shown, and played."""
    screen = DrillScreen(router.shell, drills()[-1])
    router.shell.show(screen)
    screen.hint()
    yield
    screen.act(Action.CONFIRM)
    while screen.shot:
        yield


def paused(router: InputRouter) -> Iterator[None]:
    _table(router, "snooker", "human").act(Action.PAUSE)
    return hovering(router)


def _circling(router: InputRouter, start: Point, reach: float) -> Iterator[None]:
    router.pointer_down(start)
    for frame in range(180):
        turn = frame / 15
        router.pointer_moved(
            (start[0] + reach * math.sin(turn / 2) ** 2, start[1] + 0.4 * reach * math.sin(turn))
        )
        yield
    router.cancel()
