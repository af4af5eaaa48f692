"""What a finished cue game adds to the player's statistics."""

from collections.abc import Sequence
from itertools import pairwise

from tablebreak.games import CUE_GAMES
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.infer_call import aims_to_pot
from tablebreak.games.cue.state import S
from tablebreak.storage.records import GameStats, Records, Results
from tablebreak.storage.replay import AnyReplay
from tablebreak.storage.store import Store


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
    """None unless one person has played it to its end, unaided."""
    setup, status = replay.setup, replay.status
    if not status.over or replay.assisted or len(setup.local_seats) != 1:
        return None
    game, (seat,), states = CUE_GAMES[setup.game], setup.local_seats, replay.states
    attempts = pots = 0
    for index in replay.shots:
        before, strike = states[index], replay.steps[index].command
        if before.player == seat and not game.is_break(before):
            scored = game.shot_result(before, states[index + 1]).scored
            pots += scored
            attempts += scored or _was_for_a_pot(game, before, strike)
    won, tied = status.winner == seat, status.winner is None
    results = Results(int(won), int(not (won or tied)), int(tied))
    against: dict[str, Results] = {each.level: results for each in setup.seats if each.level}
    return GameStats(1, attempts, pots, highest_breaks(game, states)[seat], against)


def highest_breaks(game: CueGame[S], states: Sequence[S]) -> list[int]:
    """For each seat, the most scored in one visit, in the game's `break_unit`."""
    highest, current = [0] * len(states[0].scores), 0
    for before, after in pairwise(states):
        seat = before.player
        if after.shots > before.shots:
            result = game.shot_result(before, after)
            current = current + result.points if result.scored else 0
            highest[seat] = max(highest[seat], current)
        if after.player != seat or game.is_break(after):
            current = 0
    return highest


def _was_for_a_pot(game: CueGame[S], state: S, strike: Strike) -> bool:
    if not game.has_safety_play:
        return True
    if strike.call and strike.call.intent:
        return False
    return aims_to_pot(game.table, state.balls, strike.aim, game.targets(state))
