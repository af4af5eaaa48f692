"""How steady each level is, and how far it looks."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tablebreak.ai.noise import Noise
from tablebreak.physics import Table

_SNOOKER_CARE = 0.5  # on the big table everyone takes more trouble over the aim
_STEADIEST = 0.04  # degrees: no hand is better


class Round(NamedTuple):
    """The best `strokes` so far are each played with `samples` errors."""

    strokes: int
    samples: int
    variants: int = 0  # small changes to each, tried beside it


@dataclass(frozen=True)
class Level:
    noise: Noise
    # The effort is counted in shots, not seconds, so a seed gives the same game on any machine.
    proposals: int
    rounds: tuple[Round, ...]
    spin: float  # the furthest from centre that it strikes, in radii
    foresight: float  # from 0 to 1: how much it minds where the balls stop
    fluency: float  # its own idea of the chance that a run lasts one more ball
    break_power: float

    def on(self, table: Table) -> "Level":
        """This level as it plays on a table."""
        care = _SNOOKER_CARE if table.name == "snooker" else 1.0
        noise = replace(
            self.noise, aim=max(self.noise.aim * care, _STEADIEST), tip=self.noise.tip * care
        )
        return replace(self, noise=noise, spin=self.spin * table.has_spin)

    def hurried(self, share: float) -> "Level":
        """The same player, trying only a `share` of the shots."""
        rounds = (each._replace(strokes=max(int(each.strokes * share), 3)) for each in self.rounds)
        return replace(self, proposals=max(int(self.proposals * share), 40), rounds=tuple(rounds))


LEVELS = {
    "rookie": Level(
        Noise(aim=1.0, pace=0.16, tip=0.002, strain=0.6),
        proposals=60,
        rounds=(Round(6, 4),),
        spin=0.0,
        foresight=0.0,
        fluency=0.4,
        break_power=0.82,
    ),
    "amateur": Level(
        Noise(aim=0.52, pace=0.11, tip=0.0012, strain=0.6),
        proposals=150,
        rounds=(Round(16, 10),),
        spin=0.2,
        foresight=0.4,
        fluency=0.6,
        break_power=0.86,
    ),
    "club": Level(
        Noise(aim=0.29, pace=0.075, tip=0.0008, strain=0.6),
        proposals=400,
        rounds=(Round(40, 8), Round(8, 40)),
        spin=0.35,
        foresight=0.8,
        fluency=0.75,
        break_power=0.9,
    ),
    "pro": Level(
        Noise(aim=0.15, pace=0.05, tip=0.0005, strain=0.6),
        proposals=800,
        rounds=(Round(70, 8), Round(12, 40)),
        spin=0.45,
        foresight=1.0,
        fluency=0.87,
        break_power=0.93,
    ),
    "champion": Level(
        Noise(aim=0.05, pace=0.015, tip=0.0002, strain=0.3),
        proposals=2600,
        rounds=(Round(200, 6), Round(40, 16), Round(8, 20, variants=5), Round(8, 64)),
        spin=0.49,
        foresight=1.0,
        fluency=0.96,
        break_power=0.99,
    ),
}
