"""The frames that must paint everything anew: opening a game from the menu, and resizing."""

import time
from statistics import median

from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.bench.menus import click
from tablebreak.bench.pace import FRAME
from tablebreak.bench.readings import Reading, size_name
from tablebreak.bench.windows import present, settle, timed_window
from tablebreak.scene.geometry import Size
from tablebreak.scene.menus.main_menu import play_control
from tablebreak.scene.presenters import PRESENTERS


def time_changes(size: Size) -> list[Reading]:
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
