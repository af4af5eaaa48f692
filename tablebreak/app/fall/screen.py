"""A round of Vector Fall being played."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.fall.steering import Steering
from tablebreak.app.game_screen import VERDICT_SEEN, GameScreen
from tablebreak.capture.clip_request import ClipRequest
from tablebreak.games.contract import Setup
from tablebreak.games.fall.flight import Flight, bearing
from tablebreak.games.fall.level import DEVICES, Device
from tablebreak.games.fall.open_round import field_for
from tablebreak.games.fall.rules import FallOptions, FallState, Run, fall_options
from tablebreak.match.match import Policy
from tablebreak.physics.fall import RATE
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.fall.moment import Moment
from tablebreak.scene.fall.presenter import FallClip, fall_scene, flight_sounds, run_duration
from tablebreak.scene.fall.words import CARRY_ON
from tablebreak.scene.geometry import Point
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import Checkpoint, Replay, step_of

_SETTLED = 0.1  # seconds to wait, so that preparing the records delays no first frame
_HOLD_SHOWN, _HOLD_PAUSES = 0.25, 0.55  # seconds for which the pointer has been down


class _Attempt(NamedTuple):
    opening: Replay[FallState, Run]
    run: Run


class FallScreen(GameScreen[FallState]):
    """The open round, which fills the window."""

    policy = Policy(undo=False, hints=False)
    _previous: _Attempt | None = None  # the attempt that the last restart abandoned
    _kept: _Attempt | None = None

    def prepared(self, setup: Setup) -> Setup:
        best = self.shell.records.value.highest.get(setup.game, 0)
        return replace(setup, options=FallOptions(field=field_for(self.shell.size)), best=int(best))

    def reset(self) -> None:
        self.flight, self._seconds, self._waited = Flight(self.state.level), 0.0, 0.0
        self._steering = Steering(self.shell)
        self._devices: set[Device] = set()
        self._awaiting_steer = False  # after a pause, the orb waits for the next steer
        self._pointer: tuple[Point, float] | None = None  # while it is down: where, and how long
        if run := self.state.run:
            self._seconds = run_duration(self.flight.follow(run.steers, run.until))

    @property
    def moment(self) -> Moment:
        pausing = None
        if self._pointer and self._pointer[1] > _HOLD_SHOWN:
            share = (self._pointer[1] - _HOLD_SHOWN) / (_HOLD_PAUSES - _HOLD_SHOWN)
            pausing = self._pointer[0], min(share, 1.0)
        prompt = CARRY_ON if self._awaiting_steer else ""
        return Moment(
            self.setup, self.flight, self._seconds, self._waited, prompt=prompt, pausing=pausing
        )

    @property
    def flying(self) -> bool:
        return bool(self.flight.steers) and not (self.flight.ending or self._awaiting_steer)

    @property
    def verdict_seen(self) -> bool:
        ending = self.flight.ending
        return ending is not None and self._seconds >= ending.seconds + VERDICT_SEEN

    @property
    def device(self) -> Device:
        """A run that mixes devices counts for the most precise of them."""
        return min(self._devices, key=DEVICES.index)

    @property
    def can_keep(self) -> bool:
        return self._attempt not in (None, self._kept)

    def keep(self) -> None:
        if attempt := self._attempt:
            (opening, run), self._kept = attempt, attempt
            clip = self.presenter.clip(opening.setup, opening.last, run)
            self.shell.library.save(Recording(opening.then(step_of(run, clip))))

    def clip_request(self) -> ClipRequest | None:
        if self.flight.tick and (attempt := self._attempt):
            return ClipRequest(attempt.opening.setup, attempt.opening.last, attempt.run)
        return super().clip_request()

    def restart(self) -> None:
        self._previous = self._attempt
        super().restart()

    @property
    def _attempt(self) -> _Attempt | None:
        """The run so far, or the previous one before the launch. None if it is already saved."""
        if not self.flight.tick:
            return self._previous
        run = self.state.run or Run(tuple(self.flight.steers), self.device, self.flight.tick)
        return None if self.match.saved else _Attempt(self.replay.part(0, 0), run)

    def pause_buttons(self) -> tuple[Button, ...]:
        return (Button("levels", "Levels"),)

    def activate(self, control: str) -> None:
        self.shell.go(routes.LevelMenu(self.moment.timed_level))

    def scene(self, viewport: Viewport) -> Scene:
        return fall_scene(self.moment, viewport)

    def update(self, seconds: float) -> None:
        if way := self._steering.update(seconds):
            self._steer_toward(way)
        if not self.flight.steers:
            if self._waited < _SETTLED <= self._waited + seconds:
                self.shell.records.prepare()
            self._waited += seconds
            if fall_options(self.setup).field not in (None, field_for(self.shell.size)):
                self.start(self.setup)
        elif not self._awaiting_steer:
            self._fly(seconds)
        if self._pointer and self.flying:
            self._pointer = self._pointer[0], self._pointer[1] + seconds
            if self._pointer[1] > _HOLD_PAUSES:
                self.act(Action.PAUSE)
        else:
            self._pointer = None

    def act(self, action: Action) -> None:
        if action in DIRECTIONS:
            self._steer_toward(self._steering.pressed() or DIRECTIONS[action])
        elif action is Action.CONFIRM:
            self.request_restart()
        else:
            super().act(action)

    def press(self, point: Point) -> None:
        if self.verdict_seen:
            self.request_restart()
            return
        orb, target = self.flight.path[-1], self.moment.view(self.shell.viewport).to_field(point)
        if math.dist(orb, target) >= 1.0:
            self.steer(bearing(orb, target), "pointer")
            self._pointer = point, 0.0

    def release(self, point: Point) -> None:
        self._pointer = None

    def interrupt(self) -> None:
        self._pointer, self._awaiting_steer = None, self._awaiting_steer or self.flying

    def lose_focus(self) -> None:
        if self.flying:
            self.act(Action.PAUSE)

    def steer(self, degrees: float, device: Device) -> None:
        if not self.flight.ending:
            self.flight.steer(degrees)
            self._devices.add(device)
            self._awaiting_steer = False

    def take_over(self, command: Run, seconds: float) -> None:
        tick = int(seconds * RATE)
        if ending := command.flight(self.state.level).ending:
            tick = min(tick, int(ending.seconds * RATE) - 1)
        for at, degrees in command.steers:
            if at < tick:
                self.flight.fly_to(at)
                self.steer(degrees, command.device)
        if self.flight.steers:
            self.flight.fly_to(tick)
            self._seconds, self._awaiting_steer = tick / RATE, True

    def finish(self, run: Run) -> None:
        self.match.submit(0, run)

    def clip(self, setup: Setup, before: Checkpoint[FallState], command: Run) -> FallClip:
        """The run has just been flown, so it need not be worked out again."""
        return FallClip(setup, self.flight, command)

    def _steer_toward(self, way: Point) -> None:
        way = self.moment.view(self.shell.viewport).direction_in_field(way)
        self.steer(bearing((0.0, 0.0), way), "gamepad" if self.shell.on_gamepad else "keyboard")

    def _fly(self, seconds: float) -> None:
        flight, before, stars = self.flight, self._seconds, len(self.flight.taken)
        self._seconds += seconds
        ended = flight.ending is not None
        # To the tick after the one on show, so that there are two to draw between.
        flight.fly_to(math.ceil(self._seconds * RATE - 1e-6))
        if len(flight.taken) > stars and not (self.moment.timed_level or self.replay.assisted):
            name, count = self.setup.game, len(flight.taken)
            self.shell.records.update(lambda records: records.with_high(name, count))
        if flight.ending:
            self._seconds = min(self._seconds, run_duration(flight))
            if not ended:
                self.finish(Run(tuple(flight.steers), self.device))
        self.shell.play(flight_sounds(flight, before, self._seconds))
