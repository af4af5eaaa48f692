"""Set the medals of the levels given, and print how often a novice then earns bronze.

    python scripts/set_medals.py resources/levels/*.toml

The attempts that are counted have other seeds than those that set the time.
"""

import math
import sys
from pathlib import Path

from tablebreak.ai.fall.effort import Effort
from tablebreak.ai.fall.medals import with_medals
from tablebreak.ai.fall.novice import attempt
from tablebreak.ai.fall.star_order import routes
from tablebreak.storage.fall.level_file import level_as_text, read_level

SETTING_ATTEMPTS, COUNTED_SEEDS = 8, range(100, 110)

for path in map(Path, sys.argv[1:]):
    level = with_medals(read_level(path), SETTING_ATTEMPTS, Effort(math.inf))
    if level is None:
        sys.exit(f"{path}: no winning run was found")
    path.write_text(level_as_text(level), encoding="utf-8")
    route = routes(level, 1)[0]
    endings = (attempt(level, route, seed).ending for seed in COUNTED_SEEDS)
    earned = sum(bool(ending and level.grade(ending.time)) for ending in endings)
    times = " | ".join(f"{medal.time:.1f}" for medal in level.medals.values())
    print(f"| {level.name} | {times} | {earned} |", flush=True)
