"""What the candidate generators share: the layout, where the cue ball may be, and samplers."""

from typing import Any

import numpy as np

from tablebreak.ai.aiming import ghost_ball
from tablebreak.ai.geometry import blocked, turned
from tablebreak.ai.levels import Skill
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, CueState, as_arrays
from tablebreak.physics.room import off_the_bed
from tablebreak.physics.vectors import Bools, Floats, Ints, length

_PLACES = 40  # tried for each line with the ball in hand
_MIN_GAP = 2.3  # radii from a placed cue ball to any other
_HARDEST = 0.88  # of full power, except to break


class ShotContext:
    def __init__(
        self, game: CueGame[Any], state: CueState, level: Skill, rng: np.random.Generator
    ) -> None:
        self.game, self.table, self.level, self.rng = game, game.table, level, rng
        self.spread = level.noise.spread(game.table)
        positions, present = as_arrays(state.balls)
        self.places: Floats = positions.T  # (2, B), by ball number
        self.numbers: Ints = present[1:].nonzero()[0] + 1  # of the object balls
        self.balls = self.places[:, self.numbers]
        self.targets: Ints = np.array(game.targets(state))
        self.scorers: Ints = np.array(game.scorers(state))
        due = game.due(state)
        self.hand = due.in_hand if due else None

    def origins(self, balls: Floats, ways: Floats) -> tuple[Floats, Ints]:
        """BallPositions to play from to send `balls` along `ways` (2, L), and the line of each."""
        count = ways.shape[1]
        if self.hand is None:
            return self.places[:, [CUE_BALL] * count], np.arange(count)
        line = np.arange(count).repeat(_PLACES)
        back = self.table.ball_radius * self.rng.uniform(4.0, 16.0, line.size)
        cuts = turned(ways[:, line], self.rng.uniform(-40.0, 40.0, line.size))
        behind = ghost_ball(self.table, balls[:, line], ways[:, line]) - cuts * back
        return np.where(self._allowed(behind), behind, self.anywhere(line.size)), line

    def anywhere(self, count: int) -> Floats:
        """(2, count): places from which the cue ball may be played."""
        lies = self.places[:, [CUE_BALL] * count]
        if self.hand is None:
            return lies
        line, (_, middle), radius = self.hand.line, self.hand.centre, self.hand.radius
        low = np.maximum(self.table.low, (line - radius, middle - radius))
        high = np.minimum(self.table.high, (line, middle + radius))
        back, across = self.rng.random((2, count))
        x = high[0] - (high[0] - low[0]) * back * back  # the line is nearest to most balls
        points = np.array([x, low[1] + (high[1] - low[1]) * across])
        return np.where(self._allowed(points), points, lies)

    def clear(self, start: Floats, way: Floats, span: Floats, ball: Ints) -> Bools:
        """Whether each line meets no object ball but its own."""
        return ~blocked(self.table, start, way, span, self.balls, self.numbers[:, None] == ball)

    def may_hit(self, ball: Ints) -> Bools:
        """From the kitchen, a ball that is in the kitchen may not be played at directly."""
        kitchen = self.table.regions.get("kitchen")
        return np.asarray(
            self.places[0, ball] >= (kitchen.line if kitchen and self.hand == kitchen else -np.inf)
        )

    def speeds(self, least: Floats, power: float = _HARDEST) -> Floats:
        """Random speeds from `least` up, most of them gentle."""
        most = self.game.speed(power if self.table.has_spin else 0.95)
        least, share = least.clip(self.game.speed(0.01), most), self.rng.random(least.size)
        return least + (most - least) * share * share * (0.5 + 0.5 * share)

    def spins(self, count: int) -> tuple[Floats, Floats]:
        """Random top and side. Half have no side, which a player uses only when it is needed."""
        top, side = self.rng.uniform(-1.0, 1.0, (2, count))
        top = (1.15 * top).clip(-1.0, 1.0)
        side *= np.sqrt(1.0 - top * top) * (self.rng.random(count) < 0.5)
        return top * self.level.spin, side * self.level.spin

    def _allowed(self, points: Floats) -> Bools:
        assert self.hand
        radius = self.table.cue_ball_radius
        allowed: Bools = np.array([self.hand.holds(point) for point in points.T.tolist()], bool)
        gaps = length(points[:, None] - self.balls[..., None])
        allowed &= (gaps > _MIN_GAP * radius).all(axis=0)
        allowed &= ~off_the_bed(self.table, points, 1.5 * radius)
        return allowed
