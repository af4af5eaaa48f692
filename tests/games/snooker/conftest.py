import pytest

from tablebreak.games.snooker.balls import REDS
from tests.games.umpire import CUE, Umpire


@pytest.fixture(params=[0, 1])
def t(request):
    """Ten reds in the open, with the cue ball in clear view of them."""
    t = Umpire("snooker", request.param)
    t.move({red: (1.9 + 0.1 * red, 0.3) if red <= 10 else None for red in REDS})
    t.move({CUE: (1.5, 0.5)})
    t.set(in_hand=None)
    return t
