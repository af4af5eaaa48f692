"""All of a cue game's picture that stands still, baked in two layers."""

from functools import lru_cache

from tablebreak.scene.cue.hud import Hud
from tablebreak.scene.cue.hud_art import hud_layer
from tablebreak.scene.cue.layout import lay_out
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.table_art import table_shapes
from tablebreak.scene.cue.toolbar import Toolbar
from tablebreak.scene.cue.view import TableView
from tablebreak.scene.geometry import Rect, Size
from tablebreak.scene.shapes import Baked, Drawable, Page, Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.display_settings import ClothColor


@lru_cache(maxsize=4)
def backdrop_scene(
    look: TableLook,
    hud: Hud,
    buttons: Toolbar,
    under: tuple[Drawable, ...],
    over: tuple[Drawable, ...],
    viewport: Viewport,
) -> Scene:
    """The HUD baked over the baked table: a change to it costs a copy, not new woodwork."""
    layout = lay_out(look, hud, viewport)
    ui = hud_layer(look, hud, buttons, layout, viewport)
    table = baked_table(look, layout.view, viewport.size, viewport.settings.cloth)
    baked = Baked(viewport.size, (table, *under, *ui.drawables, *over))
    return Scene(viewport.size, (baked,), tuple(ui.controls))


@lru_cache(maxsize=16)
def baked_table(look: TableLook, view: TableView, size: Size, cloth: ClothColor) -> Baked:
    page = Page(Rect(0, 0, *size), CLUB_ROOM.page, CLUB_ROOM.page_edge)
    return Baked(size, (page, *table_shapes(look, view, CLOTHS[cloth])))
