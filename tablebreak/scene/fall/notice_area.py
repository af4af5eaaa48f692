"""Where a notice goes on a field that fills the window."""

from functools import lru_cache

from tablebreak.games.fall.level import ORB_RADIUS, Level
from tablebreak.scene.easing import smooth
from tablebreak.scene.fall.camera import FieldCamera
from tablebreak.scene.fall.moment import Moment
from tablebreak.scene.geometry import Rect
from tablebreak.scene.notices import notice_strip
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import UiLayer

_WIDTH, _COMPACT_WIDTH = 420, 270  # units
_COLUMNS, _ROWS = 5, 28  # of the places that are tried
_WALL_COST, _START_COST = 0.2, 5.0  # where hiding a star or a well costs 1
_FADE_REACH, _FAINTEST = 60, 0.2  # in the field's units, and an opacity


def notice_place(
    moment: Moment, camera: FieldCamera, title: Rect, hud: tuple[Rect, ...], viewport: Viewport
) -> tuple[Rect, float]:
    """The area, and its opacity, which falls as the orb nears. `hud` is all but the title."""
    if moment.ending:  # the field is veiled, and the verdict has its middle
        return _places(title, viewport)[0], 1.0
    area = _clearest(moment.flight.level, camera, title, hud, viewport)
    orb = camera.to_screen(moment.flight.at(moment.seconds))
    clear = smooth(area.distance(orb) / (_FADE_REACH * camera.scale) - 0.3)
    return area, max(clear, _FAINTEST) if moment.launched else 1.0


@lru_cache(maxsize=2)
def _places(title: Rect, viewport: Viewport) -> list[Rect]:
    """The places to try, in order: over the title, and then from the edges inward."""
    ui = UiLayer(viewport, CLUB_ROOM)
    page = viewport.rect.inset(ui.gap)
    width = (_COMPACT_WIDTH if ui.compact else _WIDTH) * ui.unit
    height = notice_strip(ui, page.centre).height
    across, down = (page.width - width) / (_COLUMNS - 1), (page.height - height) / (_ROWS - 1)
    grid = [
        Rect(page.x + column * across, page.y + row * down, width, height)
        for row in sorted(range(_ROWS), key=lambda row: min(row, _ROWS - 1 - row))
        for column in sorted(range(_COLUMNS), key=lambda column: abs(column - _COLUMNS // 2))
    ]
    over_title = title._replace(width=max(title.width, width))
    return [over_title, *(each for each in grid if not each.overlaps(title))]


@lru_cache(maxsize=2)
def _clearest(
    level: Level, camera: FieldCamera, title: Rect, hud: tuple[Rect, ...], viewport: Viewport
) -> Rect:
    """The place that hides least of the level."""
    places, reach = _places(title, viewport), 3 * ORB_RADIUS * camera.scale
    spots = *level.stars, *((well.x, well.y) for well in level.wells)
    costs = [(Rect.around(camera.to_screen(spot), reach, reach), 1.0) for spot in spots]
    costs.append((Rect.around(camera.to_screen(level.start), reach, reach), _START_COST))
    walls = *level.walls, *level.gates, *level.movers
    costs += [(camera.box(wall), _WALL_COST) for wall in walls]
    costs += [(camera.box(mover, mover.travel), _WALL_COST) for mover in level.movers]
    costs += [(rect, float("inf")) for rect in hud]
    return min(places, key=lambda place: sum(cost for rect, cost in costs if place.overlaps(rect)))
