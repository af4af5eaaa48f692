"""The presenter of every cue game. A game supplies its look and its words."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import lru_cache

from tablebreak.games.contract import HUMAN, Setup
from tablebreak.games.cue import CUE_BALL, CueGame, S, Strike
from tablebreak.history.checkpoint import Checkpoint
from tablebreak.history.settings import ClothColor
from tablebreak.scene.cue.clip import StrikeClip
from tablebreak.scene.cue.hud import Hud
from tablebreak.scene.cue.hud_art import hint_marks, hint_plate, hud_sheet
from tablebreak.scene.cue.layout import Layout, lay_out
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.marks import Circle
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.pieces import Pieces
from tablebreak.scene.cue.pose import racked
from tablebreak.scene.cue.table_art import table_marks
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.easing import FADE, smooth
from tablebreak.scene.geometry import Rect, Size
from tablebreak.scene.marks import Baked, Page, Scene
from tablebreak.scene.presenter import Presenter
from tablebreak.scene.stage import Stage
from tablebreak.scene.theme import CLUB_ROOM


class CuePresenter(Presenter[S, Strike]):
    game: CueGame[S]
    look: TableLook

    @abstractmethod
    def hud(self, moment: Moment[S]) -> Hud: ...

    @abstractmethod
    def hint(self, moment: Moment[S]) -> tuple[str, ...]:
        """What to do next, in a sentence or two."""

    def slots(self, moment: Moment[S], layout: Layout) -> Mapping[int, Circle]:
        """Where potted balls are shown: those of this shot gather under the striker's score."""
        pill = layout.pills[moment.state.player]
        radius = 0.2 * pill.height
        balls = [drop.ball for drop in moment.drops if drop.ball != CUE_BALL]
        left = pill.x + pill.height / 2 + radius
        return {
            ball: (left + 2.2 * radius * place, pill.bottom + 0.3 * radius, radius)
            for place, ball in enumerate(balls)
        }

    def opening(self, setup: Setup) -> Checkpoint[S]:
        state = self.game.start(setup)
        return Checkpoint(state, racked(len(state.balls), setup.seed))

    def still(self, setup: Setup, at: Checkpoint[S], stage: Stage) -> Scene:
        return self.draw(Moment(setup, at.state, at.state.balls, at.pose), stage)

    def clip(self, setup: Setup, before: Checkpoint[S], command: Strike) -> StrikeClip[S]:
        return StrikeClip(self.game, self.look, self.draw, setup, before, command)

    def layout(self, moment: Moment[S], stage: Stage) -> Layout:
        return lay_out(self.look, self.hud(moment), stage)

    def draw(self, moment: Moment[S], stage: Stage) -> Scene:
        hud = self.hud(moment)
        layout, backdrop = lay_out(self.look, hud, stage), _backdrop(self.look, hud, stage)
        pieces = Pieces(self.look, layout.view, stage.settings, moment, self.slots(moment, layout))

        plate, lines = hint_plate(self.look, self.hint(moment), layout, stage)
        gaps = (plate.distance(ball.centre) / ball.radius for ball in pieces.on_bed)
        veiling = smooth(2.0 - min(gaps, default=2.0))
        hint = hint_marks(plate, lines, smooth(moment.age / FADE), veiling, stage)
        return Scene(stage.size, (*backdrop.marks, *pieces.marks(), *hint), backdrop.controls)


def seat_names(setup: Setup) -> tuple[str, ...]:
    players = setup.players
    if players.count(HUMAN) == 1:
        return tuple("You" if player == HUMAN else "AI" for player in players)
    if HUMAN in players:
        return tuple(f"Player {seat}" for seat in range(1, len(players) + 1))
    return tuple(f"AI {seat}" for seat in range(1, len(players) + 1))


@lru_cache(maxsize=4)
def _backdrop(look: TableLook, hud: Hud, stage: Stage) -> Scene:
    """The HUD baked over the baked table: a change to it costs a copy, not new woodwork."""
    layout = lay_out(look, hud, stage)
    sheet = hud_sheet(look, hud, layout, stage)
    table = _table(look, layout.view, stage.size, stage.settings.cloth)
    return Scene(stage.size, (Baked(stage.size, (table, *sheet.marks)),), tuple(sheet.controls))


@lru_cache(maxsize=8)
def _table(look: TableLook, view: TableView, size: Size, cloth: ClothColor) -> Baked:
    page = Page(Rect(0, 0, *size), CLUB_ROOM.page, CLUB_ROOM.page_edge)
    return Baked(size, (page, *table_marks(look, view, CLOTHS[cloth])))
