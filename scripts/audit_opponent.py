"""Measures what `tablebreak match` does not print, for docs/opponent.md.

python scripts/audit_opponent.py fouls FOLDER...   # of replays kept by `match --record`
python scripts/audit_opponent.py sitters COUNT SEED
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from tablebreak.ai import choose
from tablebreak.ai.geometry import unit
from tablebreak.ai.pockets import pocket_map
from tablebreak.games import CUE_GAMES, GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.line_of_sight import snookered
from tablebreak.physics.vectors import length
from tablebreak.storage.replay_file import read_replay

LEVELS = "club", "pro", "champion"


def fouls(*folders):
    """Of the shots, breaks included, at which both edges of some ball on were in view."""
    tallies = defaultdict(list)
    for path in (path for folder in folders for path in Path(folder).glob("*.json")):
        replay = read_replay(path)
        game, before = GAMES[replay.setup.game], replay.opening.state
        for step in replay.steps:
            after = step.after.state
            if isinstance(step.command, Strike) and not _is_snookered(game, before):
                foul = getattr(after.last, "foul", None) or getattr(after.last, "scratch", False)
                foul = foul or getattr(after.last, "wrong", ())
                tallies[game.name, replay.setup.seats[before.player].level].append(bool(foul))
            before = after
    for (name, level), tally in sorted(tallies.items()):
        print(f"{name} {level}: {sum(tally)} fouls in {len(tally)} shots, {np.mean(tally):.1%}")


def sitters(count, seed):
    """The last ball is within its own width of dropping, and the cut under 45 degrees."""
    for name in CUE_GAMES:
        game = GAMES[name]
        for level in LEVELS:
            rng, potted = np.random.default_rng(int(seed)), 0
            for number in range(int(count)):
                setup = Setup(name, (level, level), int(seed) + number)
                ball, state = _sitter(game, game.start(setup), rng)
                after = game.apply(state, choose(setup, state))
                potted += after.balls[ball] is None and not getattr(after.last, "foul", None)
            print(f"{name} {level}: {potted} of {count}", flush=True)


def _is_snookered(game, state):
    return state.shots > 0 and snookered(game.table, state.balls, game.targets(state))


def _sitter(game, state, rng):
    table, found = game.table, pocket_map(game.table)
    radius, pocket = table.ball_radius, rng.integers(len(table.pockets))
    mouth, hole = found.mouth[:, pocket], table.pockets[pocket]
    while True:
        at = tuple((mouth + radius * rng.uniform(-2.0, 2.0, 2)).tolist())
        cue_ball = tuple(rng.uniform(table.low, table.high).tolist())
        clear = all(
            game.on_the_bed(0, point)
            and all(length(np.subtract(point, p.centre)) > p.reach for p in table.pockets)
            for point in (at, cue_ball)
        )
        run, roll = np.subtract(at, cue_ball), np.subtract(hole.centre, at)
        in_line = unit(run) @ unit(roll) > 0.5**0.5 and length(run) > 4.0 * radius
        if clear and in_line and length(roll) < hole.reach + 2.0 * radius:
            break
    ball, fields = {
        "snooker": (21, {"in_hand": None, "target": "black"}),
        "8-ball": (8, {"in_hand": None, "breaking": False, "solids": 0}),
        "9-ball": (9, {"in_hand": None, "breaking": False}),
        "table-break": (21, {"target": "black"}),
        "billiards": (1, {}),
    }[game.name]
    balls = tuple({0: cue_ball, ball: at}.get(each) for each in range(len(state.balls)))
    return ball, replace(state, balls=balls, **fields)


if __name__ == "__main__":
    {"fouls": fouls, "sitters": sitters}[sys.argv[1]](*sys.argv[2:])
