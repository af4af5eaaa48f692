"""A cue game being played: whose turn it is, and the shot that is on show."""

from dataclasses import dataclass
from typing import Generic

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.cue.ending import EndingScreen
from tablebreak.app.cue.hints import Coach
from tablebreak.app.cue.input import CueInput
from tablebreak.app.game_screen import VERDICT_SEEN, GameScreen
from tablebreak.app.menus.confirm import ConfirmScreen, Question
from tablebreak.app.screen import GameUnderWay
from tablebreak.app.shell import Shell
from tablebreak.capture.clip_request import ClipRequest
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Choose, CueCommand, Option, Place, Strike
from tablebreak.games.cue.state import S, next_seat
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.highlights import (
    HIGHLIGHT_SECONDS,
    Highlight,
    highlight_of,
    highlight_shapes,
)
from tablebreak.scene.cue.hud.toolbar import ELEVATION, POWER_SLIDER, REVIEW, TIP, PlayerControls
from tablebreak.scene.cue.moment import Moment, Phase, fade_in
from tablebreak.scene.cue.playback.clips import CueClip
from tablebreak.scene.cue.playback.strike_clip import RELEASE, StrikeClip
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
_CONCEDE = Question("Concede?", "It counts as a loss.", Button("concede", "Concede"))


@dataclass
class ShotOnScreen(Generic[S]):
    """A command that the match has begun, and how much of it has been shown."""

    clip: CueClip[S]
    seat: int
    seconds: float
    before: Replay[S, CueCommand]
    judged: bool = False  # whether it deserves a highlight is known
    highlight: Highlight | None = None  # until it begins

    @property
    def over(self) -> bool:
        return self.clip.fully_simulated and self.seconds >= self.clip.duration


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
        self.shell.controls.pressed = None  # a slider that is held must not play the next shot
        self.coach = Coach(self)
        self.shot: ShotOnScreen[S] | None = None
        fine_mode = hasattr(self, "input") and self.input.aim.fine_mode
        self.input = CueInput(self.shell, self.presenter, lambda: self.moment, self.play)
        self.input.aim.fine_mode = fine_mode
        self._waited = FADE  # seconds since the balls stopped
        self._hurrying = self._skipping = self._ending_due = False
        self._lit: tuple[Highlight, float] | None = None  # with the seconds since it began
        self.next_turn()

    def restart(self) -> None:
        if (level := self.shell.settings.opponent) != self._level:
            seats = (
                replace(each, level=level) if each.is_ai else each for each in self.setup.seats
            )
            self._level, self.setup = level, replace(self.setup, seats=tuple(seats))
        self.shell.cross_fade()
        super().restart()

    def rematch(self) -> None:
        """A new game, in which the other player breaks."""
        seat = next_seat(self.replay.opening.state)
        self.request_restart()
        if self.match.policy.restarts:
            self.lay_out(self.presenter.game.with_breaker(self.state, seat))

    @property
    def has_begun(self) -> bool:
        """Whether a person has played a shot in a game that is being saved."""
        replay, local = self.replay, self.setup.local_seats
        strikers = (replay.checkpoint(index).state.player for index in replay.shots)
        return self.policy.recorded and any(seat in local for seat in strikers)

    @property
    def under_way(self) -> GameUnderWay | None:
        if self.replay.status.over or not self.has_begun:
            return None
        return GameUnderWay(self.title, self.match.recording, self.lined_up)

    @property
    def moment(self) -> Moment[S]:
        if self.shot:
            moment = self.shot.clip.moment(self.shot.seconds)
            if moment.hud.phase is Phase.WAITING:  # the AI is still lining up
                moment = moment.with_hud(fade=fade_in(self._waited))
            moment = moment.with_hud(controls=PlayerControls(aiming=False, can_hurry=True))
        else:
            moment = self.coach.add_to(self.input.add_to(self.at_rest()))
        return self.with_extras(moment).with_controls(
            can_undo=self.can_undo,
            can_redo=self.match.can_redo,
            can_replay=self.shown.last_shot is not None,
            assisted=self.shown.assisted,
            hinting=self.coach.hinting if self.match.policy.hints else None,
            can_review=self.can_review,
            has_result=self.policy.recorded,
            fine_mode=self.input.aim.fine_mode,
        )

    def with_extras(self, moment: Moment[S]) -> Moment[S]:
        """`moment` with whatever a kind of screen adds: practice text, buttons or a call."""
        return moment

    def at_rest(self) -> Moment[S]:
        """The table between commands, with no cue on it."""
        controls = PlayerControls(
            aiming=False,
            choosing=self.navigable,
            can_hurry=bool(self.shot) or self.ai_to_play,
            on_keys=self.shell.using_keys,
            on_gamepad=self.shell.device == "gamepad",
            keys=self._key_names,
            real_stroke=self.shell.settings.real_stroke and not self.presenter.drag,
        )
        return Moment.at(self.setup, self.shown.last).with_hud(
            fade=fade_in(self._waited), controls=controls
        )

    def scene(self, viewport: Viewport) -> Scene:
        moment = self.moment
        scene = self.presenter.draw(moment, viewport)
        if not self._lit:
            return scene
        table, camera = self.presenter.game.table, self.presenter.camera(moment, viewport)
        still = viewport.settings.reduced_motion
        light = highlight_shapes(*self._lit, table, camera, reduced_motion=still)
        backdrop, *balls_and_cue = scene.drawables
        return replace(scene, drawables=(backdrop, *light, *balls_and_cue))

    @property
    def _key_names(self) -> tuple[str, ...]:
        actions = (Action.CONFIRM, Action.SPIN, Action.FINE) if self.shell.using_keys else ()
        return tuple(map(self.shell.key_name, actions))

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
        if self._lit:
            highlight, age = self._lit
            self._lit = (highlight, age + seconds) if age < HIGHLIGHT_SECONDS else None
        self.input.update(seconds)
        self.shell.worker.awaited = not self.shot
        self.coach.update()
        self.match.work(urgent=self._skipping)
        command = self.match.think()  # while the balls are still seen to roll
        if self.shot:
            self._watch(self.shot, seconds)
        elif command and (self._skipping or self._waited >= AI_PAUSE - RELEASE):
            self.play(command)
        if self._ending_due and not self.shot:
            self.shell.play(self._show_ending().sounds)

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
            self._leave_verdict()
        elif not self.input.act(action):
            super().act(action)

    def activate(self, control: str) -> None:
        if control in (TIP, ELEVATION):
            self.shell.controls.focus = None
            self.input.adjust(control)
        elif control == POWER_SLIDER:  # up and down set the power, once they leave the buttons
            self.shell.controls.focus = None
        elif control == "concede":
            self.shell.push(ConfirmScreen(self.shell, _CONCEDE, self.concede))
        elif control in self._options:
            self.play(Choose(control))
        elif control == "drills":
            self.shell.go(routes.PracticeMenu())
        elif control == "result":
            self._show_ending()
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
        if self.policy.recorded and self.shown.status.over:
            return (Button("result", "Result"),)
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
            if not isinstance(command, Place):
                self.shell.forget_left_game()  # Undo now belongs to this game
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
            self._leave_verdict()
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
        seen = not self.shot and self._waited > VERDICT_SEEN
        return seen and bool(self.presenter.verdict(self.moment.hud))

    def _leave_verdict(self) -> None:
        racks_again = self.presenter.click_racks_again
        if self.policy.recorded and racks_again:
            self.rematch()
        elif self.policy.recorded:
            self._show_ending()
        elif racks_again:
            self.request_restart()

    def _show_ending(self) -> EndingScreen:
        self._ending_due, self._lit = False, None
        self._waited = FADE  # time stands still beneath a panel, so the words must have faded in
        self.shell.push(ending := EndingScreen(self))
        return ending

    @property
    def _options(self) -> tuple[Option, ...]:
        """What a person may choose just now."""
        due = None if self.shot else self.presenter.game.due(self.state)
        return due.options if due and self.match.local_turn else ()

    def _offers(self, state: S) -> tuple[Option, ...]:
        due = self.presenter.game.due(state)
        return due.offers if due else ()

    def concede(self) -> None:
        """A person may concede at any time. A shot that is still rolling stands."""
        local, seat = self.setup.local_seats, self.shot.seat if self.shot else self.state.player
        seat = seat if seat in local else local[0]
        self.reset()
        if "concede" in self._offers(self.state):  # unless that shot has ended the frame
            self.play(Choose("concede", None if seat == self.state.player else seat), seat)
        self._ending_due = self.policy.recorded and self.replay.status.over

    def _watch(self, shot: ShotOnScreen[S], seconds: float) -> None:
        speed, heard = _HURRY if self._hurrying else 1.0, shot.seconds
        if not self._skipping:
            shot.seconds += seconds * speed
            self.shell.play(shot.clip.sounds(heard, shot.seconds), speed)
        elif shot.clip.fully_simulated:
            shot.seconds = shot.clip.duration
        if shot.seconds >= shot.clip.own_start:
            self.match.commit()  # the AI's command counts from when it is seen to be given
        self._celebrate(shot)
        if shot.over:
            self.shot_shown(shot.clip)

    def _celebrate(self, shot: ShotOnScreen[S]) -> None:
        if not shot.judged and shot.clip.fully_simulated and shot.seat in self.setup.local_seats:
            shot.judged = True
            if isinstance(shot.clip, StrikeClip):
                shot.highlight = highlight_of(self.presenter.game, self.replay, shot.clip)
        if (highlight := shot.highlight) and shot.seconds >= highlight.begins:
            shot.highlight, self._lit = None, (highlight, 0.0)
            self.shell.play(highlight.sounds)
            self.shell.notices.say(highlight.words)

    def shot_shown(self, clip: CueClip[S]) -> None:
        self.shot, self._hurrying = None, False
        self._ending_due = self.policy.recorded and self.replay.status.over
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
