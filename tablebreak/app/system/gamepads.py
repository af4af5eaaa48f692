"""From gamepad events to actions. Buttons have SDL's names, and a stick's y is up."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from tablebreak.app.input_router import InputRouter
from tablebreak.scene.actions import Action, HelpTopic

_BUTTONS = {
    "dpleft": Action.LEFT,
    "dpright": Action.RIGHT,
    "dpup": Action.UP,
    "dpdown": Action.DOWN,
    "a": Action.CONFIRM,
    "b": Action.BACK,
    "x": Action.HURRY,
    "y": Action.NEXT_CONTROL,
    "leftshoulder": Action.FINE,
    "rightshoulder": Action.SPIN,
    "rightstick": Action.CALL,
    "leftstick": Action.MOVE_BALL,
    "lefttrigger": Action.UNDO,
    "righttrigger": Action.REDO,
    "rightstick left": Action.SLOW_MOTION,
    "rightstick up": Action.HINT,
    "rightstick down": Action.RESTORE,
    "rightstick right": Action.ARRANGE,
    "start": Action.PAUSE,
    "back": Action.HELP,
}
_REPLAY_BUTTONS = {"rightstick": Action.HINT, "rightstick up": Action.TRAILS}
# Where a button means something else, by the page of the controls card that says so.
_BY_TOPIC: dict[HelpTopic | None, dict[str, Action]] = dict.fromkeys(
    (HelpTopic.REPLAYS, HelpTopic.COACH), _REPLAY_BUTTONS
)


class Gamepads:
    """The `on_` methods are the reader's events. `router` is None while input is ignored."""

    def __init__(
        self,
        router: Callable[[], InputRouter | None],
        guarded: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self._router, self._guarded = router, guarded
        self._down: set[Action] = set()
        self._held_actions: dict[str, Action] = {}  # each held button's action, fixed when pressed

    def on_disconnect(self) -> None:
        self._held_actions.clear()
        self._hold(set())
        self.on_stick_motion("leftstick", (0.0, 0.0))

    def on_button_press(self, button: str) -> None:
        if button in _BUTTONS and (router := self._router()):
            action = _BY_TOPIC.get(router.shell.help_topic, {}).get(button, _BUTTONS[button])
            self._hold(self._down | {self._held_actions.setdefault(button, action)})

    def on_button_release(self, button: str) -> None:
        if button in self._held_actions:
            self._hold(self._down - {self._held_actions.pop(button)})

    def on_trigger_motion(self, trigger: str, depth: float) -> None:
        """Pressing and releasing have different thresholds, so a wavering finger is one press."""
        if depth > 0.6:
            self.on_button_press(trigger)
        elif depth < 0.3:
            self.on_button_release(trigger)

    def on_stick_motion(self, stick: str, vector: tuple[float, float]) -> None:
        if stick == "leftstick" and (router := self._router()):
            x, up = vector
            with self._guarded():
                router.stick_moved((x, -up))
        elif stick == "rightstick":
            self.on_trigger_motion("rightstick left", -vector[0])
            self.on_trigger_motion("rightstick up", vector[1])
            self.on_trigger_motion("rightstick right", vector[0])
            self.on_trigger_motion("rightstick down", -vector[1])

    def _hold(self, down: set[Action]) -> None:
        released, pressed, self._down = self._down - down, down - self._down, down
        for action in released | pressed:
            if router := self._router():
                router.shell.on_gamepad = True
                with self._guarded():
                    (router.key_down if action in pressed else router.key_up)(action)
