"""A cue game being played: whose turn it is, and the shot that is on show."""

from dataclasses import dataclass
from typing import Generic

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.cue.ending import EndingScreen
from tablebreak.app.cue.hints import Coach
from tablebreak.app.cue.input import CueInput
from tablebreak.app.game_screen import VERDICT_SEEN, GameScreen
from tablebreak.app.screen import GameUnderWay
from tablebreak.app.shell import Shell
from tablebreak.capture.clip_request import ClipRequest
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Choose, CueCommand, Option, Place, Strike
from tablebreak.games.cue.state import S, next_seat
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.camera import bed_rect
from tablebreak.scene.cue.highlights import (
    HIGHLIGHT_SECONDS,
    Highlight,
    highlight_of,
    highlight_shapes,
)
from tablebreak.scene.cue.hud.toolbar import ELEVATION, REVIEW, TIP, PlayerControls
from tablebreak.scene.cue.moment import Moment, Phase, fade_in
from tablebreak.scene.cue.playback.clips import CueClip
from tablebreak.scene.cue.playback.strike_clip import RELEASE, StrikeClip
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.easing import FADE
from tablebreak.scene.geometry import Point
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.replay import Played, Replay
from tablebreak.storage.statistics import record_result

AI_PAUSE = 0.75  # seconds from the balls stopping to the AI's stroke
_HURRY = 6.0  # times the usual speed
_PAUSE_OFFERS: dict[Option, str] = {"re-rack": "Re-rack", "concede": "Concede"}


