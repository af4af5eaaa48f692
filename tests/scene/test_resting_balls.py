"""From above, a numbered ball at rest shows its number, and gets there without a jump."""

from itertools import pairwise

import numpy as np
import pytest

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.scene.cue.shapes import FACE_UP, Ball
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.viewport import Viewport


def break_off(name):
    presenter, setup = PRESENTERS[name], Setup(name, ("human", "human"), 3)
    strike = Strike((1.0, 0.0), presenter.game.speed(0.6))
    return presenter, setup, presenter.clip(setup, presenter.opening(setup), strike)


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_numbers_stand_upright_whatever_pose_was_stored(size):
    presenter, setup, clip = break_off("8-ball")
    assert np.abs(clip.after.pose)[1:, 3].min() < 0.5, "the stored pose is still the true one"
    scene = presenter.resting(setup, clip.after, Viewport(size))
    shown = {each.orientation for each in scene.drawables if isinstance(each, Ball) and each.number}
    assert shown == {FACE_UP}


@pytest.mark.parametrize("name", ["billiards", "9-ball"])
def test_balls_roll_and_then_ease_round(name):
    *_, clip = break_off(name)
    tables = [clip.moment(at).table for at in np.arange(0.6, clip.duration + 0.02, 1 / 60)]
    turns = np.array([table.turns or [FACE_UP] * len(table.balls) for table in tables])[:, 1:]
    still = np.array(
        [np.equal(*(np.fromiter(t.balls[1:], object) for t in pair)) for pair in pairwise(tables)]
    )
    steps = 2 * np.arccos(np.abs((turns[1:] * turns[:-1]).sum(axis=2)).clip(0, 1))
    assert np.abs(turns[[0, -1], :, 3]) == pytest.approx(1.0)
    assert np.abs(turns[..., 3]).min() < 0.1
    assert steps[still].max() < 0.35
