"""Seeking in a long replay, opening a long list of them, and saving as the game is played."""

import os
import time
from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import median
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from tablebreak.ai import choose
from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.navigator import game_screen
from tablebreak.app.replays.replay_list import ReplayListScreen
from tablebreak.app.replays.viewer import ViewerScreen
from tablebreak.app.shell import Shell
from tablebreak.bench.menus import browsing
from tablebreak.bench.readings import Reading, size_name
from tablebreak.bench.timing import FRAME, present, settle, timed_window
from tablebreak.games.contract import Setup
from tablebreak.games.cue.regulation import MatchOptions
from tablebreak.games.seats import PERSON, Seat, SeatKind
from tablebreak.match.match import Match
from tablebreak.scene.actions import Action
from tablebreak.scene.geometry import Size
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.timeline import Timeline
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import AnyReplay, Replay
from tablebreak.storage.replay_file import write_replay

if TYPE_CHECKING:
    from tablebreak.app.system.window import GameWindow

SHOTS, LISTED = 200, 2_000


@cache
def sample_pool_replay(shots: int) -> AnyReplay:
    """Several racks, since their breaks are the slowest shots that there are."""
    setup = Setup("8-ball", (Seat.of("rookie"),) * 2, 1, MatchOptions(best_of=99))
    presenter = PRESENTERS[setup.game]
    opening = Recording(Replay(setup, presenter.opening(setup)))
    match: Match[Any, Any] = Match(opening, {SeatKind.AI: choose}, presenter.clip)
    while len(match.replay.shots) < shots:
        match.advance()
    return match.replay


def watching(router: InputRouter, *, trails: bool = False) -> Iterator[None]:
    viewer = ViewerScreen(router.shell, sample_pool_replay(2))
    viewer.trails = trails
    router.shell.show(viewer)
    yield
    while viewer.playhead.playing:
        yield


def browsing_replays(router: InputRouter) -> Iterator[None]:
    fill_library(router.shell, sample_pool_replay(2), 50)
    return browsing("replays", router)


def time_replays(size: Size) -> list[Reading]:
    with timed_window(size) as window:
        replay = sample_pool_replay(SHOTS)
        readings = *_seeking(window, replay), *_saving(window, replay), *_listing(window, replay)
    return [replace(each, subject=f"{size_name(size)} {each.subject}") for each in readings]


def _frame(window: "GameWindow") -> float:
    """Milliseconds, drawn or not."""
    began = time.perf_counter()
    window.tick(FRAME)
    present(window)
    return 1000 * (time.perf_counter() - began)


def _seeking(window: "GameWindow", replay: AnyReplay) -> list[Reading]:
    """Seek to the end of every shot, which is the most work, in random order, and draw it."""
    viewer = ViewerScreen(window.shell, replay)
    window.shell.show(viewer)
    settle(window)
    viewer.playhead.playing, shots, seeks = False, list(replay.shots), []
    Random(1).shuffle(shots)
    for index in shots:
        viewer.playhead.seek(viewer.timeline.starts[index] + 0.999 * replay.steps[index].seconds)
        seeks.append(_frame(window))
    subject = f"a seek in a replay of {SHOTS} shots"
    return [
        Reading(subject, "ms", median(seeks)),
        Reading(subject, "ms at worst", max(seeks), at_most=50),
    ]


def _saving(window: "GameWindow", replay: AnyReplay) -> list[Reading]:
    """Frames of a rolling shot, in which a long game is saved on every eighth."""
    shell, last = window.shell, replay.shots[-1]
    game: Any = game_screen(shell, replay.setup)
    setup = replace(replay.setup, seats=(PERSON, PERSON))
    game.resume(Recording(replace(replay.part(0, last), setup=setup)))
    shell.show(game)
    clip, frames = Timeline(replay).clip(last), list[float]()
    while len(frames) < 640:
        game.play(replay.steps[last].command)
        for number in range(int(clip.duration / FRAME / 8 - 6) * 8):
            began = time.perf_counter()
            if number % 8 == 4:
                game.match.save()
            frames.append(1000 * (time.perf_counter() - began) + _frame(window))
        game.act(Action.UNDO)
    saving, plain = median(frames[4::8]), median(frames[2::8])
    subject = f"autosave of {SHOTS} shots"
    return [
        Reading(subject, "ms added to its frame", max(saving - plain, 0.0)),
        Reading(subject, "× a frame without", saving / plain, at_most=1.5),
    ]


def _listing(window: "GameWindow", replay: AnyReplay) -> list[Reading]:
    fill_library(window.shell, replay, LISTED)
    window.shell.show(MainMenuScreen(window.shell))
    _frame(window)
    began = time.perf_counter()
    window.shell.top.activate("replays")
    _frame(window)
    shown, listing = time.perf_counter() - began, window.shell.top
    while isinstance(listing, ReplayListScreen) and not listing.filled:
        _frame(window)
    subject = f"a list of {LISTED:,} replays"
    return [
        Reading(subject, "s to open", shown, at_most=0.1),
        Reading(subject, "s until every picture", time.perf_counter() - began),
    ]


def fill_library(shell: Shell, replay: AnyReplay, count: int) -> None:
    """Links spare the disk, and the game cannot tell them from copies."""
    folder = shell.library.folder
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        path = folder / f"{number}-8-ball-bench.json"
        if number % 500 == 0:  # Windows allows 1,023 links to a file
            write_replay(original := path, replay)
        else:
            os.link(original, path)
