"""What is drawn is what is simulated."""

import numpy as np
import pytest
from msgspec.structs import replace

from tablebreak.scene.actions import Action
from tablebreak.scene.colors import BLACK, WHITE
from tablebreak.scene.cue.shapes import CloseUp, Cushion, Hole
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.table import table_shapes
from tablebreak.scene.geometry import Rect
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Baked, Box, Scene

SIZE, PIXELS_TO_A_METRE = (640, 640), 2000


def outline_seen(covered, table, view, reach):
    """At how many places, near the middle, `covered` changes across the engine's cushions."""
    checked = 0
    for rail in table.rails:
        outline = np.array([view.project(point) for point in rail.outline()])
        middles, edges = (outline[1:] + outline[:-1]) / 2, np.diff(outline, axis=0)
        normals = edges[:, ::-1] * (1, -1) / np.linalg.norm(edges, axis=1, keepdims=True)
        for middle, normal in zip(middles, normals, strict=True):
            if np.hypot(*middle - 320) < reach:
                (x0, y0), (x1, y1) = (middle + np.outer((2, -2), normal)).astype(int)
                assert covered[y0, x0] != covered[y1, x1]
                checked += 1
    return checked


@pytest.mark.parametrize("pocket", [1, 3])
@pytest.mark.parametrize("game", ["snooker", "8-ball"])
def test_the_drawn_jaws_are_within_a_millimetre_of_the_engines(photograph, game, pocket):
    look = PRESENTERS[game].look
    hole = look.table.pockets[pocket]
    view = TopCamera(hole.centre, (320, 320), PIXELS_TO_A_METRE, look.table.y_down, upright=False)
    drawables = list(table_shapes(look, view, WHITE))
    assert [m for m in drawables if isinstance(m, Hole)][pocket].radius == hole.reach * view.zoom
    dark = Box(Rect(-2, -2, 644, 644), 0.0, BLACK, BLACK)
    cushions = [mark for mark in drawables if isinstance(mark, Cushion)]
    covered = photograph(Scene(SIZE, (Baked(SIZE, (dark, *cushions)),))).max(axis=2) > 8
    assert outline_seen(covered, look.table, view, 310) > 20


@pytest.mark.parametrize("size", [(2560, 1440), (1440, 2560)])
@pytest.mark.parametrize("game", ["snooker", "8-ball"])
def test_the_magnifier_shows_the_jaws_where_the_engine_has_them(player, photograph, game, size):
    player.shell.size = size
    screen = player.start(game, "none")
    table, focus = screen.presenter.look.table, (0.035, 0.02)
    player.arrange({0: focus, 1: (1, 1)}, in_hand=None)
    player.tap(Action.ARRANGE)  # the magnifier follows the ball that is held
    (mark,) = (mark for mark in player.scene.drawables if isinstance(mark, CloseUp))
    alone = replace(mark, centre=(320, 320), color=WHITE, wood=WHITE)
    dark = Box(Rect(-2, -2, 644, 644), 0.0, BLACK, BLACK)
    covered = photograph(Scene(SIZE, (dark, alone))).max(axis=2) > 110

    zoom = mark.hole[2] / table.pockets[0].radius
    view = TopCamera(focus, (320, 320), zoom, y_down=False, upright=size[1] > size[0])
    assert mark.hole[:2] == pytest.approx(np.subtract(view.project(table.pockets[0].centre), 320))
    assert outline_seen(covered, table, view, 0.9 * mark.radius) > 8
