"""What a shot and a position are worth in each game."""

from collections.abc import Mapping
from typing import Any

from tablebreak.ai.evaluation.arcade import BilliardsEvaluator, TableBreakEvaluator
from tablebreak.ai.evaluation.base import Evaluator
from tablebreak.ai.evaluation.pool import EightBallEvaluator, PoolEvaluator
from tablebreak.ai.evaluation.snooker import SnookerEvaluator

EVALUATORS: Mapping[str, type[Evaluator[Any]]] = {
    "table-break": TableBreakEvaluator,
    "billiards": BilliardsEvaluator,
    "snooker": SnookerEvaluator,
    "8-ball": EightBallEvaluator,
    "9-ball": PoolEvaluator,
    "10-ball": PoolEvaluator,
}
