"""What every game's screen shares: its match, undo, pausing and starting anew."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from msgspec.structs import replace

from tablebreak.ai import choose
from tablebreak.app import routes
from tablebreak.app.menus.confirm import ConfirmScreen, Question
from tablebreak.app.menus.pause import PauseScreen
from tablebreak.app.menus.rules import RulesScreen
from tablebreak.app.screen import GameUnderWay, Screen
from tablebreak.app.shell import Shell
from tablebreak.app.worker import poll_job
from tablebreak.capture.clip_request import ClipRequest
from tablebreak.games.contract import Setup, State, fresh_seed
from tablebreak.games.seats import SeatKind
from tablebreak.match.match import Match, Policy
from tablebreak.scene.actions import Action
from tablebreak.scene.presenter import Clip, Presenter
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.widgets import Button
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import Checkpoint, Replay
from tablebreak.storage.statistics import counts

VERDICT_SEEN = 0.4  # seconds before a click can dismiss a game's result
_HELP_WORDS = {Action.HINT: ("Show a hint?", "Show hint"), Action.UNDO: ("Take that back?", "Undo")}
_NO_RECORD = "This game will then set no record, and will not count in your statistics."


class GameScreen(Screen, Generic[State]):
    navigable = False
    is_game = True
    policy = Policy()
    setup: Setup
    match: Match[State, Any]
    _clip_before_restart: ClipRequest | None = None  # the last shot or run before a restart

    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self.presenter: Presenter[State, Any] = PRESENTERS[setup.game]
        self.theme, self.title = self.presenter.theme, self.presenter.title
        self.help_topic = self.presenter.help_topic
        self.start(setup)

    @property
    def replay(self) -> Replay[State, Any]:
        return self.match.replay

    @property
    def checkpoint(self) -> Checkpoint[State]:
        return self.replay.last

    @checkpoint.setter
    def checkpoint(self, opening: Checkpoint[State]) -> None:
        """Setting a position begins a new replay, since no command leads to it."""
        self.open_match(Recording(Replay(self.setup, opening)))

    @property
    def state(self) -> State:
        return self.checkpoint.state

    def start(self, setup: Setup) -> None:
        self.setup = self.prepared(setup)
        self.checkpoint = self.presenter.opening(self.setup)
        self.reset()

    def resume(self, recording: Recording) -> None:
        """Continue a saved game. Remote seats become local, since there is no connection."""
        setup = recording.replay.setup
        for index, seat in enumerate(setup.seats):
            setup = setup if seat.is_ai else setup.with_local(index)
        self.setup, recording.replay = setup, replace(recording.replay, setup=setup)
        self.open_match(recording)
        self.reset()

    def open_match(self, recording: Recording) -> None:
        sources = {SeatKind.AI: partial(poll_job, self.shell.worker, choose, brief=False)}
        self.match = Match(
            recording, sources, self.clip, self.policy, self.shell.library, self.count_result
        )

    def count_result(self, replay: Replay[State, Any]) -> None:
        """Add a game that has just ended to the player's records."""

    def settle(self) -> None:
        self.match.settle()

    def clip(self, setup: Setup, before: Checkpoint[State], command: Any) -> Clip[State]:
        return self.presenter.clip(setup, before, command)

    def prepared(self, setup: Setup) -> Setup:
        """`setup` with whatever the game takes from the settings, the records or the window."""
        return setup

    @abstractmethod
    def reset(self) -> None:
        """Drop any animation or gesture, and carry on from `checkpoint`."""

    @property
    def can_keep(self) -> bool:
        """Whether there is an attempt that is not yet in Replays."""
        return self.replay.last_shot is not None and not self.match.saved

    def keep(self) -> None:
        self.match.save()

    def pause_buttons(self) -> tuple[Button, ...]:
        """What this game adds to the pause panel. They come back through `activate`."""
        return ()

    def request_restart(self) -> None:
        """Every control that restarts comes through here, so that the policy holds for all."""
        if self.match.policy.restarts:
            self.restart()
        else:
            self.shell.notices.say("This game cannot be restarted.")

    def restart(self) -> None:
        self.settle()
        self.shell.leave_game()
        self._clip_before_restart = self.clip_request()
        self.start(replace(self.setup, seed=fresh_seed()))

    @property
    def lined_up(self) -> Any:
        """The command that a person is about to give, or None."""
        return None

    def line_up(self, command: Any) -> None:
        """Set the controls as they were for a command, without giving it."""

    def take_over(self, command: Any, seconds: float) -> None:
        """Join a command part-way through, in a game where that can be done."""

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo or self.shell.left_game is not None

    def undo(self) -> None:
        """Take back a person's last command, and whatever the AI has done since."""
        if self.match.can_undo:
            if self.policy.recorded and self.replay.status.over and not self.replay.assisted:
                self.shell.notices.say(
                    "That game is over, and it stands. Playing on sets no record."
                )
            self.with_help(Action.UNDO, lambda: self._return_to(self.match.undo(self.lined_up)))
        else:
            self.shell.notices.say("There is nothing to undo.")

    def redo(self) -> None:
        if self.match.can_redo:
            self._return_to(self.match.redo())
        else:
            self.shell.notices.say("There is nothing to redo.")

    @property
    def could_set_record(self) -> bool:
        return self.policy.recorded and counts(self.replay) and not self.replay.status.over

    def with_help(self, action: Action, give_help: Callable[[], None]) -> None:
        """Give a hint or an undo. If that would cost a record, the player is asked first."""
        if self.could_set_record:
            title, label = _HELP_WORDS[action]
            question = Question(title, _NO_RECORD, Button(action, label, primary=True))
            self.shell.push(ConfirmScreen(self.shell, question, give_help))
        else:
            give_help()

    @property
    def shown(self) -> Replay[State, Any]:
        """The replay as far as the player has watched it. The match may be a command ahead.

        Whatever runs on every frame reads this, since `replay` would finish a rolling shot at once.
        """
        return self.replay

    def show_last_shot(self) -> None:
        if self.shown.last_shot is not None:
            self.shell.go(routes.SlowMotion(self.shown))
        else:
            self.shell.notices.say("There is no shot to replay yet.")

    def clip_request(self) -> ClipRequest | None:
        last = self.shown.last_shot
        return self._clip_before_restart if last is None else ClipRequest.of(self.shown, last)

    def act(self, action: Action) -> None:
        if action is Action.RESTART:
            self.request_restart()
        elif action is Action.UNDO and self.shell.left_game:
            self._go_back_to(self.shell.left_game)
        elif action is Action.UNDO:
            self.undo()
        elif action is Action.REDO:
            self.redo()
        elif action is Action.SLOW_MOTION:
            self.show_last_shot()
        elif action is Action.RULES:
            options = self.replay.game.options(self.setup)
            self.shell.push(RulesScreen(self.shell, self.presenter, options))
        elif action in (Action.BACK, Action.PAUSE):
            self.shell.push(PauseScreen(self.shell, self))

    def _go_back_to(self, game: GameUnderWay) -> None:
        """This takes no shot back, so it costs no record."""
        shell = self.shell
        shell.quit()  # so that this game does not count as left in its turn
        shell.go(routes.ResumeGame(game.recording))
        assert isinstance(shell.top, GameScreen)
        shell.top.line_up(game.lined_up)
        if shell.top.match.saved:
            shell.top.match.save()  # so that Continue offers it
        shell.forget_left_game()

    def _return_to(self, lined_up: Any) -> None:
        self.shell.cross_fade()
        self.reset()
        self.line_up(lined_up)
