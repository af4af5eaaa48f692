"""A slice of scripts/soak_screens.py."""

from random import Random

import pytest

from scripts.soak.games import whole_game
from scripts.soak.monkey import sit
from scripts.soak.sitting import Held, seated
from tablebreak.capture.offscreen import offscreen
from tablebreak.scene.actions import Action
from tablebreak.scene.fonts import Font
from tablebreak.scene.shapes import Scene, Text


@pytest.mark.parametrize("seed", range(0, 24, 8))
def test_random_input_breaks_nothing_and_leaves_a_way_back_to_the_menu(seed):
    assert sit(seed, events=100, drawn=0.02).total() >= 100


@pytest.mark.parametrize("game", ["9-ball", "vector-fall"])
def test_a_whole_game_ends_and_is_kept(game):
    assert whole_game(game, seed=1, level="amateur", drawn=0.0) >= 1


def test_new_games_and_sizes_leave_nothing_behind():
    held = []
    with seated(Random(1)) as player:
        for lap in range(4):
            for game in ("vector-fall", "billiards"):
                player.shell.size = 160 + lap, 90
                player.start(game, "none")
                player.tap(Action.PAUSE)
                offscreen().read_pixels(player.scene)
            held.append(Held.now().gl_objects)
    assert held[-1] <= held[1]


def test_a_clock_that_ticks_for_ten_minutes_leaves_nothing_behind():
    """Each reading is a line that was never lettered before."""

    def held_after(readings):
        for reading in readings:
            clock = Text(f"{reading // 60:02}:{reading % 60:02}", (2, 20), Font(15), (1, 1, 1, 1))
            offscreen().draw(Scene((64, 32), (clock,)))
        return Held.now()

    early, late = held_after(range(300)), held_after(range(300, 600))
    assert late.gl_objects <= early.gl_objects
    assert late.python_objects - early.python_objects < 100
