"""A level being played against the clock, its ghosts and its medals."""

from functools import cached_property

from msgspec.structs import replace

from tablebreak.ai.fall.daily import is_daily, today
from tablebreak.app import routes
from tablebreak.app.fall.screen import FallScreen
from tablebreak.app.shell import Shell
from tablebreak.games.contract import Setup
from tablebreak.games.fall.flight import Flight, flown, medal_ghost
from tablebreak.games.fall.level import FIELD, Device, Level
from tablebreak.games.fall.rules import Run, fall_options, level_setup
from tablebreak.scene.actions import Action
from tablebreak.scene.fall.moment import Ghost, Moment
from tablebreak.scene.fall.palettes import BEST_GHOST, MEDALS, PALETTES, RIVAL_GHOST
from tablebreak.scene.widgets import Button
from tablebreak.storage.fall.best_runs import (
    BestRun,
    best_run_store,
    best_time,
    daily_record_name,
    record_name,
)
from tablebreak.storage.fall.campaign import index_of, next_level
from tablebreak.storage.json_store import Store
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import AnyReplay


class LevelScreen(FallScreen):
    def __init__(self, shell: Shell, setup: Setup, rival: Flight | None = None) -> None:
        level = fall_options(setup).level
        assert level is not None
        self.level, self._rival = level, rival
        self._index, self._device = index_of(self.level), shell.device
        self._day = today()  # a win counts for the day on which the level was opened
        self._best_runs: dict[Device, Store[BestRun]] = {}
        self._best_flights: dict[Device, Flight] = {}
        self._last_attempt: Flight | None = None
        super().__init__(shell, setup)
        self.theme = PALETTES[self.level.palette].theme

    def prepared(self, setup: Setup) -> Setup:
        best = best_time(self.shell.records.value, self.level, self._device)
        return replace(setup, best=None if best is None else round(100 * best))

    def reset(self) -> None:
        super().reset()
        self._ghosts = self._ghosts_to_race()

    def restart(self) -> None:
        if self.flight.steers:
            self._last_attempt = self.flight
        super().restart()

    @property
    def moment(self) -> Moment:
        return replace(super().moment, ghosts=self._ghosts, last_attempt=self._last_attempt)

    def pause_buttons(self) -> tuple[Button, ...]:
        editable = self.level.size == FIELD
        return *super().pause_buttons(), Button("edit", "Edit", enabled=editable, joined=True)

    def activate(self, control: str) -> None:
        if control == "edit":
            self.shell.go(routes.LevelEditor(self.level))
        else:
            super().activate(control)

    def steer(self, degrees: float, device: Device) -> None:
        super().steer(degrees, device)
        if not self.flight.ending and self.device != self._device:
            self._device = self.device
            self.setup = self.prepared(self.setup)
            self.open_match(Recording(replace(self.replay, setup=self.setup)))
            self._ghosts = self._ghosts_to_race()

    def finish(self, run: Run) -> None:
        super().finish(run)
        if self.flight.ending and (time := self.flight.ending.time) and not self.replay.assisted:
            name, store = record_name(self.level, run.device), self._best_run(run.device)
            self.shell.records.update(lambda records: records.with_low(name, time))
            if is_daily(self.level, self._day):
                daily = daily_record_name(self._day)
                self.shell.records.update(lambda records: records.with_low(daily, time))
            if store.value.time is None or time < store.value.time:
                store.update(BestRun(time, run.steers).or_better)
                self._best_flights[run.device] = self.flight

    def close(self) -> None:
        for store in self._best_runs.values():
            store.close()

    @property
    def _onward(self) -> tuple[str, Level] | None:
        return ("Next level", self._next) if self._won and self._next else None

    @cached_property
    def _next(self) -> Level | None:
        """The next level of the campaign. Read it only after a win, which unlocks it."""
        return None if self._index is None else next_level(self._index, self.shell.records.value)

    def _best_run(self, device: Device) -> Store[BestRun]:
        if device not in self._best_runs:
            store = best_run_store(self.level, device, self.shell.notices.say)
            self._best_runs[device] = store
            if store.value.steers:
                self._best_flights[device] = flown(self.level, store.value.steers)
        return self._best_runs[device]

    def _ghosts_to_race(self) -> tuple[Ghost, ...]:
        level, best = self.level, self._best_run(self._device).value.time
        ghosts = [Ghost("Rival", self._rival, RIVAL_GHOST)] if self._rival else []
        if flight := self._best_flights.get(self._device):
            ghosts.append(Ghost("Best", flight, BEST_GHOST))
        grade = None if self._rival else level.next_grade(best)
        if grade and (flight := medal_ghost(level, grade)):
            ghosts.append(Ghost(grade.title(), flight, MEDALS[grade]))
        return tuple(ghosts)


class TrialScreen(LevelScreen):
    """A time trial opened from the editor. It keeps records, ghosts and replays."""

    def verdict_buttons(self) -> tuple[Button, ...]:
        return Button("retry", "Retry", primary=True), Button("edit", "Edit")

    def activate(self, control: str) -> None:
        if control == "edit":
            self.shell.pop()
        else:
            super().activate(control)


class PlayTestScreen(LevelScreen):
    """A test flight opened from the editor. It keeps no record and no replay."""

    def verdict_buttons(self) -> tuple[Button, ...]:
        return Button("retry", "Retry", primary=True), Button(Action.HURRY, "Edit")

    def act(self, action: Action) -> None:
        if action in (Action.HURRY, Action.BACK, Action.PAUSE):
            self.shell.pop()
        else:
            super().act(action)

    def lose_focus(self) -> None:
        self.interrupt()

    def finish(self, run: Run) -> None:
        pass


def fall_screen(shell: Shell, setup: Setup) -> FallScreen:
    return (LevelScreen if fall_options(setup).level else FallScreen)(shell, setup)


def race_screen(shell: Shell, replay: AnyReplay) -> LevelScreen:
    """A race against a replay's run, on that replay's level."""
    state = replay.last.state
    setup = level_setup(fall_options(replay.setup).level or state.level)
    return LevelScreen(shell, setup, state.run and state.run.flight(state.level))
