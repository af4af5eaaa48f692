"""A round of Vector Fall being played."""

import math
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.fall.steering import Hold, Steering
from tablebreak.app.game_screen import VERDICT_SEEN, GameScreen
from tablebreak.capture.clip_request import ClipRequest
from tablebreak.games.contract import Setup
from tablebreak.games.fall.flight import Flight, bearing
from tablebreak.games.fall.level import DEVICES, Device, Level
from tablebreak.games.fall.open_round import field_for
from tablebreak.games.fall.rules import FallOptions, FallState, Run, fall_options, level_setup
from tablebreak.match.match import Policy
from tablebreak.physics.fall import RATE
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.fall.hud import corner_rects
from tablebreak.scene.fall.moment import Moment
from tablebreak.scene.fall.presenter import FallClip, fall_scene, flight_sounds, run_duration
from tablebreak.scene.fall.words import CARRY_ON
from tablebreak.scene.geometry import Point
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.fall.campaign import campaign_level, level_to_play
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import Checkpoint, Replay, step_of

_SETTLED = 0.1  # seconds to wait, so that preparing the records delays no first frame
_QUIET = 0.8  # seconds with no steering, after which the player has seen the result
_FOLLOW_TICKS = 4  # between steers toward a held pointer
_FOLLOW_TURN = 1.0  # degrees. A smaller turn is not worth storing.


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
        self._hold: Hold | None = None
        self._quiet = math.inf  # seconds since the player last touched a steering control
        self.navigable = False  # until the result has its buttons
        self.shell.controls.focus = None
        if run := self.state.run:
            self._seconds = run_duration(self.flight.follow(run.steers, run.until))

    @property
    def moment(self) -> Moment:
        return Moment(
            self.setup,
            self.flight,
            self._seconds,
            self._waited,
            buttons=self.verdict_buttons() if self.navigable else (),
            prompt=CARRY_ON if self._awaiting_steer else "",
            pausing=self._hold.pause_share if self._hold and self.flying else 0.0,
        )

    @property
    def flying(self) -> bool:
        return bool(self.flight.steers) and not (self.flight.ending or self._awaiting_steer)

    @property
    def verdict_seen(self) -> bool:
        """Whether a click on the field starts again."""
        return self.navigable if self._won else self._verdict_shown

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

    def verdict_buttons(self) -> tuple[Button, ...]:
        onward = (Button("onward", self._onward[0], primary=self._won),) if self._onward else ()
        retry = Button("retry", "Retry", primary=not (onward and self._won))
        first = (retry, *onward) if retry.primary else (*onward, retry)
        return *first, Button("levels", "Levels")

    def pause_buttons(self) -> tuple[Button, ...]:
        return (Button("levels", "Levels"),)

    def activate(self, control: str) -> None:
        if control == "retry":
            self.request_restart()
        elif control == "onward" and self._onward:
            self.shell.go(routes.NewGame(level_setup(self._onward[1])))
        else:
            self.shell.go(routes.LevelMenu(self.moment.timed_level))

    def scene(self, viewport: Viewport) -> Scene:
        return fall_scene(self.moment, viewport)

    def update(self, seconds: float) -> None:
        if way := self._steering.update(seconds):
            self._steer_toward(way)
        if self._hold:
            self._hold.seconds += seconds
        if not self.flight.steers:
            if self._waited < _SETTLED <= self._waited + seconds:
                self.shell.records.prepare()
            self._waited += seconds
            if fall_options(self.setup).field not in (None, field_for(self.shell.size)):
                self.start(self.setup)
        elif not self._awaiting_steer:
            self._fly(seconds)
        self._wait_for_quiet(seconds)
        if self._hold and self._hold.pause_share >= 1 and self.flying:
            self.act(Action.PAUSE)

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
        pausing = self.flying and corner_rects(self.shell.viewport).pause_sign.contains(point)
        self._hold, self._quiet = Hold(point, point, pausing), 0.0
        if not pausing:
            self._steer_at(point)

    def move(self, point: Point) -> None:
        if self._hold:
            self._hold.move(point, self.shell.viewport.unit)
            if self._hold.following and not self.flying:  # the press was on the orb's centre
                self._steer_at(point)

    def release(self, point: Point) -> None:
        if self._hold and self._hold.on_pause_sign:
            self._steer_at(point)
        self._hold = None

    def interrupt(self) -> None:
        self._hold, self._awaiting_steer = None, self._awaiting_steer or self.flying

    def lose_focus(self) -> None:
        self._hold = None
        if self.flying:
            self.act(Action.PAUSE)

    def steer(self, degrees: float, device: Device) -> None:
        self.shell.forget_left_game()  # Undo no longer leads away from here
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

    @property
    def _won(self) -> bool:
        return bool(self.flight.ending and self.flight.ending.won)

    @property
    def _verdict_shown(self) -> bool:
        ending = self.flight.ending
        return ending is not None and self._seconds >= ending.seconds + VERDICT_SEEN

    @property
    def _onward(self) -> tuple[str, Level] | None:
        """The level that the result offers, after its button's label."""
        if (index := self._level_to_play) is None:
            return None
        return "Next level" if index else "Start the campaign", campaign_level(index)

    @cached_property
    def _level_to_play(self) -> int | None:
        return level_to_play(self.shell.records.value)

    def _wait_for_quiet(self, seconds: float) -> None:
        """The result's buttons wait for the steering to stop, so that none is hit by chance."""
        self._quiet = 0.0 if self._hold or self._steering.pushed else self._quiet + seconds
        self.navigable |= self._verdict_shown and self._quiet >= _QUIET

    def _bearing_to(self, point: Point) -> float | None:
        """From the orb to a point on the screen. None at the orb's centre."""
        orb, target = self.flight.path[-1], self.moment.view(self.shell.viewport).to_field(point)
        return bearing(orb, target) if math.dist(orb, target) >= 1.0 else None

    def _steer_at(self, point: Point) -> None:
        if (degrees := self._bearing_to(point)) is not None:
            self.steer(degrees, "pointer")

    def _follow(self, point: Point, until: int) -> None:
        """Steer at fixed ticks before `until`, so that the frame rate does not change the path."""
        flight = self.flight
        for tick in range(flight.tick + -flight.tick % _FOLLOW_TICKS, until, _FOLLOW_TICKS):
            flight.fly_to(tick)
            degrees, last = self._bearing_to(point), flight.steers[-1][1]
            if degrees is not None and abs(math.remainder(degrees - last, 360)) >= _FOLLOW_TURN:
                self.steer(degrees, "pointer")

    def _steer_toward(self, way: Point) -> None:
        self._quiet = 0.0
        way = self.moment.view(self.shell.viewport).direction_in_field(way)
        self.steer(bearing((0.0, 0.0), way), "gamepad" if self.shell.on_gamepad else "keyboard")

    def _fly(self, seconds: float) -> None:
        flight, before, stars = self.flight, self._seconds, len(self.flight.taken)
        self._seconds += seconds
        ended = flight.ending is not None
        # To the tick after the one on show, so that there are two to draw between.
        tick = math.ceil(self._seconds * RATE - 1e-6)
        if self._hold and self._hold.following and not ended:
            self._follow(self._hold.point, tick)
        flight.fly_to(tick)
        if len(flight.taken) > stars and not (self.moment.timed_level or self.replay.assisted):
            name, count = self.setup.game, len(flight.taken)
            self.shell.records.update(lambda records: records.with_high(name, count))
        if flight.ending:
            self._seconds = min(self._seconds, run_duration(flight))
            if not ended:
                self.finish(Run(tuple(flight.steers), self.device))
        self.shell.play(flight_sounds(flight, before, self._seconds))
