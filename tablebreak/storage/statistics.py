"""What a finished cue game adds to the player's statistics."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from tablebreak.games.arcade.billiards import Visit
from tablebreak.games.arcade.table_break import Pots
from tablebreak.games.contract import HUMAN
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.infer_call import aims_to_pot
from tablebreak.games.cue.regulation import MatchState
from tablebreak.games.cue.rulings import Ruling
from tablebreak.games.cue.state import CueState
from tablebreak.games.pool.rules import PoolState
from tablebreak.games.snooker.balls import REDS
from tablebreak.games.snooker.state import SnookerState
from tablebreak.storage.records import GameStats, Results
from tablebreak.storage.replay import AnyReplay


def game_stats(replay: AnyReplay) -> GameStats | None:
    """None unless one person has played it to its end, unaided."""
    players, status, game = replay.setup.players, replay.status, replay.game
    if not status.over or replay.assisted or players.count(HUMAN) != 1:
        return None
    assert isinstance(game, CueGame)
    seat = players.index(HUMAN)
    states = [replay.opening.state, *(step.after.state for step in replay.steps)]
    attempts = pots = 0
    for index in replay.shots:
        before, strike = states[index], replay.steps[index].command
        if before.player == seat and not is_a_break(before):
            potted = _potted(before, states[index + 1])
            pots += potted
            attempts += potted or _was_for_a_pot(game, before, strike)
    tally = GameStats(1, attempts, pots, highest_breaks(states)[seat])
    if len(players) == 1:
        return tally
    won, tied = status.winner == seat, status.winner is None
    results = Results(int(won), int(not (won or tied)), int(tied))
    return replace(tally, against={players[1 - seat]: results})


def is_a_break(state: CueState) -> bool:
    """Whether the shot to be played opens a rack, and so is for no pot in particular."""
    if isinstance(state, PoolState):
        return state.breaking
    if isinstance(state, SnookerState):
        reds = sum(state.balls[ball] is not None for ball in REDS)
        fresh = not isinstance(state.last, Ruling) and not any(state.scores)
        return fresh and state.in_hand is not None and reds == state.reds
    return state.shots == 0


def highest_breaks(states: Sequence[CueState]) -> Sequence[int]:
    """For each seat, the most points in one visit; in pool, the most balls."""
    if isinstance(states[-1], SnookerState):
        return states[-1].highest_breaks
    highest, current = [0] * len(states[0].scores), 0
    for before, after in pairwise(states):
        seat = before.player
        if after.shots > before.shots:
            if isinstance(after, PoolState):
                gain = after.balls.count(None) - before.balls.count(None)
            else:
                gain = after.scores[seat] - before.scores[seat]
            current = current + gain if _potted(before, after) else 0
            highest[seat] = max(highest[seat], current)
        if after.player != seat or is_a_break(after):
            current = 0
    return highest


def _potted(before: CueState, after: CueState) -> bool:
    """Whether the shot between these potted a ball that counts, with no foul."""
    last = getattr(after, "last", None)
    if isinstance(last, Ruling):
        won = last.ending is not None and last.ending.winner == last.striker
        return not last.foul and bool(last.stays or last.points or (won and last.potted))
    if isinstance(last, Visit):
        return bool(last.potted) and not last.scratch
    if isinstance(last, Pots):
        return bool(last.right) and not (last.wrong or last.scratch)
    return after.scores[before.player] > before.scores[before.player]


def _was_for_a_pot(game: CueGame[Any], state: CueState, strike: Strike) -> bool:
    """The arcade games have no safety play."""
    if not isinstance(state, MatchState):
        return True
    if strike.call and strike.call.intent:
        return False
    return aims_to_pot(game.table, state.balls, strike.aim, game.targets(state))
