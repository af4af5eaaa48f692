"""A cue game's picture in the menu: a close view of a shot being lined up."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, S
from tablebreak.scene.cue.guide import GuideBuilder
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import CueStick, Moment
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.geometry import Point, Size, between, heading


class PosterShot(NamedTuple):
    """In the table's units."""

    moved: Mapping[int, Point]  # the cue ball, and any others that have left the rack
    aimed_at: Point
    focus: Point
    span: float  # how much of the table's length is seen

    def moment(self, game: CueGame[S], opening: Moment[S]) -> Moment[S]:
        balls = tuple(self.moved.get(ball, point) for ball, point in enumerate(opening.balls))
        state = replace(opening.state, balls=balls)
        aim = heading(self.moved[CUE_BALL], self.aimed_at)
        strike = Strike(aim, game.speed(0.6))
        guide = GuideBuilder(game, state, strike, "standard", range(len(balls))).guide
        stick = CueStick(self.moved[CUE_BALL], aim, 0.1)
        return replace(opening, state=state, balls=balls, stick=stick, guide=guide)

    def view(self, look: TableLook, size: Size) -> TopCamera:
        middle = between(look.table.low, look.table.high, 0.5)
        view = TopCamera(middle, (0, 0), size[0] / self.span, look.table.y_down, upright=False)
        x, y = view.project(self.focus)
        return replace(view, centre=(size[0] / 2 - x, size[1] / 2 - y))
