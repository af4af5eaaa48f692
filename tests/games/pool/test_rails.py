import pytest

from tablebreak.games import GAMES
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.rulings import Foul
from tablebreak.games.pool.rules import Pool
from tests.games.pool.table import R, next_up, under_way
from tests.games.umpire import CUE, Umpire


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if isinstance(game, Pool)])
@pytest.mark.parametrize(
    ("cue_ball", "ball", "speed", "top", "foul"),
    [
        ((0.9, 0.1), (0.9, 0.3), 0.9, 0.0, Foul("no-rail")),  # a rail before the hit
        ((0.9, 0.15), (0.9, R), 0.3, -0.5, Foul("no-rail")),  # pressed into its own rail
        ((0.9, 0.3), (0.9, 0.1), 0.5, 0.0, None),
    ],
)
def test_a_rail_must_be_reached_after_the_hit(seat, name, cue_ball, ball, speed, top, foul):
    t = Umpire(name, seat)
    under_way(t)
    t.move({CUE: cue_ball, 1: ball})
    assert t.play(Strike((0.0, -1.0), speed, top)).foul == foul
    assert next_up(t) == (t.b, "table" if foul else None, ())
