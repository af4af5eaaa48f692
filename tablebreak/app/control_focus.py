"""Which on-screen control is under the pointer, pressed or focused."""

from tablebreak.scene.easing import FADE, clamp, smooth
from tablebreak.scene.geometry import Point
from tablebreak.scene.shapes import Control
from tablebreak.scene.viewport import ControlState


class Controls:
    def __init__(self) -> None:
        self.shown: tuple[Control, ...] = ()  # from the last scene drawn
        self.pointer: Point | None = None
        self.pressed: Control | None = None
        self.focus: str | None = None
        self._hover: dict[str, float] = {}

    @property
    def control_state(self) -> ControlState:
        hover = tuple((name, smooth(amount)) for name, amount in self._hover.items())
        return ControlState(hover, self.pressed.name if self.pressed else None, self.focus)

    @property
    def focused(self) -> Control | None:
        return next((control for control in self.shown if control.name == self.focus), None)

    def at(self, point: Point | None) -> Control | None:
        """The topmost control at `point`."""
        hits = (each for each in reversed(self.shown) if point and each.rect.contains(point))
        return next(hits, None)

    def update(self, seconds: float) -> None:
        step, under = seconds / FADE, self.at(self.pointer)
        hover = {name: amount - step for name, amount in self._hover.items() if amount > step}
        if under:
            hover[under.name] = clamp(self._hover.get(under.name, 0.0) + step)
        self._hover = hover

    def focus_next(self) -> None:
        """After the last control comes none, which hands the keys back to a game."""
        names = [None, *(control.name for control in self.shown)]
        self.focus = names[(names.index(self.focus if self.focused else None) + 1) % len(names)]

    def focus_toward(self, way: Point) -> None:
        if (start := self.focused) is None:
            self.focus_next()
            return

        def reach(control: Control) -> float:
            return abs(control.rect.width * way[0] + control.rect.height * way[1]) / 2

        def cost(control: Control) -> float:
            """Straying off the line counts for more than distance along it."""
            x, y = control.rect.centre
            ahead = (x - start.rect.centre[0]) * way[0] + (y - start.rect.centre[1]) * way[1]
            on_line = start.rect.centre[0] + ahead * way[0], start.rect.centre[1] + ahead * way[1]
            aside = control.rect.distance(on_line)
            if ahead <= 0.2 * reach(start):
                return float("inf")
            alongside = reach(control) > ahead  # as a wide button in the next row is
            return ahead + (15 if alongside else 1.5) * aside

        best = min(self.shown, key=cost)
        if cost(best) < float("inf"):
            self.focus = best.name
