"""A cue game being played: whose turn it is, and the shot that is on show."""

from dataclasses import dataclass
from typing import Generic

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.cue.hints import Coach
from tablebreak.app.cue.input import CueInput
from tablebreak.app.game_screen import VERDICT_SEEN, GameScreen
from tablebreak.app.shell import Shell
from tablebreak.capture.clip_request import ClipRequest
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Choose, CueCommand, Option, Place, Strike
from tablebreak.games.cue.state import S
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.hud.toolbar import ELEVATION, POWER_SLIDER, REVIEW, TIP, PlayerControls
from tablebreak.scene.cue.moment import Moment, Phase, fade_in
from tablebreak.scene.cue.playback.clips import CueClip
from tablebreak.scene.cue.playback.strike_clip import RELEASE
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.easing import FADE
from tablebreak.scene.geometry import Point
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.replay import Replay
from tablebreak.storage.statistics import record_result

AI_PAUSE = 0.75  # seconds from the balls stopping to the AI's stroke
_HURRY = 6.0  # times the usual speed
_PAUSE_OFFERS: dict[Option, str] = {"re-rack": "Re-rack", "concede": "Concede"}


@dataclass
class ShotOnScreen(Generic[S]):
    """A command that the match has begun, and how much of it has been shown."""

    clip: CueClip[S]
    seat: int
    seconds: float
    before: Replay[S, CueCommand]

    @property
    def over(self) -> bool:
        return self.clip.worked_out and self.seconds >= self.clip.duration


