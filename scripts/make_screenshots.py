"""Remakes the README's pictures: a shot being lined up at Table Break, and the menu."""

import math
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.navigator import game_screen, navigate
from tablebreak.app.shell import Shell
from tablebreak.capture.offscreen import offscreen
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike

SHOTS = ((0.12, 1.0), (-71.0, 1.0))  # degrees and power
PULL = (200.0, 39.0)  # from the cue ball, in the table's pixels
MEDIA = Path(__file__).parents[1] / "docs/media"


def save(name: str) -> None:
    shell.update(0.25)
    offscreen().render_image(shell.scene()).save(MEDIA / name, quality=90, subsampling=0)


with TemporaryDirectory() as home:  # so that nobody's own settings show
    os.environ["TABLEBREAK_HOME"] = home
    shell = Shell(navigate, (1920, 1080))
    shell.show(MainMenuScreen(shell))
    save("menu.jpg")

    shell.show(screen := game_screen(shell, Setup("table-break", ("human", "club"))))
    for degrees, power in SHOTS:
        aim = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        strike = Strike(aim, screen.presenter.game.speed(power))
        screen.match.submit(screen.state.player, strike)
    screen.reset()
    view, (x, y) = screen.presenter.camera(screen.moment, shell.viewport), screen.state.balls[0]
    router = InputRouter(shell)
    router.pointer_down(view.project((x, y)))
    router.pointer_moved(view.project((x + PULL[0], y + PULL[1])))
    save("table-break.jpg")
    shell.close()
