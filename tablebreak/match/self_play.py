"""AI against AI, with no window, on every core."""

import time
import traceback
from collections import Counter, deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

import psutil
from msgspec import Struct

from tablebreak.ai import choose
from tablebreak.ai.noise import NO_OVERRIDE, NoiseOverride
from tablebreak.errors import MachineError
from tablebreak.games import CUE_GAMES, GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.options import GameOptions
from tablebreak.games.seats import Seat, SeatKind
from tablebreak.match.match import Match
from tablebreak.processes import interruptible, spawn
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import Checkpoint, Replay
from tablebreak.storage.replay_file import MAX_STEPS, write_replay
from tablebreak.storage.statistics import highest_breaks

_MAX_TRIES = 3  # of a game whose worker dies


class ScheduledGame(NamedTuple):
    number: int  # from 1
    setup: Setup
    record: Path | None
    errors: NoiseOverride = NO_OVERRIDE  # for both players

    @property
    def seats(self) -> tuple[int, int]:
        """The two players' seats, in the order that they were named. They break in turn."""
        return (0, 1) if self.number % 2 else (1, 0)


class MatchResult(Struct, frozen=True):
    """Players are numbered from 1, and listed, in the order that they were named."""

    number: int
    seed: int
    breaker: int
    winner: int | None
    shots: int
    scores: tuple[int, ...]
    highest_breaks: tuple[int, ...]  # points in one visit; in pool, balls
    run_out: bool | None
    replay: str | None


TimedResult = tuple[
    MatchResult, list[float]
]  # with the processor seconds that each shot took to choose


def schedule(
    game: str,
    players: Sequence[str],
    count: int,
    seed: int,
    folder: Path | None,
    errors: NoiseOverride = NO_OVERRIDE,
    options: GameOptions | None = None,
) -> list[ScheduledGame]:
    """A game depends on the seed and its number, and not on how many others there are."""
    rng, listed = Random(seed), []
    for number in range(1, count + 1):
        seated = tuple(map(Seat.of, players if number % 2 else reversed(players)))
        setup = Setup(game, seated, int(rng.random() * 2**48), options)
        name = f"{game}-{'-'.join(players)}-{seed}-{number:03}.json"
        listed.append(ScheduledGame(number, setup, folder / name if folder else None, errors))
    return listed


def play_all(listed: Sequence[ScheduledGame]) -> Generator[TimedResult, None, None]:
    """Yields the results in the order that the games finish. Closing it ends the workers."""
    process = psutil.Process()
    cores = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count()
    workers = min(cores or 1, len(listed), 60)  # Windows waits on at most 63 things at once
    if workers == 1:
        yield from map(play, listed)
    else:
        yield from _play_in_workers(listed, workers)


def _play_in_workers(
    listed: Sequence[ScheduledGame], count: int
) -> Generator[TimedResult, None, None]:
    """When a worker dies, multiprocessing's pool hangs, and that of concurrent.futures gives up."""
    waiting, deaths = deque(listed), Counter[int]()
    workers: dict[Any, Any] = {}  # by their pipes, as is the game that each is playing
    playing: dict[Any, ScheduledGame] = {}
    try:
        while waiting or playing:
            while len(workers) < min(count, len(playing) + len(waiting)):
                process, pipe = spawn(_serve)
                workers[pipe] = process
            for pipe in workers:
                if waiting and pipe not in playing:
                    playing[pipe] = waiting.popleft()
                    with suppress(OSError):  # the reply will show that it has died
                        pipe.send(playing[pipe])
            ready = wait(list(playing))
            for pipe in [each for each in playing if each in ready]:
                scheduled = playing.pop(pipe)
                try:
                    reply = pipe.recv()
                except (EOFError, OSError):
                    workers.pop(pipe).kill()
                    deaths[scheduled.number] += 1
                    if deaths[scheduled.number] == _MAX_TRIES:
                        fault = f"the process playing game {scheduled.number} keeps dying"
                        raise MachineError(f"{fault}. The machine may be short of memory") from None
                    waiting.appendleft(scheduled)
                    continue
                if isinstance(reply, Exception):
                    raise reply
                yield reply
    finally:
        _end(list(workers.values()))


def _end(processes: list[Any]) -> None:
    for process in processes:
        process.terminate()  # which lets it remove a replay that is half written
    for process in processes:
        process.join(2.0)
        process.kill()


def _serve(pipe: Connection) -> None:
    while True:
        scheduled = pipe.recv()
        reply: TimedResult | Exception
        try:
            with interruptible():
                reply = play(scheduled)
        except Exception as error:
            error.add_note(traceback.format_exc().rstrip())  # a traceback does not cross the pipe
            reply = error
        pipe.send(reply)


def play(scheduled: ScheduledGame) -> TimedResult:
    match, thinking = _new_match(scheduled), []
    game = CUE_GAMES[scheduled.setup.game]
    thought = 0.0  # since the last shot: the search for one may be done as the ball is placed
    while match.seat_due is not None and len(match.replay.steps) < MAX_STEPS:
        began = time.process_time()
        match.think()
        thought += time.process_time() - began
        match.advance()
        if game.is_shot(match.replay.steps[-1].command):
            thinking.append(thought)
            thought = 0.0
    if scheduled.record:
        write_replay(scheduled.record, match.replay)
    status, seats = match.replay.status, scheduled.seats
    breaks = highest_breaks(game, match.replay.states)
    result = MatchResult(
        scheduled.number,
        scheduled.setup.seed,
        breaker=seats.index(0) + 1,
        winner=None if status.winner is None else seats.index(status.winner) + 1,
        shots=len(thinking),
        scores=tuple(status.scores[seat] for seat in seats),
        highest_breaks=tuple(breaks[seat] for seat in seats),
        run_out=game.ran_out(match.state),
        replay=str(scheduled.record) if scheduled.record else None,
    )
    return result, thinking


def _new_match(scheduled: ScheduledGame) -> Match[Any, Any]:
    setup, sources = scheduled.setup, {SeatKind.AI: partial(choose, errors=scheduled.errors)}
    if not scheduled.record:
        return Match(Recording(Replay(setup, Checkpoint(GAMES[setup.game].start(setup)))), sources)
    from tablebreak.scene.presenters import PRESENTERS  # slow to import, and seldom needed

    presenter = PRESENTERS[setup.game]
    return Match(Recording(Replay(setup, presenter.opening(setup))), sources, presenter.clip)


def summary(played: Sequence[TimedResult]) -> dict[str, Any]:
    results = sorted((result for result, _ in played), key=lambda result: result.number)
    thinking = [seconds for _, each in played for seconds in each]
    return {
        "wins": [sum(result.winner == player for result in results) for player in (1, 2)],
        "games": results,
        "think_seconds": {"median": round(median(thinking), 4), "max": round(max(thinking), 4)},
    }
