"""Routes input from keys, pointer and gamepads to the top screen. Points are in pixels."""

import math
from pathlib import Path

from tablebreak.app import routes
from tablebreak.app.menus.help import HelpScreen
from tablebreak.app.shell import Shell
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.geometry import Point
from tablebreak.scene.notices import OPEN_FOLDER
from tablebreak.storage.notice import Notice

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.08  # seconds
_STICK_PUSHED = 0.6
_POINTER_TAKEOVER = 40  # units that the pointer must move to take over from the keys
# On-screen buttons for these act when pressed, so that they can be held like their keys.
_HOLDABLE = frozenset(DIRECTIONS)
# Pointer players press these too, so they do not switch the device to keyboard.
_POINTER_SHORTCUTS = frozenset(
    {
        Action.FINE,
        Action.BACK,
        Action.FULLSCREEN,
        Action.HURRY,
        Action.UNDO,
        Action.REDO,
        Action.MUTE,
        Action.SCREENSHOT,
        Action.CLIP,
        Action.RESTORE,
        Action.HINT,
        Action.HELP,
        Action.RULES,
        Action.RESTART,
        Action.SLOW_MOTION,
    }
)


class InputRouter:
    def __init__(self, shell: Shell) -> None:
        self.shell, self._controls = shell, shell.controls
        self._stick_actions: set[Action] = set()
        self._travelled = 0.0  # by the pointer, in units, since the last key

    def update(self, seconds: float) -> None:
        shell, before = self.shell, self.shell.held
        shell.update(seconds)
        for action in DIRECTIONS.keys() & before.keys() & shell.held.keys():
            if shell.top.navigable and _repeats(shell.held[action]) > _repeats(before[action]):
                self._navigate(action)

    def key_down(self, action: Action) -> None:
        self.shell.using_keys |= self.shell.on_gamepad or action not in _POINTER_SHORTCUTS
        self._travelled = 0.0
        self.shell.held[action] = 0.0
        focused = self._controls.focused
        if action is Action.NEXT_CONTROL:
            self._controls.focus_next()
        elif action in DIRECTIONS and self.shell.top.navigable:
            self._navigate(action)
        elif action is Action.CONFIRM and (focused or self.shell.top.navigable):
            if control := focused or next(iter(self._controls.shown), None):
                self._activate(control.name)
        else:
            if action in DIRECTIONS:
                self._controls.focus = None
            self._perform(action)

    def key_up(self, action: Action) -> None:
        self.shell.held.pop(action, None)

    def stick_moved(self, stick: Point) -> None:
        """A game reads the stick as it is. Elsewhere it works as the arrows."""
        self.shell.stick = x, y = stick
        if stick != (0.0, 0.0):
            self.shell.using_keys = self.shell.on_gamepad = True
        pushed = {
            action
            for action, (dx, dy) in DIRECTIONS.items()
            if x * dx + y * dy > _STICK_PUSHED and self.shell.top.navigable
        }
        for action in pushed - self._stick_actions:
            self.key_down(action)
        for action in self._stick_actions - pushed:
            self.key_up(action)
        self._stick_actions = pushed

    def pointer_down(self, point: Point) -> None:
        controls = self._controls
        self.shell.using_keys, controls.focus, controls.pointer = False, None, point
        control = controls.pressed = controls.at(point)
        if control is None:
            self.shell.top.press(point)
        elif control.adjustable:
            self.shell.top.slide(control.name, control.share_at(point), released=False)
        elif control.name in _HOLDABLE:
            self.shell.held[Action(control.name)] = 0.0
            self._activate(control.name)

    def pointer_moved(self, point: Point) -> None:
        if self.shell.using_keys and (last := self._controls.pointer):
            self._travelled += math.dist(last, point) / self.shell.viewport.unit
            self.shell.using_keys = self._travelled < _POINTER_TAKEOVER
        control, self._controls.pointer = self._controls.pressed, point
        if control is None:
            self.shell.top.move(point)
        elif control.adjustable:
            self.shell.top.slide(control.name, control.share_at(point), released=False)

    def pointer_up(self, point: Point) -> None:
        control, self._controls.pressed = self._controls.pressed, None
        if control is None:
            self.shell.top.release(point)
        elif control.adjustable:
            self.shell.top.slide(control.name, control.share_at(point), released=True)
        elif control.name in _HOLDABLE:
            self.key_up(Action(control.name))
        elif (under := self._controls.at(point)) and under.name == control.name:
            self._activate(control.name)

    def scrolled(self, notches: float) -> None:
        """Positive away from the player. A trackpad gives fractions."""
        self.shell.top.scroll(notches)

    def pointer_left(self) -> None:
        self._controls.pointer = None

    def file_dropped(self, path: Path) -> None:
        self.shell.go(routes.OpenFile(path))

    def cancel(self) -> None:
        if (control := self._controls.pressed) and control.name in _HOLDABLE:
            self.key_up(Action(control.name))
        self._controls.pressed = None
        self.shell.top.interrupt()

    def focus_lost(self) -> None:
        """No release will arrive for anything that is down."""
        self.shell.held.clear()
        self._controls.pressed = self._controls.pointer = None
        self.shell.top.lose_focus()

    def _navigate(self, action: Action) -> None:
        focused, (dx, dy) = self._controls.focused, DIRECTIONS[action]
        if focused and focused.adjustable and dx:
            self.shell.top.adjust(focused.name, dx)
        else:
            self._controls.focus_toward((dx, dy))

    def _activate(self, name: str) -> None:
        if name in set(Action):
            self._perform(Action(name))
        elif name == OPEN_FOLDER:
            self.shell.notices.press_button()
        else:
            self.shell.top.activate(name)

    def _perform(self, action: Action) -> None:
        shell = self.shell
        if action is Action.FULLSCREEN:
            shell.change_settings(fullscreen=not shell.settings.fullscreen)
        elif action is Action.MUTE:
            shell.change_settings(muted=not shell.settings.muted)
            text = "Sound off" if shell.settings.muted else "Sound on"
            shell.notices.say(Notice(text, topic="mute"))
        elif action is Action.SCREENSHOT:
            shell.screenshot()
        elif action is Action.CLIP:
            shell.save_clip()
        elif action is Action.HELP and isinstance(shell.top, HelpScreen):
            shell.pop()
        elif action is Action.HELP:
            shell.push(HelpScreen(shell))
        else:
            shell.top.act(action)


def _repeats(seconds_held: float) -> float:
    return max((seconds_held - _REPEAT_DELAY) // _REPEAT_INTERVAL, -1)
