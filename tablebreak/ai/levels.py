"""How steady each level is, and how far it looks."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tablebreak.ai.evaluation import EVALUATORS
from tablebreak.ai.noise import Noise
from tablebreak.games.cue.game import CueGame
from tablebreak.games.seats import AiLevel

_STEADIEST = 0.04  # degrees: no hand is better


class Round(NamedTuple):
    """The best `strokes` so far are each played with `samples` errors."""

    strokes: int
    samples: int
    variants: int = 0  # small changes to each, tried beside it


@dataclass(frozen=True)
class Skill:
    noise: Noise
    # The effort is counted in shots, not seconds, so the machine's speed never changes a game.
    proposals: int
    rounds: tuple[Round, ...]
    spin: float  # the furthest from centre that it strikes, in radii
    position_weight: float  # from 0 to 1: how much it minds where the balls stop
    run_chance: float  # its own estimate of the chance that a run lasts one more ball
    break_power: float
    follow_ups: int = 0  # in pool, the strokes after which it searches the next shot too

    def for_game(self, game: CueGame[Any]) -> "Skill":
        """This level as it plays that game."""
        care = EVALUATORS[game.name].error_scale
        noise = replace(
            self.noise, aim=max(self.noise.aim * care, _STEADIEST), tip=self.noise.tip * care
        )
        return replace(self, noise=noise, spin=self.spin * game.table.has_spin)

    def reduced(self, share: float) -> "Skill":
        """The same player, trying only a `share` of the shots."""
        rounds = (each._replace(strokes=max(int(each.strokes * share), 3)) for each in self.rounds)
        return replace(self, proposals=max(int(self.proposals * share), 40), rounds=tuple(rounds))


LEVELS: dict[AiLevel, Skill] = {
    "rookie": Skill(
        Noise(aim=2.2, pace=0.2, tip=0.002, strain=2.0),
        proposals=60,
        rounds=(Round(6, 4),),
        spin=0.0,
        position_weight=0.0,
        run_chance=0.4,
        break_power=0.82,
    ),
    "amateur": Skill(
        Noise(aim=0.42, pace=0.16, tip=0.0012, strain=2.0),
        proposals=150,
        rounds=(Round(16, 10),),
        spin=0.15,
        position_weight=0.15,
        run_chance=0.6,
        break_power=0.85,
    ),
    "club": Skill(
        Noise(aim=0.19, pace=0.13, tip=0.0005, strain=2.5),
        proposals=300,
        rounds=(Round(60, 10), Round(14, 48)),
        spin=0.3,
        position_weight=0.25,
        run_chance=0.75,
        break_power=0.88,
    ),
    "pro": Skill(
        Noise(aim=0.125, pace=0.06, tip=0.0004, strain=1.5),
        proposals=600,
        rounds=(Round(70, 10), Round(14, 48)),
        spin=0.42,
        position_weight=1.0,
        run_chance=0.87,
        break_power=0.93,
    ),
    "champion": Skill(
        Noise(aim=0.04, pace=0.015, tip=0.0002, strain=0.3),
        proposals=2200,
        rounds=(Round(180, 6), Round(40, 16), Round(6, 20, variants=5), Round(6, 64)),
        spin=0.49,
        position_weight=1.0,
        run_chance=0.96,
        break_power=0.99,
        follow_ups=4,
    ),
}
