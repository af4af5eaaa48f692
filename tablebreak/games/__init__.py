"""Each game's state, commands and rules, as immutable values behind one contract."""

from collections.abc import Mapping
from typing import Any

from tablebreak.games.arcade.billiards import Billiards
from tablebreak.games.arcade.table_break import TableBreak
from tablebreak.games.contract import Game
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.regulation import RegulationGame
from tablebreak.games.fall.rules import VectorFall
from tablebreak.games.pool.eight_ball import EightBall
from tablebreak.games.pool.nine_ball import NineBall
from tablebreak.games.pool.ten_ball import TenBall
from tablebreak.games.snooker.rules import Snooker

GAMES: Mapping[str, Game[Any, Any]] = {
    game.name: game
    for game in (
        TableBreak(),
        Billiards(),
        VectorFall(),
        Snooker(),
        EightBall(),
        NineBall(),
        TenBall(),
    )
}
# These have the AI, the coach and statistics.
CUE_GAMES = {name: game for name, game in GAMES.items() if isinstance(game, CueGame)}
# These also have position files and free tables.
REGULATION_GAMES = {name: game for name, game in GAMES.items() if isinstance(game, RegulationGame)}
