"""9-ball: hit the lowest ball first, and win by potting the 9."""

from random import Random

from msgspec.structs import replace

from tablebreak.games.cue.outcome import Outcome
from tablebreak.games.cue.racks import rack, row_pitch, shuffled
from tablebreak.games.cue.rulings import Ending, Ruling
from tablebreak.games.cue.state import numbered_balls
from tablebreak.games.pool.rotation import Rotation, RotationState
from tablebreak.games.pool.rules import in_places

NINE = 9


class NineBall(Rotation[RotationState]):
    name = "9-ball"
    state_type = RotationState
    ball_names = numbered_balls(NINE)

    def racked(self, state: RotationState, rng: Random) -> RotationState:
        rest, (x, y) = shuffled(range(2, NINE), rng), self.table.spots["foot"]
        apex = (x - 2.0 * row_pitch(self.table), y)  # the 9 is on the spot
        places = rack(self.table, apex, (1, 2, 3, 2, 1), rng)
        return replace(state, balls=in_places((1, *rest[:3], NINE, *rest[3:]), places))

    def judge_fair_shot(self, state: RotationState, ruling: Ruling, outcome: Outcome) -> Ruling:
        won = Ending(state.player, "nine") if NINE in outcome.potted else None
        return replace(ruling, stays=bool(outcome.potted), spotted=(), ending=won)
