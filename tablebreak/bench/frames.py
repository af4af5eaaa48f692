"""Frames in the game's own window, against the cheapest frame that shows a picture."""

import sys
import time
from collections.abc import Callable
from statistics import median
from typing import TYPE_CHECKING

import psutil

from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.navigator import game_screen
from tablebreak.bench.menus import click
from tablebreak.bench.readings import Reading, size_name
from tablebreak.bench.scenarios import SCENARIOS, Scenario
from tablebreak.bench.timing import FRAME, present, settle, timed_window
from tablebreak.match.new_game import new_setup
from tablebreak.scene.geometry import Size
from tablebreak.scene.menus.main_menu import play_control
from tablebreak.scene.presenters import PRESENTERS

if TYPE_CHECKING:
    from tablebreak.app.system.window import GameWindow

# Windows counts a thread's time in ticks of 16 ms, by which most frames would take none.
_working_time = time.perf_counter if sys.platform == "win32" else time.thread_time
_IDLE_SECONDS = 3.0


def describe_graphics() -> str:
    with timed_window((64, 64)) as window:
        return f"{window.ctx.info.RENDERER}, {'off screen' if window.headless else 'in a window'}"


def time_frames(size: Size) -> list[Reading]:
    with timed_window(size) as window:
        quad, label = _baked_quad(window), size_name(size)
        readings = [
            reading
            for name, scenario in SCENARIOS.items()
            for reading in _time_scenario(window, scenario, quad, f"{label} {name}")
        ]
        process = psutil.Process()
        resident = sum(each.memory_info().rss for each in (process, *process.children()))
        return [
            *readings,
            Reading(
                f"{label} memory",
                "MB with the worker",
                resident / 1e6,
                at_most=500 if size[1] <= 1080 else None,
            ),
        ]


def time_idling() -> list[Reading]:
    with timed_window((1280, 720), frame_rate=None) as window:
        import pyglet

        clocks = []

        def read_clocks(_: float) -> None:
            clocks.append((time.process_time(), time.perf_counter()))
            if len(clocks) == 2:
                pyglet.app.exit()

        pyglet.clock.schedule_interval(read_clocks, _IDLE_SECONDS)
        window.play(lambda shell: game_screen(shell, new_setup("table-break", shell.settings)))
        busy, passed = (late - early for early, late in zip(*clocks, strict=True))
        return [Reading("a still table", "% of a core", 100 * busy / passed, at_most=5)]


def _time_scenario(
    window: "GameWindow", scenario: Scenario, quad: Callable[[], float], subject: str
) -> list[Reading]:
    """Quads are timed in among the frames, so that the machine's noise falls on both."""

    def frame() -> tuple[float, float, bool]:
        began, began_working = time.perf_counter(), _working_time()
        drawn = window.tick(FRAME)
        python = _working_time() - began_working
        present(window)
        return time.perf_counter() - began, python, drawn

    steps = scenario(InputRouter(window.shell))
    next(steps)
    settle(window)
    totals, pythons, quads = [], [], []
    for number, _ in enumerate(steps):
        total, python, drawn = frame()
        if drawn:
            totals.append(total)
            pythons.append(python)
        if number % 4 == 0:
            quads.append(quad())
    typical = median(totals)
    return [
        Reading(subject, "ms", 1000 * typical),
        Reading(subject, "× quad", typical / median(quads), at_most=2),
        Reading(subject, "ms of Python", 1000 * median(pythons), at_most=2),
        Reading(subject, "× median at worst", max(totals) / typical, at_most=3),
    ]


def _baked_quad(window: "GameWindow") -> Callable[[], float]:
    """The floor: one texture over the whole window, nearest filter, no blending."""
    from arcade.gl.geometry import quad_2d_fs
    from pyglet import gl

    ctx, size = window.ctx, window.get_framebuffer_size()
    texture = ctx.texture(
        size, data=bytes([128]) * (4 * size[0] * size[1]), filter=(ctx.NEAREST, ctx.NEAREST)
    )
    geometry = quad_2d_fs()

    def draw() -> float:
        began = time.perf_counter()
        ctx.screen.use()
        gl.glViewport(0, 0, *size)
        gl.glScissor(0, 0, *size)
        texture.use(0)
        geometry.render(ctx.utility_textured_quad_program)
        present(window)
        return time.perf_counter() - began

    return draw


def time_changes(size: Size) -> list[Reading]:
    """The frames that must paint everything anew: opening a game, and resizing."""
    readings = []
    with timed_window(size) as window:
        from tablebreak.render.renderer import Renderer  # Arcade is configured only now

        shell, router = window.shell, InputRouter(window.shell)
        renderer = Renderer(window.ctx)
        for game in PRESENTERS:
            shell.show(MainMenuScreen(shell))
            settle(window)
            began = time.perf_counter()
            click(router, play_control(game))
            window.tick(FRAME)
            present(window)
            opening = time.perf_counter() - began

            # A window with no display cannot be resized, so the scene shrinks inside it.
            settle(window)
            resizes = []
            for step in range(1, 12):
                shell.size = max(size[0] - 7 * step, 1), max(size[1] - 4 * step, 1)
                began = time.perf_counter()
                renderer.draw(shell.scene(), window.ctx.screen)
                present(window)
                resizes.append(time.perf_counter() - began)
            subject = f"{size_name(size)} {game}"
            readings += [
                Reading(subject, "s to open from the menu", opening, at_most=0.3),
                Reading(subject, "ms a frame while resizing", 1000 * median(resizes)),
            ]
    return readings
