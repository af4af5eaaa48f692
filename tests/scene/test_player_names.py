"""A player's name keeps its letters and its case, and fits."""

from itertools import groupby

import pytest
from msgspec.structs import replace

from tablebreak.app.navigator import game_screen
from tablebreak.games import CUE_GAMES, REGULATION_GAMES
from tablebreak.match.new_game import new_setup
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Box, Text
from tests.scene.test_layout import assert_it_fits, ink, within

NAMES = [("Youssef", "YOUNG"), ("You", "AI"), ("W" * 16, "轨道ひらカナ궤도" * 2)]
SIZES = [(360, 640), (640, 360), (1280, 720)]


def start(player, game, names, size):
    if game in REGULATION_GAMES and size[0] < 400:  # a scoreboard this narrow shortens long names
        names[:] = (name[:7] for name in names)
    player.shell.size = size
    setup = new_setup(game, player.shell.settings, "human", 1)
    seats = tuple(replace(seat, name=name) for seat, name in zip(setup.seats, names, strict=True))
    player.shell.show(game_screen(player.shell, replace(setup, seats=seats)))
    player.wait(0.3)
    return player.screen


def assert_names_show(player, names):
    words = player.words
    for name in names:
        assert name in words
        assert words.lower().count(name.lower()) == words.count(name) or len(name) < 4, words


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("names", NAMES)
@pytest.mark.parametrize("game", CUE_GAMES)
def test_names_show_as_typed_before_and_after_a_miss(player, game, names, size):
    names = list(names)
    screen = start(player, game, names, size)
    assert_it_fits(player)
    assert_names_show(player, names)
    assert f"{names[0]}’s turn" in player.words
    player.strike(180, screen.presenter.game.speed(0.01))
    player.wait(0.3)
    assert_it_fits(player)
    assert_names_show(player, names)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("names", NAMES)
@pytest.mark.parametrize("game", REGULATION_GAMES)
def test_the_winner_is_named_as_typed(player, game, names, size):
    names = list(names)
    start(player, game, names, size).concede()
    player.wait(4)
    assert_names_show(player, names)
    assert f"{names[1]}wins" in player.words.replace("|", "").replace(" ", "")  # it may be wrapped
    *_, panel = (
        shape.rect for shape in player.scene.drawables[0].drawables if isinstance(shape, Box)
    )
    assert within(Rect(0, 0, *size), panel)
    *_, lines = (tuple(run) for kind, run in groupby(player.scene.drawables, type) if kind is Text)
    assert all(within(panel, ink(line)) for line in lines)
