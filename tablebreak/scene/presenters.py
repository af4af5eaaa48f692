"""The presenter of each game, by the game's name, in the menu's order."""

from collections.abc import Mapping
from typing import Any

from tablebreak.scene.cue_games.billiards import BilliardsPresenter
from tablebreak.scene.cue_games.pool import EightBallPresenter, NineBallPresenter, TenBallPresenter
from tablebreak.scene.cue_games.snooker import SnookerPresenter
from tablebreak.scene.cue_games.table_break import TableBreakPresenter
from tablebreak.scene.fall.presenter import FallPresenter
from tablebreak.scene.presenter import Presenter

PRESENTERS: Mapping[str, Presenter[Any, Any]] = {
    "table-break": TableBreakPresenter(),
    "billiards": BilliardsPresenter(),
    "vector-fall": FallPresenter(),
    "snooker": SnookerPresenter(),
    "8-ball": EightBallPresenter(),
    "9-ball": NineBallPresenter(),
    "10-ball": TenBallPresenter(),
}
