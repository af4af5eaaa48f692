"""What every game's screen shares: its set-up, its recording, undo, pausing and starting anew."""

from abc import abstractmethod
from typing import Any, Generic

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.menus.pause import PauseScreen
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.capture.clip_request import ClipRequest
from tablebreak.games.contract import Setup, State, fresh_seed
from tablebreak.scene.actions import Action
from tablebreak.scene.presenter import Clip, Presenter
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.timeline import step_of
from tablebreak.scene.widgets import Button
from tablebreak.storage.library import Recording
from tablebreak.storage.recorder import Recorder
from tablebreak.storage.replay import Checkpoint, Replay

VERDICT_SEEN = 0.4  # seconds before a click can dismiss it


class GameScreen(Screen, Generic[State]):
    navigable = False
    keeps_replays = True
    setup: Setup
    recorder: Recorder[State, Any]
    _earlier: ClipRequest | None = None  # the last shot or run before a restart

    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self.presenter: Presenter[State, Any] = PRESENTERS[setup.game]
        self.theme, self.title = self.presenter.theme, self.presenter.title
        self.start(setup)

    @property
    def replay(self) -> Replay[State, Any]:
        return self.recorder.replay

    @property
    def checkpoint(self) -> Checkpoint[State]:
        return self.replay.last

    @checkpoint.setter
    def checkpoint(self, opening: Checkpoint[State]) -> None:
        """No command leads there, so a new replay begins."""
        self._record(Recording(Replay(self.setup, opening)))

    @property
    def state(self) -> State:
        return self.checkpoint.state

    def start(self, setup: Setup) -> None:
        self.setup = self.prepared(setup)
        self.checkpoint = self.presenter.opening(self.setup)
        self.reset()

    def resume(self, recording: Recording) -> None:
        self.setup = recording.replay.setup
        self._record(recording)
        self.reset()

    def prepared(self, setup: Setup) -> Setup:
        """`setup` with whatever the game takes from the settings, the records or the window."""
        return setup

    @abstractmethod
    def reset(self) -> None:
        """Forget all that was under way, and carry on from `checkpoint`."""

    def commit(self, command: Any, clip: Clip[State]) -> None:
        """Every command that is played passes through here, once its clip is over."""
        self.recorder.add(step_of(command, clip))

    @property
    def can_keep(self) -> bool:
        """Whether there is an attempt that is not yet in Replays."""
        return self.replay.last_shot is not None and not self.recorder.kept

    def keep(self) -> None:
        self.recorder.keep()

    def pause_buttons(self) -> tuple[Button, ...]:
        """What this game adds to the pause panel. They come back through `activate`."""
        return ()

    def restart(self) -> None:
        self._earlier = self.clip_request()
        self.start(replace(self.setup, seed=fresh_seed()))

    @property
    def under_way(self) -> Any:
        """A person's command that is being carried out and could be taken back, or None."""
        return None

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
        return self.under_way is not None or self.recorder.can_undo

    def undo(self) -> None:
        """Take back a person's last command, and whatever the AI has done since."""
        if not self.can_undo:
            self.shell.notices.say("There is nothing to undo.")
            return
        if (command := self.under_way) is None:
            command = self.recorder.undo(self.lined_up)
        self.assist()
        self._return_to(command)

    def redo(self) -> None:
        if self.recorder.can_redo:
            self._return_to(self.recorder.redo())
        else:
            self.shell.notices.say("There is nothing to redo.")

    def assist(self) -> None:
        """The player has had help. Whatever keeps records must look at `replay.assisted`."""
        if not self.replay.assisted:
            self.shell.notices.say("With a hint or an undo, this game sets no record.")
            self.recorder.assist()

    def show_last_shot(self) -> None:
        if self.replay.last_shot is not None:
            routes.slow_motion(self.shell, self.replay)
        else:
            self.shell.notices.say("There is no shot to replay yet.")

    def clip_request(self) -> ClipRequest | None:
        replay = self.replay
        if (command := self.under_way) is not None and replay.game.is_shot(command):
            return ClipRequest(self.setup, self.checkpoint, command)
        return (
            self._earlier if replay.last_shot is None else ClipRequest.of(replay, replay.last_shot)
        )

    def act(self, action: Action) -> None:
        if action is Action.RESTART:
            self.restart()
        elif action is Action.UNDO:
            self.undo()
        elif action is Action.REDO:
            self.redo()
        elif action is Action.SLOW_MOTION:
            self.show_last_shot()
        elif action in (Action.BACK, Action.PAUSE):
            self.shell.push(PauseScreen(self.shell, self))

    def _record(self, recording: Recording) -> None:
        self.recorder = Recorder(self.shell.library, recording, keeps=self.keeps_replays)

    def _return_to(self, lined_up: Any) -> None:
        self.shell.cross_fade()
        self.reset()
        self.line_up(lined_up)
