"""Steering by arrows, a D-pad, a stick or a held pointer. Gravity holds when they are let go."""

import math

from msgspec import Struct

from tablebreak.app.shell import Shell
from tablebreak.scene.actions import DIRECTIONS
from tablebreak.scene.geometry import Point, heading

_RELEASE_GRACE = 0.07  # seconds. Two keys never come up together, and the last must not steer.
_PUSHED = 0.45  # a stick that springs back overshoots by less than this
_MIN_TURN = math.radians(3)
_CLICK, _DRAG = 0.18, 40  # a press that is shorter in seconds, and in units moved, is a click
_HOLD_PAUSES = 0.35  # seconds


class Steering:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._keys, self._since_release = self._held(), 0.0
        # A stick that is still pushed from before must come back first.
        self._stick_free, self._stick_direction = False, (0.0, 0.0)

    def pressed(self) -> Point | None:
        """Call this when an arrow goes down. Returns the direction on the screen."""
        self._keys, self._since_release = self._held(), 0.0
        return self._keys

    @property
    def pushed(self) -> bool:
        return self._held() is not None or math.hypot(*self._shell.stick) >= _PUSHED

    def update(self, seconds: float) -> Point | None:
        """Returns a new direction on the screen, if there is one."""
        if math.hypot(*self._shell.stick) < _PUSHED:
            self._stick_free, self._stick_direction = True, (0.0, 0.0)
        elif self._stick_free:
            way = heading((0.0, 0.0), self._shell.stick)
            if math.dist(way, self._stick_direction) > _MIN_TURN:
                self._stick_direction = way
                return way
        self._since_release = self._since_release + seconds if self._held() != self._keys else 0.0
        return self.pressed() if self._since_release > _RELEASE_GRACE else None

    def _held(self) -> Point | None:
        """Of two opposite arrows, the later counts."""
        x = y = 0
        held = self._shell.held
        for action in sorted(DIRECTIONS.keys() & held.keys(), key=list(held).index):
            x, y = DIRECTIONS[action][0] or x, DIRECTIONS[action][1] or y
        return (x, y) if x or y else None


class Hold(Struct):
    """A pointer that is down. A click steers once; held or dragged, gravity follows it."""

    start: Point
    point: Point
    on_pause_sign: bool  # then it steers only if it is let go early, or dragged away
    seconds: float = 0.0
    dragged: bool = False

    def move(self, point: Point, unit: float) -> None:
        self.point = point
        if math.dist(point, self.start) > _DRAG * unit:
            self.dragged, self.on_pause_sign = True, False

    @property
    def following(self) -> bool:
        return not self.on_pause_sign and (self.dragged or self.seconds > _CLICK)

    @property
    def pause_share(self) -> float:
        """From 0, up to 1 when the game is to pause."""
        return self.seconds / _HOLD_PAUSES if self.on_pause_sign else 0.0
