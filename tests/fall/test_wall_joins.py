"""Walls that meet look like one."""

import numpy as np

from tablebreak.games.fall.level import MOST, Level, Wall
from tablebreak.scene.fall.palettes import PALETTES
from tablebreak.scene.fall.wall_joins import joined, welds_between
from tablebreak.scene.fall.world import level_picture
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Scene


def test_no_seam_shows_along_the_middle_of_walls_that_abut_or_cross(photograph):
    bar = Wall(100, 100, 200, 18), Wall(300, 100, 200, 18)
    level = Level(walls=(*bar, Wall(291, 118, 18, 100), Wall(400, 50, 18, 150)))
    size = 1280, 720
    image = photograph(Scene(size, (level_picture(level, size),)))
    middles = np.vstack([image[109, 110:490], image[109:210, 300], image[60:190, 409]])
    assert np.ptp(middles, axis=0).max() <= 2


def test_only_walls_in_line_and_in_touch_become_one():
    column = Wall(0, 0, 18, 50), Wall(0, 50, 18, 50), Wall(0, 60, 18, 10)
    apart = Wall(0, 101, 18, 50), Wall(18, 0, 50, 18)
    assert set(joined((*column, *apart))) == {Wall(0, 0, 18, 100), *apart}


def test_a_heap_of_walls_does_not_get_a_weld_for_every_pair():
    heap = [Rect(n, n, 300, 300) for n in range(MOST["walls"])]
    assert len(welds_between(heap, PALETTES["midnight"], 1.0)) == 2 * len(heap)
