"""Proposals that mean to pot a ball: directly, in combination, or off a cushion."""

from typing import Any

import numpy as np

from tablebreak.ai.aiming import aim_to_send, ghost_ball, speed_to_pot
from tablebreak.ai.evaluation.position_value import open_pocket_lines, pot_chance
from tablebreak.ai.geometry import blocked, mirrored, turned, unit
from tablebreak.ai.pockets import PocketLines, pocket_map
from tablebreak.ai.search.shot_context import ShotContext
from tablebreak.ai.strokes import Kind, Strokes
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, CueState, as_arrays
from tablebreak.physics.vectors import Floats, Ints, dot, length

_HOPELESS = 0.03
_NARROW = 0.06  # radians: a pot with no more tolerance is aimed at the very middle
_LEEWAY = 1.2  # of the tolerance beyond that, since the map underrates the nearest balls
_BANK_MARGIN = 0.5  # radii at the pocket; less than for a direct pot, as the rebound is in doubt


class PotLines:
    """Ways of sending a `first` ball along `way`, so that `ball` drops in `pocket`."""

    def __init__(
        self,
        context: ShotContext,
        kind: Kind,
        purpose: tuple[Ints, Ints, Ints],
        way: Floats,
        span: Floats,
        tolerance: Floats,
    ) -> None:
        table, (first, ball, pocket) = context.table, purpose
        (goes,) = (tolerance > 0.0).nonzero()
        origin, line = context.origins(context.places[:, first[goes]], way[:, goes])
        line = goes[line]
        approach = ghost_ball(table, context.places[:, first[line]], way[:, line]) - origin
        distance, course = length(approach), unit(approach)
        cut_cosine = dot(course, way[:, line])
        chance = pot_chance(table, context.spread, distance, cut_cosine, tolerance[line])
        chance *= context.clear(origin, course, distance, first[line])
        chance *= context.may_hit(first[line])

        (kept,) = (chance > _HOPELESS).nonzero()
        line = line[kept]
        self._stance, self._kind = context, kind
        self._first, self._ball, self._pocket = first[line], ball[line], pocket[line]
        self._origin, self._way, self.chance = origin[:, kept], way[:, line], chance[kept]
        self._leeway = _LEEWAY * np.degrees(tolerance[line] - _NARROW).clip(0.0)
        self._least_speed = speed_to_pot(table, distance[kept], span[line], cut_cosine[kept])

    def strokes(self, count: int, scatter: float = 0.0) -> list[Strokes]:
        """Strokes with many speeds and spins. `scatter`, in degrees, covers errors of geometry."""
        context = self._stance
        if not (count and self.chance.size):
            return []
        weights = self.chance * self.chance * self.chance
        line = context.rng.choice(weights.size, count, p=weights / weights.sum())
        cue = context.speeds(self._least_speed[line]), *context.spins(count)
        # A ball near its pocket can be sent to either side of it, which steers the cue ball.
        leeway = self._leeway[line] * context.rng.uniform(-1.0, 1.0, count)
        way = turned(self._way[:, line], leeway + context.rng.normal(0.0, scatter, count))
        origin, first = self._origin[:, line], context.places[:, self._first[line]]
        aim = aim_to_send(context.table, origin, first, way, cue)
        ball, pocket, prior = self._ball[line], self._pocket[line], self.chance[line]
        return [Strokes.of(self._kind, origin, aim, *cue, ball=ball, pocket=pocket, prior=prior)]


def direct_pots(context: ShotContext) -> PotLines:
    ball, pocket, lines = _lines_to_pockets(context, context.targets)
    return PotLines(context, "pot", (ball, ball, pocket), *lines)


def combinations(context: ShotContext) -> PotLines:
    """A target is sent into another ball that counts, which goes to the pocket."""
    table, targets = context.table, context.targets
    balls, pockets, lines = _lines_to_pockets(context, context.scorers)
    first, line = (each.ravel() for each in np.meshgrid(targets, lines.tolerance.nonzero()[0]))
    ball, pocket = balls[line], pockets[line]
    onward, span, tolerance = (each[..., line] for each in lines)
    start = context.places[:, first]
    link = ghost_ball(table, context.places[:, ball], onward) - start
    way, gap = unit(link), length(link)
    cut_cosine = dot(way, onward)
    tolerance = tolerance * cut_cosine * 2.0 * table.ball_radius / gap.clip(table.ball_radius)
    own = (context.numbers[:, None] == first) | (context.numbers[:, None] == ball)
    tolerance *= (first != ball) & ~blocked(table, start, way, gap, context.balls, own)
    span = gap + 2.0 * span / cut_cosine.clip(0.3)
    return PotLines(context, "combination", (first, ball, pocket), way, span, tolerance)


def banks(context: ShotContext) -> PotLines:
    """A target is sent at a pocket's image in a cushion."""
    table, mouths = context.table, pocket_map(context.table).mouth.astype(float)
    grid = np.meshgrid(context.targets, np.arange(len(table.pockets)), np.arange(4))
    ball, pocket, rail = (each.ravel() for each in grid)
    start, image = context.places[:, ball], mirrored(table, mouths[:, pocket], rail)
    way, span = unit(image - start), length(image - start)
    across = length(image - mouths[:, pocket]) > table.ball_radius
    tolerance = _BANK_MARGIN * table.ball_radius / span * across
    tolerance *= context.clear(start, way, 0.4 * span, ball)
    return PotLines(context, "bank", (ball, ball, pocket), way, 2.0 * span, tolerance)


def _lines_to_pockets(context: ShotContext, among: Ints) -> tuple[Ints, Ints, PocketLines]:
    """From each of some balls to each pocket, in one list: the ball, the pocket and the line."""
    columns = context.numbers.searchsorted(among)
    lines = open_pocket_lines(context.table, context.balls[..., None])
    way, span, tolerance = (each[..., columns, 0] for each in lines)
    ball, pocket = np.meshgrid(among, np.arange(len(span)))
    return (
        ball.ravel(),
        pocket.ravel(),
        PocketLines(way.reshape(2, -1), span.ravel(), tolerance.ravel()),
    )


def direct_shot(game: CueGame[Any], state: CueState) -> Strokes:
    table, places = game.table, as_arrays(state.balls)[0].T
    cue_ball, ball = places[:, [CUE_BALL]], places[:, [game.targets(state)[0]]]
    ways = np.array([pocket.centre for pocket in table.pockets]).T - ball
    way = ways[:, [length(ways).argmin()]]
    aim = unit(ghost_ball(table, ball, unit(way)) - cue_ball)
    distance = (length(ball - cue_ball) + length(way)).item() / table.length
    return Strokes.of("pot", cue_ball, aim, game.speed(0.15 + 0.45 * distance))
