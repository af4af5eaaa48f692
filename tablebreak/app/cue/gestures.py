"""What a press and a drag do to the cue. Points are in the window's pixels."""

import math

from tablebreak.app.cue.controller import Turn
from tablebreak.app.cue.stroke import Stroke
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.camera import clockwise
from tablebreak.scene.cue.hud.side_panel import SidePanel
from tablebreak.scene.cue.moment import Lesson
from tablebreak.scene.cue.presenter import Drag
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Point, along, heading

# In interface units.
_CLICK = 5.0  # a press that strays less far is a click
_GRIP = 18.0  # how near the cue a press must be to take hold of it
_WOBBLE = 16.0  # a hand on the cue goes this far before it is known to pull or to turn
_SLACK = 10.0  # a pull has no power until it is longer than this
_FULL_PULL, _SHORTEST_FULL_PULL = 260.0, 50.0
_LEAST_LEVER = 120.0  # a drag nearer to the cue ball turns the cue as if it were this far off
_SLOW, _FAST = 50.0, 700.0  # a second: the drags that turn the cue most finely, and one for one

_FINEST = 0.005  # degrees for each unit of a slow drag; a long snooker pot allows about 0.03
_SLOW_CLICK = 0.4  # seconds, after which any movement at all is a drag
_STRAIGHT = 0.6  # a pull may stray this far sideways for each unit that it goes back
_FINE_GAIN = 0.05  # of the pointer's movement, in an arcade drag with the fine key held


class Gesture:
    """It begins with a press, and ends with `release` or `cancel`."""

    sets_power = True
    struck = False  # it has played the shot without waiting for the release

    def __init__(self, turn: Turn, press: Point) -> None:
        self._turn, self._aim, self._press = turn, turn.aim, press
        self._camera, self._unit = turn.camera, turn.shell.viewport.unit
        self._ball = self._camera.project(turn.cue_ball)
        self._before = turn.aim.angle, turn.aim.power

    def move(self, pointer: Point) -> "Gesture":
        """Returns the gesture that this one has turned out to be."""
        return self

    def update(self, seconds: float) -> None: ...

    def release(self) -> bool:
        """Returns whether to play the shot."""
        self.cancel()
        return False

    def cancel(self) -> None:
        self._aim.angle, self._aim.power = self._before

    @property
    def _fine(self) -> bool:
        return Action.FINE in self._turn.shell.held

    def _room(self, start: Point, way: Point) -> float:
        """How far the pointer can go before it meets the desktop's edge."""
        return self._turn.shell.desktop().inset(2.0).reach(start, way)


class PullFromBall(Gesture):
    """An arcade game's one drag back from the cue ball, which sets both the aim and the power."""

    def __init__(self, turn: Turn, press: Point, rule: Drag) -> None:
        super().__init__(turn, press)
        scale = self._camera.scale_at(turn.cue_ball)
        self._least, self._full = rule.least * scale, rule.full_power * scale
        self._pointer = self._hand = press
        self._travelled = self._armed = False

    def move(self, pointer: Point) -> Gesture:
        moved, aim = (pointer[0] - self._pointer[0], pointer[1] - self._pointer[1]), self._aim
        self._hand = along(self._hand, moved, _FINE_GAIN if self._fine else 1.0)
        self._pointer = pointer
        self._travelled |= math.dist(pointer, self._press) >= self._least
        length, way = math.dist(self._ball, self._hand), heading(self._ball, self._hand)
        aim.raised = self._armed = self._travelled and length >= self._least
        full = clamp(self._room(self._ball, way), 2 * self._least, self._full)
        aim.power = clamp(length / full) if aim.raised else 0.0
        aim.point_along(heading(self._camera.pick(self._hand), self._turn.cue_ball))
        return self

    def release(self) -> bool:
        if self._aim.fine_mode and self._armed:
            self._aim.power = max(round(self._aim.power, 2), 0.01)
            return False
        return self._armed or super().release()

    def cancel(self) -> None:
        super().cancel()
        self._aim.raised = self._aim.fine_mode


class _OnCue(Gesture):
    """A gesture that is measured along the cue and across it."""

    def __init__(self, turn: Turn, press: Point) -> None:
        super().__init__(turn, press)
        step = along(turn.cue_ball, turn.aim.direction, turn.presenter.game.table.ball_radius)
        self._ahead = heading(self._ball, self._camera.project(step))

    def _offset(self, start: Point, end: Point) -> Point:
        """How far `end` is behind `start`, and to its right, in interface units."""
        (x, y), dx, dy = self._ahead, end[0] - start[0], end[1] - start[1]
        return -(dx * x + dy * y) / self._unit, (x * dy - y * dx) / self._unit


