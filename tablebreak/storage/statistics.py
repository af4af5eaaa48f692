"""The figures of a cue game, and what a finished one adds to the player's statistics."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tablebreak.games import CUE_GAMES
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.infer_call import aims_to_pot
from tablebreak.games.cue.state import S
from tablebreak.storage.json_store import Store
from tablebreak.storage.records import GameStats, Records, Results
from tablebreak.storage.replay import AnyReplay


class SeatFigures(NamedTuple):
    shots: int
    attempts: int  # shots that were meant to pot, break shots apart
    pots: int  # the attempts that scored
    highest_break: int
    fouls: int


def counts(replay: AnyReplay) -> bool:
    """Only a game that one person plays unaided counts toward records and statistics."""
    return not replay.assisted and len(replay.setup.local_seats) == 1


def record_result(records: Store[Records], replay: AnyReplay) -> None:
    """Add a finished game to the statistics and, if it was played alone, to the fewest shots."""
    if (stats := game_stats(replay)) is None:
        return
    name, shots = replay.setup.game, replay.last.state.shots
    game_id = f"{name} {replay.setup.seed} {replay.started.timestamp():.0f}"
    records.update(lambda old: old.with_game(name, game_id, stats))
    if len(replay.setup.seats) == 1:
        records.update(lambda old: old.with_low(name, shots))


def game_stats(replay: AnyReplay) -> GameStats | None:
    """None unless it is over, and counts."""
    setup, status = replay.setup, replay.status
    if not (status.over and counts(replay)):
        return None
    (seat,) = setup.local_seats
    figures = seat_figures(replay, seat)
    won, tied = status.winner == seat, status.winner is None
    results = Results(int(won), int(not (won or tied)), int(tied))
    against: dict[str, Results] = {each.level: results for each in setup.seats if each.level}
    return GameStats(1, figures.attempts, figures.pots, figures.highest_break, against)


def seat_figures(replay: AnyReplay, seat: int) -> SeatFigures:
    game, states = CUE_GAMES[replay.setup.game], replay.states
    own = [index for index in replay.shots if states[index].player == seat]
    attempts = pots = fouls = 0
    for index in own:
        before, strike = states[index], replay.steps[index].command
        result = game.shot_result(before, states[index + 1])
        fouls += result.foul
        if not game.is_break(before):
            pots += result.scored
            attempts += result.scored or _was_for_a_pot(game, before, strike)
    return SeatFigures(len(own), attempts, pots, highest_breaks(game, states)[seat], fouls)


def highest_breaks(game: CueGame[S], states: Sequence[S]) -> list[int]:
    """For each seat, the most scored in one visit, in the game's `break_unit`."""
    highest = [0] * len(states[0].scores)
    for seat, size in running_breaks(game, states):
        highest[seat] = max(highest[seat], size)
    return highest


def running_breaks(game: CueGame[S], states: Sequence[S]) -> Iterator[tuple[int, int]]:
    """For each shot, its striker and the size of their break after it."""
    current = 0
    for before, after in pairwise(states):
        if after.shots > before.shots:
            result = game.shot_result(before, after)
            current = current + result.points if result.scored else 0
            yield before.player, current
        if after.player != before.player or game.is_break(after):
            current = 0


def _was_for_a_pot(game: CueGame[S], state: S, strike: Strike) -> bool:
    if not game.has_safety_play:
        return True
    if strike.call and strike.call.intent:
        return False
    return aims_to_pot(game.table, state.balls, strike.aim, game.targets(state))
