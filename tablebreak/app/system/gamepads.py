"""Gamepads, whenever they are plugged in."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from tablebreak.app.input_router import InputRouter
from tablebreak.scene.actions import DIRECTIONS, Action, HelpTopic

_BUTTONS = {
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
_DEAD_ZONE = 0.18  # worn sticks rest off centre


class Gamepads:
    """The `on_` methods are pyglet's events. `router` returns None while input is ignored."""

    def __init__(
        self,
        router: Callable[[], InputRouter | None],
        guarded: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self._router, self._guarded = router, guarded
        self._down: set[Action] = set()
        self._held_actions: dict[str, Action] = {}  # each held button's action, fixed when pressed

    def watch(self, manager: Any, cannot_open: type[Exception]) -> None:
        """Both arguments come from `pyglet.input`, which needs a display to import."""
        self._manager = manager  # if it were collected, its events would stop
        self._cannot_open = cannot_open
        manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for controller in manager.get_controllers():
            self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        try:
            controller.open()
        except (self._cannot_open, OSError):  # another program has it, or it has gone again
            return
        controller.remove_handlers(self)
        controller.push_handlers(self)

    def on_disconnect(self, controller: Any) -> None:
        self._held_actions.clear()
        self._hold(set())
        self.on_stick_motion(controller, "leftstick", (0.0, 0.0))

    def on_button_press(self, controller: Any, button: str) -> None:
        if button in _BUTTONS and (router := self._router()):
            action = _BY_TOPIC.get(router.shell.help_topic, {}).get(button, _BUTTONS[button])
            self._hold(self._down | {self._held_actions.setdefault(button, action)})

    def on_button_release(self, controller: Any, button: str) -> None:
        if button in self._held_actions:
            self._hold(self._down - {self._held_actions.pop(button)})

    def on_trigger_motion(self, controller: Any, trigger: str, depth: float) -> None:
        """Pressing and releasing have different thresholds, so a wavering finger is one press."""
        if depth > 0.6:
            self.on_button_press(controller, trigger)
        elif depth < 0.3:
            self.on_button_release(controller, trigger)

    def on_dpad_motion(self, controller: Any, vector: tuple[float, float]) -> None:
        x, up = vector
        pushed = {action for action, (dx, dy) in DIRECTIONS.items() if x * dx - up * dy > 0}
        self._hold(self._down - DIRECTIONS.keys() | pushed)

    def on_stick_motion(self, controller: Any, stick: str, vector: tuple[float, float]) -> None:
        if stick == "leftstick" and (router := self._router()):
            x, up = vector
            with self._guarded():
                router.stick_moved((x, -up) if math.hypot(x, up) > _DEAD_ZONE else (0.0, 0.0))
        elif stick == "rightstick":
            self.on_trigger_motion(controller, "rightstick left", -vector[0])
            self.on_trigger_motion(controller, "rightstick up", vector[1])
            self.on_trigger_motion(controller, "rightstick right", vector[0])
            self.on_trigger_motion(controller, "rightstick down", -vector[1])

    def _hold(self, down: set[Action]) -> None:
        released, pressed, self._down = self._down - down, down - self._down, down
        for action in released | pressed:
            if router := self._router():
                router.shell.on_gamepad = True
                with self._guarded():
                    (router.key_down if action in pressed else router.key_up)(action)