@dataclass
class ShotOnScreen(Generic[S]):
    """A command that the match has already refereed, and how much of it has been shown."""

    clip: CueClip[S]
    seat: int
    seconds: float
    highlight: Highlight | None = None  # until it begins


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
        self.restart()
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
            return self.with_extras(
                moment.with_hud(controls=PlayerControls(aiming=False, can_hurry=True))
            )
        return self.with_extras(self.coach.add_to(self.input.add_to(self.at_rest())))

    def with_extras(self, moment: Moment[S]) -> Moment[S]:
        """`moment` with whatever a kind of screen adds: practice text, buttons or a call."""
        return moment

    def at_rest(self) -> Moment[S]:
        """The table between commands, with no cue on it."""
        controls = PlayerControls(
            aiming=False,
            choosing=self.navigable,
            can_hurry=self.ai_to_play,
            on_keys=self.shell.hands_on_keys,
            on_gamepad=self.shell.device == "gamepad",
        )
        return Moment.at(self.setup, self.checkpoint).with_hud(
            fade=fade_in(self._waited), controls=controls
        )

    def scene(self, viewport: Viewport) -> Scene:
        replay = self.replay
        moment = self.moment.with_controls(
            can_undo=self.can_undo,
            can_redo=self.match.can_redo,
            can_replay=self.shown.last_shot is not None,
            assisted=replay.assisted,
            hinting=self.coach.hinting if self.policy.hints else None,
            can_review=self.can_review,
        )
        scene = self.presenter.draw(moment, viewport)
        if not self._lit:
            return scene
        table, camera = self.presenter.game.table, self.presenter.camera(moment, viewport)
        still = viewport.settings.reduced_motion
        light = highlight_shapes(*self._lit, table, camera, reduced_motion=still)
        backdrop, *balls_and_cue = scene.drawables
        return replace(scene, drawables=(backdrop, *light, *balls_and_cue))

    @property
    def notice_floor(self) -> float | None:
        layout = self.presenter.layout(self.with_extras(self.at_rest()), self.shell.viewport)
        table = self.presenter.game.table
        return bed_rect(layout.camera, table).bottom if layout.side_panel else None

    @property
    def ai_to_play(self) -> bool:
        return self.match.source is not None

    @property
    def shown(self) -> Replay[S, CueCommand]:
        return self.replay.part(0, len(self.replay.steps) - 1) if self.shot else self.replay

    def clip_request(self) -> ClipRequest | None:
        shot = self.shot
        if shot and shot.seat in self.setup.local_seats and isinstance(shot.clip.command, Strike):
            return ClipRequest.of(self.replay, len(self.replay.steps) - 1)
        return super().clip_request()

    @property
    def explains_misses(self) -> bool:
        """The coach explains misses in a game for one player that can set no record."""
        return len(self.setup.seats) == 1 and (self.replay.assisted or not self.policy.recorded)

    @property
    def can_review(self) -> bool:
        replay = self.replay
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
        self.coach.update()
        self.match.think()  # while the balls are still seen to roll
        if self.shot:
            self._watch(self.shot, seconds)
        elif self._skipping or self._waited >= AI_PAUSE - RELEASE:
            seat = self.state.player
            if clip := self.match.advance():
                self._show(clip, seat)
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
        elif control == "concede":
            self._concede()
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
            self.input.adjust(control)
            self.input.move(pointer)
        if released:
            self.input.let_go()

    def pause_buttons(self) -> tuple[Button, ...]:
        if self.policy.recorded and self.shown.status.over:
            return (Button("result", "Result"),)
        due = self.presenter.game.due(self.state)
        offers = due.offers if due else ()
        allowed = (*self._options, "concede") if self.setup.local_seats else ()
        return tuple(
            Button(option, label, enabled=option in allowed, joined=option == "concede")
            for option, label in _PAUSE_OFFERS.items()
            if option in offers
        )

    def play(self, command: CueCommand, seat: int | None = None) -> None:
        """Give a command for a person at this machine: by default, the one who is due."""
        before, due = self.state, self.match.seat_due
        seat = (before.player if due is None else due) if seat is None else seat
        clip = self.match.submit(seat, command)
        if isinstance(command, Strike):
            self.shell.forget_left_game()  # Undo now belongs to this game
        self.coach.on_command(before, command)
        self._show(clip, seat)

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
            self.restart()

    def _show_ending(self) -> EndingScreen:
        self._ending_due, self._lit = False, None
        self._waited = FADE  # time stands still beneath a panel, so the words must have faded in
        self.shell.push(ending := EndingScreen(self))
        return ending

    @property
    def _options(self) -> tuple[Option, ...]:
        """What a person may choose just now."""
        due = self.presenter.game.due(self.state)
        if due is None or self.shot or not self.match.local_turn:
            return ()
        return due.options

    def _concede(self) -> None:
        """A person may concede at any time. A shot that is still rolling stands."""
        local, seat = self.setup.local_seats, self.shot.seat if self.shot else self.state.player
        seat = seat if seat in local else local[0]
        self.reset()
        self.play(Choose("concede", None if seat == self.state.player else seat), seat)

    def _show(self, clip: Played[S], seat: int) -> None:
        assert isinstance(clip, CueClip)
        if self.policy.recorded:
            record_result(self.shell.records, self.replay)
            self._ending_due = self.replay.status.over
        self.input.end()
        start = clip.own_start if seat in self.setup.local_seats else 0.0
        self.shot, self.navigable = ShotOnScreen(clip, seat, start), False
        if isinstance(clip, StrikeClip) and seat in self.setup.local_seats:
            self.shot.highlight = highlight_of(self.presenter.game, self.replay, clip)
        if start >= clip.duration:
            self.shot_shown(clip)

    def _watch(self, shot: ShotOnScreen[S], seconds: float) -> None:
        speed, heard = _HURRY if self._hurrying else 1.0, shot.seconds
        if not self._skipping:
            shot.seconds += seconds * speed
            self.shell.play(shot.clip.sounds(heard, shot.seconds), speed)
        if (highlight := shot.highlight) and shot.seconds >= highlight.begins:
            shot.highlight, self._lit = None, (highlight, 0.0)
            self.shell.play(highlight.sounds)
            self.shell.notices.say(highlight.words)
        if self._skipping or shot.seconds >= shot.clip.duration:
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
