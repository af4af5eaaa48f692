"""The choices that the rules give, and the offers that are worth taking."""

from typing import Any

import numpy as np

from tablebreak.ai.levels import Skill
from tablebreak.ai.search.planner import find_best_shot
from tablebreak.ai.search.rollout import Rollout
from tablebreak.games.cue.commands import Due, Option
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CueState
from tablebreak.games.snooker.state import SnookerState

_HOPELESS = 16  # points beyond what is left: more than four snookers


def best_option(
    game: CueGame[Any],
    state: CueState,
    options: tuple[Option, ...],
    level: Skill,
    rng: np.random.Generator,
) -> Option:
    """The one after which the best shot is best for the chooser, or worst for the opponent."""
    if len(options) == 1:
        return options[0]
    brief = level.reduced(1.0 / len(options))

    def worth(option: Option) -> float:
        after = game.decide(state, option)
        plan = find_best_shot(Rollout(game, after, brief), rng)
        return plan.worth if after.player == state.player else -plan.worth

    return max(options, key=worth)


def offer_to_take(state: CueState, due: Due) -> Option | None:
    if "spot-nearest" in due.offers:
        return "spot-nearest"
    # A break is played to its end, whatever the score.
    if isinstance(state, SnookerState) and not state.current_break:
        if "claim" in due.offers:
            return "claim"
        if -state.lead - state.points_left > _HOPELESS:
            return "concede"
    return None
