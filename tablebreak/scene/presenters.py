"""The presenter of each game, by the game's name, in the menu's order."""

from collections.abc import Mapping
from typing import Any

from tablebreak.scene.billiards import BilliardsPresenter
from tablebreak.scene.presenter import Presenter
from tablebreak.scene.table_break import TableBreakPresenter

PRESENTERS: Mapping[str, Presenter[Any, Any]] = {
    "table-break": TableBreakPresenter(),
    "billiards": BilliardsPresenter(),
}
