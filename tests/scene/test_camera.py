"""Input and the HUD see a table only through its camera."""

import math
from itertools import product

import pytest

from tablebreak.games import CUE_GAMES
from tablebreak.scene.cue.camera import clockwise
from tablebreak.scene.cue.shapes import Ball
from tablebreak.scene.geometry import along, heading


@pytest.fixture(params=[(1280, 720), (360, 640)], ids=["landscape", "upright"])
def size(request):
    return request.param


@pytest.fixture(params=CUE_GAMES)
def screen(request, player, size):
    player.shell.size = size
    return player.start(request.param)


@pytest.fixture
def camera(player, screen):
    return screen.presenter.camera(screen.moment, player.shell.viewport)


def test_pick_inverts_project(screen, camera, size):
    table = screen.presenter.game.table
    for point in (*filter(None, screen.state.balls), table.low, table.high):
        assert camera.pick(camera.project(point)) == pytest.approx(point, abs=1e-9)
    for pixel in product((0, 123, size[0]), (0, 321, size[1])):
        assert camera.project(camera.pick(pixel)) == pytest.approx(pixel, abs=1e-9)
    bed = camera.rect(table.low, table.high)
    assert (bed.height > bed.width) == (size[1] > size[0])


def test_directions_and_scale_agree_with_project(screen, camera):
    ball = screen.state.balls[0]
    start = camera.project(ball)
    for way in ((1, 0), (0, 1), (-0.6, 0.8)):
        end = camera.project(along(ball, camera.pick_direction(way), 1 / camera.scale_at(ball)))
        assert end == pytest.approx(along(start, way, 1.0))
    angles = 0.0, 0.1 * clockwise(camera)
    ends = (along(ball, (math.cos(angle), math.sin(angle)), 1.0) for angle in angles)
    (x0, y0), (x1, y1) = (heading(start, camera.project(end)) for end in ends)
    assert x0 * y1 - y0 * x1 > 0  # the screen's y runs down


def test_each_ball_is_drawn_where_the_camera_projects_it(player, screen, camera):
    drawn = {shape.centre for shape in player.scene.drawables if isinstance(shape, Ball)}
    assert {camera.project(ball) for ball in screen.state.balls if ball} <= drawn
