"""A cue game being played: whose turn it is, and the shot that is on show."""

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.cue.hints import Coach
from tablebreak.app.cue.input import CueInput
from tablebreak.app.cue.opponent import Opponent
from tablebreak.app.cue.shot_player import ShotPlayer
from tablebreak.app.game_screen import VERDICT_SEEN, GameScreen
from tablebreak.app.shell import Shell
from tablebreak.games.contract import HUMAN, Setup
from tablebreak.games.cue.commands import Choose, CueCommand, Option, Place, Strike
from tablebreak.games.cue.state import S
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.cue_clip import CueClip
from tablebreak.scene.cue.moment import Moment, Phase
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.cue.strike_clip import RELEASE
from tablebreak.scene.cue.toolbar import ELEVATION, REVIEW, TIP, Tools
from tablebreak.scene.easing import FADE
from tablebreak.scene.geometry import Point
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.statistics import game_stats

AI_PAUSE = 0.75  # seconds from the balls stopping to the AI's stroke
_HURRY = 6.0  # times the usual speed
_PAUSE_OFFERS: dict[Option, str] = {"re-rack": "Re-rack", "concede": "Concede"}


class CueScreen(GameScreen[S]):
    presenter: CuePresenter[S]
    input: CueInput[S]
    gives_hints = True
    pot_to_make: tuple[int, int] | None = None  # a ball and a pocket, if the screen sets them

    def __init__(self, shell: Shell, setup: Setup) -> None:
        self._level = shell.settings.opponent  # the set-up may name another, which then stands
        super().__init__(shell, setup)

    def prepared(self, setup: Setup) -> Setup:
        fewest = self.shell.records.value.lowest.get(setup.game)
        best = None if fewest is None else int(fewest)
        return replace(setup, keep_table=self.shell.settings.keep_table, best=best)

    def reset(self) -> None:
        self.opponent = Opponent(self.shell.worker, self.presenter.game, self.setup)
        self.coach = Coach(self)
        self.help_topic = "Snooker, pool" if self.presenter.game.table.has_spin else "Arcade tables"
        self.shot: ShotPlayer[S] | None = None
        fine_mode = hasattr(self, "input") and self.input.aim.fine_mode
        self.input = CueInput(self.shell, self.presenter, self.play)
        self.input.aim.fine_mode = fine_mode
        self._waited = FADE  # seconds since the balls stopped
        self._hurrying = self._skipping = False
        self.next_turn()

    def restart(self) -> None:
        if (level := self.shell.settings.opponent) != self._level:
            players = tuple(HUMAN if each == HUMAN else level for each in self.setup.players)
            self._level, self.setup = level, replace(self.setup, players=players)
        self.shell.cross_fade()
        super().restart()

    @property
    def moment(self) -> Moment[S]:
        if self.shot:
            moment = self.shot.moment
            if moment.phase is Phase.WAITING:  # the AI is still lining up
                moment = replace(moment, age=self._waited)
            return self.dressed(replace(moment, tools=Tools(aiming=False, can_hurry=True)))
        return self.dressed(self.coach.shown_on(self.input.shown_on(self.at_rest())))

    def dressed(self, moment: Moment[S]) -> Moment[S]:
        """`moment` with whatever a kind of screen adds: a lesson, buttons or a guide of its own."""
        return moment

    def at_rest(self) -> Moment[S]:
        """The table between commands, with no cue on it."""
        tools = Tools(
            aiming=False,
            choosing=self.navigable,
            can_hurry=self.opponent.to_play(self.state),
            on_keys=self.shell.hands_on_keys,
            on_gamepad=self.shell.device == "gamepad",
        )
        return replace(Moment.at(self.setup, self.checkpoint), age=self._waited, tools=tools)

    def scene(self, viewport: Viewport) -> Scene:
        replay = self.replay
        moment = self.moment.with_tools(
            can_undo=self.can_undo,
            can_redo=self.recorder.can_redo,
            can_replay=replay.last_shot is not None,
            assisted=replay.assisted,
            hinting=self.coach.hinting if self.gives_hints else None,
            can_review=self.can_review,
        )
        return self.presenter.draw(moment, viewport)

    @property
    def notice_floor(self) -> float | None:
        layout = self.presenter.layout(self.dressed(self.at_rest()), self.shell.viewport)
        table = self.presenter.game.table
        return layout.view.rect(table.low, table.high).bottom if layout.dock else None

    @property
    def explains_misses(self) -> bool:
        """In practice, which any lone game becomes once it can set no record."""
        return len(self.setup.players) == 1 and (self.replay.assisted or not self.keeps_replays)

    @property
    def can_review(self) -> bool:
        replay = self.replay
        return self.keeps_replays and replay.status.over and replay.last_shot is not None

    def review(self) -> None:
        routes.review(self.shell, self.replay)

    def hint(self) -> None:
        self.coach.step()

    @property
    def under_way(self) -> CueCommand | None:
        if self.shot and not self.opponent.to_play(self.state):
            return self.shot.clip.command
        return None

    @property
    def lined_up(self) -> Strike | None:
        shooting = self.input.shooting
        return shooting.strike if shooting and self.input.aim.raised else None

    def line_up(self, command: CueCommand | None) -> None:
        if isinstance(command, Strike):
            self.input.set_cue(command)

    def update(self, seconds: float) -> None:
        if self._waited > FADE and (self.explains_misses or set(self.setup.players) != {HUMAN}):
            self.shell.worker.start()  # not at once, or it would hold up the first frame
        self._waited += seconds
        self.input.update(seconds)
        self.coach.update()
        if self.shot:
            self._watch(self.shot, seconds)
        elif self.opponent.to_play(self.state):
            self.opponent.think_about(self.state)
            due = self._skipping or self._waited >= AI_PAUSE - RELEASE
            if due and (command := self.opponent.answer()):
                clip = self.presenter.clip(self.setup, self.checkpoint, command)
                self.shot = ShotPlayer(clip, 0.0)

    def act(self, action: Action) -> None:
        if action is Action.HURRY:
            self._skipping = self.opponent.to_play(self.state)
            self._hurrying = self.shot is not None
        elif action is Action.HINT:
            if self.can_review and not self.input.shooting:
                self.review()
            else:
                self.hint()
        elif action is Action.CONFIRM and self._verdict_seen:
            self.restart()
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
        elif control == REVIEW:
            self.review()
        else:
            self.coach.activate(control)

    def slide(self, control: str, share: float, *, released: bool) -> None:
        """The dock's controls take both of the pointer's coordinates."""
        if pointer := self.shell.controls.pointer:
            self.input.adjust(control)
            self.input.move(pointer)
        if released:
            self.input.let_go()

    def pause_buttons(self) -> tuple[Button, ...]:
        due = self.presenter.game.due(self.state)
        offers = due.offers if due else ()
        allowed = (*self._options, "concede") if HUMAN in self.setup.players else ()
        return tuple(
            Button(option, label, enabled=option in allowed, joined=option == "concede")
            for option, label in _PAUSE_OFFERS.items()
            if option in offers
        )

    def play(self, command: CueCommand) -> None:
        """A person's command."""
        clip = self.presenter.clip(self.setup, self.checkpoint, command)
        self.coach.see(command)
        self.input.end()
        self.shot, self.navigable = ShotPlayer(clip, clip.own_start), False
        if clip.over(clip.own_start):
            self._finish(clip)

    def press(self, point: Point) -> None:
        if self._verdict_seen:
            self.restart()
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
        seen = self._waited > VERDICT_SEEN and self.presenter.click_racks_again
        return seen and bool(self.presenter.verdict(self.moment))

    @property
    def _options(self) -> tuple[Option, ...]:
        """What a person may choose just now."""
        due = self.presenter.game.due(self.state)
        if due is None or self.shot or self.opponent.to_play(self.state):
            return ()
        return due.options

    def _concede(self) -> None:
        """At any time. A shot that is still rolling does not count."""
        waiting = self.opponent.to_play(self.state)
        self.reset()
        self.play(Choose("concede", self.setup.players.index(HUMAN) if waiting else None))

    def _watch(self, shot: ShotPlayer[S], seconds: float) -> None:
        speed = _HURRY if self._hurrying else 1.0
        self.shell.play(shot.advance(seconds * speed, skip=self._skipping), speed)
        clip = shot.clip
        if clip.worked_out:
            self.opponent.think_about(clip.ruled)  # while the balls are still seen to roll
        if shot.over:
            self._finish(clip)

    def _finish(self, clip: CueClip[S]) -> None:
        self.commit(clip.command, clip)
        self.shot, self._hurrying = None, False
        if not isinstance(clip.command, Place):
            self._waited = 0.0
        self.keep_record()
        self.next_turn()

    def next_turn(self) -> None:
        self.navigable = False
        if not self.opponent.to_play(self.state):
            self._skipping = False
            due = self.presenter.game.due(self.state)
            self.navigable = bool(due and due.choice)
            if due and not due.choice:
                self.input.begin(self.dressed(self.at_rest()))

    def keep_record(self) -> None:
        """The statistics and, alone, the fewest shots to clear the table."""
        if (tally := game_stats(self.replay)) is None:
            return
        name, shots = self.setup.game, self.state.shots
        mark = f"{name} {self.setup.seed} {self.replay.started.timestamp():.0f}"
        self.shell.records.update(lambda records: records.with_game(name, mark, tally))
        if len(self.setup.players) == 1:
            self.shell.records.update(lambda records: records.with_low(name, shots))