class CueScreen(GameScreen[S]):
    presenter: CuePresenter[S]
    input: CueInput[S]
    pot_to_make: tuple[int, int] | None = None  # a ball and a pocket, if the screen sets them

    def __init__(self, shell: Shell, setup: Setup) -> None:
        self._level = shell.settings.opponent  # a restart follows the setting only if it changes
        super().__init__(shell, setup)

    def prepared(self, setup: Setup) -> Setup:
        fewest = self.shell.records.value.lowest.get(setup.game)
        best = None if fewest is None else int(fewest)
        return replace(setup, best=best)

    def reset(self) -> None:
        self.shell.worker.cancel()
        self.coach = Coach(self)
        self.shot: ShotOnScreen[S] | None = None
        fine_mode = hasattr(self, "input") and self.input.aim.fine_mode
        self.input = CueInput(self.shell, self.presenter, self.play)
        self.input.aim.fine_mode = fine_mode
        self._waited = FADE  # seconds since the balls stopped
        self._hurrying = self._skipping = False
        self.next_turn()

    def restart(self) -> None:
        if (level := self.shell.settings.opponent) != self._level:
            seats = (
                replace(each, level=level) if each.is_ai else each for each in self.setup.seats
            )
            self._level, self.setup = level, replace(self.setup, seats=tuple(seats))
        self.shell.cross_fade()
        super().restart()

    @property
    def moment(self) -> Moment[S]:
        if self.shot:
            moment = self.shot.clip.moment(self.shot.seconds)
            if moment.hud.phase is Phase.WAITING:  # the AI is still lining up
                moment = moment.with_hud(fade=fade_in(self._waited))
            controls = PlayerControls(
                aiming=False, can_hurry=True, fine_mode=self.input.aim.fine_mode
            )
            return self.with_extras(moment.with_hud(controls=controls))
        return self.with_extras(self.coach.add_to(self.input.add_to(self.at_rest())))

    def with_extras(self, moment: Moment[S]) -> Moment[S]:
        """`moment` with whatever a kind of screen adds: practice text, buttons or a call."""
        return moment

    def at_rest(self) -> Moment[S]:
        """The table between commands, with no cue on it."""
        controls = PlayerControls(
            aiming=False,
            choosing=self.navigable,
            can_hurry=bool(self.shot) or self.ai_to_play,
            on_keys=self.shell.hands_on_keys,
            on_gamepad=self.shell.device == "gamepad",
            keys=tuple(map(self.shell.key_name, (Action.CONFIRM, Action.SPIN, Action.FINE))),
            fine_mode=self.input.aim.fine_mode,
            real_stroke=self.shell.settings.real_stroke and not self.presenter.drag,
        )
        return Moment.at(self.setup, self.shown.last).with_hud(
            fade=fade_in(self._waited), controls=controls
        )

    def scene(self, viewport: Viewport) -> Scene:
        moment = self.moment.with_controls(
            can_undo=self.match.can_undo,
            can_redo=self.match.can_redo,
            can_replay=self.shown.last_shot is not None,
            assisted=self.shown.assisted,
            hinting=self.coach.hinting if self.match.policy.hints else None,
            can_review=self.can_review,
        )
        return self.presenter.draw(moment, viewport)

    @property
    def ai_to_play(self) -> bool:
        return self.match.source is not None

    @property
    def shown(self) -> Replay[S, CueCommand]:
        return self.shot.before if self.shot else self.replay

    def clip_request(self) -> ClipRequest | None:
        shot = self.shot
        if shot and shot.seat in self.setup.local_seats and isinstance(shot.clip.command, Strike):
            return ClipRequest.of(self.replay, len(self.replay.steps) - 1)
        return super().clip_request()

    @property
    def explains_misses(self) -> bool:
        """The coach explains misses in a game for one player that can set no record."""
        return len(self.setup.seats) == 1 and (self.shown.assisted or not self.policy.recorded)

    @property
    def can_review(self) -> bool:
        replay = self.shown
        over = replay.status.over and not self.shot
        return self.policy.recorded and over and replay.last_shot is not None

    def review(self) -> None:
        self.shell.go(routes.ReviewGame(self.replay))

    def hint(self) -> None:
        self.coach.step()

    @property
    def lined_up(self) -> Strike | None:
        shooting = self.input.shooting
        return shooting.strike if shooting and self.input.aim.raised else None

    def line_up(self, command: CueCommand | None) -> None:
        if isinstance(command, Strike):
            self.input.set_cue(command)

    def update(self, seconds: float) -> None:
        if self._waited > FADE and (
            self.explains_misses or any(seat.is_ai for seat in self.setup.seats)
        ):
            self.shell.worker.start()  # not at once, or it would hold up the first frame
        self._waited += seconds
        self.input.update(seconds)
        self.shell.worker.awaited = not self.shot
        self.coach.update()
        self.match.work(urgent=self._skipping)
        command = self.match.think()  # while the balls are still seen to roll
        if self.shot:
            self._watch(self.shot, seconds)
        elif command and (self._skipping or self._waited >= AI_PAUSE - RELEASE):
            self.play(command)

    def act(self, action: Action) -> None:
        if action is Action.HURRY:
            ai_shooting = self.shot and self.setup.seats[self.shot.seat].is_ai
            self._skipping = bool(ai_shooting) if self.shot else self.ai_to_play
            self._hurrying = self.shot is not None
        elif action is Action.HINT:
            if self.can_review and not self.input.shooting:
                self.review()
            else:
                self.hint()
        elif action is Action.CONFIRM and self._verdict_seen:
            self.request_restart()
        elif not self.input.act(action):
            super().act(action)

    def activate(self, control: str) -> None:
        if control in (TIP, ELEVATION):
            self.shell.controls.focus = None
            self.input.adjust(control)
        elif control == POWER_SLIDER:  # up and down set the power, once they leave the buttons
            self.shell.controls.focus = None
        elif control == "concede":
            self._concede()
        elif control in self._options:
            self.play(Choose(control))
        elif control == "drills":
            self.shell.go(routes.PracticeMenu())
        elif control == REVIEW:
            self.review()
        else:
            self.coach.activate(control)

    def slide(self, control: str, share: float, *, released: bool) -> None:
        """The side panel's controls take both of the pointer's coordinates."""
        if pointer := self.shell.controls.pointer:
            self.input.slide(control, pointer, released=released)

    def scroll(self, notches: float) -> None:
        self.input.scroll(notches)

    def pause_buttons(self) -> tuple[Button, ...]:
        offers = self._offers(self.shown.last.state)
        allowed = (*self._options, "concede") if self.setup.local_seats else ()
        return tuple(
            Button(option, label, enabled=option in allowed, joined=option == "concede")
            for option, label in _PAUSE_OFFERS.items()
            if option in offers
        )

    def play(self, command: CueCommand, seat: int | None = None) -> None:
        """Give a command and show it. By default it comes from the seat that is due."""
        before, due = self.replay, self.match.seat_due
        seat = (self.state.player if due is None else due) if seat is None else seat
        clip, own = self.match.begin(seat, command), seat in self.setup.local_seats
        assert isinstance(clip, CueClip)
        self.input.end()
        self.shot = ShotOnScreen(clip, seat, clip.own_start if own else 0.0, before)
        self.navigable = False
        if own:
            self.match.commit()
            self.coach.on_command(before.last.state, command)
        if self.shot.over:
            self.shot_shown(clip)

    def count_result(self, replay: Replay[S, CueCommand]) -> None:
        record_result(self.shell.records, replay)

    def lay_out(self, state: S, strike: Strike | None = None) -> None:
        """Start afresh from `state`, with the cue lined up for `strike`."""
        self.checkpoint = replace(self.replay.opening, state=state)
        self.shell.cross_fade()
        self.reset()
        self.line_up(strike)

    def restore(self) -> None:
        """Go back to the opening layout, with the cue as it was for the first shot from there."""
        replay = self.replay
        first = replay.steps[0].command if replay.steps else self.lined_up
        self.lay_out(replay.opening.state, first if isinstance(first, Strike) else None)

    def press(self, point: Point) -> None:
        if self._verdict_seen:
            self.request_restart()
        else:
            self.input.press(point)

    def move(self, point: Point) -> None:
        self.input.move(point)

    def release(self, point: Point) -> None:
        self.input.release(point)

    def interrupt(self) -> None:
        self.input.let_go()

    def close(self) -> None:
        self.shell.worker.cancel()

    @property
    def _verdict_seen(self) -> bool:
        seen = not self.shot and self._waited > VERDICT_SEEN and self.presenter.click_racks_again
        return seen and bool(self.presenter.verdict(self.moment.hud))

    @property
    def _options(self) -> tuple[Option, ...]:
        """What a person may choose just now."""
        due = None if self.shot else self.presenter.game.due(self.state)
        return due.options if due and self.match.local_turn else ()

    def _offers(self, state: S) -> tuple[Option, ...]:
        due = self.presenter.game.due(state)
        return due.offers if due else ()

    def _concede(self) -> None:
        """A person may concede at any time. A shot that is still rolling stands."""
        local, seat = self.setup.local_seats, self.shot.seat if self.shot else self.state.player
        seat = seat if seat in local else local[0]
        self.reset()
        if "concede" in self._offers(self.state):  # unless that shot has ended the frame
            self.play(Choose("concede", None if seat == self.state.player else seat), seat)

    def _watch(self, shot: ShotOnScreen[S], seconds: float) -> None:
        speed, heard = _HURRY if self._hurrying else 1.0, shot.seconds
        if not self._skipping:
            shot.seconds += seconds * speed
            self.shell.play(shot.clip.sounds(heard, shot.seconds), speed)
        elif shot.clip.worked_out:
            shot.seconds = shot.clip.duration
        if shot.seconds >= shot.clip.own_start:
            self.match.commit()  # the AI's command counts from when it is seen to be given
        if shot.over:
            self.shot_shown(shot.clip)

    def shot_shown(self, clip: CueClip[S]) -> None:
        self.shot, self._hurrying = None, False
        if not isinstance(clip.command, Place):
            self._waited = 0.0
        self.next_turn()

    def next_turn(self) -> None:
        self.navigable = False
        self._skipping &= self.ai_to_play
        if self.match.local_turn and (due := self.presenter.game.due(self.state)):
            self.navigable = bool(due.choice)
            if not due.choice:
                self.input.begin(self.with_extras(self.at_rest()))
