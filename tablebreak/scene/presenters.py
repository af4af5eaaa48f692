"""The presenter of each game, by the game's name, in the menu's order."""

from collections.abc import Mapping
from typing import Any

from tablebreak.scene.billiards import BilliardsPresenter
from tablebreak.scene.fall.presenter import FallPresenter
from tablebreak.scene.presenter import Presenter
from tablebreak.scene.regulation.pool import EightBallPresenter, NineBallPresenter, TenBallPresenter
from tablebreak.scene.regulation.snooker import SnookerPresenter
from tablebreak.scene.table_break import TableBreakPresenter

PRESENTERS: Mapping[str, Presenter[Any, Any]] = {
    "table-break": TableBreakPresenter(),
    "billiards": BilliardsPresenter(),
    "vector-fall": FallPresenter(),
    "snooker": SnookerPresenter(),
    "8-ball": EightBallPresenter(),
    "9-ball": NineBallPresenter(),
    "10-ball": TenBallPresenter(),
}
