"""What is drawn is what is simulated."""

import numpy as np
import pytest

from tablebreak.scene.colors import BLACK, WHITE
from tablebreak.scene.cue.marks import Cushion, Hole
from tablebreak.scene.cue.table_art import table_marks
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.geometry import Rect
from tablebreak.scene.marks import Baked, Box, Scene
from tablebreak.scene.presenters import PRESENTERS

SIZE, PIXELS_TO_A_METRE = (640, 640), 2000


@pytest.mark.parametrize("pocket", [1, 3])
@pytest.mark.parametrize("game", ["snooker", "8-ball"])
def test_the_drawn_jaws_are_within_a_millimetre_of_the_engines(photograph, game, pocket):
    look = PRESENTERS[game].look
    hole = look.table.pockets[pocket]
    view = TableView(hole.centre, (320, 320), PIXELS_TO_A_METRE, look.y_down, upright=False)
    marks = list(table_marks(look, view, WHITE))
    assert [m for m in marks if isinstance(m, Hole)][pocket].radius == hole.reach * view.zoom
    dark = Box(Rect(-2, -2, 644, 644), 0.0, BLACK, BLACK)
    cushions = [mark for mark in marks if isinstance(mark, Cushion)]
    covered = photograph(Scene(SIZE, (Baked(SIZE, (dark, *cushions)),))).max(axis=2) > 8

    checked = 0
    for rail in look.table.rails:
        outline = np.array([view.to_screen(point) for point in rail.outline()])
        middles, edges = (outline[1:] + outline[:-1]) / 2, np.diff(outline, axis=0)
        normals = edges[:, ::-1] * (1, -1) / np.linalg.norm(edges, axis=1, keepdims=True)
        for middle, normal in zip(middles, normals, strict=True):
            if np.abs(middle - 320).max() < 310:
                (x0, y0), (x1, y1) = (middle + np.outer((2, -2), normal)).astype(int)
                assert covered[y0, x0] != covered[y1, x1]
                checked += 1
    assert checked > 20
