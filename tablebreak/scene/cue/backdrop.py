"""All of a cue game's picture that stands still, baked in two layers."""

from functools import lru_cache

from tablebreak.scene.cue.hud import Hud
from tablebreak.scene.cue.hud_art import hud_sheet
from tablebreak.scene.cue.layout import lay_out
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.table_art import table_marks
from tablebreak.scene.cue.toolbar import Toolbar
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.geometry import Rect, Size
from tablebreak.scene.shapes import Baked, Mark, Page, Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Stage
from tablebreak.storage.settings import ClothColor


@lru_cache(maxsize=4)
def backdrop_scene(
    look: TableLook,
    hud: Hud,
    buttons: Toolbar,
    under: tuple[Mark, ...],
    over: tuple[Mark, ...],
    stage: Stage,
) -> Scene:
    """The HUD baked over the baked table: a change to it costs a copy, not new woodwork."""
    layout = lay_out(look, hud, stage)
    sheet = hud_sheet(look, hud, buttons, layout, stage)
    table = baked_table(look, layout.view, stage.size, stage.settings.cloth)
    baked = Baked(stage.size, (table, *under, *sheet.marks, *over))
    return Scene(stage.size, (baked,), tuple(sheet.controls))


@lru_cache(maxsize=16)
def baked_table(look: TableLook, view: TableView, size: Size, cloth: ClothColor) -> Baked:
    page = Page(Rect(0, 0, *size), CLUB_ROOM.page, CLUB_ROOM.page_edge)
    return Baked(size, (page, *table_marks(look, view, CLOTHS[cloth])))