class TurnCue(_OnCue):
    """A click points the cue, and a drag turns it, more finely the slower it goes.

    A drag that starts on the cue and goes straight back becomes a pull. A click on the cue
    changes nothing, unless a ball lies there.
    """

    sets_power = False

    def __init__(self, turn: Turn, press: Point) -> None:
        super().__init__(turn, press)
        on_ball = turn.touches(press, turn.cue_ball)
        others, place = filter(None, turn.moment.table.balls[1:]), self._camera.pick(press)
        nearest = min(others, key=lambda ball: math.dist(ball, place), default=turn.cue_ball)
        self._on_target = not on_ball and turn.touches(press, nearest)
        behind, aside = self._offset(self._ball, press)
        length = turn.presenter.look.cue_reach * self._camera.scale_at(turn.cue_ball) / self._unit
        self._on_cue = on_ball or (abs(aside) <= _GRIP and 0.0 <= behind <= length)
        self._pointer = self._counted = press
        self._dragged = False
        self._held = self._since_counted = 0.0  # seconds

    def move(self, pointer: Point) -> Gesture:
        self._pointer = pointer
        least = _WOBBLE if self._on_cue else _CLICK
        if not self._dragged and math.dist(pointer, self._press) >= least * self._unit:
            back, aside = self._offset(self._press, pointer)
            if self._on_cue and abs(aside) < _STRAIGHT * back:
                kind = RealStroke if self._turn.shell.settings.real_stroke else PullCue
                return kind(self._turn, self._press).move(pointer)
            self._dragged = True
        return self

    def update(self, seconds: float) -> None:
        self._held += seconds
        self._since_counted += seconds
        if self._dragged:
            self._turn_with_pointer()

    def release(self) -> bool:
        crept = self._held > _SLOW_CLICK and self._pointer != self._press
        if self._dragged or (crept and not self._on_cue):
            self._turn_with_pointer()
        elif not self._on_cue or (self._on_target and not crept):
            self._aim.point_along(heading(self._turn.cue_ball, self._camera.pick(self._press)))
            self._aim.did(Lesson.AIM)
        return False

    def _turn_with_pointer(self) -> None:
        start, end = self._counted, self._pointer
        if start == end:
            return
        (x0, y0), (x1, y1) = heading(self._ball, start), heading(self._ball, end)
        lever = min(math.dist(self._ball, start), math.dist(self._ball, end)) / self._unit
        arc = lever * math.atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1)
        speed = math.dist(start, end) / self._unit / max(self._since_counted, 1e-3)
        haste = 0.0 if self._fine else clamp(math.log(speed / _SLOW, _FAST / _SLOW))
        coarsest = math.degrees(1.0 / max(lever, _LEAST_LEVER))
        self._aim.turn(clockwise(self._camera) * arc * _FINEST * (coarsest / _FINEST) ** haste)
        self._aim.did(Lesson.REFINE if haste < 0.5 else Lesson.AIM)
        self._counted, self._since_counted = end, 0.0


class PullCue(_OnCue):
    """The cue is drawn back for power, with the aim locked. Letting go plays the shot."""

    def __init__(self, turn: Turn, press: Point) -> None:
        super().__init__(turn, press)
        room = self._room(press, (-self._ahead[0], -self._ahead[1])) / self._unit
        self._full = clamp(room, _SHORTEST_FULL_PULL, _FULL_PULL)

    def move(self, pointer: Point) -> Gesture:
        back, aside = self._offset(self._press, pointer)
        swung = abs(aside) > _STRAIGHT * back + _SLACK  # a swing to the side is not a shot
        self._aim.power = 0.0 if swung else clamp((back - _SLACK) / (self._full - _SLACK))
        return self

    def release(self) -> bool:
        return self._aim.power > 0.0 or super().release()


class RealStroke(_OnCue):
    """The cue is drawn back and pushed through. Letting go first plays nothing."""

    def __init__(self, turn: Turn, press: Point) -> None:
        super().__init__(turn, press)
        self._stroke, self._pointer = Stroke(turn.aim), press

    def move(self, pointer: Point) -> Gesture:
        self._pointer = pointer
        return self

    def update(self, seconds: float) -> None:
        back, aside = self._offset(self._press, self._pointer)
        self.struck = self._stroke.follow(back / _FULL_PULL, aside / _FULL_PULL, seconds)


class PullSlider(Gesture):
    """A pull down the power slider plays the shot when it is let go. Else it only sets a power."""

    def __init__(self, turn: Turn, press: Point, panel: SidePanel) -> None:
        super().__init__(turn, press)
        self._panel, self._pulled = panel, False

    def move(self, pointer: Point) -> Gesture:
        aside, down = ((pointer[axis] - self._press[axis]) / self._unit for axis in (0, 1))
        self._pulled = down >= _SLACK and abs(aside) <= _STRAIGHT * down + _GRIP + _SLACK
        self._aim.power = round(self._panel.power_at(pointer), 2)
        return self

    def release(self) -> bool:
        return self._pulled and self._aim.power > 0.0
